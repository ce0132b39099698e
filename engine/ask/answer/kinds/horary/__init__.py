"""Prashna: a question judged on the chart of the moment of asking."""
