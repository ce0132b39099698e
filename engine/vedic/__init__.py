"""The facts of one Vedic chart."""
