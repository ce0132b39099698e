"""The condition language: its words, grammar and types. Nothing here reads a chart."""
