"""Keeping sites out of what is shared."""
