"""A surface of sampling effort, from the records of a target group."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Optional

import numpy as np

from ...core.arrays import Array, Floats, Indexes
from ...core.messages import SILENT, InputError, Progress, tr
from ...geodata.earth.cell_areas import CellAreas, km_per_unit
from ...geodata.earth.crs import in_degrees, on_earth, transform
from ...geodata.earth.grid import Grid, Window
from ...geodata.earth.interpolate import interpolate
from ...geodata.files.staging import PathLike, Staging
from ...geodata.rasters.coverage import cut_to_shapes, require_shared_cell
from ...geodata.rasters.stack import Block, Stack, StackReader
from ...geodata.rasters.style import write_ramp_style
from ...geodata.rasters.writer import NODATA, RasterFile, write_raster
from ...geodata.source import RasterSource
from ...geodata.vectors.shapes import Shapes
from ..predictors.prepare import with_one_crs
from ..records import filters
from ..records.checks import CheckedLedger, Checks
from ..records.geometry import every_point
from ..records.gross_errors import screen_target_group
from ..records.ledger import Ledger
from ..records.records import Records
from .place_records import none_usable, refuse_swapped

_FLOOR = 0.01  # Of the mean effort: a record is possible anywhere.
_MOST_NODES = 2_000_000


@dataclass(frozen=True)
class Effort:
    sites: int
    bandwidth_km: Optional[float]  # None where the grid has no CRS.
    ledger: CheckedLedger


def write_effort(
    records: Records,
    template: RasterSource,
    path: PathLike,
    bandwidth_km: Optional[float] = None,
    mask: Optional[Shapes] = None,
    progress: Progress = SILENT,
    checks: Checks = Checks(),
) -> Effort:
    """Write the smoothed density of distinct sites per area of land, scaled to at most 1."""
    (template,), records = with_one_crs([template], records)
    if bandwidth_km is not None and not on_earth(template.grid.crs):
        message = tr(
            "“{name}” has no CRS, so a bandwidth in km has no meaning. Assign "
            "one, or leave it unset."
        )
        raise InputError(message.format(name=template.name))
    grid, footprint = cut_to_shapes(template.grid, mask)
    ledger = screen_target_group(records, checks, grid.crs)
    filters.merge_duplicates(records, ledger)
    with Staging([template.path]) as staging, Stack([template], grid, footprint).open() as reader:
        staged = staging.path(path)
        rows, columns = _sites(records, ledger, reader, progress.part(0, 0.2))
        kernel = _Kernel(grid, rows, columns, bandwidth_km)
        effort = kernel.density(reader, progress.part(0.2, 0.6))
        blocks = kernel.blocks(effort, reader, progress.part(0.6, 1))
        write_raster(RasterFile(staged, [tr("Sampling effort")]), grid, blocks)
        write_ramp_style(staged, 1.0)
    return Effort(len(rows), kernel.bandwidth if on_earth(grid.crs) else None, ledger)


def _sites(
    records: Records, ledger: Ledger, reader: StackReader, progress: Progress
) -> tuple[Indexes, Indexes]:
    """Return the row and column of each place that has data."""
    grid = reader.stack.grid
    (template,) = reader.stack.sources
    offered = np.flatnonzero(ledger.used)
    source, x, y = every_point(records, ledger.used)
    rows, columns = grid.cells_of(*transform(x, y, records.crs, grid.crs))
    kept = rows >= 0
    kept[rows >= 0] = ~np.isnan(reader.at(rows[kept], columns[kept], progress)[0])
    reason = tr("no value in “{name}”").format(name=template.name)
    ledger.drop(np.setdiff1d(offered, source[kept]), reason)
    with Stack([template], template.grid).open() as whole:
        refuse_swapped(records, offered, int(ledger.used.sum()), whole, progress.part(1, 1))
    if not kept.any():
        require_shared_cell(reader, progress.part(1, 1))
        raise none_usable(records, ledger, grid)
    return rows[kept], columns[kept]


class _Kernel:
    """A Gaussian kernel, applied on a lattice of nodes a few times finer than its width."""

    def __init__(
        self, grid: Grid, rows: Indexes, columns: Indexes, bandwidth: Optional[float]
    ) -> None:
        self._grid = grid
        self._areas = CellAreas(grid)
        self._height = height = self._cell_height(int(np.median(rows)), int(np.median(columns)))
        if bandwidth is None:  # Half of Scott's rule, which would smooth towns and roads away.
            spread = np.sqrt((np.var(rows * height) + np.var(columns * self._widths(rows))) / 2)
            bandwidth = max(float(spread) * len(rows) ** (-1 / 6) / 2, 2 * height)
        self.bandwidth = bandwidth
        least_step = int(np.ceil(np.sqrt(grid.size / _MOST_NODES)))
        self._step = step = max(1, int(bandwidth / height / 4), least_step)
        self._counts = np.zeros((-(-grid.rows // step), -(-grid.columns // step)))
        np.add.at(self._counts, (rows // step, columns // step), 1)

    def density(self, reader: StackReader, progress: Progress) -> Floats:
        """Divide by the land under the kernel, or coasts would seem less searched."""
        land = np.zeros_like(self._counts)
        for place, areas in reader.map(self._land, progress):
            land[place] += areas
        near = self._smooth(land, progress)
        counts = self._smooth(self._counts, progress)
        effort = np.divide(counts, near, out=np.zeros_like(land), where=near > 0)
        effort = np.maximum(effort, _FLOOR * self._counts.sum() / land.sum())
        return np.pad(effort / effort[land > 0].max(), 1, mode="edge")

    def blocks(
        self, effort: Floats, reader: StackReader, progress: Progress
    ) -> Iterator[tuple[Window, Floats]]:
        def spread(block: Block) -> tuple[Window, Floats]:
            rows, columns = (
                (np.arange(s.start, s.stop) + 0.5) / self._step + 0.5 for s in block.window.slices
            )
            first = int(rows[0])
            values = interpolate(effort[first : int(rows[-1]) + 2], rows - first, columns)
            return block.window, np.where(block.complete, np.minimum(values, 1), NODATA)

        return reader.map(spread, progress)

    def _land(self, block: Block) -> tuple[tuple[slice, ...], Floats]:
        areas: Floats = self._areas(block.window) * block.complete
        place = []
        for axis, cells in enumerate(block.window.slices):
            nodes = np.arange(cells.start, cells.stop) // self._step
            areas = np.add.reduceat(areas, np.unique(nodes, return_index=True)[1], axis)
            place.append(slice(nodes[0], nodes[-1] + 1))
        return tuple(place), areas

    def _smooth(self, values: Floats, progress: Progress) -> Floats:
        from scipy.ndimage import gaussian_filter1d

        def blur(lines: Floats, cell: float, mode: str) -> Floats:
            sigma = min(self.bandwidth / cell / self._step, len(lines))
            return gaussian_filter1d(lines, max(sigma, 0.1), axis=0, mode=mode)

        rows = np.minimum((np.arange(len(values)) + 0.5) * self._step - 0.5, self._grid.rows - 1)
        mode = "wrap" if self._grid.circles_the_globe else "constant"
        across = []
        for line, width in zip(values, self._widths(rows)):
            progress.check()
            across.append(blur(line, width, mode))
        return blur(np.array(across), self._height, "constant")

    def _cell_height(self, row: int, column: int) -> float:
        """Return km, or map units where there is no CRS."""
        grid = self._grid
        if in_degrees(grid.crs):
            return grid.cell_height * km_per_unit(grid.crs)
        if not on_earth(grid.crs):
            return grid.cell_height
        area = self._areas(Window(column, row, 1, 1)).item()
        return float(np.sqrt(area * grid.cell_height / grid.cell_width))

    def _widths(self, rows: Array) -> Floats:
        grid = self._grid
        widths = np.full(len(rows), self._height * grid.cell_width / grid.cell_height)
        if in_degrees(grid.crs):
            widths *= np.maximum(np.cos(np.radians(grid.y_of(rows))), 1e-3)
        return widths
