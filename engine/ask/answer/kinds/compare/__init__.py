"""Answers that set two or more options, or periods, side by side."""
