"""The one raster loop: aligned blocks of many layers, worked on by several threads."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import copy_context
from dataclasses import dataclass
from typing import Callable, Optional, TypeVar

import numpy as np

from ...core import defaults
from ...core.arrays import Floats, Indexes, Mask
from ...core.messages import SILENT, InputError, Progress, tr
from ...core.threads import thread_count
from ..earth.grid import Grid, Window
from ..source import RasterSource
from ..vectors.shapes import Footprint
from .align import Aligner, Readable
from .band import Band
from .blocks import block_edges, edges_onto, joined_for_margin, parts_by_block, reach_onto, windows
from .derived import MOST_VALUES, derived_aligner
from .handles import Handles

Result = TypeVar("Result")
_MOST_THREADS = 8


@dataclass(frozen=True)
class Block:
    """Its arrays cover the window, and the stack's margin around it."""

    window: Window
    layers: Sequence[Floats]  # In the order of the sources, with NaN for missing.
    inside: Optional[Mask]  # Where the footprint is, if the stack has one.
    complete: Mask  # Inside, and with a value in every layer.
    margin: tuple[int, int] = (0, 0)

    @property
    def inner(self) -> tuple[slice, slice]:
        """Return where the window lies in the arrays."""
        return self.window._replace(row=self.margin[0], column=self.margin[1]).slices

    def missing_counts(self) -> Indexes:
        """Count the cells inside that each layer lacks."""
        if self.complete.all():
            return np.zeros(len(self.layers), np.int64)
        inside = True if self.inside is None else self.inside
        return np.array([np.count_nonzero(np.isnan(layer) & inside) for layer in self.layers])


@dataclass(frozen=True)
class Part:
    """One layer's cells in a block. The layer has no value in the rest of the block."""

    number: int  # Of its source.
    place: tuple[slice, slice]  # Within the block.
    values: Floats  # With NaN for missing.


@dataclass(frozen=True)
class Stack:
    """Sources seen on one grid. Neither threads nor block size change any value."""

    sources: Sequence[RasterSource]
    grid: Grid
    footprint: Optional[Footprint] = None
    threads: Optional[int] = None
    block_cells: Optional[int] = None
    # The rows and columns that `map` adds on each side of a block. They hold what the sources
    # have there: beyond the grid's edge too, and across the date line.
    margin: tuple[int, int] = (0, 0)

    @contextmanager
    def open(self) -> Iterator[StackReader]:
        reader = StackReader(self)
        try:
            yield reader
        finally:
            reader.close()


