"""The controls of the Almanac page."""
