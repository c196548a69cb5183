"""Joint species models: the multivariate probit (Wilkinson et al. 2021)."""
