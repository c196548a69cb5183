"""The drawn rows that records are compared with: background, and pseudo-absences."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Optional

import numpy as np

from ...core import defaults
from ...core.arrays import Array
from ...core.data.samples import BACKGROUND, PSEUDO_ABSENCE
from ...core.messages import InputError, Progress, tr
from ...geodata.earth.distance import chord_km, earth_centred, in_space
from ...geodata.earth.grid import Grid, Window
from ...geodata.rasters.coverage import require_shared_cell
from ...geodata.rasters.stack import Block, Stack
from ...geodata.source import RasterSource, as_amounts, with_default_crs
from ...geodata.vectors.shapes import Footprint, Shapes
from ..records.records import Records
from . import table
from .priority_draw import Background, Census, Filter, Size, draw_background
from .table import SampleRows


def as_effort(bias: RasterSource, grid: Grid) -> RasterSource:
    """Read a raster as amounts, with 0 a real one, in the grid's CRS unless it has its own."""
    return as_amounts(with_default_crs(bias, grid.crs))


def effort_in(values: Array, bias: RasterSource) -> Array:
    if (values < 0).any():
        message = tr("The bias raster “{name}” has negative values, but effort cannot be negative.")
        raise InputError(message.format(name=bias.name))
    return values


class Drawer:
    """Draws cells of a study area. No cell is drawn that is taken, or drawn twice."""

    census: Census  # Set by the first draw.

    def __init__(self, stack: Stack, taken: Sequence[CellSet], seed: int) -> None:
        self._stack, self._taken, self._seed = stack, list(taken), seed
        self.notes: list[str] = []

    def by_area(self, count: int, progress: Progress) -> SampleRows:
        drawn = self._draw(self._stack, count, lambda block, areas: areas, progress)
        if count and not len(drawn.rows):
            raise InputError(
                tr("Every cell of the study area holds a record. Choose a wider study area.")
            )
        return self._rows(BACKGROUND, drawn)

    def by_bias(
        self, count: int, bias: RasterSource, x: Array, y: Array, progress: Progress
    ) -> SampleRows:
        """Draw in proportion to area × sampling effort. The records are at `x` and `y`."""
        bias = as_effort(bias, self._stack.grid)
        self._check_bias(bias, x, y, progress.part(0, 0))

        uncovered: list[int] = []

        def size(block: Block, areas: Array) -> Array:
            if not block.complete.all():
                land = ~np.isnan(block.layers[:-1]).any(axis=0) & (
                    True if block.inside is None else block.inside
                )
                uncovered.append(np.count_nonzero(land & ~block.complete))
            return areas * effort_in(block.layers[-1], bias)

        drawn = self._draw(
            replace(self._stack, sources=[*self._stack.sources, bias]), count, size, progress
        )
        if share := sum(uncovered) / (sum(uncovered) + drawn.census.cells):
            message = tr(
                "The bias raster “{name}” has no value in {share:.1%} of the study area, so "
                "no background is drawn there."
            ).format(name=bias.name, share=share)
            if share > 0.25:
                raise InputError(
                    message
                    + " "
                    + tr("Widen it, or give the area that it covers as the study area.")
                )
            self.notes.append(message)
        if not len(drawn.rows):
            message = tr(
                "The bias raster “{name}” is 0 in every cell that holds no record. Smooth it."
            )
            raise InputError(message.format(name=bias.name))
        return self._rows(BACKGROUND, replace(drawn, values=drawn.values[:-1]))

    def from_target_group(
        self, count: int, sites: CellSet, name: str, progress: Progress
    ) -> SampleRows:
        """Take each cell of a target group once, whatever its area."""
        drawn = self._draw(
            self._stack, count, lambda block, areas: sites.on(block.window), progress
        )
        if len(drawn.rows) < min(count, defaults.FEWEST_TARGET_CELLS):
            message = tr(
                "The target group “{name}” has {count} cells in the study area, "
                "other than those of "
                "the species, and a background needs at least {fewest}. Give the records of more "
                "species that are searched for in the same way, or map them as a bias raster."
            )
            raise InputError(
                message.format(
                    name=name, count=len(drawn.rows), fewest=defaults.FEWEST_TARGET_CELLS
                )
            )
        return self._rows(table.TARGET_GROUP, drawn)

    def beyond(
        self, count: int, lon: Array, lat: Array, km: float, progress: Progress
    ) -> SampleRows:
        """Draw by area among the cells that are further than a distance from all the points."""
        from scipy.spatial import cKDTree

        grid, records, reach = self._stack.grid, cKDTree(earth_centred(lon, lat)), chord_km(km)

        def is_far(rows: Array, columns: Array) -> Array:
            centres = in_space(grid.x_of(columns), grid.y_of(rows), grid.crs)
            far = np.isfinite(centres).all(axis=1)
            far[far] = records.query(centres[far], distance_upper_bound=reach)[0] > reach
            return far

        drawn = self._draw(self._stack, count, lambda block, areas: areas, progress, is_far)
        if len(drawn.rows) < count:
            message = tr(
                "Only {found:,} cells of the study area are over {km:g} km from every "
                "record, and {count:,} pseudo-absences are wanted."
            )
            message = message.format(found=len(drawn.rows), km=km, count=count)
            if not len(drawn.rows):
                raise InputError(
                    message + " " + tr("Shorten the distance, or widen the study area.")
                )
            self.notes.append(message)
        return self._rows(PSEUDO_ABSENCE, drawn)

    def _draw(
        self,
        stack: Stack,
        count: int,
        size: Size,
        progress: Progress,
        accept: Optional[Filter] = None,
    ) -> Background:
        def free_size(block: Block, areas: Array) -> Array:
            taken = np.logical_or.reduce([cells.on(block.window) for cells in self._taken])
            return size(block, areas) * ~taken

        with stack.open() as reader:
            drawn = draw_background(reader, count, self._seed, free_size, progress, accept)
            self.notes += reader.notes()
            if not drawn.census.cells:
                require_shared_cell(reader, progress.part(1, 1))
        self.census = drawn.census
        # A second draw with the same keys would only pass over the first one's cells.
        self._seed += 1 << 32
        return drawn

    def _rows(self, role: str, drawn: Background) -> SampleRows:
        grid = self._stack.grid
        x, y = grid.x_of(drawn.columns), grid.y_of(drawn.rows)
        self._taken.append(CellSet(grid, x, y))
        return SampleRows(role, x, y, drawn.values, weights=drawn.weights if len(x) else None)

    def _check_bias(self, bias: RasterSource, x: Array, y: Array, progress: Progress) -> None:
        """Effort was spent wherever there is a record, so the raster must not deny it."""
        rows, columns = self._stack.grid.cells_of(x, y)
        with Stack([bias], self._stack.grid).open() as reader:
            effort = reader.at(rows[rows >= 0], columns[rows >= 0], progress)[0]
        if denied := np.count_nonzero(np.isnan(effort) | (effort == 0)):
            message = tr(
                "The bias raster “{name}” is 0, or has no value, under {denied:,} of {total:,} "
                "record cells, so no background is drawn from such places."
            ).format(name=bias.name, denied=denied, total=len(effort))
            if denied > len(effort) / 10:
                raise InputError(
                    message + " " + tr("Use one that is positive wherever someone has searched.")
                )
            self.notes.append(message)


class CellSet:
    """The cells under some points, and under the shapes of some records."""

    def __init__(
        self,
        grid: Grid,
        x: Array,
        y: Array,
        records: Optional[Records] = None,
        used: Optional[Array] = None,
    ) -> None:
        rows, columns = grid.cells_of(x, y)
        order = np.argsort(rows)
        self._grid, self._rows, self._columns = grid, rows[order], columns[order]
        self._shapes = None
        if records is not None and records.shapes and used is not None:
            wkb = records.shapes_among(used)
            self._shapes = Footprint(Shapes(records.name, wkb, records.crs), grid.crs)

    def on(self, window: Window) -> Array:
        marked = np.zeros((window.rows, window.columns), bool)
        if self._shapes is not None:
            marked = self._shapes.covers(self._grid.cut(window))
        near = slice(*self._rows.searchsorted([window.row, window.row + window.rows]))
        down, across = self._rows[near] - window.row, self._columns[near] - window.column
        here = (across >= 0) & (across < window.columns)
        marked[down[here], across[here]] = True
        return marked
