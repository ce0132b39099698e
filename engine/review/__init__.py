"""What a change of rules does to a population, and an audit of one rulebook."""
