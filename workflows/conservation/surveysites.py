"""Where to look next: the best cells of a map, spaced apart."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Optional

import numpy as np

from ...core.arrays import Array
from ...core.longitudes import wrap
from ...core.messages import SILENT, Progress
from ...core.table import Table
from ...geodata.crs import WGS84, transform
from ...geodata.distance import chord_km, earth_centred
from ...geodata.grid import Grid
from ...geodata.shapes import Footprint, Shapes
from ...geodata.source import RasterSource, as_amounts
from ...geodata.space import cells_in_space
from ...geodata.stack import Block, Stack
from .. import rules
from ..coverage import cut_to_shapes
from ..ledger import Ledger
from ..locations import outlines, require_crs
from ..records import Records

_CANDIDATES = 4_000  # Of each block, in each pass.


@dataclass(frozen=True)
class SiteSettings:
    count: int
    spacing_km: float
    clearance_km: float = 0.0  # From the known places.
    mask: Optional[Shapes] = None


@dataclass(frozen=True)
class KnownPlaces:
    lon: Array
    lat: Array
    polygons: Sequence[bytes] = ()  # In longitude and latitude.


def known_places(
    records: Records, settings: rules.RecordRules, crs: str, clearance_km: float
) -> KnownPlaces:
    """Trace the records in longitude and latitude. Absences count: someone has been there."""
    ledger = Ledger(len(records))
    if settings.species:
        rules.keep_one_species(records, settings, ledger)
    rules.drop_unplaced(records, ledger, crs)
    step_km = max(clearance_km, 0.5) / 5
    lon, lat, polygons = outlines(records, ledger.used, require_crs(records, crs), step_km)
    return KnownPlaces(lon, lat, [bytes(polygon.ExportToWkb()) for polygon in polygons])


def choose_sites(
    source: RasterSource,
    known: Optional[KnownPlaces],
    settings: SiteSettings,
    progress: Progress = SILENT,
) -> Table:
    """Take the highest cell that is clear of the known places, and of those taken."""
    from scipy.spatial import cKDTree

    stack = Stack([as_amounts(source)], *cut_to_shapes(source.grid, settings.mask))
    grid, spacing = stack.grid, max(chord_km(settings.spacing_km), 1e-6)
    fixed, inside = [], None
    if known:
        fixed = [(cKDTree(earth_centred(known.lon, known.lat)), chord_km(settings.clearance_km))]
        if known.polygons and settings.clearance_km:
            inside = Footprint(Shapes(source.name, known.polygons, WGS84), grid.crs)
    chosen: list[Array] = []
    with stack.open() as reader:
        while len(chosen) < settings.count:
            progress.update(len(chosen) / settings.count)
            taken = [(cKDTree(np.array(chosen)[:, 3:]), spacing)] if chosen else []
            search = _Search(grid, inside, fixed + taken)
            left, floor = np.vstack(list(reader.map(search, progress.unreported))), search.floor
            left = left[np.lexsort([left[:, 2], left[:, 1], -left[:, 0]])]
            left = left[left[:, 0] >= floor]
            while len(left) and len(chosen) < settings.count:
                progress.check()
                chosen.append(left[0])
                left = left[np.linalg.norm(left[:, 3:] - left[0, 3:], axis=1) >= spacing]
            if floor == -np.inf:
                break
    values, rows, columns = np.reshape(chosen, (-1, 6)).T[:3]
    x, y = grid.x_of(columns), grid.y_of(rows)
    lon, lat = transform(x, y, grid.crs, WGS84)
    return Table(
        "sites",
        {
            "rank": np.arange(len(x)) + 1,
            "value": values,
            "lon": wrap(lon, -180),
            "lat": lat,
            "x": x,
            "y": y,
        },
    )


class _Search:
    """One pass over the map, in which each block offers its best open cells."""

    def __init__(
        self, grid: Grid, inside: Optional[Footprint], avoided: list[tuple[Any, float]]
    ) -> None:
        self._grid, self._inside, self._avoided = grid, inside, avoided
        self._last_offers = [-np.inf]  # Of the blocks that had more to offer.

    @property
    def floor(self) -> float:
        """Below this value, some block may have a better cell that it did not offer."""
        return max(self._last_offers)

    def __call__(self, block: Block) -> Array:
        """Return rows of value, row, column and place in space, the highest first."""
        values, window, found = block.layers[0], block.window, np.zeros((0, 6))
        is_open = values >= self.floor
        is_open &= block.complete
        if self._inside:
            is_open &= ~self._inside.covers(self._grid.cut(window))
        rows, columns = np.nonzero(is_open)
        values = values[is_open]
        order = np.argsort(-values, kind="stable")
        for first in range(0, len(order), 2 * _CANDIDATES):
            some = order[first : first + 2 * _CANDIDATES]
            down, across = rows[some] + window.row, columns[some] + window.column
            places = cells_in_space(self._grid, down, across)
            cells = np.column_stack([values[some], down, across, places])
            for tree, reach in self._avoided:
                cells = cells[np.isinf(tree.query(cells[:, 3:], distance_upper_bound=reach)[0])]
            if len(found := np.vstack([found, cells])) >= _CANDIDATES:
                self._last_offers.append(found[_CANDIDATES - 1, 0])
                break
        return found[:_CANDIDATES]
