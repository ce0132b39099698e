"""Answers on a part of the Vedic chart, or of the moving sky."""
