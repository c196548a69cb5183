"""Pages about a model of one species, and the sections that they share."""
