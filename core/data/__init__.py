"""Predictors and samples, as plain values."""
