"""Sums over a true disc around each cell of a grid.

They are taken by FFT on a working grid, whose cells are split or joined so that a radius
spans some tens of them. A cell on the rim counts by the share of it that is inside. In
cells, a disc changes its shape from place to place, so a tile is filtered with the discs
of its corners, and the results are blended.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Callable, Optional

import numpy as np

from ...core.arrays import Floats, Mask
from ...core.messages import InputError, tr
from .cell_areas import areas_of
from .cell_positions import lattice_positions
from .crs import in_degrees
from .distance import chord_km
from .grid import Grid, Window

# A radius, in working cells.
_LEAST_CELLS, _WANTED_CELLS, _JOINED_CELLS = 4, 24, 48
_MOST_SPLIT = 101
_MOST_REACH = 1_024  # Where a projection stretches without limit.
_SPARE_CELLS = 8_000_000  # A small grid can afford to be split further.
# Shares of a disc by which the corners of a tile may differ: to be blended, and to be as one.
_BLENDED, _ALIKE = 0.03, 2e-4
_RIM_TOLERANCE = 0.02  # Of a cell.
_TILE = 64
_KEPT_VALUES = 1 << 25

# For a window of a grid, and so perhaps beyond its edge: an array of (layers, rows, columns).
Reader = Callable[[Grid, Window], Floats]


def split(grid: Grid, down: float, across: float) -> Grid:
    """Return a grid with the same corner, and each cell cut into so many parts."""
    return replace(
        grid,
        cell_width=grid.cell_width / across,
        cell_height=grid.cell_height / down,
        columns=math.ceil(grid.columns * across),
        rows=math.ceil(grid.rows * down),
    )


def spare_split(grid: Grid, most: int) -> int:
    """Return into how many parts a cell's side can be cut at little cost."""
    return int(np.clip(math.sqrt(_SPARE_CELLS / grid.size), 1, most))


