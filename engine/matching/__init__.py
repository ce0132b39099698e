"""Ashtakoota matching and Mangal dosha."""
