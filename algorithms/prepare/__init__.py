"""The toolbox group “Prepare”."""
