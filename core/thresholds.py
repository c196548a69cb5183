"""Thresholds that turn suitability into habitat."""

from __future__ import annotations

from decimal import ROUND_FLOOR, Context

from .arrays import Array, weighted_quantile
from .messages import tr

MINIMUM = "minimum_training_presence"
TENTH_PERCENTILE = "tenth_percentile_training_presence"


def default_rule(sample_size: int) -> str:
    return TENTH_PERCENTILE if sample_size >= 10 else MINIMUM


def rule_label(rule: str) -> str:
    return {
        MINIMUM: tr("minimum training presence"),
        TENTH_PERCENTILE: tr("10th-percentile training presence"),
    }[rule]


def training_thresholds(scores: Array, weights: Array) -> dict[str, float]:
    """Return each rule's value, from the scores of the training presences."""
    return {
        MINIMUM: round_down(float(scores.min())),
        TENTH_PERCENTILE: round_down(weighted_quantile(scores, weights, 0.1)),
    }


def round_down(score: float) -> float:
    """Keep three digits, so that no record can be looked up on the map by its score.

    The result is clear of the score even on a float32 map, so the record stays inside.

    >>> round_down(0.36497), round_down(0.00123456), round_down(1.0)
    (0.364, 0.00123, 0.999)
    """
    three_digits = Context(prec=3, rounding=ROUND_FLOOR)
    return float(three_digits.create_decimal_from_float(score * (1 - 2e-4)))
