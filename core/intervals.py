"""Confidence intervals that allow for neighbouring records being alike."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Callable, Optional

import numpy as np

from . import defaults
from .arrays import Array

_RESAMPLES = 200
_TAIL = (1 - defaults.CONFIDENCE) / 2


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float


def mean_share(values: Array, weights: Array, clusters: Array, most_size: float) -> Estimate:
    """Estimate a mean of values in [0, 1], with a Wilson interval.

    Its sample size is the one that explains the variance between clusters, and at most
    `most_size`. It uses Student's t, as there are few clusters.
    """
    from scipy.special import stdtrit

    shares = weights / weights.sum()
    mean = min(float(shares @ values), 1.0)
    deviations = np.bincount(clusters, shares * (values - mean))
    count = len(deviations)
    if count < 2:
        return Estimate(mean, 0.0, 1.0)
    variance = float(deviations @ deviations) * count / (count - 1)
    size = min(most_size, mean * (1 - mean) / variance) if variance > 1e-20 else most_size
    pull = float(stdtrit(count - 1, 1 - _TAIL)) ** 2 / size
    centre = (mean + pull / 2) / (1 + pull)
    half = float(np.sqrt(pull * mean * (1 - mean) + pull**2 / 4)) / (1 + pull)
    return Estimate(mean, max(centre - half, 0.0), min(centre + half, 1.0))


def bootstrap(
    statistic: Callable[[Array], Optional[float]], clusters: Array, seed: int
) -> Optional[Estimate]:
    """Resample whole clusters. `statistic` takes how often each row was drawn."""
    value = statistic(np.ones(len(clusters)))
    if value is None:
        return None
    count = int(clusters.max()) + 1
    draws = np.random.default_rng(seed).multinomial(count, np.full(count, 1 / count), _RESAMPLES)
    results = [r for r in (statistic(draw[clusters]) for draw in draws) if r is not None]
    low, high = np.quantile([value, *results], [_TAIL, 1 - _TAIL]).tolist()
    return Estimate(value, min(low, value), max(high, value))
