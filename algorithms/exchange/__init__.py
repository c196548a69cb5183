"""The toolbox group “Simulate and exchange”."""
