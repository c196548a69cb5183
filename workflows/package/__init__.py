"""The folder that an agency hands over for one species, and its public copy."""
