"""From records and rasters to samples."""
