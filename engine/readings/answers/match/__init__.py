"""Answers from the match reading."""
