"""What tests of a model need from records and rasters."""
