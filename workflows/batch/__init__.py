"""Many species in one run."""
