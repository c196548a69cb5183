"""Eastings and northings with a UTM zone for each row."""

from __future__ import annotations

import re
from typing import Optional

import numpy as np

from ...core.arrays import Array, Floats, Indexes, Mask
from ...core.messages import InputError, tr
from ...core.tables.axes import distinct_words, hemisphere_column, names_utm_zones, sides_in
from ...core.tables.table import Table
from ...geodata.earth.crs import WGS84, in_degrees, reference, transform

_ZONE = re.compile(r"(?:utm|zon[ae]|\s)*(\d\d?)(?:\.0)?[\s-]*([c-hj-np-x]|north|south)?")
_BANDS = "CDEFGHJKLMNPQRSTUVWX"  # Of 8 degrees each, from 80° south.
_LOOSE_NAMES = ("zone", "zona", "utm", "gridzone", "zonenumber")  # These may mean anything.
_BAND_NAMES = ("utmband", "latband", "latitudeband", "zoneletter", "utmletter", "band")
_METRES_IN_DEGREE = 111_000
_FALSE_NORTHING = 10_000_000
_WKT = ["FORMAT=WKT2_2018"]


def zone_columns(table: Table) -> list[str]:
    """Return the column that may hold zones, and then any that holds their letters."""
    zone = next(filter(names_utm_zones, table.columns), None) or table.usual(*_LOOSE_NAMES)
    return list(filter(None, [zone, table.usual(*_BAND_NAMES)])) if zone else []


def from_zones(
    table: Table, x: Floats, y: Floats, crs: str
) -> Optional[tuple[Floats, Floats, str]]:
    """Return the points in one CRS, or None if no zones apply. `crs` gives the datum."""
    columns = zone_columns(table)
    placed = ~np.isnan(x + y)
    if not columns or not placed.any() or not 100_000 < np.median(x[placed]) < 900_000:
        return None
    own_zone = reference(crs).GetUTMZone() if crs else 0  # Negative in the south.
    if crs and not own_zone and not in_degrees(crs):
        return None
    zones, letters = _read_zones(table, columns)
    is_named = names_utm_zones(columns[0])
    if not (is_named or _look_like_zones(zones[placed], letters[placed], y[placed], own_zone)):
        return None
    found = np.unique(zones[placed & (zones > 0)])
    is_as_stated = len(found) == 1 and (not crs or found[0] == abs(own_zone))
    if not len(found) or (is_as_stated and (own_zone or not (letters != "").any())):
        return None
    if len(found) == 1:
        zones = np.where(zones == 0, found[0], zones)
    if (unknown := placed & (zones <= 0)).any():
        message = tr(
            "Column “{column}” of “{table}” must hold a UTM zone such as 32T or 32N in every "
            "row, but row {row} has none. Correct it."
        )
        raise table.cell_error(message, columns[0], int(unknown.argmax()))
    is_south = _is_south(letters[placed], y[placed], own_zone)
    if is_south is None:
        message = tr(
            "The UTM zones in column “{column}” of “{table}” do not tell north from south: “S” "
            "can also be a band in the north. Set the CRS of the coordinates (CRS) to one of "
            "these zones, or write them as “33 north” or “33 south”."
        )
        raise InputError(message.format(column=columns[0], table=table.name))
    signed = np.zeros(len(x), np.intp)
    signed[placed] = np.where(is_south, -zones[placed], zones[placed])
    return _in_degrees(x, y, signed, crs or WGS84)


def _read_zones(table: Table, columns: list[str]) -> tuple[Indexes, Array]:
    """Return numbers (0 if blank, -1 if no zone) and letters (+ and - for a sure hemisphere)."""
    words, codes = distinct_words(table, columns[0])
    parsed = list(map(_zone, words))
    zones = np.array([number for number, _ in parsed])[codes]
    letters = np.array([letter for _, letter in parsed], "U1")[codes]
    for column in columns[1:]:
        words, codes = distinct_words(table, column)
        bands = np.array([_zone(f"1 {word}")[1] for word in words], "U1")[codes]
        letters = np.where(letters == "", bands, letters)
    if column_of_sides := hemisphere_column(table, is_east=False):
        sides = sides_in(table, column_of_sides)
        letters = np.select([sides == "N", sides == "S"], ["+", "-"], letters)
    return zones, letters


def _zone(word: str) -> tuple[int, str]:
    found = _ZONE.fullmatch(word.lower())
    if found is None or not 1 <= int(found[1]) <= 60:
        return (-1 if word else 0), ""
    letter = found[2] or ""
    return int(found[1]), {"north": "+", "south": "-"}.get(letter, letter.upper())


def _look_like_zones(zones: Indexes, letters: Array, y: Floats, own_zone: int) -> bool:
    """Tell UTM zones from the zones of a park or a survey, which are counted from 1."""
    known = zones > 0
    if np.count_nonzero(known) <= np.count_nonzero(zones < 0):
        return False
    is_hemisphere = np.isin(letters, ["N", "S", "+", "-"])
    if zones[known].min() > 3 and (is_hemisphere | _fits_band(letters, y))[known].mean() > 0.9:
        return True
    if (letters != "").any() or np.ptp(zones[known]) > 4:
        return False
    return bool(abs(own_zone) in zones if own_zone else zones[known].min() > 9)


def _fits_band(letters: Array, y: Floats) -> Mask:
    fits = np.zeros(len(y), bool)
    for letter in set(np.unique(letters).tolist()) & set(_BANDS):
        rows = letters == letter
        middle = 8 * _BANDS.index(letter) - 76
        latitude = (y[rows] - (_FALSE_NORTHING if middle < 0 else 0)) / _METRES_IN_DEGREE
        fits[rows] = np.abs(latitude - middle) < 4.5
    return fits


def _is_south(letters: Array, y: Floats, own_zone: int) -> Optional[Mask]:
    """Return None if that cannot be told."""
    is_south = np.isin(letters, [*_BANDS[: _BANDS.index("N")], "-"])
    is_open = letters == ""
    is_s = letters == "S"
    is_either = is_s | (letters == "N")
    if not _fits_band(letters, y)[is_either].all():  # So the letters are hemispheres.
        is_south |= is_s
    elif not (np.isin(letters, list(_BANDS)) & ~is_either).any():
        is_open |= is_s
    if is_open.any():
        others = np.unique(is_south[~is_open])
        if not own_zone and len(others) != 1:
            return None
        is_south[is_open] = own_zone < 0 if own_zone else others[0]
    return is_south


def _in_degrees(x: Floats, y: Floats, zones: Indexes, crs: str) -> tuple[Floats, Floats, str]:
    datum = reference(crs).CloneGeogCS()
    target = crs if in_degrees(crs) else datum.ExportToWkt(_WKT)
    lon = np.full(len(x), np.nan)
    lat = np.full(len(x), np.nan)
    for zone in np.unique(zones[zones != 0]).tolist():
        system = datum.Clone()
        system.SetUTM(abs(zone), zone > 0)
        rows = zones == zone
        lon[rows], lat[rows] = transform(x[rows], y[rows], system.ExportToWkt(_WKT), target)
    return lon, lat, target
