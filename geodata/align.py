"""Reading bands onto another grid, on the fly.

A cell takes the value at its centre. Where the source is finer, it takes the mean of
the source's cells, or their commonest class. Values are cleaned before they are moved.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Callable, Optional

import numpy as np
from osgeo import gdal, gdal_array

from ..core.arrays import Array
from ..core.messages import tr
from .band import Band
from .crs import in_degrees, reference, same_crs, transform
from .errors import check, failing_as
from .grid import Bounds, Grid, Window
from .lattice import interpolate

_MOST_CELLS = 1 << 22  # Of a source, in one read.
_NODE_STEP = 16


class Aligner:
    """Serves the bands that share one source grid, and so the work of locating cells."""

    def __init__(self, bands: Sequence[Band], target: Grid) -> None:
        self.bands = bands
        self._source = bands[0].source.grid
        self._reprojects = not same_crs(self._source.crs, target.crs)
        sides = target.cell_size_in(self._source)
        self.coarsens = sides[0] * sides[1] > 1.5 if self._reprojects else max(sides) > 1.01

    def read(self, block: Grid, between_reads: Callable[[], None]) -> list[Array]:
        if self.coarsens:
            layers = self._aggregated(block, between_reads)
        elif self._reprojects:
            layers = self._reprojected(block)
        else:
            layers = self._resampled(block)
        if layers is not None:
            return layers
        # The block reaches too much of the source for one read.
        axis = int(block.columns > block.rows)
        halves = []
        for window in _halves(block, axis):
            halves.append(self.read(block.cut(window), between_reads))
            between_reads()
        return [np.concatenate(pair, axis) for pair in zip(*halves)]

    def _resampled(self, block: Grid) -> list[Array]:
        source = self._source
        rows = np.floor(source.row_position(block.y_of(np.arange(block.rows))))
        columns = np.floor(source.column_position(block.x_of(np.arange(block.columns))))
        runs = [(r, c) for r in _runs(rows, source.rows) for c in _runs(columns, source.columns)]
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

    def _reprojected(self, block: Grid) -> Optional[list[Array]]:
        rows, columns = self._locate(block)
        inside = (rows >= 0) & (rows < self._source.rows)
        inside &= (columns >= 0) & (columns < self._source.columns)
        layers = [np.full(block.shape, np.nan, band.dtype) for band in self.bands]
        if not inside.any():
            return layers
        rows, columns = rows[inside].astype(np.intp), columns[inside].astype(np.intp)
        window = Window.around(rows, columns)
        if window.rows * window.columns > _MOST_CELLS:
            return None
        cells = (rows - window.row) * window.columns + (columns - window.column)
        for layer, band in zip(layers, self.bands):
            layer[inside] = band.read(window).take(cells)
        return layers

    def _locate(self, block: Grid) -> list[Array]:
        """Return where each centre lies in the source, in rows and columns.

        Most are interpolated. Those too near a cell's edge to be sure of are
        transformed exactly, so the answer is the exact one whatever the block.
        """
        source = self._source

        def exact(rows: Array, columns: Array) -> tuple[Array, Array]:
            x, y = transform(block.x_of(columns), block.y_of(rows), block.crs, source.crs)
            return source.row_position(y), source.column_position(x)

        rows, columns = (np.arange(count) / _NODE_STEP for count in block.shape)
        half_rows, half_columns = (np.arange(0, int(v[-1]) + 1.1, 0.5) for v in (rows, columns))
        checks = exact(half_rows[:, None] * _NODE_STEP, half_columns[None] * _NODE_STEP)
        places, unsure = [], np.zeros(block.shape, bool)
        for truth in checks:
            nodes = truth[::2, ::2]
            error = np.abs(interpolate(nodes, half_rows, half_columns) - truth).max()
            place = interpolate(nodes, rows, columns)
            unsure |= ~(np.abs(place - np.rint(place)) > 2 * error + 1e-7)
            places.append(place)
        for place, truth in zip(places, exact(*unsure.nonzero())):
            place[unsure] = truth
        return places

    def _aggregated(self, block: Grid, between_reads: Callable[[], None]) -> Optional[list[Array]]:
        pieces = self._pieces(block)
        if block.size > 1 and sum(piece.size for _, piece in pieces) > _MOST_CELLS:
            return None
        layers = [np.full(block.shape, np.nan, band.dtype) for band in self.bands]
        for layer, band in zip(layers, self.bands):
            for window, piece in pieces:
                method = gdal.GRA_Mode if band.source.categorical else gdal.GRA_Average
                warped = self._warp(band.read(window), piece, block, method)
                np.copyto(layer, warped, where=np.isnan(layer))
        between_reads()
        return layers

    def _pieces(self, block: Grid) -> list[tuple[Window, Grid]]:
        """Return the source's windows under a block, each placed where the block is."""
        source, bounds = self._source, block.bounds_in(self._source.crs)
        if bounds is None:
            return []
        pad_x = source.cell_width + (bounds.east - bounds.west) / 200
        pad_y = source.cell_height + (bounds.north - bounds.south) / 200
        bounds = Bounds(*np.add(bounds, (-pad_x, -pad_y, pad_x, pad_y)).tolist())
        pieces = []
        for turn in (0, -360, 360) if in_degrees(source.crs) else (0,):
            placed = replace(source, crs="", west=source.west + turn)
            if piece := placed.crop(bounds):
                column = round((piece.west - placed.west) / source.cell_width)
                row = round((placed.north - piece.north) / source.cell_height)
                window = Window(column, row, piece.columns, piece.rows)
                pieces.append((window, replace(piece, crs=source.crs)))
        return pieces

    def _warp(self, values: Array, source: Grid, target: Grid, method: int) -> Array:
        warped = np.full(target.shape, np.nan, values.dtype)
        with failing_as(tr("The rasters cannot be aligned to one grid.")):
            datasets = [
                in_memory(array, grid, self._reprojects)
                for array, grid in ((np.ascontiguousarray(values), source), (warped, target))
            ]
            for dataset in datasets:
                dataset.GetRasterBand(1).SetNoDataValue(np.nan)
            check(gdal.ReprojectImage(*datasets, None, None, method, 0, 0.001) == 0)
            datasets[1].FlushCache()
        return warped


def in_memory(values: Array, grid: Grid, with_crs: bool = False) -> Any:
    """Show an array to GDAL as a dataset, without a copy."""
    dataset = gdal_array.OpenArray(values)
    dataset.SetGeoTransform(grid.geotransform)
    if with_crs:
        dataset.SetSpatialRef(reference(grid.crs))
    return dataset


def _runs(indexes: Array, count: int) -> list[slice]:
    """Split where indexes leave the source, or jump back across the date line."""
    inside = (indexes >= 0) & (indexes < count)
    breaks = np.flatnonzero((np.diff(indexes) < 0) | (inside[1:] != inside[:-1])) + 1
    edges = [0, *breaks.tolist(), len(indexes)]
    return [slice(start, stop) for start, stop in zip(edges, edges[1:]) if inside[start]]


def _pick(band: Band, rows: Array, columns: Array) -> Array:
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
