"""Telling a change of units from a change of climate."""

from __future__ import annotations

import re
from typing import NamedTuple, Optional

import numpy as np

from ..arrays import Floats
from ..data.predictors import Predictor
from ..messages import InputError, tr

_KELVIN = 273.15
_SECONDS_A_DAY = 86_400
_TEMPERATURE_NAME = re.compile(r"te?mp|tas|tm[ianx]|heat|bio", re.I)
_RAINFALL = re.compile(r"prec|rain|ppt|(^|[^a-z])pr?e?([^a-z]|$)|bio\D?(1[2-46-9])(?!\d)", re.I)


class Conversion(NamedTuple):
    """training units = factor × given units + shift."""

    factor: float
    shift: float = 0.0

    def inverse(self) -> Conversion:
        return Conversion(1 / self.factor, -self.shift / self.factor)


_NONE = Conversion(1)
_DECIMAL = [Conversion(factor) for factor in (10, 100, 1_000, 10_000)]
_TEMPERATURE = [
    *(Conversion(f, -f * _KELVIN) for f in (1, 10, 100)),
    *(Conversion(0.1, -_KELVIN), Conversion(1, -10 * _KELVIN), Conversion(0.01, -_KELVIN)),
    *(Conversion(1.8, 32), Conversion(0.18, 32)),
]
_RATES = [Conversion(_SECONDS_A_DAY * days) for days in (1, 30.4, 91.3, 365.25)]
# These are too near to real change to be suspected anywhere but at the same places.
_SUBTLE = [Conversion(factor) for factor in (12, 25.4, 30.4, 365.25)]


def looks_unusual(predictor: Predictor, values: Floats) -> bool:
    """Tell whether values are unlike enough to the training ones to deserve a closer look."""
    if len(predictor.quantiles) < 5 or not len(values):
        return False
    trained, given = _quantile_pairs(predictor, values)
    is_central = trained[0] <= np.median(given) <= trained[-1]
    return not (is_central and np.ptp(trained) / 3 <= np.ptp(given) <= 3 * np.ptp(trained))


def require_same_units(
    predictor: Predictor,
    source: str,
    values: Floats,
    at_same_places: Optional[tuple[Floats, Floats]] = None,
) -> None:
    """Stop if the values, from the layer or column `source`, seem to be in other units.

    `at_same_places` pairs training values with given ones, which makes the test more sensitive.
    """
    if at_same_places is None:
        conversion = _conversion_elsewhere(predictor, values)
    else:
        conversion = _conversion_at_same_places(predictor.name, *at_same_places)
    if conversion is None:
        return
    message = tr(
        "“{source}” seems to be in other units than the predictor “{name}”: it runs from "
        "{low:.4g} to {high:.4g}, and the model was fitted on {least:.4g} to {most:.4g}. "
        "Convert it (value × {factor:.6g} {shift:+.6g} would match), or if it is right, "
        "untick “Check units” (CHECK_UNITS)."
    )
    given = {"source": source, "low": values.min(), "high": values.max()}
    trained = {"name": predictor.name, "least": predictor.low, "most": predictor.high}
    shift = conversion.shift + 0.0  # Adding 0 turns -0 into 0.
    raise InputError(message.format(**given, **trained, factor=conversion.factor, shift=shift))


def _conversion_at_same_places(name: str, trained: Floats, given: Floats) -> Optional[Conversion]:
    """Return the known conversion that restores the training values, place by place."""
    known = _DECIMAL + _RATES + _SUBTLE + ([] if _RAINFALL.search(name) else _TEMPERATURE)
    best, before, after = _best(known, trained, given)
    rescaled = after < np.inf and not 0.2 < np.ptp(given) / np.ptp(trained) < 5
    if not (after < before / 4 or rescaled):
        return None
    if _TEMPERATURE_NAME.search(name) and not _RAINFALL.search(name):
        known = _DECIMAL + _TEMPERATURE
    return _likeliest(known, trained, given) or best


def _likeliest(known: list[Conversion], trained: Floats, given: Floats) -> Optional[Conversion]:
    """Choose mainly by the spread. Warming moves the mean, so ÷ 12 can fit better than ÷ 10."""

    def cost(conversion: Conversion) -> float:
        stretch = conversion.factor * given.std() / trained.std()
        return _mismatch(conversion, trained, given) + 10 * abs(float(np.log(stretch)))

    best = min(_both_ways(known), key=cost)
    return best if cost(best) < np.inf else None


def _conversion_elsewhere(predictor: Predictor, values: Floats) -> Optional[Conversion]:
    """Return a conversion only if the ranges hardly overlap, as a desert is a real place."""
    if len(predictor.quantiles) < 5 or len(values) < 20:
        return None
    trained, given = _quantile_pairs(predictor, values)
    if np.mean((values >= trained[0]) & (values <= trained[-1])) > 0.05:
        return None
    known = _RATES + ([] if _RAINFALL.search(predictor.name) else _DECIMAL + _TEMPERATURE)
    best, before, after = _best(known, trained, given)
    is_temperature = abs(best.shift) > 100 and _TEMPERATURE_NAME.search(predictor.name)
    return best if after < before / 4 and (after < 0.5 or is_temperature) else None


def _quantile_pairs(predictor: Predictor, values: Floats) -> tuple[Floats, Floats]:
    trained = np.array(predictor.quantiles[:: max(1, len(predictor.quantiles) // 20)])
    values = np.sort(values[:: 1 + len(values) // 4_000])
    given = values[np.linspace(0, len(values) - 1, len(trained)).round().astype(np.intp)]
    # The lowest and highest quantiles are left out, unless the others are all equal.
    inner = slice(1, -1) if np.ptp(trained[1:-1]) and np.ptp(given[1:-1]) else slice(None)
    return trained[inner], given[inner]


def _best(
    known: list[Conversion], trained: Floats, given: Floats
) -> tuple[Conversion, float, float]:
    """Return the best conversion, and the mismatch before and after it, in training ranges."""
    if not np.ptp(trained):
        return _NONE, 0.0, np.inf
    best = min(_both_ways(known), key=lambda conversion: _mismatch(conversion, trained, given))
    return best, _mismatch(_NONE, trained, given), _mismatch(best, trained, given)


def _both_ways(known: list[Conversion]) -> list[Conversion]:
    return [*known, *(conversion.inverse() for conversion in known)]


def _mismatch(conversion: Conversion, trained: Floats, given: Floats) -> float:
    spread = float(np.ptp(trained))
    converted = conversion.factor * given + conversion.shift
    if conversion != _NONE and not 0.4 < np.ptp(converted) / spread < 2.5:
        return np.inf
    return float(np.abs(converted - trained).mean()) / spread
