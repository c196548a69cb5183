"""Questions about a fitted model. Some refit it many times."""
