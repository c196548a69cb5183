"""Decision trees: one grower and one scorer, for forests and for boosting."""
