"""The Tajika annual chart (varshaphala)."""
