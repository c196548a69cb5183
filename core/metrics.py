"""The one metrics module. Every score honours weights."""

from __future__ import annotations

from typing import Optional

import numpy as np

from .arrays import Array

_BOYCE_WINDOWS = 101
_BOYCE_WIDTH = 0.1


class Distribution:
    """Weighted scores, sorted once to tell the share that lies below any value."""

    def __init__(self, scores: Array, weights: Optional[Array] = None) -> None:
        if weights is None or weights.min() == weights.max():
            self.sorted = np.sort(scores)
            self._reached = np.linspace(0, 1, len(scores) + 1)
        else:
            order = np.argsort(scores)
            self.sorted = scores[order]
            reached = np.append(0, np.cumsum(weights[order]))
            self._reached = reached / reached[-1]

    def below(self, values: Array) -> Array:
        return self._reached[self.sorted.searchsorted(values, "left")]

    def up_to(self, values: Array) -> Array:
        return self._reached[self.sorted.searchsorted(values, "right")]

    def percentiles(self, values: Array) -> Array:
        """Return the share below each value, with ties counted as half."""
        return (self.below(values) + self.up_to(values)) / 2


def auc(scores: Array, presence: Array, weights: Optional[Array] = None) -> float:
    """Return the chance that a presence outscores a background row, ties being half.

    >>> auc(np.array([3.0, 1.0, 1.0, 0.0]), np.array([True, True, False, False]))
    0.875
    """
    weights = np.ones(len(scores)) if weights is None else weights
    background = Distribution(scores[~presence], weights[~presence])
    ranks = background.percentiles(scores[presence])
    return float(np.average(ranks, weights=weights[presence]))


def roc_curve(lowest: Array, highest: Array, weights: Array) -> tuple[Array, Array]:
    """Return shares of background and of presences above a falling threshold.

    Each presence has the share of background `lowest` below it and `highest` up to it.
    It is spread over that tie, so the area under the curve is the AUC.
    """
    area = np.linspace(0, 1, 201)
    ties = np.maximum(highest - lowest, 1e-12)
    found = [np.clip((highest - 1 + share) / ties, 0, 1) @ weights for share in area]
    return np.append(0, area), np.append(0, found) / weights.sum()


def boyce_windows(available: Distribution, presences: Array) -> tuple[Array, Array]:
    """Return the starts and ends of windows that reach from lowest to highest score."""
    least, most = available.sorted[[0, -1]]
    width = _BOYCE_WIDTH * (most - least)
    least, most = min(least, presences.min()), max(most, presences.max())
    return (
        np.linspace(least, most - width, _BOYCE_WINDOWS),
        np.linspace(least + width, most, _BOYCE_WINDOWS),
    )


def boyce(presences: Distribution, available: Distribution) -> Optional[float]:
    """Return the continuous Boyce index, or None where no two windows differ.

    It is the rank correlation between a window's position and its ratio of presences
    to available sites. Runs of equal ratios count once, as in ecospat.
    """
    starts, ends = boyce_windows(available, presences.sorted)
    found = presences.up_to(ends) - presences.below(starts)
    expected = available.up_to(ends) - available.below(starts)
    with np.errstate(divide="ignore", invalid="ignore"):
        ratios = np.round(found / expected, 10)
    ratios = ratios[~np.isnan(ratios)]
    ratios = ratios[np.append(ratios[1:] != ratios[:-1], True)]
    if len(ratios) < 2:
        return None
    ranks = Distribution(ratios).percentiles(ratios)
    return float(np.corrcoef(ranks, np.arange(len(ratios)))[0, 1])
