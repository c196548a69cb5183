"""The rule that says how far a map can be trusted. The reports put it into words."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple, Optional

import numpy as np

from .. import defaults
from ..stats.intervals import Estimate
from .crossvalidation import Validation
from .null_models import NullTest

# These words are stored in the tags of maps and in the summaries of packages.
USABLE, CAUTION, UNUSABLE = "usable", "caution", "unusable"
TOO_FEW = "too few to test"

_CHANCE_AUC, _MODERATE_AUC, _GOOD_AUC = 0.5, 0.7, 0.8
_EXPECTED_OMISSION, _HIGH_OMISSION = 0.1, 0.25
_ALPHA = round(1 - defaults.CONFIDENCE, 10)


class Reason(Enum):
    UNTESTED = auto()
    TOO_FEW = auto()
    LIKE_CHANCE = auto()
    GIVEN_TERMS = auto()
    FEW_RECORDS = auto()
    WEAK_AUC = auto()
    HIGH_OMISSION = auto()
    NOT_SPATIAL = auto()
    MODERATE_AUC = auto()
    GOOD_AUC = auto()
    FEW_NULLS = auto()
    LIKE_NULLS = auto()
    BEATS_NULLS = auto()


class Verdict(NamedTuple):
    usability: str
    reason: Reason


def judge(validation: Validation, nulls: Optional[NullTest] = None) -> Verdict:
    """Judge a model by its cross-validation, and by null models if any were run.

    The first case that holds decides, so the most serious come first.
    """
    auc, omission = validation.auc, validation.omission
    if _is_too_few(validation):
        return Verdict(TOO_FEW, Reason.TOO_FEW)
    if auc is None:
        return Verdict(UNUSABLE, Reason.UNTESTED)
    if auc.low <= _CHANCE_AUC:
        return Verdict(UNUSABLE, Reason.LIKE_CHANCE)
    if validation.has_given_terms:
        return Verdict(CAUTION, Reason.GIVEN_TERMS)
    if validation.tested < defaults.FEWEST_FOR_SCORES:
        return Verdict(CAUTION, Reason.FEW_RECORDS)
    if auc.value < _MODERATE_AUC:
        return Verdict(CAUTION, Reason.WEAK_AUC)
    if omission and omission.low > _EXPECTED_OMISSION and omission.value > _HIGH_OMISSION:
        return Verdict(CAUTION, Reason.HIGH_OMISSION)
    if not validation.folds.is_spatial:
        return Verdict(CAUTION, Reason.NOT_SPATIAL)
    # Null models have little power on one patch of records, so failing them only urges caution.
    if nulls is not None and judge_nulls(nulls).reason is Reason.LIKE_NULLS:
        return Verdict(CAUTION, Reason.LIKE_NULLS)
    return Verdict(USABLE, Reason.MODERATE_AUC if auc.value < _GOOD_AUC else Reason.GOOD_AUC)


def _is_too_few(validation: Validation) -> bool:
    """Whether the test cannot tell a good model from chance, for lack of records."""
    auc = validation.auc
    if auc is None:
        return validation.sample_size < defaults.FEWEST_FOR_SCORES
    is_open = auc.low <= _CHANCE_AUC and auc.high >= _MODERATE_AUC
    return is_open and validation.tested < defaults.FEWEST_FOR_SCORES


def judge_nulls(test: NullTest) -> Verdict:
    """Judge a model by its null models alone."""
    if 1 / (test.runs + 1) > _ALPHA:  # Even the lowest possible p-value would fail.
        return Verdict(CAUTION, Reason.FEW_NULLS)
    if test.p_value > _ALPHA:
        return Verdict(UNUSABLE, Reason.LIKE_NULLS)
    return Verdict(USABLE, Reason.BEATS_NULLS)


def null_range(test: NullTest, name: str) -> Estimate:
    """Return the median and the central 95% of a score among the null models."""
    scores = test.defined(name)
    return Estimate(*np.quantile(scores if len(scores) else [np.nan], [0.5, 0.025, 0.975]))
