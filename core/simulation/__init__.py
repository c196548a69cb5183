"""Virtual species, whose truth is known."""
