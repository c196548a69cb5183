"""Models of several species together."""
