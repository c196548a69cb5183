"""A column of coordinates, with the hemispheres that its cells, its name or a neighbour give."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple, Optional

import numpy as np

from ..arrays import Array, Floats, Indexes, Mask
from ..messages import tr
from .angles import SIDE_OF, Typed, typed_coordinate
from .numbers import POINT_THOUSANDS, has_three_decimals
from .table import Table, bare_name

_HEMISPHERE_NAME = re.compile(
    r".*hemis.*|hemi?|n(or)?s|e(or)?[wo]|we|northsouth|eastwest|field\d+"
    r"|(gps)?(lat|lon|lng|x|y)[a-z]*(dir|direction|ref|hemi?|h|ns|ew|sign|cardinal)"
)
_SIDE_IN_NAME = re.compile(r"(?:lat|lon|lng)[a-z]*[\W_º]+(?:deg[a-z]*[\W_]+)?([a-z]+)\W*")
_O_IS_WEST = re.compile(r"longitud(?!e)|longitudine|esp[eéè]cie(?!s)|espèce|hemisf")
_O_IS_EAST = re.compile(r"länge|laenge|breite|lengte|breedte|^art(name)?$|^soort")
_ZONE_NAME = re.compile(r"(utm|mga)(grid)?(zon[ae]|huso|fuso)|zon[ae]utm|(huso|fuso|fuseau)(utm)?")
_MILLIONS = re.compile(r"-?[1-9]([.,])\d{3}\1\d{3}")
_NORTH_SOUTH = frozenset("NS")
_EAST_WEST = frozenset("EWO")


class Axis(NamedTuple):
    values: Floats
    is_word: Mask  # Where a cell is no coordinate.
    is_angle: bool  # Whether it is written as only degrees are.
    is_crossed: bool  # Whether its letters are those of the other axis.


def distinct_words(table: Table, column: str) -> tuple[list[str], Indexes]:
    """Return a column's different words, and which of them each row has."""
    places: dict[str, int] = {}
    codes = [places.setdefault(word, len(places)) for word in table.words(column)]
    return list(places), np.array(codes, np.intp)


def hemisphere_column(table: Table, is_east: bool) -> Optional[str]:
    """Return the column that holds only E and W, or only N and S, and is named for that."""
    for column in table.columns:
        if _HEMISPHERE_NAME.fullmatch(bare_name(column)):
            sides = {SIDE_OF.get(word.lower()) for word in set(table.words(column)) if word}
            if sides and sides <= (_EAST_WEST if is_east else _NORTH_SOUTH):
                return column
    return None


def sides_in(table: Table, column: str) -> Array:
    words, codes = distinct_words(table, column)
    return np.array([SIDE_OF.get(word.lower(), "") for word in words], "U1")[codes]


def names_utm_zones(column: str) -> bool:
    return bool(_ZONE_NAME.fullmatch(bare_name(column)))


def position_columns(table: Table) -> Iterator[tuple[str, str]]:
    """Yield each pair of the coordinate columns that samples and surveys reserve."""
    for names in (("x", "y"), ("lon", "lat")):
        east, north = map(table.find, names)
        if east and north:
            yield east, north


def read_position_columns(table: Table, east: str, north: str) -> tuple[Axis, Axis]:
    """Return x and y. Hemisphere letters count for more than the names of the columns."""
    x = _read_axis(table, east, is_east=True)
    y = _read_axis(table, north, is_east=False)
    if not (x.is_angle or y.is_angle) and not re.search("lon|lng", east.lower()):
        return _in_metres(table, (east, north), (x, y))
    if x.is_crossed and y.is_crossed:
        return y, x
    for axis, column in ((x, east), (y, north)):
        if axis.is_crossed:
            raise table.cell_error(
                _wrong_side_message(), column, int(np.isnan(axis.values).argmin())
            )
    return x, y


