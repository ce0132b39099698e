"""Search over the rules and over the texts that a user adds."""
