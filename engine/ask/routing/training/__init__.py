"""Fits the parser to the agents' questions and the marked examples."""
