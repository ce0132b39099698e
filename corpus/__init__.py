"""Classical rules in our own words, each with a condition and a citation."""
