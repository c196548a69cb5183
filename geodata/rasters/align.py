"""Reading bands onto another grid, on the fly.

A cell takes the value at its centre. Where the source is finer, the cell is cut into
parts, and takes their mean, their mean direction or their commonest class. Values are
cleaned before they move.

GDAL's warp is not used: by windows, its results depend on the window, and its average
takes in cells from beyond a window's edge.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Callable, Optional, Protocol

import numpy as np

from ...core.arrays import Floats
from ...core.tables.directions import FLAT
from ..earth.crs import same_crs
from ..earth.grid import Grid, Window
from ..earth.interpolate import centre_positions

_MOST_CELLS = 1 << 22  # Of a source, in one read.
_MOST_PARTS = 1_000


class Readable(Protocol):
    """A band of a file, or a layer that is derived from some."""

    dtype: Any
    grid: Grid
    is_categorical: bool

    def read(self, window: Window) -> Floats: ...

    def full_turn(self) -> Optional[float]: ...


class Aligner:
    """Serves the bands that share one source grid, and so the work of locating cells."""

    def __init__(
        self, bands: Sequence[Readable], target: Grid, most_cells: Optional[int] = None
    ) -> None:
        self.bands = bands
        self._most_cells = most_cells or _MOST_CELLS
        self._source = bands[0].grid
        self._reprojects = not same_crs(self._source.crs, target.crs)
        source = self._source
        width, height = target.cell_size_in(source)
        self._parts = 1, 1
        if self._reprojects and width * height > 1.5:
            self._parts = _part_count(height, None), _part_count(width, None)
        elif not self._reprojects and max(width, height) > 1.01:
            self._parts = (
                _part_count(height, (source.north - target.north) / source.cell_height),
                _part_count(width, (target.west - source.west) / source.cell_width),
            )

    def read(self, block: Grid, between_reads: Callable[[], None]) -> list[Floats]:
        if self._parts == (1, 1):
            return self._at_centres(block, between_reads)
        return self._aggregated(block, between_reads) or _in_halves(block, self.read, between_reads)

    def _at_centres(self, block: Grid, between_reads: Callable[[], None]) -> list[Floats]:
        if not self._reprojects:
            # With the most parts that a cell may have, each still spans many source cells.
            covered = block.size * math.prod(block.cell_size_in(self._source))
            if block.size > 1 and covered > 2 * self._most_cells:
                return _in_halves(block, self._at_centres, between_reads)
            return self._resampled(block)
        return self._reprojected(block) or _in_halves(block, self._at_centres, between_reads)

    def _resampled(self, block: Grid) -> list[Floats]:
        source = self._source
        rows = np.floor(source.row_position(block.y_of(np.arange(block.rows))))
        columns = np.floor(source.column_position(block.x_of(np.arange(block.columns))))
        runs = [
            (r, c)
            for r in runs_within(rows, source.rows)
            for c in runs_within(columns, source.columns)
        ]
        layers = []
        for band in self.bands:
            pieces = [_pick(band, rows[down], columns[across]) for down, across in runs]
            if pieces and pieces[0].shape == block.shape:
                layers.append(pieces[0])
                continue
            layers.append(np.full(block.shape, np.nan, band.dtype))
            for place, piece in zip(runs, pieces):
                layers[-1][place] = piece
        return layers

    def _reprojected(self, block: Grid) -> Optional[list[Floats]]:
        rows, columns = centre_positions(block, self._source)
        inside = self._source.holds(rows, columns)
        if not inside.any():
            return [np.full(block.shape, np.nan, band.dtype) for band in self.bands]
        outside = np.flatnonzero(~inside)
        for place in (rows, columns):  # Any cell inside will do, as they are blanked below.
            place.put(outside, place.flat[inside.argmax()])
        rows, columns = rows.astype(np.intp), columns.astype(np.intp)
        window = Window.around(rows, columns)
        if window.rows * window.columns > self._most_cells:
            return None
        cells = (rows - window.row) * window.columns + (columns - window.column)
        layers = [band.read(window).take(cells) for band in self.bands]
        for layer in layers:
            layer.put(outside, np.nan)
        return layers

    def _aggregated(self, block: Grid, between_reads: Callable[[], None]) -> Optional[list[Floats]]:
        down, across = self._parts
        if block.size > 1 and block.size * down * across * len(self.bands) > _MOST_CELLS:
            return None
        fine = replace(
            block,
            cell_width=block.cell_width / across,
            cell_height=block.cell_height / down,
            columns=block.columns * across,
            rows=block.rows * down,
        )
        layers = []
        for band, values in zip(self.bands, self._at_centres(fine, between_reads)):
            parts = values.reshape(block.rows, down, block.columns, across)
            layers.append(_combined(band, parts))
        return layers


def _in_halves(
    block: Grid, read: Callable[..., list[Floats]], between_reads: Callable[[], None]
) -> list[Floats]:
    """Read a block that covers too many source cells for one read."""
    axis = int(block.columns > block.rows)
    halves = []
    for window in _halves(block, axis):
        halves.append(read(block.cut(window), between_reads))
        between_reads()
    return [np.concatenate(pair, axis) for pair in zip(*halves)]


def _part_count(side: float, offset: Optional[float]) -> int:
    """Return into how many parts to cut a cell's side, which spans so many source cells."""
    if offset is not None and max(abs(side - round(side)), abs(offset - round(offset))) < 0.02:
        return min(max(round(side), 1), _MOST_PARTS)  # The source's cells nest in the target's.
    # Finer parts weigh the source's cells more evenly. In another CRS, each costs more.
    if side < 8:
        side *= 1.4 if offset is None else 2
    return min(math.ceil(side), _MOST_PARTS)


