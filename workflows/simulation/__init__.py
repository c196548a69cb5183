"""Virtual species on real rasters."""
