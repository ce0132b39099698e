"""Answers on a year as a whole."""
