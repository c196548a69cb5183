"""The toolbox group “Fit”."""
