"""The ways to fit one species."""
