"""The Red List's extent of occurrence and area of occupancy, from records alone."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Optional

import numpy as np

from ...core.arrays import Floats, Mask
from ...core.longitudes import unwrap
from ...core.messages import InputError, Progress, tr
from ...core.tables.table import Table
from ...geodata.earth.crs import WGS84, transform
from ...geodata.earth.distance import RADIUS_KM, earth_centred, longitude_latitude
from ...geodata.earth.grid import Grid
from ...geodata.vectors.polygon_areas import centre_of, local_crs
from ...geodata.vectors.shapes import Footprint, Shapes
from ..records import filters
from ..records.checks import CheckedLedger
from ..records.geometry import outlines, require_crs
from ..records.gross_errors import screen_records
from ..records.ledger import Ledger
from ..records.records import Records

_SIDE_M = 2_000.0
_EOO_LIMITS = {"CR": 100, "EN": 5_000, "VU": 20_000}
_AOO_LIMITS = {"CR": 10, "EN": 500, "VU": 2_000}
_EDGE_STEPS = 64
_LEAST_DEPTH = 0.02  # The cosine of the widest angle from the middle of a hull.


@dataclass(frozen=True)
class RangeSize:
    species: str
    records: int
    eoo_km2: float  # Never less than the AOO.
    aoo_km2: float
    centre: tuple[int, int]  # The longitude and latitude of the grid's origin.
    hull: Optional[Floats]  # Longitudes and latitudes, as (points, 2). None if it has no area.
    note: str = ""  # Why it could not be measured.
    whole: Optional[RangeSize] = None  # With the flagged records, if there are any.

    @property
    def with_flagged(self) -> RangeSize:
        return self.whole or self

    @property
    def limits_met(self) -> tuple[str, str]:
        """The highest category of criterion B whose limit each area is under."""
        eoo, aoo = (
            next((name for name, limit in limits.items() if area < limit), "")
            for area, limits in ((self.eoo_km2, _EOO_LIMITS), (self.aoo_km2, _AOO_LIMITS))
        )
        return eoo, aoo


def range_sizes(
    records: Records, settings: filters.RecordRules, progress: Progress
) -> tuple[list[RangeSize], CheckedLedger]:
    crs = require_crs(records)
    ledger = CheckedLedger(len(records))
    names = filters.keep_each_species(records, settings, ledger)
    screen_records(records, ledger, settings, crs, names)
    filters.drop_uncertain(records, ledger, settings.most_uncertainty_m)
    used = ledger.used
    if not used.any():
        raise filters.none_left(records, ledger)
    flagged = _flagged(records, ledger, settings)
    species = sorted(set(names[used | flagged]))
    sizes = []
    for done, name in enumerate(species):
        progress.update(done / len(species))
        own = names == name
        size = _measured(name, records, own & used, crs)
        if (own & flagged).any():
            size = replace(size, whole=_measured(name, records, own & (used | flagged), crs))
        sizes.append(size)
    return sizes, ledger


def _flagged(records: Records, ledger: CheckedLedger, settings: filters.RecordRules) -> Mask:
    """Mark the rows that would count, but for the checks."""
    precise = Ledger(len(records))
    filters.drop_uncertain(records, precise, settings.most_uncertainty_m)
    is_flagged = np.zeros(len(records), bool)
    for flag in ledger.flags:
        is_flagged[flag.rows] = True
    return is_flagged & precise.used & ~ledger.used


def _measured(name: str, records: Records, rows: Mask, crs: str) -> RangeSize:
    count = int(rows.sum())
    if not count:
        return RangeSize(name, 0, np.nan, np.nan, (0, 0), None, tr("All its records are flagged."))
    try:
        return _range_size(name, records, rows, crs)
    except InputError as error:
        return RangeSize(name, count, np.nan, np.nan, (0, 0), None, str(error))


def flagged_notes(sizes: Sequence[RangeSize]) -> list[str]:
    """An outlying population may be real, so an assessor needs both sets of figures."""
    message = tr("With the flagged records, the EOO is {eoo:,.0f} km² and the AOO {aoo:,.0f} km².")
    notes = []
    for whole in filter(None, (size.whole for size in sizes)):
        text = message.format(eoo=whole.eoo_km2, aoo=whole.aoo_km2)
        if whole.note:
            text = tr("With the flagged records there are no figures. {why}").format(why=whole.note)
        notes.append(f"{whole.species}: {text}")
    return notes


def size_table(sizes: Sequence[RangeSize]) -> Table:
    grid = tr("2 km cells, Lambert azimuthal equal-area, from longitude {0} and latitude {1}")
    rows = []
    for size in sizes:
        measures = (size.records, size.eoo_km2, size.aoo_km2, *size.limits_met)
        origin = "" if size.note else grid.format(*size.centre)
        whole = size.with_flagged
        others = (whole.records - size.records, whole.eoo_km2, whole.aoo_km2)
        rows.append((size.species, *measures, origin, size.note, *others))
    limits = ("eoo_under_limit", "aoo_under_limit")
    header = ("species", "records", "eoo_km2", "aoo_km2", *limits, "aoo_grid", "note")
    flagged = ("flagged", "eoo_with_flagged_km2", "aoo_with_flagged_km2")
    return Table.of_rows("range sizes", (*header, *flagged), rows)


def _range_size(name: str, records: Records, rows: Mask, crs: str) -> RangeSize:
    lon, lat, polygons = outlines(records, rows, crs, step_km=0.5)
    centre = centre_of(lon, lat)
    flat = local_crs(*centre)
    hull = _hull(lon, lat, centre)
    cells = [np.floor(np.column_stack(transform(lon, lat, WGS84, flat)) / _SIDE_M)]
    for polygon in polygons:
        footprint = Footprint(Shapes(records.name, [bytes(polygon.ExportToWkb())], WGS84), flat)
        if (bounds := footprint.bounds) is not None:
            west, south, east, north = np.floor(np.divide(bounds, _SIDE_M)).astype(int).tolist()
            corner = west * _SIDE_M, (north + 1) * _SIDE_M
            grid = Grid(flat, *corner, _SIDE_M, _SIDE_M, east - west + 1, north - south + 1)
            down, across = footprint.covers(grid).nonzero()
            cells.append(np.column_stack([west + across, north - down]))
    aoo = len(np.unique(np.vstack(cells), axis=0)) * _SIDE_M**2 / 1e6
    eoo = 0.0
    if hull is not None:
        x, y = transform(hull[:, 0], hull[:, 1], WGS84, flat)
        eoo = float(abs(x[:-1] @ y[1:] - x[1:] @ y[:-1])) / 2e6
    return RangeSize(name, int(rows.sum()), max(eoo, aoo), aoo, centre, hull)


def _hull(lon: Floats, lat: Floats, centre: tuple[int, int]) -> Optional[Floats]:
    """Take the hull in a gnomonic projection, where shortest paths are straight lines."""
    from scipy.spatial import ConvexHull

    points = earth_centred(lon, lat)
    up = earth_centred(*np.array(centre, float))
    if (points @ up).min() < _LEAST_DEPTH * (up @ up):
        up = _middle_of_cap(points)
    depths = points @ up / (up @ up)
    if depths.min() < _LEAST_DEPTH:
        message = tr(
            "The records span more than a hemisphere, so they have no convex hull. "
            "Assess each region apart."
        )
        raise InputError(message)
    plane = (points / depths[:, None]) @ np.linalg.svd(up[None])[2][1:].T
    if len(plane) < 3 or np.linalg.matrix_rank(plane - plane.mean(axis=0), 1e-6) < 2:
        return None
    corners = points[ConvexHull(plane).vertices]
    steps = np.arange(_EDGE_STEPS)[:, None] / _EDGE_STEPS
    sides = np.roll(corners, -1, axis=0) - corners
    ring = (corners[:, None] + steps * sides[:, None]).reshape(-1, 3)
    east, north = longitude_latitude(np.vstack([ring, ring[:1]]))
    return np.column_stack([unwrap(east), north])


def _middle_of_cap(points: Floats) -> Floats:
    """Return the middle of the smallest cap that holds the points, if it is under a hemisphere.

    It lies over the point of their convex hull that is nearest to the Earth's centre.
    """
    from scipy.optimize import nnls

    system = np.vstack([points.T / RADIUS_KM, np.ones(len(points))])
    nearest = nnls(system, np.array([0.0, 0.0, 0.0, 1.0]))[0] @ points
    return earth_centred(*longitude_latitude(nearest))
