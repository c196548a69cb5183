"""Coordinates as people type them."""

from __future__ import annotations

import re

from ...core.arrays import Floats
from ...core.tables.table import Table
from ...geodata.earth.crs import WGS84


def read_coordinates(table: Table, east: str, north: str, crs: str) -> tuple[Floats, Floats, str]:
    """Return x, y and their CRS. Longitudes mean WGS 84 unless `crs` is given."""
    x, y = (table.numbers(column, degrees=True) for column in (east, north))
    return x, y, crs or (WGS84 if named_in_degrees(east, north) else "")


def named_in_degrees(*columns: str) -> bool:
    return all(re.search(r"(^|[^a-z]|decimal)(lon|lng|lat)", name.lower()) for name in columns)
