"""Values that lie outside the range that a joint model was fitted on."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..arrays import Floats
from ..data.predictors import Predictor
from ..messages import InputError, tr

_MOSTLY = 0.9


def count_outside(predictor: Predictor, values: Floats) -> list[int]:
    """Count all values, those outside the range, and those far outside it."""
    low, high = predictor.low, predictor.high
    values = values[~np.isnan(values)]
    span = high - low
    if predictor.is_categorical or not span:
        return [len(values), 0, 0]
    rounding = 1e-6 * max(abs(low), abs(high))
    outside = (values < low - rounding) | (values > high + rounding)
    # An amount in too large a unit shrinks towards 0, which may be near the range.
    far = (values < low - span) | (values > high + span) | ((values > 0) & (values < low / 5))
    return [len(values), int(outside.sum()), int(far.sum())]


def range_notes(
    predictor: Predictor, counts: Sequence[float], clamp: bool, check_units: bool
) -> list[str]:
    """Warn of values outside the range. If most are far outside, raise an error."""
    total, outside, far = counts
    if not outside:
        return []
    facts = {"name": predictor.name, "low": predictor.low, "high": predictor.high}
    if check_units and outside >= _MOSTLY * total and far > total / 2:
        message = tr(
            "“{name}” lies far outside the range that the model was fitted on, {low:.4g} to "
            "{high:.4g}. Check its units, or if it is right, untick “Check units” (CHECK_UNITS)."
        )
        raise InputError(message.format(**facts))
    message = tr(
        "{share:.3g}% of the values of “{name}” lie outside the range that the model was "
        "fitted on, {low:.4g} to {high:.4g}."
    )
    effect = tr("They are clamped to it.") if clamp else tr("The model is extrapolated there.")
    return [f"{message.format(share=100 * outside / total, **facts)} {effect}"]
