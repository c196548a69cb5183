"""Where records are on Earth, for the jobs that need kilometres."""

from __future__ import annotations

from typing import Any

import numpy as np

from ..core.arrays import Array
from ..core.messages import InputError, tr
from ..geodata.area import km_per_unit
from ..geodata.crs import WGS84, on_earth, transform
from ..geodata.shapes import Footprint, Shapes, vertices
from .records import Records


def require_crs(records: Records, default: str = "") -> str:
    crs = records.crs or default
    if not on_earth(crs):
        raise InputError(
            tr(
                "“{layer}” has no CRS, and kilometres cannot be measured without one. Give it "
                "in “CRS of the X and Y fields” (CRS), or assign one to the layer."
            ).format(layer=records.name)
        )
    return crs


def one_point_each(records: Records) -> tuple[Array, Array]:
    """Return each row's point, or a point on its shape, in the records' CRS."""
    x, y = records.x.copy(), records.y.copy()
    for row, wkb in records.shapes.items():
        inner = Footprint(Shapes(records.name, [wkb]), "").inner_points()
        x[row], y[row] = (axis[0] for axis in inner)
    return x, y


def outlines(
    records: Records, rows: Array, crs: str, step_km: float
) -> tuple[Array, Array, list[Any]]:
    """Return longitudes and latitudes that trace some rows, and those rows' polygons."""
    x, y = transform(records.x[rows], records.y[rows], crs, WGS84)
    wkb = [wkb for row, wkb in records.shapes.items() if rows[row]]
    parts = Footprint(Shapes(records.name, wkb, crs), WGS84).parts
    traced = [vertices(part, step_km / km_per_unit(WGS84)) for part in parts]
    lon, lat = np.vstack([np.column_stack([x, y]), *traced]).T
    known = np.isfinite(lon) & np.isfinite(lat)
    return lon[known], lat[known], [part for part in parts if part.GetDimension() == 2]
