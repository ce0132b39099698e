"""Birth times scored against life events."""
