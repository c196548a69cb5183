"""Study areas: the default one, buffers, and zones."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Optional

import numpy as np

from ...core import defaults
from ...core.arrays import Floats, Mask
from ...core.messages import SILENT, InputError, Progress, tr
from ...geodata.earth.crs import transform
from ...geodata.earth.distance import earth_centred, spread_of
from ...geodata.earth.grid import Grid
from ...geodata.rasters.coverage import cut_to_shapes
from ...geodata.vectors import buffers
from ...geodata.vectors.shapes import Footprint, Shapes
from ..records import filters
from ..records.checks import CheckedLedger
from ..records.filters import RecordRules
from ..records.geometry import outlines, require_crs
from ..records.gross_errors import screen_records
from ..records.records import Records
from .reach import Reach


def default_area(x: Floats, y: Floats, grid: Grid) -> tuple[Grid, Optional[Footprint], float]:
    """Return the default study area's grid and outline, and its widest margin."""
    reach = Reach.around(x, y, grid)
    return (*cut_to_shapes(grid, reach.outline(grid)), float(reach.margins.max()))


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
        spread = spread_of(earth_centred(*outlines(records, rows, crs, 100)[:2]))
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
