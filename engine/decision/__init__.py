"""The decision engine: a verdict for an area of life, and what stands beside it."""
