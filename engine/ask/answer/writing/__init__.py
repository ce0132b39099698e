"""What was weighed as sentences, each with its claim and its evidence."""
