"""The units in which monthly climate comes, and telling them from a sample of the values.

A sample has the shape (12, cells), with January first.
"""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple, Optional

import numpy as np

from ..arrays import Floats

COLDEST, HOTTEST = -95.0, 60.0  # °C, just beyond the world's records.
WETTEST = 12_000.0  # mm in a month, likewise.
DRIEST = -1.0  # Interpolation leaves small negative amounts.
_WIDEST_DAY = 35.0  # °C between a month's minimum and maximum, in the median cell.
_WIDEST_USUAL_DAY = 25.0  # The same, over the whole year.
_STEEPEST_MONTH = 30.0  # °C from one month to the next.
_WETTEST_YEAR = 15_000  # mm, in the median cell.
_WETTEST_DAY = 20  # mm. If no month has more, the values may be per day, or inches.
_DAYS = np.array([31, 28.25, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31])


class Unit(NamedTuple):
    """°C or mm = value × factor + shift."""

    spelling: str  # A pattern for how files declare it, in lower case and without spaces.
    factor: float = 1.0
    shift: float = 0.0
    is_daily: bool = False


# Dialogs list these in this order, so new ones go last.
TEMPERATURE = {
    "celsius": Unit(r"(°|deg(rees?)?)?c(elsius)?"),
    "tenths": Unit(r"(°|deg)?c[*x/]10|0\.1(°|deg)?c", 0.1),
    "kelvin": Unit(r"(°|deg(rees?)?)?k(elvin)?", 1, -273.15),
    "kelvin_tenths": Unit(r"k[*x/]10|0\.1k", 0.1, -273.15),
    "fahrenheit": Unit(r"(°|deg(rees?)?)?f(ahrenheit)?", 5 / 9, -160 / 9),
    "hundredths": Unit(r"(°|deg)?c[*x/]100|0\.01(°|deg)?c", 0.01),
}
_MM = r"(mm|millimet(er|re)s?|kgm-2|kg/m2)"
PRECIPITATION = {
    "mm": Unit(_MM + r"((/|per)mo(n|nth)?|mo(n|nth)?-1)?"),
    "mm_a_day": Unit(_MM + r"((/|per)d(ay)?|d(ay)?-1)", is_daily=True),
    "mm_a_second": Unit(_MM + r"(/s|s-1)", 86_400, is_daily=True),
    "metres_a_day": Unit(r"m((/|per)d(ay)?|d(ay)?-1)", 1000, is_daily=True),
    "inches": Unit(r"in(ch(es)?)?", 25.4),
    "tenths": Unit(r"mm[*x/]10|0\.1mm", 0.1),
    "hundredths": Unit(_MM + r"(month-1)?[*x/]100|0\.01mm", 0.01),
}


def declared(text: str, units: Mapping[str, Unit]) -> Optional[str]:
    """Return the key of the unit that a file names.

    >>> declared("kg m**-2 s**-1", PRECIPITATION), declared("degrees_C", TEMPERATURE)
    ('mm_a_second', 'celsius')
    """
    plain = re.sub(r"[\s_^]|\*\*", "", text.lower())
    return next((key for key, unit in units.items() if re.fullmatch(unit.spelling, plain)), None)


def convert(months: Floats, unit: Unit) -> Floats:
    if (unit.factor, unit.shift, unit.is_daily) == (1, 0, False):
        return months
    return months * (unit.factor * _DAYS[:, None] if unit.is_daily else unit.factor) + unit.shift


def could_be_temperatures(tmin: Floats, tmax: Floats) -> bool:
    """Tell whether some place on Earth could have these °C."""
    both = np.array([tmin, tmax])
    usual = np.median(both, axis=2)
    return bool(
        both.min() >= COLDEST
        and both.max() <= HOTTEST
        and np.median(tmax - tmin, axis=1).max() <= _WIDEST_DAY
        and np.abs(usual - np.roll(usual, 1, axis=1)).max() <= _STEEPEST_MONTH
    )


def temperature_unit(tmin: Floats, tmax: Floats) -> Optional[str]:
    """Return the unit of both, if the values leave no doubt.

    The tropics in tenths of a degree look like kelvin, but their days span ten times as much.
    """
    day = np.median(tmax - tmin)
    fitting = [
        key
        for key, unit in TEMPERATURE.items()
        if day * unit.factor < _WIDEST_USUAL_DAY
        and could_be_temperatures(convert(tmin, unit), convert(tmax, unit))
    ]
    if "celsius" in fitting:
        return "celsius"
    if max(tmin.std(), tmax.std()) > 5 * min(tmin.std(), tmax.std()):
        return None  # Only one of them is scaled.
    if "kelvin" in fitting:
        return None if _are_whole([tmin, tmax]) else "kelvin"
    if day < _WIDEST_USUAL_DAY:
        return None  # Most values are not scaled, and a few are wrong.
    if "tenths" in fitting:
        return None if "fahrenheit" in fitting else "tenths"
    if "kelvin_tenths" in fitting:
        return "kelvin_tenths"
    return "hundredths" if "hundredths" in fitting and day > 10 * _WIDEST_DAY else None


def could_be_rain(rain: Floats) -> bool:
    """Tell whether some place on Earth could have these mm."""
    is_in_range = rain.min() >= DRIEST and rain.max() <= WETTEST
    return bool(is_in_range and np.median(rain.sum(axis=0)) <= _WETTEST_YEAR)


def is_surely_mm(rain: Floats) -> bool:
    return could_be_rain(rain) and (rain.max() > _WETTEST_DAY or _are_whole([rain]))


def _are_whole(samples: Sequence[Floats]) -> bool:
    return not any((sample % 1).any() for sample in samples)
