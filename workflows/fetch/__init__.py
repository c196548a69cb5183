"""Records and rasters from public services. Nothing else in Nichecast uses the network."""
