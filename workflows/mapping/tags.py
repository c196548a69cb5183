"""The metadata that a map carries, so that later steps know what it shows."""

from __future__ import annotations

from collections.abc import Sequence

MODEL_TAG = "NICHECAST_MODEL"
HASH_TAG = "NICHECAST_MODEL_SHA256"
SCALE_TAG = "NICHECAST_SCALE"
TAU_TAG = "NICHECAST_TAU"
DEFAULT_THRESHOLD_TAG = "NICHECAST_DEFAULT_THRESHOLD"
BOUND_TAG = "NICHECAST_BOUND_90"  # Which side of the 90% band a map is.
SCENARIO_TAG = "NICHECAST_SCENARIO"
VERDICT_TAG = "NICHECAST_VERDICT"
RECORDS_TAG = "NICHECAST_RECORDS"  # Of a MESS map: how many records its model rests on.
THRESHOLD_TAG = "NICHECAST_THRESHOLD"
REACH_TAG = "NICHECAST_REACH"
REACH_CRS_TAG = "NICHECAST_REACH_CRS"
EMPTY_TAG = "NICHECAST_SURVEYED_EMPTY"
REACH_TAGS = REACH_TAG, REACH_CRS_TAG, EMPTY_TAG
RULE_TAG = "NICHECAST_RULE"  # Of a habitat map.


def class_tag(code: int) -> str:
    return f"CLASS_{code}"


def class_tags(legend: Sequence[tuple[str, str]]) -> dict[str, str]:
    """Name the classes of a legend, which has a label and a colour for each code from 0."""
    return {class_tag(code): label for code, (label, _) in enumerate(legend)}
