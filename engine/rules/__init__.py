"""Loading, validating and hashing rulebooks."""
