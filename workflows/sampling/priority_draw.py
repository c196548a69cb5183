"""Drawing background cells, in one pass and in proportion to a size such as their area.

This is priority sampling (Duffield, Lund & Thorup 2007): each cell gets the key
uniform / size, and the lowest keys win. The uniform number is a hash of the seed and
the cell, so blocks and threads do not change the draw.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Callable, NamedTuple, Optional

import numpy as np

from ...core.arrays import Array, Floats, Indexes, Mask, hashed_uniform
from ...core.messages import SILENT, Progress
from ...geodata.earth.cell_areas import CellAreas
from ...geodata.rasters.stack import Block, StackReader

Size = Callable[[Block, Floats], Array]  # From a block and its areas, to each cell's size.
Filter = Callable[[Indexes, Indexes], Mask]  # From rows and columns, to those that may be drawn.


@dataclass(frozen=True)
class Census:
    """The study area, counted while it was read."""

    cells: int  # With a value in every layer.
    area_km2: Optional[float]
    missing: Sequence[int]  # The cells that each layer lacks.


@dataclass(frozen=True)
class Background:
    rows: Indexes
    columns: Indexes
    values: Floats  # Shape (layers, cells).
    # All equal, unless the draw takes so many cells that it cannot favour large ones.
    weights: Floats
    census: Census


class _Drawn(NamedTuple):
    keys: Floats
    cells: Indexes
    sizes: Floats
    values: Floats

    def lowest(self, count: int) -> _Drawn:
        kept = _lowest(self.keys, count)
        return _Drawn(self.keys[kept], self.cells[kept], self.sizes[kept], self.values[:, kept])


def draw_background(
    reader: StackReader,
    count: int,
    seed: int,
    size: Size = lambda block, areas: areas,
    progress: Progress = SILENT,
    accept: Optional[Filter] = None,
) -> Background:
    """Draw up to `count` cells. A size of 0 rules a cell out.

    `accept` is for costly tests: it sees only the cells that could still be drawn.
    """
    grid = reader.stack.grid
    areas = CellAreas(grid)
    ceiling = np.inf  # No key above this can still win. It only ever falls.

    def draw(block: Block) -> tuple[_Drawn, Floats]:
        complete = block.complete
        area = np.broadcast_to(areas(block.window), complete.shape)
        sizes = size(block, area).ravel().astype(np.float64, copy=False)
        eligible = np.flatnonzero(complete.ravel() & (sizes > 0))
        rows, columns = np.ogrid[block.window.slices]
        cells = (rows * grid.columns + columns).ravel()[eligible]
        sizes = sizes[eligible]
        keys = hashed_uniform(cells, seed) / sizes
        kept = np.flatnonzero(keys <= ceiling)
        if accept is not None:
            kept = kept[accept(*np.divmod(cells[kept], grid.columns))]
        kept = kept[_lowest(keys[kept], count + 1)]
        values = np.array([layer.take(eligible[kept]) for layer in block.layers], np.float64)
        totals = [np.count_nonzero(complete), area.sum(where=complete), *block.missing_counts()]
        return _Drawn(keys[kept], cells[kept], sizes[kept], values), np.array(totals)

    parts: list[_Drawn] = []
    totals = np.zeros(len(reader.stack.sources) + 2)
    for part, counted in reader.map(draw, progress):
        totals += counted
        parts.append(part)
        if sum(len(part.keys) for part in parts) > 2 * count + 2:
            parts = [_joined(parts).lowest(count + 1)]
            ceiling = parts[0].keys.max()
    drawn = _joined(parts).lowest(count + 1)
    runner_up = drawn.keys.max() if len(drawn.keys) > count else np.inf
    drawn = drawn.lowest(count)
    order = np.argsort(drawn.cells)
    missing = totals[2:].astype(np.int64).tolist()
    return Background(
        drawn.cells[order] // grid.columns,
        drawn.cells[order] % grid.columns,
        drawn.values[:, order],
        np.maximum(drawn.sizes[order], 1 / runner_up),
        Census(int(totals[0]), float(totals[1]) if areas.in_km2 else None, missing),
    )


def _joined(parts: Sequence[_Drawn]) -> _Drawn:
    return _Drawn(*(np.concatenate(column, axis=-1) for column in zip(*parts)))


def _lowest(keys: Floats, count: int) -> Indexes:
    return np.argpartition(keys, count)[:count] if len(keys) > count else np.arange(len(keys))
