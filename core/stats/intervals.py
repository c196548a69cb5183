"""Confidence intervals that allow for neighbouring records being alike."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Callable, Optional

import numpy as np

from .. import defaults
from ..arrays import Array, Floats, Indexes

_RESAMPLES = 200
TAILS = [(1 - defaults.CONFIDENCE) / 2, (1 + defaults.CONFIDENCE) / 2]


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float

    def mapped(self, rising: Callable[[float], float]) -> Estimate:
        return Estimate(rising(self.value), rising(self.low), rising(self.high))


def mean_share(
    values: Floats, weights: Floats, clusters: Indexes, most_size: float, more_variance: float = 0.0
) -> Estimate:
    """Estimate a mean of values in [0, 1], with a Wilson interval.

    Its sample size is the one that explains the variance between clusters, and at most
    `most_size`. It uses Student's t, as there are few clusters.
    """
    mean, variance, quantile = _mean_and_variance(values, weights, clusters)
    mean = min(max(mean, 0.0), 1.0)
    variance += more_variance
    if not np.isfinite(quantile):
        return Estimate(mean, 0.0, 1.0)
    size = min(most_size, mean * (1 - mean) / variance) if variance > 1e-20 else most_size
    shrinkage = quantile**2 / size
    centre = (mean + shrinkage / 2) / (1 + shrinkage)
    half = float(np.sqrt(shrinkage * mean * (1 - mean) + shrinkage**2 / 4)) / (1 + shrinkage)
    return Estimate(mean, max(centre - half, 0.0), min(centre + half, 1.0))


def mean_value(
    values: Floats, weights: Floats, clusters: Indexes, more_variance: float = 0.0
) -> Estimate:
    """Estimate an unbounded mean. With one cluster, the interval is NaN."""
    mean, variance, quantile = _mean_and_variance(values, weights, clusters)
    half = quantile * float(np.sqrt(variance + more_variance))
    return Estimate(mean, mean - half, mean + half)


def bootstrap(
    statistics: Callable[[Array], Mapping[str, Optional[float]]], clusters: Indexes, seed: int
) -> dict[str, Estimate]:
    """Resample whole clusters. `statistics` takes how often each row was drawn."""
    count = int(clusters.max()) + 1
    random = np.random.default_rng(seed)
    results = []
    for _ in range(_RESAMPLES):
        draws = np.bincount(random.integers(0, count, count), minlength=count)
        results.append(statistics(draws[clusters]))
    estimates = {}
    for name, value in statistics(np.ones(len(clusters))).items():
        if value is not None:
            defined = [r for r in (result.get(name) for result in results) if r is not None]
            low, high = np.quantile([value, *defined], TAILS).tolist()
            bounds = (min(low, value), max(high, value)) if count > 1 else (np.nan, np.nan)
            estimates[name] = Estimate(value, *bounds)
    return estimates


def _mean_and_variance(
    values: Floats, weights: Floats, clusters: Indexes
) -> tuple[float, float, float]:
    """Return the mean, its variance between clusters, and Student's t for that many clusters."""
    from scipy.special import stdtrit

    shares = weights / weights.sum()
    mean = float(shares @ values)
    deviations = np.bincount(clusters, shares * (values - mean))
    count = len(deviations)
    if count < 2:
        return mean, np.nan, np.nan
    variance = float(deviations @ deviations) * count / (count - 1)
    return mean, variance, float(stdtrit(count - 1, TAILS[1]))
