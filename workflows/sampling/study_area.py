"""Study areas: the default box, buffers, and zones."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Optional

import numpy as np

from ...core import defaults
from ...core.arrays import Floats, Mask
from ...core.longitudes import unwrap, wrap
from ...core.messages import SILENT, InputError, Progress, tr
from ...geodata.earth.crs import in_degrees, transform
from ...geodata.earth.distance import earth_centred
from ...geodata.earth.grid import Bounds, Grid
from ...geodata.earth.site_grid import SiteGrid
from ...geodata.vectors import buffers
from ...geodata.vectors.shapes import Footprint, Shapes
from ..records import filters
from ..records.checks import CheckedLedger
from ..records.filters import RecordRules
from ..records.geometry import outlines, require_crs
from ..records.gross_errors import screen_records
from ..records.records import Records


def box_around(x: Floats, y: Floats, grid: Grid) -> tuple[Grid, float]:
    """Return the cells of the default study area, and its margin.

    Both depend only on which cells of the site grid hold records, so they reveal no exact place.
    """
    bounds, margin = _default_bounds(x, y, grid)
    return grid.crop(bounds) or grid, margin


def default_sides(x: Floats, y: Floats, grid: Grid) -> Mask:
    """Mark the sides of a grid that are those of the default box: north, west, south and east."""
    gaps = np.subtract(grid.bounds, _default_bounds(x, y, grid)[0])
    if in_degrees(grid.crs):
        gaps = wrap(gaps, -180)
    west, south, east, north = np.abs(gaps) < (grid.cell_width, grid.cell_height) * 2
    return np.array([north, west, south, east])


def _default_bounds(x: Floats, y: Floats, grid: Grid) -> tuple[Bounds, float]:
    x, y = SiteGrid.default_for(grid).corners(x, y, grid.crs)
    if not len(x):  # No corner can be projected.
        return grid.bounds, 0.0
    if grid.circles_the_globe:
        x = unwrap(x)
    elif in_degrees(grid.crs):
        x = wrap(x, (grid.bounds.west + grid.bounds.east) / 2 - 180)
    west, south, east, north = (float(v) for v in (x.min(), y.min(), x.max(), y.max()))
    margin = max(
        defaults.MARGIN_SHARE * max(east - west, north - south),
        defaults.MARGIN_CELLS * max(grid.cell_width, grid.cell_height),
    )
    step = _round_step(margin / 2)
    # The small offset keeps an edge in place despite rounding errors.
    low = [math.floor((edge - margin) / step + 1e-6) * step for edge in (west, south)]
    high = [math.ceil((edge + margin) / step - 1e-6) * step for edge in (east, north)]
    return Bounds(*low, *high), margin


def _round_step(most: float) -> float:
    """Return the largest of 1, 2 or 5 times a power of ten that is at most `most`."""
    most *= 1 + 1e-6
    power = 10.0 ** math.floor(math.log10(most))
    return next(step * power for step in (5, 2, 1) if step * power <= most)


@dataclass(frozen=True)
class DrawnArea:
    wkb: bytes  # A multipolygon in WGS 84.
    distance_km: float
    area_km2: float


def draw_area(
    records: Records,
    rows: Optional[Mask] = None,
    distance_km: Optional[float] = None,
    hull: bool = True,
    progress: Progress = SILENT,
) -> DrawnArea:
    """Buffer some rows, or their hull. The default distance grows with their spread."""
    rows = sightings(records).used if rows is None else rows
    crs = require_crs(records)
    if distance_km is None:
        points = earth_centred(*outlines(records, rows, crs, 100)[:2])
        farthest = points[np.linalg.norm(points - points[0], axis=1).argmax()]
        spread = float(np.linalg.norm(points - farthest, axis=1).max())
        distance_km = float(f"{max(defaults.MARGIN_SHARE * spread, defaults.LEAST_BUFFER_KM):.2g}")
    lon, lat, polygons = outlines(records, rows, crs, distance_km / 4)
    if hull:
        area = buffers.buffer_hull(lon, lat, distance_km)
    else:
        area = buffers.buffer_points(lon, lat, distance_km, polygons, progress)
    return DrawnArea(bytes(area.ExportToWkb()), distance_km, buffers.area_km2(area))


def zones_with_records(
    records: Records,
    zones: Shapes,
    rows: Optional[Mask] = None,
    progress: Progress = SILENT,
) -> Mask:
    """Mark each zone that holds one of some rows, or any part of one."""
    rows = sightings(records).used if rows is None else rows
    x, y = transform(records.x[rows], records.y[rows], records.crs, zones.crs)
    wkb = records.shapes_among(rows)
    shapes = Footprint(Shapes(records.name, wkb, records.crs), zones.crs)
    held = np.zeros(len(zones.wkb), bool)
    for index, outline in enumerate(zones.wkb):
        progress.update(index / len(held))
        zone = Footprint(Shapes(zones.name, [outline], zones.crs), zones.crs)
        held[index] = zone.meets(shapes) or zone.contains(x, y).any()
    if not held.any():
        message = tr("No record of “{layer}” lies in a zone of “{zones}”. Check the CRS of both.")
        raise InputError(message.format(layer=records.name, zones=zones.name))
    return held


def sightings(records: Records, record_rules: RecordRules = RecordRules()) -> CheckedLedger:
    """Find the usable rows: of all species, each checked on its own, unless one is named."""
    ledger = CheckedLedger(len(records))
    species = None if record_rules.species else filters.species_of(records, record_rules)
    if record_rules.species:
        filters.keep_one_species(records, record_rules, ledger)
    screen_records(records, ledger, record_rules, species=species)
    if not ledger.used.any():
        raise filters.none_left(records, ledger)
    return ledger
