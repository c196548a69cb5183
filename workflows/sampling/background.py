"""The drawn rows that records are compared with: background, and pseudo-absences."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Optional

import numpy as np

from ...core import defaults
from ...core.arrays import Floats, Indexes, Mask
from ...core.data.samples import BACKGROUND, PSEUDO_ABSENCE
from ...core.messages import InputError, Progress, tr
from ...geodata.earth.distance import cartesian, chord_km, earth_centred
from ...geodata.earth.grid import Grid, Window
from ...geodata.rasters.coverage import require_shared_cell
from ...geodata.rasters.stack import Block, Stack
from ...geodata.source import RasterSource, as_continuous, with_default_crs
from ...geodata.vectors.shapes import Footprint, Shapes
from ..records.records import Records
from .priority_draw import Background, Census, Filter, Size, draw_background
from .table import TARGET_GROUP, SampleRows


def as_effort(bias: RasterSource, grid: Grid) -> RasterSource:
    """Read a raster as amounts, in which 0 is a real value, by default in the grid's CRS."""
    return as_continuous(with_default_crs(bias, grid.crs))


def effort_in(values: Floats, bias: RasterSource) -> Floats:
    if (values < 0).any():
        message = tr("The bias raster “{name}” has negative values, but effort cannot be negative.")
        raise InputError(message.format(name=bias.name))
    return values


