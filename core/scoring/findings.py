"""What a test on independent data, or a calibration, allows one to conclude."""

from __future__ import annotations

from enum import Enum, auto

from .. import defaults
from .calibration import Calibrated
from .independent import Evaluation

_WEAK_AUC = 0.7


class Finding(Enum):
    NO_BETTER_THAN_CHANCE = auto()
    TRAINING_RECORDS = auto()  # The test was not independent.
    SEPARATED = auto()  # No presence scores below an absence, so the slope is unknown.
    TOO_FEW_SITES = auto()
    WEAK = auto()
    GOOD = auto()


def evaluation_finding(evaluation: Evaluation, is_training: bool) -> Finding:
    auc = evaluation.scores["test_auc"]
    if not auc.low > 0.5:
        return Finding.NO_BETTER_THAN_CHANCE
    if is_training:
        return Finding.TRAINING_RECORDS
    if min(evaluation.sizes) < defaults.FEWEST_FOR_SCORES:
        return Finding.TOO_FEW_SITES
    return Finding.WEAK if auc.value < _WEAK_AUC else Finding.GOOD


def calibration_finding(result: Calibrated) -> Finding:
    if result.p > 1 - defaults.CONFIDENCE or result.test_error >= result.flat_error:
        return Finding.NO_BETTER_THAN_CHANCE
    if result.is_separated:
        return Finding.SEPARATED
    return Finding.TOO_FEW_SITES if min(result.sizes) < defaults.FEWEST_FOR_SCORES else Finding.GOOD


def error_removed(result: Calibrated) -> float:
    """Return the Brier skill score: the share of a flat model's error that is removed."""
    return 1 - result.test_error / result.flat_error