class StackReader:
    def __init__(self, stack: Stack) -> None:
        self.stack = stack
        self._handles = Handles()
        try:
            self._bands = [Band(source, self._handles) for source in stack.sources]
        finally:
            self._handles.close()  # This thread reads no cells.
        by_grid: dict[Grid, list[Band]] = defaultdict(list)
        for band in self._bands:
            by_grid[band.source.grid].append(band)
        self._aligners = [Aligner(bands, stack.grid) for bands in by_grid.values()]
        edges = block_edges(stack.grid, stack.sources, stack.block_cells)
        self._edges = joined_for_margin(edges, stack.margin)
        self._threads = stack.threads or thread_count(_MOST_THREADS)
        self._pool = ThreadPoolExecutor(self._threads)

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)
        self._handles.close()

    def map(
        self,
        work: Callable[[Block], Result],
        progress: Progress = SILENT,
        windows: Optional[Sequence[Window]] = None,
    ) -> Iterator[Result]:
        """Yield the result of `work` on each block, in reading order."""
        if windows is None:
            windows = self.all_windows()
        yield from self._in_order(lambda w: self._run(work, w, progress), windows, progress)

    def map_parts(
        self, work: Callable[[Window, Iterator[Part]], Result], progress: Progress = SILENT
    ) -> Iterator[Result]:
        """Do as `map`, but give `work` one layer at a time, and only where the layer reaches.

        So memory does not grow with the number of layers. The footprint is not applied.
        """
        grid = self.stack.grid
        windows = self.all_windows()
        aligners = [Aligner([band], grid) for band in self._bands]
        wanted = parts_by_block(grid, [source.grid for source in self.stack.sources], self._edges)

        def parts(block: Window) -> Iterator[Part]:
            path = ""
            for number, window in wanted.get(block, ()):
                progress.check()
                if path != self.stack.sources[number].path:  # Bands can share decoded tiles.
                    path = self.stack.sources[number].path
                    self._handles.drop_cache()
                (values,) = aligners[number].read(grid.cut(window), self._between_reads(progress))
                within = window._replace(
                    column=window.column - block.column, row=window.row - block.row
                )
                yield Part(number, within.slices, values)
            self._handles.drop_cache()

        yield from self._in_order(lambda block: work(block, parts(block)), windows, progress)

    def map_onto(
        self,
        target: Grid,
        derive: Callable[[Block], Floats],
        count: int,
        progress: Progress = SILENT,
    ) -> Iterator[tuple[Window, Floats]]:
        """Derive `count` layers on the stack's own cells, and yield them aligned to `target`.

        The layers have no margin. Only the cells that the target needs are read.
        """
        own = self.stack.grid
        aligner = derived_aligner(lambda w: self._run(derive, w, progress), count, own, target)
        edges = edges_onto(target, own, self.stack.sources, MOST_VALUES // count)
        reach = reach_onto(target, own)

        def aligned(window: Window) -> tuple[Window, Floats]:
            if not window.meets(reach):
                return window, np.full((count, window.rows, window.columns), np.nan, np.float32)
            return window, np.array(aligner.read(target.cut(window), progress.check))

        yield from self._in_order(aligned, _windows_within_limit(target, edges), progress)

    def all_windows(self) -> list[Window]:
        return _windows_within_limit(self.stack.grid, self._edges)

    def at(self, rows: Indexes, columns: Indexes, progress: Progress = SILENT) -> Floats:
        """Return the layers' values in some cells, with shape (layers, cells)."""
        values = np.empty((len(self._bands), len(rows)))
        if not len(rows):
            return values
        down, across = self._edges
        blocks = down.searchsorted(rows, "right") * len(across)
        blocks += across.searchsorted(columns, "right")
        order = np.argsort(blocks)
        batches = np.split(order, np.flatnonzero(np.diff(blocks[order])) + 1)
        wanted = {Window.around(rows[batch], columns[batch]): batch for batch in batches}

        def pick(block: Block) -> list[Floats]:
            batch = wanted[block.window]
            cells = rows[batch] - block.window.row, columns[batch] - block.window.column
            return [layer[block.inner][cells] for layer in block.layers]

        for picked, batch in zip(self.map(pick, progress, list(wanted)), batches):
            values[:, batch] = picked
        return values

    def notes(self) -> list[str]:
        """Say which values were not taken as they are stored, and which layers are circular."""
        return [note for band in self._bands for note in band.notes()]

    def _in_order(
        self, task: Callable[[Window], Result], windows: Sequence[Window], progress: Progress
    ) -> Iterator[Result]:
        pending: deque[Future[Result]] = deque()
        ahead = 4 * self._threads
        for index in range(len(windows) + ahead):
            if index < len(windows):
                # The context holds the run's datum transformations.
                pending.append(self._pool.submit(copy_context().run, task, windows[index]))
            if index >= ahead:
                result = pending.popleft().result()
                progress.update((index - ahead + 1) / len(windows))
                yield result

    def _between_reads(self, progress: Progress) -> Callable[[], None]:
        def pause() -> None:
            self._handles.drop_cache()
            progress.check()

        return pause

    def _run(self, work: Callable[[Block], Result], window: Window, progress: Progress) -> Result:
        between_reads = self._between_reads(progress)
        margin = self.stack.margin
        grid = self.stack.grid.cut(window.grown(*margin))
        footprint = self.stack.footprint
        inside = None if footprint is None else footprint.covers(grid)
        if inside is not None and not inside.any():
            blank = np.full(grid.shape, np.nan, np.float32)
            return work(Block(window, [blank] * len(self._bands), inside, inside, margin))
        read: dict[Readable, Floats] = {}
        for aligner in self._aligners:
            read.update(zip(aligner.bands, aligner.read(grid, between_reads)))
            between_reads()
        layers = [read[band] for band in self._bands]
        missing = np.zeros(grid.shape, bool) if inside is None else ~inside
        for layer in layers:
            missing |= np.isnan(layer)
        return work(Block(window, layers, inside, ~missing, margin))


def _windows_within_limit(grid: Grid, edges: tuple[Indexes, Indexes]) -> list[Window]:
    if grid.size > defaults.MOST_CELLS:
        raise InputError(
            tr(
                "The area has {cells:,} cells, and the limit is {most:,}. Choose a "
                "smaller area, or a coarser grid (GRID)."
            ).format(cells=grid.size, most=defaults.MOST_CELLS)
        )
    return windows(*edges)
