"""The formulas of derived predictors."""
