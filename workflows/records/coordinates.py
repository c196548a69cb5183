"""Coordinates as people type them."""

from __future__ import annotations

import re

from ...core.arrays import Floats
from ...core.messages import tr
from ...core.tables.axes import hemisphere_column, names_a_language, read_position_columns
from ...core.tables.table import Table
from ...geodata.earth.crs import WGS84, in_degrees, on_earth, reference
from .utm_zones import from_zones, zone_columns


def read_coordinates(table: Table, east: str, north: str, crs: str) -> tuple[Floats, Floats, str]:
    """Return x, y and their CRS. Degrees mean WGS 84 unless `crs` is given."""
    x, y = read_position_columns(table, east, north)
    for axis, column in zip((x, y), (north, east) if x.is_crossed else (east, north)):
        if axis.is_word.any():
            message = tr(
                "Column “{column}” of “{table}” must hold numbers, or degrees such as "
                "47°33'10\"N, but row {row} has “{text}”. Correct it, or leave it blank."
            )
            raise table.cell_error(message, column, int(axis.is_word.argmax()))
    if x.is_angle or y.is_angle:
        return x.values, y.values, _degrees_of(crs)
    if placed := from_zones(table, x.values, y.values, crs):
        return placed
    return x.values, y.values, crs or (WGS84 if named_in_degrees(east, north) else "")


def _degrees_of(crs: str) -> str:
    """A projected CRS can only say which datum the degrees are on."""
    if in_degrees(crs):
        return crs
    datum = reference(crs).CloneGeogCS().ExportToWkt(["FORMAT=WKT2_2018"]) if on_earth(crs) else ""
    return datum if in_degrees(datum) else WGS84


def companion_columns(head: Table) -> list[str]:
    """Return the columns that may say how to read the coordinates."""
    sides = (hemisphere_column(head, is_east) for is_east in (True, False))
    return [*filter(None, sides), *zone_columns(head), *filter(names_a_language, head.columns)]


def named_in_degrees(*columns: str) -> bool:
    return all(re.search(r"(^|[^a-z]|decimal)(lon|lng|lat)", name.lower()) for name in columns)
