"""Figures and maps for conservation decisions, made from maps and records."""
