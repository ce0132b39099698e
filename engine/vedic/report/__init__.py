"""A chart as JSON."""
