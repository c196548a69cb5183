"""The exact distance from each cell to the nearest of many straight segments in space.

A block is halved again and again. Each square keeps only the segments that could be the
nearest to one of its cells, so few are left when the cells themselves are measured.
"""

from __future__ import annotations

from functools import lru_cache
from itertools import chain
from typing import Callable, NamedTuple

import numpy as np

from ...core.arrays import Floats, Indexes, Mask, runs
from .cell_positions import lattice_positions
from .distance import along_surface_km
from .grid import Grid

_LEAF = 4  # The side of the smallest squares, in cells.
_MOST_PAIRS = 1 << 17  # At once. With fewer, the calls take longer than the arithmetic.
_MOST_PIECES = 2_000_000
_PIECE_CELLS = 4
_CROWDED_LEVELS = 4  # Squares with segments inside are halved until so many levels are left.
_FEW = 5_000  # With no more segments around it, a block takes them all at once.


class _Squares(NamedTuple):
    """Balls around the squares of one size. Square n is cut into 4n to 4n + 3 of the next."""

    centres: Floats
    radii: Floats
    is_real: Mask  # Not only padding.


class NearestSegments:
    def __init__(self, starts: Floats, ends: Floats, grid: Grid, check: Callable[[], None]) -> None:
        """Take Earth-centred km with shape (segments, 3). A point is a segment of no length."""
        from scipy.spatial import cKDTree

        steps = ends - starts
        lengths = np.linalg.norm(steps, axis=1)
        middle = np.array([0.0, 1.0])
        cell = lattice_positions(grid, grid.rows / 2 + middle, grid.columns / 2 + middle)
        diagonal = np.nan_to_num(np.linalg.norm(cell[:, 1, 1] - cell[:, 0, 0]), nan=1)
        # The tree finds segments by their middles, which works well only if they are short.
        longest = max(_PIECE_CELLS * diagonal, lengths.sum() / _MOST_PIECES)
        counts = np.ceil(lengths / longest).clip(1).astype(np.intp)
        own, places = runs(counts)
        self._steps = (steps / counts[:, None])[own]
        self._middles = starts[own] + (places[:, None] + 0.5) * self._steps
        self._reach = float((lengths / counts).max() / 2)
        self._check = check
        check()
        self._tree = cKDTree(self._middles, 32, compact_nodes=False, balanced_tree=False)

    def km(self, positions: Floats) -> Floats:
        """Return distances along the surface, for what `cell_positions` gave."""
        is_off = np.isnan(positions[0])
        if is_off.all():
            return positions[0]
        if is_off.any():
            from scipy.ndimage import distance_transform_edt

            rows, columns = distance_transform_edt(is_off, None, False, True)
            positions = positions[:, rows, columns]
        # Measured from the block, single precision is enough.
        origin = positions[:, is_off.shape[0] // 2, is_off.shape[1] // 2]
        cells, places, is_real = _by_squares(*is_off.shape)
        near = np.empty((3, is_off.size), np.float32)
        np.subtract(positions.reshape(3, -1), origin[:, None], out=near, casting="same_kind")
        search = _Search(near.take(cells, axis=1), is_real, self._check)
        self._start(search, origin)
        km = along_surface_km(np.sqrt(search.squared.take(places))).reshape(is_off.shape)
        km[is_off] = np.nan
        return km

    def _start(self, search: _Search, origin: Floats) -> None:
        """Give each square its first segments, once it is small or has none inside it."""
        waiting = np.zeros(1, np.intp)
        for depth, level in enumerate(search.levels):
            waiting = waiting[level.is_real[waiting]]
            centres = level.centres[:, waiting].T + origin
            radii = level.radii[waiting]
            gaps = self._tree.query(centres)[0]
            is_ready = gaps > radii
            reaches = gaps + 2 * radii
            if depth >= len(search.levels) - _CROWDED_LEVELS:
                crowded = ~is_ready
                reaches[crowded] = self._reaches_by_parts(search, depth, waiting[crowded], origin)
                is_ready[:] = True
            reaches = (reaches + self._reach) * (1 + 1e-6)
            ready = np.flatnonzero(is_ready | (depth == 0))
            sizes = self._tree.query_ball_point(centres[ready], reaches[ready], return_length=True)
            if depth == 0 and not is_ready[0]:
                is_ready = sizes < _FEW
                ready, sizes = ready[is_ready], sizes[is_ready]
            cuts = np.flatnonzero(np.diff(sizes.cumsum() // _MOST_PAIRS)) + 1
            for batch in np.split(ready, cuts) if len(ready) else ():
                lists = self._tree.query_ball_point(
                    centres[batch], reaches[batch], return_sorted=False
                )
                found = np.fromiter(chain.from_iterable(lists), np.intp)
                segments = np.empty((7, len(found)), np.float32)
                segments[:3] = (self._middles.take(found, axis=0) - origin).T
                segments[3:6] = self._steps.take(found, axis=0).T
                segments[6] = 1 / np.maximum((segments[3:6] ** 2).sum(axis=0), 1e-20)
                search.descend(depth, waiting[batch], np.array([*map(len, lists)]), segments)
            waiting = (4 * waiting[~is_ready, None] + np.arange(4)).ravel()
            if not len(waiting):
                return

    def _reaches_by_parts(
        self, search: _Search, depth: int, squares: Indexes, origin: Floats
    ) -> Floats:
        """Return how far from a square's centre the nearest segment of any of its cells can be.

        Among many segments, its small parts give a much tighter limit than the whole.
        """
        finer = max(depth, len(search.levels) - 2)
        count = 4 ** (finer - depth)
        parts = count * squares[:, None] + np.arange(count)
        centres = search.levels[finer].centres[:, parts]
        gaps = self._tree.query(np.moveaxis(centres, 0, -1) + origin)[0]
        apart = np.linalg.norm(centres - search.levels[depth].centres[:, squares, None], axis=0)
        return (apart + gaps + 2 * search.levels[finer].radii[parts]).max(axis=1)


class _Search:
    """Segments come as columns of: the middle, the step from end to end, and 1 / length²."""

    def __init__(self, cells: Floats, is_real: Mask, check: Callable[[], None]) -> None:
        self._check = check
        self._leaves = cells.reshape(3, _LEAF**2, -1)
        self._squared = np.empty(self._leaves.shape[1:], np.float32)
        centres = self._leaves.mean(axis=1)
        offsets = self._leaves - centres[:, None]
        radii = np.sqrt(_dot(offsets, offsets).max(axis=0))
        self.levels = [_Squares(centres, radii, is_real)]
        while len(radii) > 1:
            parts = centres.reshape(3, -1, 4)
            centres = parts.mean(axis=2)
            gaps = np.linalg.norm(parts - centres[:, :, None], axis=0)
            radii = (gaps + radii.reshape(-1, 4)).max(axis=1)
            self.levels.insert(0, _Squares(centres, radii, self.levels[0].is_real[::4]))

    @property
    def squared(self) -> Floats:
        return self._squared.ravel()

    def descend(self, depth: int, squares: Indexes, counts: Indexes, segments: Floats) -> None:
        """Measure the cells of some squares, each with its run of segments."""
        self._check()
        if segments.shape[1] > _MOST_PAIRS and len(squares) > 1:
            half = len(squares) // 2
            cut = counts[:half].sum()
            self.descend(depth, squares[:half], counts[:half], segments[:, :cut])
            self.descend(depth, squares[half:], counts[half:], segments[:, cut:])
            return
        counts, segments = _contenders(self.levels[depth], squares, counts, segments)
        if depth + 1 == len(self.levels):
            self._measure(squares, counts, segments)
            return
        parts = (4 * squares + np.arange(4)[:, None]).ravel()
        counts, segments = np.tile(counts, 4), np.tile(segments, 4)
        is_real = self.levels[depth + 1].is_real[parts]
        if not is_real.all():
            segments = segments.compress(is_real.repeat(counts), axis=1)
        self.descend(depth + 1, parts[is_real], counts[is_real], segments)

    def _measure(self, squares: Indexes, counts: Indexes, segments: Floats) -> None:
        cells = self._leaves.take(squares, axis=2)
        starts = counts.cumsum() - counts
        for count in np.unique(counts):  # Squares with equal counts make one regular array.
            alike = np.flatnonzero(counts == count)
            own = segments.take(starts[alike] + np.arange(count)[:, None], axis=1)
            offsets = _offsets(cells.take(alike, axis=2)[:, :, None], own[:, None])
            self._squared[:, squares[alike]] = _dot(offsets, offsets).min(axis=1)


def _contenders(
    level: _Squares, squares: Indexes, counts: Indexes, segments: Floats
) -> tuple[Indexes, Floats]:
    """Drop the segments that are further than the centre's nearest, all over their square.

    Distance is convex, so it stays above its tangent plane at the centre. That of the
    nearest stays within radius² / (2 × distance) of its own.
    """
    starts = counts.cumsum() - counts
    own = np.arange(len(squares)).repeat(counts)  # To take by it is far quicker than to repeat.
    offsets = _offsets(level.centres[:, squares].take(own, axis=1), segments)
    gaps = np.sqrt(_dot(offsets, offsets)) + np.float32(1e-9)
    least = np.minimum.reduceat(gaps, starts)
    excess = gaps - least.take(own)
    ties = np.flatnonzero(excess == 0)
    offsets /= gaps
    offsets -= offsets[:, ties[ties.searchsorted(starts)]].take(own, axis=1)
    radii = level.radii[squares]
    slack = np.sqrt(_dot(offsets, offsets)) + (radii / (2 * least)).take(own)
    kept = excess <= np.minimum(slack, 2) * radii.take(own)
    return np.add.reduceat(kept, starts, dtype=np.intp), segments.compress(kept, axis=1)


def _offsets(points: Floats, segments: Floats) -> Floats:
    """Return the vectors to points from the nearest places on their segments."""
    offsets = points - segments[:3]
    along = _dot(offsets, segments[3:6])
    along *= segments[6]
    np.minimum(np.maximum(along, -0.5, out=along), 0.5, out=along)  # `clip` is far slower.
    for offset, step in zip(offsets, segments[3:6]):
        offset -= along * step
    return offsets


def _dot(first: Floats, second: Floats) -> Floats:
    return np.einsum("i...,i...->...", first, second)


@lru_cache(maxsize=4)
def _by_squares(rows: int, columns: int) -> tuple[Indexes, Indexes, Mask]:
    """List a block's cells by their place in a leaf, then by leaf. Its edges repeat as padding.

    Also return where each cell is in that list, and which leaves are not padding.
    """
    down = across = np.zeros(1, np.intp)
    while (down[-1] + 1) * _LEAF < max(rows, columns):
        down = (2 * down[:, None] + (0, 0, 1, 1)).ravel()
        across = (2 * across[:, None] + (0, 1, 0, 1)).ravel()
    within = np.divmod(np.arange(_LEAF**2)[:, None], _LEAF)
    down, across = (down * _LEAF + within[0]).ravel(), (across * _LEAF + within[1]).ravel()
    is_real = (down < rows) & (across < columns)
    cells = np.minimum(down, rows - 1) * columns + np.minimum(across, columns - 1)
    places = np.empty(rows * columns, np.intp)
    places[cells[is_real]] = np.flatnonzero(is_real)
    return cells, places, is_real[: len(cells) // _LEAF**2]
