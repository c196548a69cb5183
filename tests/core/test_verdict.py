"""Each boundary of the verdict rule, from both sides."""

from types import SimpleNamespace

import pytest

from nichecast.core.analysis.verdict import Reason, judge, judge_nulls
from nichecast.core.stats.intervals import Estimate
from nichecast.reports.models.crossvalidation import verdict


def scores(
    auc=0.9,
    auc_low=0.6,
    auc_high=1.0,
    omission=0.1,
    omission_low=0.0,
    tested=100,
    given=False,
    spatial=True,
):
    return SimpleNamespace(
        auc=None if auc is None else Estimate(auc, auc_low, auc_high),
        omission=None if omission is None else Estimate(omission, omission_low, 1.0),
        tested=tested,
        sample_size=tested,
        has_given_terms=given,
        folds=SimpleNamespace(is_spatial=spatial),
    )


def nulls(runs, p_value):
    return SimpleNamespace(runs=runs, p_value=p_value)


@pytest.mark.parametrize(
    ("figures", "usability", "reason"),
    [
        ({"auc": None}, "unusable", Reason.UNTESTED),
        ({"auc_low": 0.5}, "unusable", Reason.LIKE_CHANCE),
        ({"auc": None, "tested": 14}, "too few to test", Reason.TOO_FEW),
        ({"auc_low": 0.5, "tested": 14}, "too few to test", Reason.TOO_FEW),
        ({"auc_low": 0.5, "tested": 15}, "unusable", Reason.LIKE_CHANCE),
        ({"auc_low": 0.3, "auc_high": 0.69, "tested": 14}, "unusable", Reason.LIKE_CHANCE),
        ({"auc_low": 0.501}, "usable", Reason.GOOD_AUC),
        ({"given": True}, "caution", Reason.GIVEN_TERMS),
        ({"spatial": False}, "caution", Reason.NOT_SPATIAL),
        ({"tested": 14}, "caution", Reason.FEW_RECORDS),
        ({"tested": 15}, "usable", Reason.GOOD_AUC),
        ({"auc": 0.699}, "caution", Reason.WEAK_AUC),
        ({"auc": 0.7}, "usable", Reason.MODERATE_AUC),
        ({"auc": 0.799}, "usable", Reason.MODERATE_AUC),
        ({"auc": 0.8}, "usable", Reason.GOOD_AUC),
        ({"omission": 0.251, "omission_low": 0.101}, "caution", Reason.HIGH_OMISSION),
        ({"omission": 0.25, "omission_low": 0.101}, "usable", Reason.GOOD_AUC),
        ({"omission": 0.251, "omission_low": 0.1}, "usable", Reason.GOOD_AUC),
        ({"omission": None}, "usable", Reason.GOOD_AUC),
    ],
)
def test_the_boundaries_of_cross_validation(figures, usability, reason):
    assert judge(scores(**figures)) == (usability, reason)


def test_the_most_serious_fault_decides():
    faults = [
        ({"auc_high": 0.69}, Reason.LIKE_CHANCE),
        ({"auc_low": 0.4}, Reason.TOO_FEW),
        ({"given": True}, Reason.GIVEN_TERMS),
        ({"tested": 5}, Reason.FEW_RECORDS),
        ({"auc": 0.65}, Reason.WEAK_AUC),
        ({"omission": 0.5, "omission_low": 0.3}, Reason.HIGH_OMISSION),
    ]
    present = {}
    for fault, reason in reversed(faults):
        present |= fault
        assert judge(scores(**present), nulls(99, 0.5)).reason is reason


@pytest.mark.parametrize(
    ("runs", "p_value", "alone", "overall"),
    [
        (18, 1 / 19, ("caution", Reason.FEW_NULLS), ("usable", Reason.GOOD_AUC)),
        (18, 1.0, ("caution", Reason.FEW_NULLS), ("usable", Reason.GOOD_AUC)),
        (19, 1 / 20, ("usable", Reason.BEATS_NULLS), ("usable", Reason.GOOD_AUC)),
        (99, 5 / 100, ("usable", Reason.BEATS_NULLS), ("usable", Reason.GOOD_AUC)),
        (99, 6 / 100, ("unusable", Reason.LIKE_NULLS), ("caution", Reason.LIKE_NULLS)),
    ],
)
def test_failing_the_null_models_only_urges_caution(runs, p_value, alone, overall):
    assert judge_nulls(nulls(runs, p_value)) == alone
    assert judge(scores(), nulls(runs, p_value)) == overall


@pytest.mark.parametrize("auc_low", [0.4, 0.6])
def test_the_verdict_counts_all_the_records(auc_low):
    validation = scores(auc_low=auc_low, tested=6)
    validation.sample_size = 9
    assert "9 records" in verdict(validation).text
    assert "Not all of the records could be tested" in verdict(validation).text
