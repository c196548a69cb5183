"""Occurrence records as plain values."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Optional

import numpy as np

from ...core.arrays import Floats, Indexes, Mask
from ...core.messages import InputError, listing, tr
from ...core.tables.table import Table, find_column
from ...geodata.earth.crs import WGS84
from . import exports
from .columns import in_any_form
from .coordinates import read_coordinates
from .uncertainty import read_uncertainty

_LONGITUDE = ("decimalLongitude", "longitude", "lon", "long", "lng")
_LATITUDE = ("decimalLatitude", "latitude", "lat")
_EASTING = ("x", "easting", "point_x", "xcoord")
_NORTHING = ("y", "northing", "point_y", "ycoord")
_OTHER_DEGREES = (
    *exports.DEGREES,
    *(("longitudine", "latitudine"), ("longitud decimal", "latitud decimal")),
    *(("Längengrad", "Breitengrad"), ("Laengengrad", "Breitengrad"), ("Länge", "Breite")),
    *(("geographische Länge", "geographische Breite"), ("Laenge", "Breite")),
    *(("lengtegraad", "breedtegraad"), ("lengdegrad", "breddegrad"), ("længdegrad", "breddegrad")),
    *(("pituusaste", "leveysaste"), ("długość geograficzna", "szerokość geograficzna")),
    *(("boylam", "enlem"), ("bujur", "lintang"), ("долгота", "широта")),
    *(("经度", "纬度"), ("經度", "緯度"), ("経度", "緯度"), ("경도", "위도")),
    *(("x_wgs84", "y_wgs84"), ("lon_wgs84", "lat_wgs84"), ("long_wgs84", "lat_wgs84")),
    *(("lon_dd", "lat_dd"), ("long_dd", "lat_dd"), ("longitude_dd", "latitude_dd")),
)
_OTHER_PROJECTED = (
    *exports.PROJECTED,
    *(("este", "norte"), ("leste", "norte"), ("est", "nord"), ("øst", "nord")),
    *(("Rechtswert", "Hochwert"), ("Ostwert", "Nordwert")),
    *(("coord_x", "coord_y"), ("coordenada x", "coordenada y"), ("utm_x", "utm_y")),
)


@dataclass(frozen=True)
class Records:
    """One entry for each input row. An empty `crs` means that of the predictors."""

    table: Table  # The layer's name, and the columns that the rules look at.
    x: Floats  # NaN where a row has no single point.
    y: Floats
    crs: str = ""
    shapes: Mapping[int, bytes] = field(default_factory=dict)  # Other geometries, as WKB.

    def __len__(self) -> int:
        return len(self.x)

    @property
    def name(self) -> str:
        return self.table.name

    @cached_property
    def uncertainty_m(self) -> Optional[Floats]:
        """Each row's coordinate uncertainty, with 0 for a blank, if a column holds it."""
        return read_uncertainty(self.table, self.x, self.y)

    def take(self, rows: Indexes) -> Records:
        chosen = rows.tolist()
        columns = {
            name: cells[rows] if isinstance(cells, np.ndarray) else [cells[row] for row in chosen]
            for name, cells in self.table.columns.items()
        }
        shapes = {new: self.shapes[old] for new, old in enumerate(chosen) if old in self.shapes}
        return Records(Table(self.name, columns), self.x[rows], self.y[rows], self.crs, shapes)

    def shapes_among(self, rows: Mask) -> list[bytes]:
        return [wkb for row, wkb in self.shapes.items() if rows[row]]

    @classmethod
    def from_points(cls, name: str, x: Floats, y: Floats, crs: str = "") -> Records:
        return cls(Table(name, {}), np.asarray(x, np.float64), np.asarray(y, np.float64), crs)

    @classmethod
    def from_table(
        cls, table: Table, x_field: str = "", y_field: str = "", crs: Optional[str] = None
    ) -> Records:
        """Take coordinates from columns. Longitudes mean WGS 84 unless `crs` is given."""
        east, north = coordinate_columns(table.name, list(table.columns), x_field, y_field)
        x, y, crs = read_coordinates(table, east, north, crs or "")
        return cls(table, x, y, crs or (WGS84 if _are_degrees(east, north) else ""))


def coordinate_columns(
    layer: str, columns: Sequence[str], x_field: str = "", y_field: str = ""
) -> tuple[str, str]:
    """Return the columns that the user picked, or those with the usual names."""
    others = (((east,), (north,)) for east, north in (*_OTHER_DEGREES, *_OTHER_PROJECTED))
    for eastings, northings in ((_LONGITUDE, _LATITUDE), (_EASTING, _NORTHING), *others):
        east = find_column(columns, x_field) if x_field else _first(columns, eastings)
        north = find_column(columns, y_field) if y_field else _first(columns, northings)
        if east and north and (east != north or x_field or y_field):
            return east, north
    message = tr(
        "The coordinates of “{layer}” were not found. Pick them in “X field” and "
        "“Y field” (X_FIELD, Y_FIELD). Its columns are {columns}. If those look wrong, "
        "add the file as a delimited text layer, and set its delimiter and header row."
    )
    raise InputError(message.format(layer=layer, columns=listing(columns)))


def _first(columns: Sequence[str], names: Sequence[str]) -> Optional[str]:
    return next(iter(in_any_form(columns, *names)), None)


def _are_degrees(east: str, north: str) -> bool:
    """Tell whether two columns are longitude and latitude, in any language that is known."""
    return any(
        in_any_form([east], lon) and in_any_form([north], lat) for lon, lat in _OTHER_DEGREES
    )
