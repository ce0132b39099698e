"""The question box: a reader for each kind of query, and their readings as one answer."""
