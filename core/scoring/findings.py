"""What a test on independent data, or a calibration, allows one to conclude."""

from __future__ import annotations

from enum import Enum, auto

from .. import defaults
from .calibration import Calibrated
from .independence import Independence
from .independent import Evaluation

_WEAK_AUC = 0.7


class Finding(Enum):
    NO_BETTER_THAN_CHANCE = auto()
    NOT_INDEPENDENT = auto()  # Or not shown to be.
    SEPARATED = auto()  # No presence scores below an absence, so the slope is unknown.
    TOO_FEW_SITES = auto()
    WEAK = auto()
    GOOD = auto()


def evaluation_finding(evaluation: Evaluation, independence: Independence) -> Finding:
    auc = evaluation.scores["test_auc"]
    if not auc.low > 0.5:
        return Finding.NO_BETTER_THAN_CHANCE
    if independence in (Independence.SAME_RECORDS, Independence.SHARED_CELLS):
        return Finding.NOT_INDEPENDENT
    if min(evaluation.sizes) < defaults.FEWEST_FOR_SCORES:
        return Finding.TOO_FEW_SITES
    if auc.value < _WEAK_AUC:
        return Finding.WEAK
    return Finding.GOOD if independence is Independence.SHOWN else Finding.NOT_INDEPENDENT


def calibration_finding(result: Calibrated) -> Finding:
    if result.p > 1 - defaults.CONFIDENCE or result.test_error >= result.flat_error:
        return Finding.NO_BETTER_THAN_CHANCE
    if result.is_separated:
        return Finding.SEPARATED
    return Finding.TOO_FEW_SITES if min(result.sizes) < defaults.FEWEST_FOR_SCORES else Finding.GOOD


def error_removed(result: Calibrated) -> float:
    """Return the Brier skill score: the share of a flat model's error that is removed."""
    return 1 - result.test_error / result.flat_error
