"""Charts and HTML pages, drawn from results. Nothing here computes a statistic."""
