"""What is read from a question's words, each by a grammar over its mentions."""
