"""Where to look next: the best cells of a map, spaced apart."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from heapq import nlargest
from typing import Any, Optional

import numpy as np

from ...core.arrays import Array
from ...core.longitudes import wrap
from ...core.messages import SILENT, Progress
from ...core.tables.table import Table
from ...geodata.earth.crs import WGS84, transform
from ...geodata.earth.distance import cells_in_space, chord_km, earth_centred
from ...geodata.earth.grid import Window
from ...geodata.rasters.coverage import cut_to_shapes
from ...geodata.rasters.stack import Block, Stack, StackReader
from ...geodata.source import RasterSource, as_amounts
from ...geodata.vectors.shapes import Footprint, Shapes
from ..records import filters
from ..records.geometry import outlines, require_crs
from ..records.ledger import Ledger
from ..records.records import Records

_CANDIDATES, _BLOCKS_AT_ONCE = 2_000, 4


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
    records: Records, settings: filters.RecordRules, crs: str, clearance_km: float
) -> KnownPlaces:
    """Trace the records in longitude and latitude. Absences count: someone has been there."""
    ledger = Ledger(len(records))
    if settings.species:
        filters.keep_one_species(records, settings, ledger)
    filters.drop_unplaced(records, ledger, crs)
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
        search = _Search(reader, inside, fixed, spacing, progress)
        while len(chosen) < settings.count and (best := search.take_best()) is not None:
            progress.update(len(chosen) / settings.count)
            chosen.append(best)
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
    """Blocks offer their best open cells. One is read again only when it may hold the best."""

    def __init__(
        self,
        reader: StackReader,
        inside: Optional[Footprint],
        avoided: list[tuple[Any, float]],
        spacing: float,
        progress: Progress,
    ) -> None:
        self._reader, self._inside, self._avoided = reader, inside, avoided
        self._spacing, self._progress = spacing, progress.unreported
        self._taken = np.zeros((0, 3))
        # Rows of value, row, column and place in space, the best first, by block.
        self._offers: dict[Window, Array] = {}
        # No open cell that a block has not offered is higher than this.
        self._ceilings = dict(reader.map(_highest, self._progress))

    def take_best(self) -> Optional[Array]:
        while True:
            heads = (cells[0] for cells in self._offers.values())
            best = min(heads, key=lambda cell: (-cell[0], cell[1], cell[2]), default=None)
            floor = -np.finfo(float).max if best is None else best[0]
            due = [w for w, top in self._ceilings.items() if top >= floor and w not in self._offers]
            if not due:
                break
            self._refill(nlargest(_BLOCKS_AT_ONCE, due, self._ceilings.__getitem__))
        if best is not None:
            self._taken = np.vstack([self._taken, best[3:]])
            for window, cells in list(self._offers.items()):
                self._hold(window, cells[_gaps(cells, best[3:]) >= self._spacing])
        return best

    def _refill(self, windows: list[Window]) -> None:
        from scipy.spatial import cKDTree

        taken = [(cKDTree(self._taken), self._spacing)] if len(self._taken) else []
        work = partial(self._best_cells, self._avoided + taken)
        for window, cells in zip(windows, list(self._reader.map(work, self._progress, windows))):
            self._ceilings[window] = cells[-1, 0] if len(cells) == _CANDIDATES else -np.inf
            self._hold(window, cells)

    def _hold(self, window: Window, cells: Array) -> None:
        self._offers[window] = cells
        if not len(cells):
            del self._offers[window]

    def _best_cells(self, avoided: list[tuple[Any, float]], block: Block) -> Array:
        values, window, grid = block.layers[0], block.window, self._reader.stack.grid
        is_open = block.complete & (values <= self._ceilings[window])
        if self._inside:
            is_open &= ~self._inside.covers(grid.cut(window))
        (rows, columns), values, found = np.nonzero(is_open), values[is_open], np.zeros((0, 6))
        order = np.argsort(-values, kind="stable")
        for first in range(0, len(order), 2 * _CANDIDATES):
            some = order[first : first + 2 * _CANDIDATES]
            down, across = rows[some] + window.row, columns[some] + window.column
            cells = np.column_stack(
                [values[some], down, across, cells_in_space(grid, down, across)]
            )
            for tree, reach in avoided:
                cells = cells[np.isinf(tree.query(cells[:, 3:], distance_upper_bound=reach)[0])]
            if len(found := np.vstack([found, cells])) >= _CANDIDATES:
                break
        return found[:_CANDIDATES]


def _highest(block: Block) -> tuple[Window, float]:
    values = block.layers[0][block.complete]
    return block.window, float(values.max(initial=-np.inf))


def _gaps(cells: Array, place: Array) -> Array:
    return np.linalg.norm(cells[:, 3:] - place, axis=1)
