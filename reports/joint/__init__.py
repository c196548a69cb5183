"""Pages about a joint model."""
