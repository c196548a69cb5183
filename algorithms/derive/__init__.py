"""The toolbox group “Get and derive data”."""