def _in_metres(table: Table, columns: Sequence[str], axes: tuple[Axis, Axis]) -> tuple[Axis, Axis]:
    """Beside a northing of 5,281,652, the easting 592,277 has no decimals."""
    if not any(_has_millions(table, column) for column in columns):
        return axes
    whole = []
    for column, axis in zip(columns, axes):
        values = axis.values.copy()
        is_word = axis.is_word.copy()
        for row in np.flatnonzero(is_word).tolist():
            if POINT_THOUSANDS.fullmatch(text := str(table.columns[column][row]).strip()):
                values[row] = float(text.replace(".", ""))
                is_word[row] = False
        is_small = np.abs(values) < 1000
        if has_three_decimals(values[is_small]):
            values[is_small] = (values[is_small] * 1000).round()
        whole.append(axis._replace(values=values, is_word=is_word))
    return whole[0], whole[1]


def _has_millions(table: Table, column: str) -> bool:
    """Tell whether a column is written with thousands separators."""
    words = [str(cell) for cell in table.columns[column][:100] if isinstance(cell, str) and cell]
    return 2 * sum(bool(_MILLIONS.fullmatch(word.strip())) for word in words) > len(words)


def _read_axis(table: Table, column: str, is_east: bool) -> Axis:
    values, is_word, sides, is_angle = _read_cells(table, column)
    if not (np.abs(values) > 360).any():  # Metres have no sign to take from a hemisphere.
        if partner := hemisphere_column(table, is_east):
            sides = np.where(sides == "", sides_in(table, partner), sides)
            is_angle = True
        elif (named := _SIDE_IN_NAME.fullmatch(column.lower())) and not (values < 0).any():
            side = SIDE_OF.get(named[1], "")
            if side == ("W" if is_east else "S"):
                sides = np.where(sides == "", side, sides)
    has_side = sides != ""
    if not has_side.any():
        return Axis(values, is_word, is_angle, is_crossed=False)
    sides = _with_o_decided(table, column, sides)
    is_foreign = has_side & (np.isin(sides, ["N", "S"]) == is_east)
    is_crossed = bool(is_foreign[has_side].all())
    is_negative = np.isin(sides, ["S", "W"])
    is_wrong = (has_side & ~is_negative & (values < 0)) | (is_foreign & (not is_crossed))
    if is_wrong.any():
        raise table.cell_error(_wrong_side_message(), column, int(is_wrong.argmax()))
    return Axis(np.where(is_negative, -np.abs(values), values), is_word, is_angle, is_crossed)


def _read_cells(table: Table, column: str) -> tuple[Floats, Mask, Array, bool]:
    values, is_word = table.parse(column, degrees=True)
    if not is_word.any():
        return values, is_word, np.zeros(len(values), "U1"), False
    words, codes = distinct_words(table, column)
    typed = list(map(typed_coordinate, words))
    known = [cell or Typed(np.nan, "", False) for cell in typed]
    return (
        np.array([cell.value for cell in known])[codes],
        np.array([cell is None for cell in typed])[codes],
        np.array([cell.side for cell in known], "U1")[codes],
        any(cell.is_angle for cell in known),
    )


def _with_o_decided(table: Table, column: str, sides: Array) -> Array:
    """Tell what “O” means by the other letter in use, or else by the header's language."""
    is_o = sides == "O"
    if not is_o.any():
        return sides
    is_west = bool((sides == "E").any())
    is_east = bool((sides == "W").any())
    if not (is_west or is_east):
        is_west = any(_O_IS_WEST.search(name.lower()) for name in table.columns)
        is_east = any(_O_IS_EAST.search(name.lower()) for name in table.columns)
    if is_west == is_east:
        message = tr(
            "In “{table}”, the “O” of the longitude in row {row} could mean west (Oeste) or "
            "east (Ost). Replace it with W or E."
        )
        raise table.cell_error(message, column, int(is_o.argmax()))
    return np.where(is_o, "W" if is_west else "E", sides)


def _wrong_side_message() -> str:
    return tr(
        "In column “{column}” of “{table}”, “{text}” in row {row} does not agree with its "
        "hemisphere. Use N or S for a latitude, E or W for a longitude, and no minus sign."
    )


def names_a_language(column: str) -> bool:
    """Tell whether a column's name can decide what “O” means."""
    return bool(_O_IS_WEST.search(column.lower()) or _O_IS_EAST.search(column.lower()))
