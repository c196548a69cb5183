"""Pages about the predictors, before any model."""
