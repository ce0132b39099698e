"""Answers from the BaZi reading."""