class BackgroundSampler:
    """Draws cells of a study area. It never draws a taken cell, or the same cell twice."""

    census: Census  # Set by the first draw.

    def __init__(self, stack: Stack, taken: CellSet, seed: int) -> None:
        self.stack = stack
        self._taken = [taken]
        self._seed = seed
        self.notes: list[str] = []
        self.is_by_cell = False

    def by_area(self, count: int, progress: Progress) -> SampleRows:
        return self._anywhere(count, lambda block, areas: areas, progress)

    def by_cell(self, count: int, progress: Progress) -> SampleRows:
        """For an atlas in degrees, whose small cells give a record as surely as its large ones."""
        self.is_by_cell = True
        return self._anywhere(count, lambda block, areas: np.ones(areas.shape), progress)

    def _anywhere(self, count: int, size: Size, progress: Progress) -> SampleRows:
        drawn = self._draw(count, size, progress)
        if count and not len(drawn.rows):
            raise InputError(
                tr("Every cell of the study area holds a record. Choose a wider study area.")
            )
        return self._rows(BACKGROUND, drawn)

    def by_bias(
        self, count: int, bias: RasterSource, x: Floats, y: Floats, progress: Progress
    ) -> SampleRows:
        """Draw in proportion to area × sampling effort. The records are at `x` and `y`."""
        bias = as_effort(bias, self.stack.grid)
        self._check_bias(bias, x, y, progress.part(0, 0))
        uncovered: list[int] = []

        def size(block: Block, areas: Floats) -> Floats:
            if not block.complete.all():
                land = ~np.isnan(block.layers[:-1]).any(axis=0)
                if block.inside is not None:
                    land &= block.inside
                uncovered.append(np.count_nonzero(land & ~block.complete))
            return areas * effort_in(block.layers[-1], bias)

        drawn = self._draw(count, size, progress, extra=[bias])
        if share := sum(uncovered) / (sum(uncovered) + drawn.census.cells):
            message = tr(
                "The bias raster “{name}” has no value in {share:.1%} of the study area, so "
                "no background is drawn there."
            ).format(name=bias.name, share=share)
            remedy = tr("Widen it, or give the area that it covers as the study area.")
            self._warn(message, remedy, is_fatal=share > 0.25)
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
        drawn = self._draw(count, lambda block, areas: sites.on(block.window), progress)
        if len(drawn.rows) < min(count, defaults.FEWEST_TARGET_CELLS):
            message = tr(
                "The target group “{name}” has {count} cells in the study area, other than those "
                "of the species, and a background needs at least {fewest}. Give the records of "
                "more species that are searched for in the same way, or map them as a bias raster."
            )
            fewest = defaults.FEWEST_TARGET_CELLS
            raise InputError(message.format(name=name, count=len(drawn.rows), fewest=fewest))
        return self._rows(TARGET_GROUP, drawn)

    def beyond(
        self, count: int, lon: Floats, lat: Floats, km: float, progress: Progress
    ) -> SampleRows:
        """Draw by area among the cells that are further than a distance from all the points."""
        from scipy.spatial import cKDTree

        grid = self.stack.grid
        records = cKDTree(earth_centred(lon, lat))
        reach = chord_km(km)

        def is_far(rows: Indexes, columns: Indexes) -> Mask:
            centres = cartesian(grid.x_of(columns), grid.y_of(rows), grid.crs)
            far = np.isfinite(centres).all(axis=1)
            far[far] = records.query(centres[far], distance_upper_bound=reach)[0] > reach
            return far

        drawn = self._draw(count, lambda block, areas: areas, progress, is_far)
        if len(drawn.rows) < count:
            message = tr(
                "Only {found:,} cells of the study area are over {km:g} km from every "
                "record, and {count:,} pseudo-absences are wanted."
            ).format(found=len(drawn.rows), km=km, count=count)
            remedy = tr("Shorten the distance, or widen the study area.")
            self._warn(message, remedy, is_fatal=not len(drawn.rows))
        return self._rows(PSEUDO_ABSENCE, drawn)

    def _draw(
        self,
        count: int,
        size: Size,
        progress: Progress,
        accept: Optional[Filter] = None,
        extra: Sequence[RasterSource] = (),  # Layers to read after the predictors.
    ) -> Background:
        def free_size(block: Block, areas: Floats) -> Floats:
            taken = np.logical_or.reduce([cells.on(block.window) for cells in self._taken])
            return size(block, areas) * ~taken

        with replace(self.stack, sources=[*self.stack.sources, *extra]).open() as reader:
            drawn = draw_background(reader, count, self._seed, free_size, progress, accept)
            self.notes += reader.notes()
            if not drawn.census.cells:
                require_shared_cell(reader, progress.part(1, 1))
        self.census = drawn.census
        # With the same seed, a second draw would depend on the first.
        self._seed += 1 << 32
        return drawn

    def _rows(self, role: str, drawn: Background) -> SampleRows:
        grid = self.stack.grid
        x, y = grid.x_of(drawn.columns), grid.y_of(drawn.rows)
        self._taken.append(CellSet(grid, x, y))
        return SampleRows(role, x, y, drawn.values, weights=drawn.weights if len(x) else None)

    def _check_bias(self, bias: RasterSource, x: Floats, y: Floats, progress: Progress) -> None:
        """Effort was spent wherever there is a record, so the raster should be positive there."""
        rows, columns = self.stack.grid.cells_of(x, y)
        with Stack([bias], self.stack.grid).open() as reader:
            effort = reader.at(rows[rows >= 0], columns[rows >= 0], progress)[0]
        if unsearched := np.count_nonzero(np.isnan(effort) | (effort == 0)):
            message = tr(
                "The bias raster “{name}” is 0, or has no value, under {denied:,} of {total:,} "
                "record cells, so no background is drawn from such places."
            ).format(name=bias.name, denied=unsearched, total=len(effort))
            remedy = tr("Use one that is positive wherever someone has searched.")
            self._warn(message, remedy, is_fatal=unsearched > len(effort) / 10)

    def _warn(self, problem: str, remedy: str, is_fatal: bool) -> None:
        if is_fatal:
            raise InputError(f"{problem} {remedy}")
        self.notes.append(problem)


class CellSet:
    """The cells under some points, and under the shapes of some records."""

    def __init__(
        self,
        grid: Grid,
        x: Floats,
        y: Floats,
        records: Optional[Records] = None,
        used: Optional[Mask] = None,
    ) -> None:
        rows, columns = grid.cells_of(x, y)
        order = np.argsort(rows)
        self._grid = grid
        self._rows, self._columns = rows[order], columns[order]
        self._shapes = None
        if records is not None and records.shapes and used is not None:
            wkb = records.shapes_among(used)
            self._shapes = Footprint(Shapes(records.name, wkb, records.crs), grid.crs)

    def on(self, window: Window) -> Mask:
        marked = np.zeros((window.rows, window.columns), bool)
        if self._shapes is not None:
            marked = self._shapes.covers(self._grid.cut(window))
        near = slice(*self._rows.searchsorted([window.row, window.row + window.rows]))
        down, across = self._rows[near] - window.row, self._columns[near] - window.column
        here = (across >= 0) & (across < window.columns)
        marked[down[here], across[here]] = True
        return marked
