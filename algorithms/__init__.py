"""Processing algorithms: they declare parameters, read layers, and call down."""
