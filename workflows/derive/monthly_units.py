"""Deciding the units of monthly layers, and refusing values that no climate has."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple, Optional

import numpy as np

from ...core.arrays import Floats
from ...core.derive import climate_units as units
from ...core.derive.bioclim import MONTHS
from ...core.messages import InputError, tr
from ...geodata.rasters.labels import unit_of
from .months import Year

# The months as their names sort: 1, 10, 11, 12, 2 and so on.
_AS_TEXT = sorted(range(MONTHS), key=lambda month: str(month + 1))


class Sample(NamedTuple):
    year: Year
    values: Floats  # With shape (12, cells).

    @property
    def name(self) -> str:
        return self.year.sources[0].name

    def declared(self, known: Mapping[str, units.Unit]) -> Optional[str]:
        """Return the unit that its files name, if they agree."""
        keys = {units.declared(unit_of(source), known) for source in self.year.sources}
        return keys.pop() if len(keys) == 1 else None


def temperature_labels() -> dict[str, str]:
    return {
        "celsius": tr("°C"),
        "tenths": tr("tenths of °C"),
        "kelvin": tr("kelvin"),
        "kelvin_tenths": tr("tenths of kelvin"),
        "fahrenheit": tr("°F"),
        "hundredths": tr("hundredths of °C"),
    }


def precipitation_labels() -> dict[str, str]:
    return {
        "mm": tr("mm per month"),
        "mm_a_day": tr("mm per day"),
        "mm_a_second": tr("mm per second (kg/m²/s)"),
        "metres_a_day": tr("metres per day"),
        "inches": tr("inches per month"),
        "tenths": tr("tenths of mm per month"),
        "hundredths": tr("hundredths of mm per month"),
    }


def temperature_units(tmin: Sample, tmax: Sample, chosen: Optional[str]) -> tuple[str, str]:
    """Return the units of both: the user's, or their files', or those that their values show."""
    options = [(chosen, chosen)]
    if chosen is None:
        shown = units.temperature_unit(*np.sort([tmin.values, tmax.values], axis=0))
        stated = tmin.declared(units.TEMPERATURE), tmax.declared(units.TEMPERATURE)
        options = [stated, (shown, shown)]
    for low_unit, high_unit in options:
        if low_unit is None or high_unit is None:
            continue
        low = units.convert(tmin.values, units.TEMPERATURE[low_unit])
        high = units.convert(tmax.values, units.TEMPERATURE[high_unit])
        if units.could_be_temperatures(low, high):
            for sample in (tmin, tmax):
                _refuse_months_sorted_as_text(sample)
            _require_warmer_days(high - low, tmin, tmax)
            return low_unit, high_unit
    message = tr(
        "The units of the temperatures are unclear or mixed: TMIN (“{tmin}”) runs from {0:.4g} "
        "to {1:.4g}, and TMAX (“{tmax}”) from {2:.4g} to {3:.4g}. Give all 24 layers the same "
        "units, and choose them under “Units of temperature” (TEMPERATURE_UNITS)."
    )
    ends = tmin.values.min(), tmin.values.max(), tmax.values.min(), tmax.values.max()
    raise InputError(message.format(*ends, tmin=tmin.name, tmax=tmax.name))


def precipitation_unit(rain: Sample, chosen: Optional[str]) -> str:
    stated = chosen or rain.declared(units.PRECIPITATION)
    if stated and units.could_be_rain(units.convert(rain.values, units.PRECIPITATION[stated])):
        return stated
    if chosen is None and units.is_surely_mm(rain.values):
        return "mm"
    message = tr(
        "PRECIPITATION (“{name}”) runs from {low:.4g} to {high:.4g}, which is unlikely in "
        "{unit}. Check the layers, and choose their units under “Units of precipitation” "
        "(PRECIPITATION_UNITS)."
    )
    ends = {"low": rain.values.min(), "high": rain.values.max()}
    unit = precipitation_labels()[stated or "mm"]
    raise InputError(message.format(name=rain.name, unit=unit, **ends))


def _require_warmer_days(spans: Floats, tmin: Sample, tmax: Sample) -> None:
    """Interpolated layers may cross in a few cells, but not in most."""
    crossed = np.flatnonzero(np.mean(spans < 0, axis=1) > 0.5) if spans.any() else [0]
    if len(crossed):
        message = tr(
            "In month {month}, TMAX (“{tmax}”) is not above TMIN (“{tmin}”) in most cells. "
            "Check that they are not swapped, and that their months are in the same order."
        )
        month = crossed[0]
        names = {"tmin": tmin.year.sources[month].name, "tmax": tmax.year.sources[month].name}
        raise InputError(message.format(month=month + 1, **names))


def _refuse_months_sorted_as_text(sample: Sample) -> None:
    """A merge of files loses their names, but the seasons still show their order."""

    def jumps(months: Floats) -> float:
        return float(((months - np.roll(months, 1, axis=0)) ** 2).sum())

    mended = sample.values[np.argsort(_AS_TEXT)]
    if not sample.year.is_named and jumps(mended) < 0.6 * jumps(sample.values):
        message = tr(
            "The bands of “{name}” name no month, and their seasons suggest the order 1, 10, 11, "
            "12, 2 and so on. Give the 12 files that it was made from, or name its bands."
        )
        raise InputError(message.format(name=sample.name))
