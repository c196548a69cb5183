"""A sample-size experiment, summarised over its repeats."""

from __future__ import annotations

from typing import Optional

import numpy as np

from ..arrays import Floats
from .sample_size import Experiment


def fewest_enough(experiment: Experiment) -> Optional[tuple[str, int]]:
    """Return the method that needed the fewest records, and their number, if any had enough."""
    sizes = {method: size for method in experiment.methods if (size := experiment.enough(method))}
    return min(sizes.items(), key=lambda item: item[1], default=None)


def accuracy(experiment: Experiment, method: str, size: int) -> tuple[list[float], int]:
    """Return the means of true AUC, estimated AUC, its error and correlation; and the failures."""
    true = experiment.values(method, size, "true_auc")
    estimated = experiment.values(method, size, "pooled_auc")
    error = np.abs(estimated - true)
    figures = true, estimated, error, experiment.values(method, size, "correlation")
    return [_mean_and_band(values)[0] for values in figures], int(np.isnan(estimated).sum())


def learning_curve(experiment: Experiment, method: str, figure: str) -> Floats:
    """Return shape (3, sizes): a figure's mean, and its 10th and 90th percentiles."""
    by_size = (experiment.values(method, size, figure) for size in experiment.sizes)
    return np.array([_mean_and_band(values) for values in by_size]).T


def _mean_and_band(values: Floats) -> list[float]:
    values = values[~np.isnan(values)]
    return [values.mean(), *np.quantile(values, [0.1, 0.9])] if len(values) else [np.nan] * 3
