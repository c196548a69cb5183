"""Pages of the main job, of a batch and of a public copy."""
