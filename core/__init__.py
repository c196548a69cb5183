"""The numeric core: terms, solvers, metrics and models. It needs numpy and scipy alone."""
