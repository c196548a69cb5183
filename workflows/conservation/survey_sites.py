"""Where to look next: the best cells of a map, spaced apart."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from heapq import nlargest
from typing import Any, Optional

import numpy as np

from ...core.arrays import Floats
from ...core.longitudes import wrap
from ...core.messages import SILENT, Progress, tr
from ...core.tables.table import Table
from ...geodata.earth.crs import WGS84, transform
from ...geodata.earth.distance import cells_in_space, chord_km, earth_centred
from ...geodata.earth.grid import Window
from ...geodata.rasters.coverage import cut_to_shapes
from ...geodata.rasters.stack import Block, Stack, StackReader
from ...geodata.source import RasterSource, as_continuous
from ...geodata.vectors.shapes import Footprint, Shapes
from ..mapping.map_reach import reach_of
from ..records import filters
from ..records.checks import CheckedLedger
from ..records.geometry import outlines, require_crs
from ..records.gross_errors import drop_gross_errors
from ..records.records import Records

_CANDIDATES = 2_000  # From each block at a time.
_BLOCKS_AT_ONCE = 4


@dataclass(frozen=True)
class SiteSettings:
    count: int
    spacing_km: float
    clearance_km: float = 0.0  # From the known places.
    mask: Optional[Shapes] = None


@dataclass(frozen=True)
class KnownPlaces:
    lon: Floats
    lat: Floats
    polygons: Sequence[bytes] = ()  # In longitude and latitude.
    notes: Sequence[str] = ()


def known_places(
    records: Records, settings: filters.RecordRules, crs: str, clearance_km: float
) -> KnownPlaces:
    """Trace the records in longitude and latitude. Absences count: someone has been there."""
    ledger = CheckedLedger(len(records))
    if settings.species and filters.species_column(records.table, settings):
        filters.keep_one_species(records, settings, ledger)
    filters.drop_unplaced(records, ledger, crs)
    drop_gross_errors(records, ledger, settings.checks.for_many_species(), crs)
    step_km = max(clearance_km, 0.5) / 5
    lon, lat, polygons = outlines(records, ledger.used, require_crs(records, crs), step_km)
    wkb = [bytes(polygon.ExportToWkb()) for polygon in polygons]
    return KnownPlaces(lon, lat, wkb, ledger.check_notes(records.name))


def choose_sites(
    source: RasterSource,
    known: Optional[KnownPlaces],
    settings: SiteSettings,
    progress: Progress = SILENT,
) -> Table:
    """Take the highest cell that is clear of the known places, and of those taken."""
    stack = _searched(source, settings)
    grid = stack.grid
    chosen: list[Floats] = []
    with stack.open() as reader:
        search = _Search(reader, known, settings, progress)
        while len(chosen) < settings.count and (best := search.take_best()) is not None:
            progress.update(len(chosen) / settings.count)
            chosen.append(best)
    values, rows, columns = np.reshape(chosen, (-1, 6)).T[:3]
    x, y = grid.x_of(columns), grid.y_of(rows)
    lon, lat = transform(x, y, grid.crs, WGS84)
    places = {"lon": wrap(lon, -180), "lat": lat, "x": x, "y": y}
    return Table("sites", {"rank": np.arange(len(x)) + 1, "value": values, **places})


def shortage_note(
    source: RasterSource,
    known: Optional[KnownPlaces],
    settings: SiteSettings,
    found: int,
    progress: Progress,
) -> str:
    """Say why fewer sites were found than were asked for."""
    if found:
        return tr("Only {count:,} sites fit at these distances.").format(count=found)
    one = replace(settings, count=1)
    if known is None or not len(choose_sites(source, None, one, progress)):
        return tr("No site was found, as the map has no data in the area to search.")
    stack = _searched(source, settings)
    visited = stack.grid.cell_numbers(*transform(known.lon, known.lat, WGS84, stack.grid.crs))

    def count_unvisited(block: Block) -> int:
        down, across = np.nonzero(block.complete)
        cells = (down + block.window.row) * stack.grid.columns + across + block.window.column
        return int(np.count_nonzero(~np.isin(cells, visited)))

    with stack.open() as reader:
        if any(reader.map(count_unvisited, progress)):
            return tr(
                "No site was found, as every cell is within {km:g} km of a record or a surveyed "
                "absence. Give a smaller distance (DISTANCE_KM)."
            ).format(km=settings.clearance_km)
    return tr(
        "No site is left to survey: every cell of the map already holds a record or a surveyed "
        "absence."
    )


def _searched(source: RasterSource, settings: SiteSettings) -> Stack:
    """Return the map in the area to search, or else within reach of its records."""
    if settings.mask is None:
        return Stack([as_continuous(source)], source.grid, reach_of(source, source.grid.crs))
    return Stack([as_continuous(source)], *cut_to_shapes(source.grid, settings.mask))


class _Search:
    """Keeps each block's best free cells, and reads a block again only if it may hold the best."""

    def __init__(
        self,
        reader: StackReader,
        known: Optional[KnownPlaces],
        settings: SiteSettings,
        progress: Progress,
    ) -> None:
        from scipy.spatial import cKDTree

        self._reader = reader
        self._progress = progress.unreported
        self._spacing = max(chord_km(settings.spacing_km), 1e-6)
        self._avoided = []  # Search trees of points, each with the distance to keep from them.
        self._inside = None  # The polygons of known places.
        if known:
            tree = cKDTree(earth_centred(known.lon, known.lat))
            self._avoided.append((tree, chord_km(settings.clearance_km)))
            if known.polygons and settings.clearance_km:
                shapes = Shapes(reader.stack.sources[0].name, known.polygons, WGS84)
                self._inside = Footprint(shapes, reader.stack.grid.crs)
        self._taken = np.zeros((0, 3))
        # Rows of value, row, column and place in space, the best first, by block.
        self._candidates: dict[Window, Floats] = {}
        # By block: no free cell is higher than this, apart from the candidates.
        self._ceilings = dict(reader.map(_highest, self._progress))

    def take_best(self) -> Optional[Floats]:
        while True:
            heads = (cells[0] for cells in self._candidates.values())
            best = min(heads, key=lambda cell: (-cell[0], cell[1], cell[2]), default=None)
            floor = -np.finfo(float).max if best is None else best[0]
            high = (window for window, top in self._ceilings.items() if top >= floor)
            due = [window for window in high if window not in self._candidates]
            if not due:
                break
            self._refill(nlargest(_BLOCKS_AT_ONCE, due, self._ceilings.__getitem__))
        if best is not None:
            self._taken = np.vstack([self._taken, best[3:]])
            for window, cells in list(self._candidates.items()):
                gaps = np.linalg.norm(cells[:, 3:] - best[3:], axis=1)
                self._hold(window, cells[gaps >= self._spacing])
        return best

    def _refill(self, windows: list[Window]) -> None:
        from scipy.spatial import cKDTree

        taken = [(cKDTree(self._taken), self._spacing)] if len(self._taken) else []
        work = partial(self._best_cells, self._avoided + taken)
        for window, cells in zip(windows, list(self._reader.map(work, self._progress, windows))):
            self._ceilings[window] = cells[-1, 0] if len(cells) == _CANDIDATES else -np.inf
            self._hold(window, cells)

    def _hold(self, window: Window, cells: Floats) -> None:
        self._candidates[window] = cells
        if not len(cells):
            del self._candidates[window]

    def _best_cells(self, avoided: list[tuple[Any, float]], block: Block) -> Floats:
        values = block.layers[0]
        window = block.window
        grid = self._reader.stack.grid
        is_free = block.complete & (values <= self._ceilings[window])
        if self._inside:
            is_free &= ~self._inside.covers(grid.cut(window))
        rows, columns = np.nonzero(is_free)
        values = values[is_free]
        found = np.zeros((0, 6))
        order = np.argsort(-values, kind="stable")
        for first in range(0, len(order), 2 * _CANDIDATES):
            some = order[first : first + 2 * _CANDIDATES]
            down, across = rows[some] + window.row, columns[some] + window.column
            places_3d = cells_in_space(grid, down, across)
            cells = np.column_stack([values[some], down, across, places_3d])
            for tree, reach in avoided:
                cells = cells[np.isinf(tree.query(cells[:, 3:], distance_upper_bound=reach)[0])]
            if len(found := np.vstack([found, cells])) >= _CANDIDATES:
                break
        return found[:_CANDIDATES]


def _highest(block: Block) -> tuple[Window, float]:
    values = block.layers[0][block.complete]
    return block.window, float(values.max(initial=-np.inf))
