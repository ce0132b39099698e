"""Conditions evaluated on a chart: corpus rules, yogas and doshas."""
