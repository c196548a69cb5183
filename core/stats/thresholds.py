"""Thresholds that turn suitability into habitat. A place is suitable at or above one."""

from __future__ import annotations

from collections.abc import Mapping
from decimal import ROUND_FLOOR, Context
from typing import Callable, Optional

import numpy as np

from ..arrays import Floats, Mask
from ..messages import tr
from .metrics import Confusion

NINETY_PERCENT = "ninety_percent_of_occurrences"
MINIMUM = "minimum_training_presence"
TENTH_PERCENTILE = "tenth_percentile_training_presence"
MAX_TSS, MAX_KAPPA = "max_tss", "max_kappa"
EQUAL, MAX_SUM = "equal_sensitivity_specificity", "max_sensitivity_specificity"
TEST_RULES = {
    "equal_test_sensitivity_specificity": EQUAL,
    "max_test_sensitivity_specificity": MAX_SUM,
}


def holding_ninety_percent(unseen: Floats, weights: Floats) -> float:
    """Return the score that 90% of new records will reach, from those of left-out records.

    A new record falls below the k-th lowest of n with probability k / (n + 1).

    >>> holding_ninety_percent(np.arange(1.0, 20), np.ones(19))
    2.0
    """
    order = np.argsort(unseen)
    ranks = np.cumsum(weights[order]) - weights[order] / 2 + 0.5
    return float(np.interp(0.1 * (weights.sum() + 1), ranks, unseen[order]))


def rule_labels() -> dict[str, str]:
    """Every rule, in the order of the dialogs' choices. Only append."""
    equal_test, max_test = TEST_RULES
    return {
        TENTH_PERCENTILE: tr("10th-percentile training presence"),
        MINIMUM: tr("minimum training presence"),
        MAX_SUM: tr("maximum training sensitivity plus specificity"),
        EQUAL: tr("equal training sensitivity and specificity"),
        MAX_TSS: tr("maximum training TSS"),
        MAX_KAPPA: tr("maximum training kappa"),
        "fixed_cumulative_1": tr("fixed cumulative value 1"),
        "fixed_cumulative_5": tr("fixed cumulative value 5"),
        "fixed_cumulative_10": tr("fixed cumulative value 10"),
        "balance": tr("balance of training omission, area and threshold"),
        "equate_entropy": tr("equal entropy of the thresholded and original distributions"),
        equal_test: tr("equal test sensitivity and specificity"),
        max_test: tr("maximum test sensitivity plus specificity"),
        NINETY_PERCENT: tr("value expected to hold 90% of occurrences"),
    }


class Cuts:
    """Every distinct score as a threshold, ascending, with its omission rate and suitable area."""

    def __init__(self, scores: Floats, presence: Mask, weights: Floats) -> None:
        order = np.argsort(scores)
        ordered, weights = scores[order], weights[order]
        starts = np.flatnonzero(np.append(True, ordered[1:] > ordered[:-1]))
        self.values = ordered[starts]
        self.mass = np.add.reduceat(weights, starts)
        found = np.add.reduceat(weights * presence[order], starts)
        hits = found[::-1].cumsum()[::-1]
        suitable = self.mass[::-1].cumsum()[::-1]
        alarms = suitable - hits
        self.confusion = Confusion(hits, hits[0] - hits, alarms, alarms[0] - alarms)
        self.omission, self.area = 1 - hits / hits[0], suitable / suitable[0]

    def lowest(self, costs: Floats) -> float:
        """Return the threshold with the least cost. The lowest wins a tie."""
        return float(self.values[np.argmax(costs <= costs.min() + 1e-12)])

    def first(self, holds: Mask) -> float:
        return float(self.values[holds.argmax() if holds.any() else -1])

    def omission_at(self, value: float) -> float:
        return float(np.append(self.omission, 1)[self.values.searchsorted(value)])

    def by_agreement(self, of_test: bool = False) -> dict[str, float]:
        """Return the thresholds of the rules that use only ranks, and so suit any scale.

        Maxent counts training presences among the background, but not test presences.
        """
        area = 1 - self.confusion.specificity if of_test else self.area
        passed = np.append(self.omission[1:], 1)  # The share of presences at or below each.
        return {
            TENTH_PERCENTILE: self.first(passed > 0.1 + 1e-12),
            MINIMUM: self.first(passed > 1e-12),
            MAX_SUM: self.lowest(self.omission + area),
            EQUAL: self.lowest(np.abs(self.omission - area)),
            MAX_TSS: self.lowest(-self.confusion.tss),
            MAX_KAPPA: self.lowest(-self.confusion.kappa),
        }

    def by_every_rule(self) -> dict[str, float]:
        """Return all of Maxent's training rules and ours. The scores must be raw output."""
        shares = self.values * self.mass / (self.values @ self.mass)
        cumulative = 100 * np.cumsum(shares)
        ratios = np.maximum(shares / self.mass * self.mass.sum(), 1e-300)
        return {
            **self.by_agreement(),
            **{f"fixed_cumulative_{n}": self.first(cumulative >= n) for n in (1, 5, 10)},
            "balance": self.lowest(6 * self.omission + 0.04 * cumulative + 1.6 * self.area),
            "equate_entropy": self.first(self.area < np.exp(-shares @ np.log(ratios))),
        }


def stored_thresholds(
    cuts: Cuts, shown: Callable[[Floats], Floats], ninety_percent: Optional[float] = None
) -> tuple[Mapping[str, float], Mapping[str, float]]:
    """Return each rule's rounded value and its training omission.

    The cuts and `ninety_percent` are raw output, which `shown` converts to the default scale.
    """
    outputs = shown(cuts.values)
    rules = cuts.by_every_rule()
    values = {r: round_down(float(outputs[cuts.values.searchsorted(v)])) for r, v in rules.items()}
    if ninety_percent is not None:
        values[NINETY_PERCENT] = round_down(float(shown(np.array([ninety_percent]))[0]))
    omission = np.append(cuts.omission, 1)
    return values, {r: float(omission[outputs.searchsorted(v)]) for r, v in values.items()}


def round_down(score: float) -> float:
    """Keep three digits, so that no record can be looked up on the map by its score.

    The result is clear of the score even on a float32 map, so the record stays inside.

    >>> round_down(0.36497), round_down(0.00123456), round_down(1.0)
    (0.364, 0.00123, 0.999)
    """
    three_digits = Context(prec=3, rounding=ROUND_FLOOR)
    return float(three_digits.create_decimal_from_float(score - 2e-4 * abs(score)))