class Discs:
    def __init__(
        self, grid: Grid, radius_km: float, detail: Optional[tuple[float, float]] = None
    ) -> None:
        """`detail` is the split of a cell, down and across, past which the data gain nothing."""
        self._grid = grid
        self._chord = chord_km(radius_km)
        places = [(grid.rows * a, grid.columns * b) for a in (0.5, 0.3, 0.7) for b in (0.5, 0.3)]
        spans = [self._span(grid, *place) for place in places]
        span = next((each for each in spans if each.all()), np.ones(2))
        limits = detail or (math.inf, math.inf)
        self._splits = [_split_for(grid, cells, limit) for cells, limit in zip(span, limits)]
        self.working = split(grid, *self._splits)
        self._disc = lru_cache(maxsize=64)(self._disc_at)  # The halves of a tile share its corners.

    def block_side(self, layers: int) -> int:
        """Return a side in the grid's cells. Larger blocks are quicker, and take more memory."""
        return max(4, int(512 / max(*self._splits, 1 if layers <= 8 else 2)))

    @property
    def surroundings(self) -> Grid:
        """Return the grid, with the margin that its discs reach."""
        grid = self._grid
        rows, columns = (np.linspace(0, count - 1, 3) for count in grid.shape)
        reach = np.max([self._span(grid, row, column) for row in rows for column in columns], 0)
        down, across = (np.ceil(1.1 * reach) + 1).astype(int).tolist()
        if in_degrees(grid.crs):
            across = min(across, max(0, math.ceil((360 / grid.cell_width - grid.columns) / 2)))
        return grid.cut(grid.whole.grown(down, across))

    def means(
        self, read: Reader, layers: int, check: Callable[[], None]
    ) -> Callable[[Window, Mask], Floats]:
        """Return a function that gives a block's means within the radius, in its marked cells.

        `read` gives amounts for each km² of a cell. Its last layer is the share that has data.
        """

        def amounts(window: Window) -> Floats:
            check()
            values = read(self.working, window)
            values *= areas_of(self.working.cut(window)).astype(np.float32)
            return values

        # Many blocks need the same joined cells, and each of those is much reading.
        source = _keeping_tiles(amounts, layers) if min(self._splits) < 1 else amounts
        return lambda window, wanted: self._means(source, window, wanted, check)

    def _means(
        self,
        amounts: Callable[[Window], Floats],
        window: Window,
        wanted: Mask,
        check: Callable[[], None],
    ) -> Floats:
        rows, columns = (
            ((np.arange(part.start, part.stop) + 0.5) * parts - 0.5).round(6)
            for part, parts in zip(window.slices, self._splits)
        )
        ends = (np.array([math.floor(v[0]), math.ceil(v[-1])]) for v in (rows, columns))
        needed = Window.around(*ends)

        def is_wanted(tile: Window) -> bool:
            check()
            down, across = (
                slice(*places.searchsorted([part.start - 1, part.stop]))
                for places, part in zip((rows, columns), tile.slices)
            )
            return bool(wanted[down, across].any())

        tiles = list(self._tiles(needed, is_wanted))
        margin = np.max([discs.shape[2:] for _, discs in tiles], axis=0) // 2
        whole = needed.grown(*margin.tolist())
        values = amounts(whole)
        sums = np.zeros((len(values), needed.rows, needed.columns), np.float32)
        for tile, discs in tiles:
            check()
            around = tile.grown(discs.shape[2] // 2, discs.shape[3] // 2)
            sums[_within(tile, needed)] = _filtered(values[_within(around, whole)], discs)
        sums = _at(_at(sums, rows - needed.row, 1), columns - needed.column, 2)
        with np.errstate(invalid="ignore", divide="ignore"):
            return sums[:-1] / np.where(wanted & (sums[-1] > 0), sums[-1], np.nan)

    def _tiles(
        self, window: Window, is_wanted: Callable[[Window], bool]
    ) -> Iterator[tuple[Window, Floats]]:
        """Cut a window until its corners' discs are similar, and yield each part with those."""
        if not is_wanted(window):
            return
        is_geographic = in_degrees(self.working.crs)  # Then a disc is the same all along a row.
        rows = sorted({window.row, window.row + window.rows - 1})
        columns = sorted(
            {window.column, window.column + (0 if is_geographic else window.columns - 1)}
        )
        found = [self._disc(row, column) for row in rows for column in columns]
        shape = np.max([disc.shape for disc in found], axis=0)
        padded = [np.pad(disc, (shape - disc.shape)[:, None].repeat(2, 1) // 2) for disc in found]
        discs = np.reshape(padded, (len(rows), len(columns), *shape))
        size = discs.sum(axis=(2, 3)).max()
        changes = [abs(np.diff(discs, axis=a)).sum(axis=(2, 3)).max(initial=0) for a in (0, 1)]
        least = 2 if is_geographic else 8
        sides = window.rows, window.columns
        axis = int(np.argmax([c * (side > least) for c, side in zip(changes, sides)]))
        if changes[axis] > _BLENDED * size and sides[axis] > least:
            for half in _halves(window, axis):
                yield from self._tiles(half, is_wanted)
            return
        for axis in (0, 1):
            if changes[axis] <= _ALIKE * size:
                discs = discs.mean(axis=axis, keepdims=True)
        yield window, discs

    def _span(self, grid: Grid, row: float, column: float) -> Floats:
        """Return about how many rows and columns a radius spans there, or 0 off the projection."""
        sides = np.array([-0.5, 0, 0.5])
        near = lattice_positions(grid, row + sides, column + sides)
        steps = np.array([near[:, 2, 1] - near[:, 0, 1], near[:, 1, 2] - near[:, 1, 0]])
        if not np.isfinite(steps).all():
            return np.zeros(2)
        metric = steps @ steps.T + 1e-18 * np.eye(2)
        span = self._chord * np.sqrt(abs(np.diag(np.linalg.pinv(metric))))
        if in_degrees(grid.crs):
            return np.minimum(span, (180 / grid.cell_height, 180 / grid.cell_width))
        return span

    def _disc_at(self, row: int, column: int) -> Floats:
        """Return the share of each working cell around this one that is within the radius."""
        grid = self.working
        span = self._span(grid, row, column)
        if not span.all():
            return np.ones((1, 1), np.float32)
        half_turn = 180 / grid.cell_width if in_degrees(grid.crs) else math.inf
        most = _MOST_REACH, math.ceil(half_turn - 0.5) if in_degrees(grid.crs) else _MOST_REACH
        parts = np.ceil(_WANTED_CELLS / span).clip(1, 33).astype(int) | 1
        reach = np.minimum(np.ceil(span * 1.03 + 1), most).astype(int)
        while True:
            down, across = (
                (np.arange((2 * cells + 1) * count) + 0.5) / count - cells - 0.5
                for cells, count in zip(reach, parts)
            )
            positions = lattice_positions(grid, row + down, column + across, _RIM_TOLERANCE)
            positions = positions - positions[:, len(down) // 2, len(across) // 2, None, None]
            gaps = np.sqrt((positions.astype(np.float32) ** 2).sum(axis=0))
            slopes = np.hypot(*np.gradient(gaps)) + 1e-12
            inside = np.nan_to_num((self._chord - gaps) / slopes + 0.5).clip(0, 1)
            if in_degrees(grid.crs):
                inside[abs(grid.y_of(row + down)) > 90] = 0
            disc = inside.reshape(-1, parts[0], 2 * reach[1] + 1, parts[1]).mean(axis=(1, 3))
            is_cut = np.array([disc[[0, -1]].any(), disc[:, [0, -1]].any()]) & (reach < most)
            if not is_cut.any():
                break
            reach = np.minimum(np.where(is_cut, reach * 3 // 2 + 1, reach), most)
        # A disc around a pole meets itself, and no cell may count twice.
        once = (half_turn + 0.5 - abs(np.arange(-reach[1], reach[1] + 1))).clip(0, 1)
        return (disc * once).astype(np.float32)


def _split_for(grid: Grid, cells: float, detail: float) -> float:
    """Return the parts of a cell's side: odd, so that one is in its middle, or a fraction."""
    if cells >= 2 * _JOINED_CELLS:
        return 1 / (cells // _JOINED_CELLS)
    least = min(_LEAST_CELLS / cells, detail)
    if least > _MOST_SPLIT:
        raise InputError(
            tr(
                "The radius (RADIUS_KM) is far smaller than a cell of the grid. Give a larger "
                "one, in kilometres, or a finer grid."
            )
        )
    wanted = min(_WANTED_CELLS / cells, detail, spare_split(grid, _MOST_SPLIT))
    return math.ceil(max(least, wanted) - 0.01) | 1


def _filtered(values: Floats, discs: Floats) -> Floats:
    """Sum each layer over the corners' discs, and blend. The margin is cut off."""
    from scipy import fft

    height, width = discs.shape[2:]
    rows, columns = values.shape[1] - height + 1, values.shape[2] - width + 1
    shape = [fft.next_fast_len(side, True) for side in values.shape[1:]]
    filters = fft.rfft2(discs[:, :, ::-1, ::-1], shape)
    down, across = (
        [1 - ramp, ramp] if count > 1 else [np.ones_like(ramp)]
        for count, ramp in zip(discs.shape, (np.linspace(0, 1, rows), np.linspace(0, 1, columns)))
    )
    corners = [
        (filters[i, j], np.outer(down[i], across[j]).astype(np.float32))
        for i, j in np.ndindex(discs.shape[:2])
    ]
    sums = np.zeros((len(values), rows, columns), np.float32)
    for layer, total in zip(values, sums):
        if not layer.any():
            continue
        spectrum = fft.rfft2(layer, shape)
        for disc, weights in corners:
            lines = fft.ifft(spectrum * disc, axis=0, overwrite_x=True)[height - 1 :][:rows]
            total += weights * fft.irfft(lines, shape[1])[:, width - 1 :][:, :columns]
        # Where there is nothing, the FFT leaves rounding errors, which a model would fit.
        total *= total > 1e-6 * max(total.max(), layer.max())
    return sums


def _at(values: Floats, places: Floats, axis: int) -> Floats:
    """Interpolate along an axis."""
    before = np.floor(places).astype(np.intp)
    if (before == places).all():
        return values if len(places) == values.shape[axis] else values.take(before, axis)
    share = np.expand_dims(places - before, 2 - axis).astype(np.float32)
    low: Floats = values.take(before, axis)
    low += (values.take(before + 1, axis, mode="clip") - low) * share
    return low


def _within(part: Window, whole: Window) -> tuple[slice, ...]:
    moved = part._replace(column=part.column - whole.column, row=part.row - whole.row)
    return (slice(None), *moved.slices)


def _halves(window: Window, axis: int) -> tuple[Window, Window]:
    column, row, columns, rows = window
    if axis:
        half = columns // 2
        return Window(column, row, half, rows), Window(column + half, row, columns - half, rows)
    half = rows // 2
    return Window(column, row, columns, half), Window(column, row + half, columns, rows - half)


def _keeping_tiles(read: Callable[[Window], Floats], layers: int) -> Callable[[Window], Floats]:
    @lru_cache(maxsize=_KEPT_VALUES // (layers * _TILE**2))
    def tile(down: int, across: int) -> Floats:
        return read(Window(across * _TILE, down * _TILE, _TILE, _TILE))

    def assembled(window: Window) -> Floats:
        rows, columns = (range(s.start // _TILE, -(-s.stop // _TILE)) for s in window.slices)
        whole: Floats = np.block([[tile(down, across) for across in columns] for down in rows])
        return whole[_within(window, Window(columns[0] * _TILE, rows[0] * _TILE, 0, 0))]

    return assembled
