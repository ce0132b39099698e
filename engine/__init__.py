"""All of the logic of Horalens."""
