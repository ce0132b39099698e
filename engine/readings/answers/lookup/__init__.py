"""Answers on what a word means, and what the texts say. They need no birth."""
