"""Shadbala and the strengths that are built on it."""
