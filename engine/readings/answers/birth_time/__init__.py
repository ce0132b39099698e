"""Answers on what the birth time changes."""
