"""The toolbox group “Map”."""
