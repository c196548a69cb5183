"""Scores, intervals, thresholds and folds. They know no model."""
