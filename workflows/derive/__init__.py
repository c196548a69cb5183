"""Predictors made from other layers."""