def runs_within(indexes: Floats, count: int) -> list[slice]:
    """Split where indexes leave the source, or jump back across the date line."""
    inside = (indexes >= 0) & (indexes < count)
    breaks = np.flatnonzero((np.diff(indexes) < 0) | (inside[1:] != inside[:-1])) + 1
    edges = [0, *breaks.tolist(), len(indexes)]
    return [slice(start, stop) for start, stop in zip(edges, edges[1:]) if inside[start]]


def _pick(band: Readable, rows: Floats, columns: Floats) -> Floats:
    values = band.read(Window.around(rows, columns))
    for axis, indexes in ((1, columns), (0, rows)):
        if (np.diff(indexes) != 1).any():
            values = values.take((indexes - indexes[0]).astype(np.intp), axis)
    return values


def _halves(block: Grid, axis: int) -> tuple[Window, Window]:
    rows, columns = block.shape
    if axis:
        half = columns // 2
        return Window(0, 0, half, rows), Window(half, 0, columns - half, rows)
    return Window(0, 0, columns, rows // 2), Window(0, rows // 2, columns, rows - rows // 2)


def _combined(band: Readable, parts: Floats) -> Floats:
    if band.is_categorical:
        return commonest(parts)
    turn = band.full_turn()
    return mean(parts) if turn is None else mean_direction(parts, turn)


def mean_direction(parts: Floats, turn: float) -> Floats:
    """Flat parts face no way. A cell is flat if all its parts are, or if they cancel out."""
    angles = parts.astype(np.float64) * (math.tau / turn)
    facing = parts != FLAT
    north = mean(np.cos(angles) * facing)
    east = mean(np.sin(angles) * facing)
    # Without rounding, an error just west of north would give a full turn.
    direction = np.round(np.arctan2(east, north) * (turn / math.tau), 9) % turn
    return np.where(np.hypot(north, east) < 1e-9, FLAT, direction).astype(parts.dtype)


def mean(parts: Floats) -> Floats:
    missing = np.isnan(parts)
    counts = parts.shape[1] * parts.shape[3]
    if missing.any():
        parts = np.where(missing, 0, parts)
        counts = counts - np.einsum("ijk->ij", missing.sum(axis=1, dtype=np.int32))
    totals = np.einsum("ijk->ij", parts.sum(axis=1, dtype=np.float64))
    with np.errstate(invalid="ignore"):
        return (totals / counts).astype(parts.dtype)


def commonest(parts: Floats) -> Floats:
    """A tie goes to the class that is met first, so renumbering classes changes nothing."""
    rows, _, columns, _ = parts.shape
    left = parts.transpose(0, 2, 1, 3).reshape(rows * columns, -1)
    uncounted = ~np.isnan(left)
    winners = np.full(len(left), np.nan, parts.dtype)
    most = np.zeros(len(left), np.intp)
    cells = np.arange(len(left))
    while len(cells):
        codes = left[np.arange(len(cells)), uncounted.argmax(axis=1)]
        alike = left == codes[:, None]
        counts = alike.sum(axis=1)
        better = counts > most[cells]
        winners[cells[better]] = codes[better]
        most[cells[better]] = counts[better]
        uncounted &= ~alike
        undecided = uncounted.sum(axis=1) > most[cells]
        cells, left, uncounted = cells[undecided], left[undecided], uncounted[undecided]
    return winners.reshape(rows, columns)
