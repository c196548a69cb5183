"""Where records are on Earth, for the jobs that need kilometres."""

from __future__ import annotations

from typing import Any

import numpy as np

from ...core.arrays import Floats, Indexes, Mask
from ...core.messages import InputError, tr
from ...geodata.earth.cell_areas import km_per_unit
from ...geodata.earth.crs import WGS84, crs_name, on_earth, transform
from ...geodata.vectors.shapes import Footprint, Shapes, vertices
from .records import Records


def require_crs(records: Records, default: str = "") -> str:
    crs = records.crs or default
    if not on_earth(crs):
        message = tr(
            "“{layer}” has no CRS, and kilometres cannot be measured without one. Give it "
            "in “CRS of the X and Y fields” (CRS), or assign one to the layer."
        )
        raise InputError(message.format(layer=records.name))
    return crs


def one_point_each(records: Records) -> tuple[Floats, Floats]:
    """Return each row's point, or a point on its shape, in the records' CRS."""
    x, y = records.x.copy(), records.y.copy()
    for row, wkb in records.shapes.items():
        x[row], y[row] = (axis[0] for axis in Footprint(Shapes("", [wkb]), "").inner_points())
    return x, y


def every_point(records: Records, rows: Mask) -> tuple[Indexes, Floats, Floats]:
    """Return the row, x and y of each marked point, and of a point on each part of a shape."""
    single = np.flatnonzero(rows & ~np.isnan(records.x))
    parts = [(single, records.x[single], records.y[single])]
    for row in (row for row in records.shapes if rows[row]):
        x, y = Footprint(Shapes(records.name, [records.shapes[row]]), "").inner_points()
        parts.append((np.full(len(x), row), x, y))
    source, x, y = map(np.concatenate, zip(*parts))
    return source, x, y


def outlines(
    records: Records, rows: Mask, crs: str, step_km: float
) -> tuple[Floats, Floats, list[Any]]:
    """Return longitudes and latitudes that trace some rows, and those rows' polygons."""
    x, y = transform(records.x[rows], records.y[rows], crs, WGS84)
    wkb = records.shapes_among(rows)
    parts = Footprint(Shapes(records.name, wkb, crs), WGS84).parts
    traced = [vertices(part, step_km / km_per_unit(WGS84)) for part in parts]
    lon, lat = np.vstack([np.column_stack([x, y]), *traced]).T
    known = np.isfinite(lon) & np.isfinite(lat)
    if not known.any():
        message = tr("No record of “{layer}” has a place in {crs}. Check its CRS.")
        raise InputError(message.format(layer=records.name, crs=crs_name(crs)))
    return lon[known], lat[known], [part for part in parts if part.GetDimension() == 2]
