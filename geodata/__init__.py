"""Grids, rasters, coordinate systems and areas, through GDAL."""
