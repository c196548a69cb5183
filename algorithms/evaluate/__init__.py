"""The toolbox group “Evaluate”."""
