"""Rasters made ready to be read together."""
