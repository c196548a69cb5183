"""How far each record may be from its stated place."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Optional

import numpy as np

from ...core.arrays import Floats
from ...core.messages import tr
from ...core.tables.numbers import COMMA_THOUSANDS, number_in
from ...core.tables.table import Table
from . import exports
from .columns import fits, marked, named, plain_name, shortened, unaccented

# Each value in these must be understood.
_CERTAIN = (
    *("coordinateUncertaintyInMeters", "public_positional_accuracy", "positional_accuracy"),
    *("uncertainty", "uncertainty_m"),
)
_TOPIC = (
    r"(coord[a-z]*|position(al)?|location(al)?|spatial|horizontal|gps)?"
    r"(uncertainty|accuracy|incertidumbre|incerteza|incertezza|incertitude|unsicherheit"
    r"|unscharfe|genauigkeit|nauwkeurigheid)"
)
_UNITS = {
    r"m|met(er|re|ro)s?": 1.0,
    r"kms?|kilomet(er|re|ro)s?": 1000.0,
    r"ft|feet|foot": 0.3048,
    r"mi|miles?": 1609.344,
}
_UNIT = "|".join(_UNITS)
# Of a range, the upper end counts.
_DISTANCE = re.compile(
    rf"(?:[<>≤≥±~=\s]|\+/?-|ca?\.)*(?:[\d.,]+\s*(?:{_UNIT})?\s*[-–]\s*)?"
    rf"(?P<number>\d[\d.,\s]*)(?P<unit>{_UNIT})?\.?",
    re.I,
)
_UNKNOWN = r"unknown|not (known|recorded)|none|desconocid[oa]|inconnue?|unbekannt|[-?]+"
# iNaturalist moves a point within a cell of 0.2°. These are its height and its longest diagonal.
_OBSCURED_LEAST_M = 22_000
_OBSCURED_M = 31_000
_LEAST_EASTING = 100_000


def uncertainty_columns(columns: Iterable[str]) -> list[str]:
    """Return the columns that may hold the uncertainty, the best first."""
    columns = list(columns)
    found = named(columns, *_CERTAIN, *exports.UNCERTAINTY)
    for column in columns:
        name = plain_name(column)
        is_precision = name.startswith("precision") and _unit_of(column) is not None
        if is_precision or re.fullmatch(f"{_TOPIC}(in)?({_UNIT})?", name):
            found.append(column)
    return list(dict.fromkeys(found + shortened(columns, *_CERTAIN, *exports.UNCERTAINTY)))


def read_uncertainty(table: Table, x: Floats, y: Floats) -> Optional[Floats]:
    """Return metres, with 0 for a blank, or None if no column tells."""
    metres = _stated(table, x, y)
    obscured = marked(table, len(x), exports.Meaning.OBSCURED)
    # The private coordinates are read only if the user picked them, and those are exact.
    if not obscured.any() or named(table.columns, "private_latitude"):
        return metres
    metres = np.zeros(len(x)) if metres is None else metres
    return np.where(obscured & (metres < _OBSCURED_LEAST_M), _OBSCURED_M, metres)


def _stated(table: Table, x: Floats, y: Floats) -> Optional[Floats]:
    for column in uncertainty_columns(table.columns):
        metres = _metres(table, column)
        unread = np.isnan(metres)
        if named([column], *_CERTAIN):
            if unread.any():
                message = tr(
                    "Column “{column}” of “{table}” must hold distances, but row {row} has "
                    "“{text}”. Write a number of metres, or a unit as in “2 km”, or leave it blank."
                )
                raise table.cell_error(message, column, int(unread.argmax()))
            return metres
        metres = np.nan_to_num(metres)
        # Scores, precisions in degrees and yes or no share these names, and are at most 1.
        if (metres > 1).any() and not _is_coordinate(column, metres, x, y):
            return metres
    return None


def _is_coordinate(column: str, values: Floats, x: Floats, y: Floats) -> bool:
    """A shapefile cuts “coordinateX” to the same letters as “coordinateUncertaintyInMeters”."""
    if not shortened([column], "coordinateX"):
        return False
    is_place = np.isclose(values, x) | np.isclose(values, y)
    return bool(is_place.mean() > 0.9 or values.min() > _LEAST_EASTING)


def _metres(table: Table, column: str) -> Floats:
    """Return 0 for a blank, and NaN for what is not a distance."""
    unit = _unit_of(column) or 1.0
    values, is_word = table.parse(column)
    metres = np.nan_to_num(values) * unit
    if is_word.any():
        words = np.array(table.words(column), object)[is_word]
        read = {word: _distance(word, unit) for word in set(words)}
        metres[is_word] = [read[word] for word in words]
    return metres


def _distance(text: str, unit: float) -> float:
    """Return the metres that a cell states.

    >>> [_distance(text, 1) for text in ("10 m", "±1,5 km", "1,500m", "1-5 km", "unknown")]
    [10.0, 1500.0, 1500.0, 5000.0, 0.0]
    """
    if fits(text, _UNKNOWN):
        return 0.0
    if (found := _DISTANCE.fullmatch(unaccented(text))) is None:
        return np.nan
    digits = "".join(found["number"].split())
    number = number_in(digits, "," in digits and not COMMA_THOUSANDS.fullmatch(digits))
    return np.nan if number is None else number * (_metres_in(found["unit"] or "") or unit)


def _unit_of(column: str) -> Optional[float]:
    """Return the metres in the unit that ends a column's name."""
    words = re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", unaccented(column))
    return _metres_in(words[-1]) if words else None


def _metres_in(unit: str) -> Optional[float]:
    return next((metres for pattern, metres in _UNITS.items() if fits(unit, pattern)), None)
