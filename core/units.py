"""Telling a change of units from a change of climate."""

from __future__ import annotations

import re
from typing import NamedTuple, Optional

import numpy as np

from .arrays import Array
from .predictors import Predictor

_KELVIN = 273.15
_DAY = 86_400
_RAINFALL = re.compile(r"prec|rain|ppt|(^|[^a-z])pr?e?([^a-z]|$)|bio\D?(1[2-46-9])(?!\d)", re.I)


class Conversion(NamedTuple):
    """training units = factor × given units + shift."""

    factor: float
    shift: float = 0.0

    def inverse(self) -> Conversion:
        return Conversion(1 / self.factor, -self.shift / self.factor)


_DECIMAL = [Conversion(factor) for factor in (10, 100, 1_000, 10_000)]
_OTHERS = [
    *(Conversion(f, -f * _KELVIN) for f in (1, 10, 100)),
    *(Conversion(0.1, -_KELVIN), Conversion(1, -10 * _KELVIN), Conversion(0.01, -_KELVIN)),
    *(Conversion(1.8, 32), Conversion(0.18, 32)),
    *(Conversion(_DAY * days) for days in (1, 30.4, 91.3, 365.25)),
]
# These are too near to real change to be suspected anywhere but at the same places.
_SUBTLE = [Conversion(factor) for factor in (12, 25.4, 30.4, 365.25)]


def suspected_conversion(
    predictor: Predictor, values: Array, same_places: bool
) -> Optional[Conversion]:
    """Return the known conversion that would turn `values` into the training ones, if any.

    At other places the ranges must also hardly overlap, as a desert is a real place.
    """
    if len(predictor.quantiles) < 5 or len(values) < 20:
        return None
    trained = np.array(predictor.quantiles)
    values = np.sort(values[:: 1 + len(values) // 4_000])
    given = values[np.linspace(0, len(values) - 1, len(trained)).round().astype(np.intp)]
    # The outermost steps are left out, unless nearly all values are one.
    inner = slice(1, -1) if np.ptp(trained[1:-1]) and np.ptp(given[1:-1]) else slice(None)
    trained, given = trained[inner], given[inner]
    spread = float(np.ptp(trained))
    overlapping = np.mean((values >= trained[0]) & (values <= trained[-1]))
    if not spread or not np.ptp(given) or (overlapping > 0.05 and not same_places):
        return None
    known = list(_OTHERS)
    if same_places or not _RAINFALL.search(predictor.name):
        known += _DECIMAL + (_SUBTLE if same_places else [])

    def distance(conversion: Conversion) -> float:
        converted = conversion.factor * given + conversion.shift
        if not 0.4 < np.ptp(converted) / spread < 2.5 and conversion != Conversion(1):
            return np.inf
        return float(np.abs(converted - trained).mean()) / spread

    best = min([*known, *(conversion.inverse() for conversion in known)], key=distance)
    before, after = distance(Conversion(1)), distance(best)
    if same_places:
        rescaled = not 0.2 < np.ptp(given) / spread < 5
        return best if after < before / 4 or (rescaled and after < np.inf) else None
    return best if after < before / 4 and (after < 0.5 or abs(best.shift) > 100) else None
