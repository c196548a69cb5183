"""The toolbox group “Start here”."""
