"""Answers on matters of life: whether, when, what, why and how, and remedies."""
