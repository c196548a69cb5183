"""The frequency of observed presence along a predictor, binned and smoothed as in MIAmaxent."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Optional

import numpy as np

from ...arrays import Floats
from ...data.predictors import Predictor
from ...model.design import Design

_MOST_BINS = 100
_ROWS_PER_BIN = 10
_SPAN = 0.5  # The share of the bins that each local parabola is fitted to.


@dataclass(frozen=True)
class Frequency:
    """One entry for each bin or class that has rows."""

    values: Floats  # The bin's mean, or the index of the class.
    rows: Floats  # Weighted.
    share: Floats  # Of those rows, the presences.
    smooth: Optional[Floats]  # None for classes.

    @property
    def optimum(self) -> float:
        return float(self.values[np.argmax(self.share if self.smooth is None else self.smooth)])


def frequency_of_presence(design: Design, predictor: Predictor) -> Frequency:
    values = design.columns[predictor.name]
    likelihood = design.likelihood
    if predictor.is_categorical:
        bins = values.astype(np.intp)
    else:
        count = int(np.clip(np.ceil(likelihood.total / _ROWS_PER_BIN), 2, _MOST_BINS))
        bins = np.linspace(predictor.low, predictor.high, count + 1)[1:-1].searchsorted(values)
    factors = 1, likelihood.presence, values
    totals = np.array([np.bincount(bins, likelihood.weights * factor) for factor in factors])
    rows, found, sums = totals[:, totals[0] > 0]
    if predictor.is_categorical:
        return Frequency(np.round(sums / rows), rows, found / rows, None)
    return Frequency(sums / rows, rows, found / rows, _loess(sums / rows, found / rows, rows))


def _loess(x: Floats, y: Floats, weights: Floats) -> Floats:
    """Return the value of a tricube-weighted parabola at each x."""
    offsets = x - x[:, None]
    neighbours = int(_SPAN * len(x))
    if neighbours < 5:  # A parabola would pass through them all.
        return y
    offsets /= np.sort(abs(offsets), axis=1)[:, neighbours - 1, None]
    nearness = weights * np.maximum(1 - abs(offsets) ** 3, 0) ** 3
    powers = offsets[..., None] ** np.arange(3)
    normal = np.einsum("ij,ijk,ijl->ikl", nearness, powers, powers)
    right = np.einsum("ij,ijk,j->ik", nearness, powers, y)
    return np.einsum("ik,ik->i", np.linalg.pinv(normal)[:, 0], right)
