"""The rulebooks that ship with Horalens."""
