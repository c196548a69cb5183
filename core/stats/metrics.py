"""The one metrics module. Every score honours weights."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Optional

import numpy as np

from ..arrays import Floats, Mask
from ..messages import InputError, tr

_BOYCE_WINDOWS = 101
_MOST_WINDOWS = 100_000


class Distribution:
    """Weighted scores, sorted once to tell the share that lies below any value."""

    def __init__(self, scores: Floats, weights: Optional[Floats] = None) -> None:
        if weights is None or weights.min() == weights.max():
            self.sorted = np.sort(scores)
            self._cumulative = np.linspace(0, 1, len(scores) + 1)
        else:
            order = np.argsort(scores)
            self.sorted = scores[order]
            cumulative = np.append(0, np.cumsum(weights[order]))
            self._cumulative = cumulative / cumulative[-1]

    def below(self, values: Floats) -> Floats:
        return self._cumulative[self.sorted.searchsorted(values, "left")]

    def up_to(self, values: Floats) -> Floats:
        return self._cumulative[self.sorted.searchsorted(values, "right")]

    def at_shares(self, shares: Floats) -> Floats:
        """Return the lowest score with more than each share at or below it."""
        return self.sorted[self._cumulative[1:-1].searchsorted(shares, "right")]

    def percentiles(self, values: Floats) -> Floats:
        """Return the share below each value, with ties counted as half."""
        return (self.below(values) + self.up_to(values)) / 2

    def auc(self, found: Floats, weights: Floats) -> float:
        """Return the AUC of the presences' scores, with this as the background."""
        return float(np.average(self.percentiles(found), weights=weights))


def percentile_ranks(values: Floats, weights: Optional[Floats] = None) -> Floats:
    """Return the percentile of each value among them all."""
    return Distribution(values, weights).percentiles(values)


def auc(scores: Floats, presence: Mask, weights: Optional[Floats] = None) -> float:
    """Return the probability that a presence scores above a 0. A tie counts as half.

    >>> auc(np.array([3.0, 1.0, 1.0, 0.0]), np.array([True, True, False, False]))
    0.875
    """
    weights = np.ones(len(scores)) if weights is None else weights
    background = Distribution(scores[~presence], weights[~presence])
    return background.auc(scores[presence], weights[presence])


def placements(
    scores: Floats, presence: Mask, weights: Floats, background: Optional[Distribution] = None
) -> Floats:
    """Return DeLong's placement values, whose mean on either side is the AUC.

    A presence gets the share of 0s below it, and a 0 the share of presences above it.
    Give the distribution of the 0s as `background` if it is at hand, to save a sort.
    """
    found, others = scores[presence], scores[~presence]
    background = background or Distribution(others, weights[~presence])
    values = np.empty(len(scores))
    values[presence] = background.percentiles(found)
    values[~presence] = 1 - Distribution(found, weights[presence]).percentiles(others)
    return values


def roc_curve(lowest: Floats, highest: Floats, weights: Floats) -> tuple[Floats, Floats]:
    """Return shares of background and of presences above a falling threshold.

    Each presence has the share of background `lowest` below it and `highest` up to it.
    It is spread over that tie, so the area under the curve is the AUC.
    """
    area = np.linspace(0, 1, 201)
    ties = np.maximum(highest - lowest, 1e-12)
    found = [np.clip((highest - 1 + share) / ties, 0, 1) @ weights for share in area]
    return np.append(0, area), np.append(0, found) / weights.sum()


@dataclass(frozen=True)
class BoyceWindows:
    """In the units of the scores. By default, 101 windows a tenth of the range wide."""

    width: Optional[float] = None
    step: Optional[float] = None
    cutoff: Optional[float] = None  # No window reaches above it.

    def finer(self) -> BoyceWindows:
        """Return the windows for a smooth curve."""
        return replace(self, step=self.width / 10 if self.step and self.width else None)

    def edges(self, presences: Distribution, available: Distribution) -> tuple[Floats, Floats]:
        least, most = available.sorted[[0, -1]]
        width = self.width or (most - least) / 10
        least, most = min(least, presences.sorted[0]), max(most, presences.sorted[-1])
        most = most if self.cutoff is None else self.cutoff
        if self.step is None:
            starts = np.linspace(least, most - width, _BOYCE_WINDOWS)
            return starts, np.linspace(least + width, most, _BOYCE_WINDOWS)
        if (most - least) / self.step > _MOST_WINDOWS:
            raise InputError(tr("The step of the Boyce windows is too small for these scores."))
        # Without a cut-off, the last window must take in the highest score.
        reach = self.step * (1e-9 if self.cutoff is not None else 1 - 1e-9)
        starts = np.arange(np.floor(least / self.step) * self.step, most - width + reach, self.step)
        return starts, starts + width


def predicted_to_expected(
    presences: Distribution, available: Distribution, windows: BoyceWindows = BoyceWindows()
) -> tuple[Floats, Floats]:
    """Return each window's centre, and its share of presences ÷ share of available sites."""
    starts, ends = windows.edges(presences, available)
    found = presences.up_to(ends) - presences.below(starts)
    expected = available.up_to(ends) - available.below(starts)
    with np.errstate(divide="ignore", invalid="ignore"):
        ratios = np.round(found / expected, 10)
    # Windows that are wider than the range would run backwards, so only the first counts.
    known = ~np.isnan(ratios) & (starts[0:1] <= starts)
    return ((starts + ends) / 2)[known], ratios[known]


def boyce(
    presences: Distribution, available: Distribution, windows: BoyceWindows = BoyceWindows()
) -> Optional[float]:
    """Return the continuous Boyce index, or None where no two windows differ.

    It is the rank correlation between a window's position and its ratio of presences
    to available sites. Runs of equal ratios count once, as in ecospat.
    """
    _, ratios = predicted_to_expected(presences, available, windows)
    ratios = ratios[np.append(ratios[1:] != ratios[:-1], True)[: len(ratios)]]
    if len(ratios) < 2:
        return None
    return float(np.corrcoef(percentile_ranks(ratios), np.arange(len(ratios)))[0, 1])


class Confusion(NamedTuple):
    """Weighted counts: numbers, or arrays with an entry for each threshold."""

    hits: Any
    misses: Any
    false_alarms: Any
    rejections: Any

    @classmethod
    def of(cls, suitable: Mask, presence: Mask, weights: Floats) -> Confusion:
        return cls(*np.bincount(2 * ~presence + ~suitable, weights, 4).tolist())

    @property
    def sensitivity(self) -> Any:
        return self.hits / (self.hits + self.misses)

    @property
    def specificity(self) -> Any:
        return self.rejections / (self.rejections + self.false_alarms)

    @property
    def accuracy(self) -> Any:
        return (self.hits + self.rejections) / sum(self)

    @property
    def tss(self) -> Any:
        return self.sensitivity + self.specificity - 1

    @property
    def kappa(self) -> Any:
        a, c, b, d = self
        return 2 * (a * d - b * c) / ((a + b) * (b + d) + (a + c) * (c + d))

    @property
    def auc(self) -> float:
        """The AUC with no further sort, from counts at every distinct score in rising order."""
        found, alarms = np.append(self.sensitivity, 0), np.append(1 - self.specificity, 0)
        return float(-np.diff(alarms) @ (found[1:] + found[:-1]) / 2)


def aicc(log_likelihood: float, terms: int, sample_size: int) -> Optional[float]:
    """Return the small-sample AIC, or None where there are too many terms for it."""
    spare = sample_size - terms - 1
    return 2 * terms - 2 * log_likelihood + 2 * terms * (terms + 1) / spare if spare > 0 else None
