"""Coordinates, grids, and true distances and areas."""
