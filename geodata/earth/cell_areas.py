"""The true areas of cells, on the ellipsoid."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, Optional, TypeVar

import numpy as np

from ...core.arrays import Floats, Mask
from .crs import WGS84, in_degrees, on_earth, reference, transform
from .distance import RADIUS_KM, earth_centred, equal_area_heights
from .grid import Grid, Window
from .interpolate import interpolate

_NODE_SPACING_KM = 50
_Maps = TypeVar("_Maps")


class CellAreas:
    """Areas in km², or 1 for every cell of a grid that has no CRS."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self.in_km2 = on_earth(grid.crs)
        self._nodes = None
        if self.in_km2 and not in_degrees(grid.crs):
            self._nodes = _areas_at_nodes(grid)

    def __call__(self, window: Window) -> Floats:
        """Return an array that broadcasts to the window."""
        grid = self._grid
        if self._nodes is not None:
            down, across = np.subtract(self._nodes.shape, 1)
            return interpolate(
                self._nodes,
                (window.row + np.arange(window.rows)) * down / max(grid.rows - 1, 1),
                (window.column + np.arange(window.columns)) * across / max(grid.columns - 1, 1),
            )
        if not self.in_km2:
            return np.ones((1, 1))
        edges = grid.north - (window.row + np.arange(window.rows + 1)) * grid.cell_height
        bands = RADIUS_KM * equal_area_heights(edges)  # In km² for one radian of longitude.
        return -np.diff(bands)[:, None] * np.radians(grid.cell_width)


def cell_side_km(grid: Grid) -> Optional[float]:
    """Return the nominal length of a cell's longer side, if the grid has a CRS."""
    if not on_earth(grid.crs):
        return None
    return max(grid.cell_width, grid.cell_height) * km_per_unit(grid.crs)


def km_per_unit(crs: str) -> float:
    if in_degrees(crs):
        return RADIUS_KM * np.pi / 180
    return float(reference(crs).GetLinearUnits()) / 1000


def _areas_at_nodes(grid: Grid) -> Floats:
    """Measure a coarse lattice of cells. The areas of the others are interpolated."""
    km = km_per_unit(grid.crs)
    down, across = (
        int(np.clip(length * km / _NODE_SPACING_KM, 9, 257))
        for length in (grid.rows * grid.cell_height, grid.columns * grid.cell_width)
    )
    rows = np.linspace(0, grid.rows - 1, down)[:, None]
    columns = np.linspace(0, grid.columns - 1, across)[None]

    def beside(east: float, south: float) -> Floats:
        x, y = grid.x_of(columns + east), grid.y_of(rows + south)
        return earth_centred(*transform(x, y, grid.crs, WGS84))

    sides = beside(0.5, 0) - beside(-0.5, 0), beside(0, 0.5) - beside(0, -0.5)
    areas = np.linalg.norm(np.cross(*sides), axis=-1)
    # The corners of a world map can lie outside the projection.
    return np.where(areas > 0, areas, grid.cell_width * grid.cell_height * km**2)


def area_of(cells: Mask, cell_areas: Floats) -> float:
    """Sum the areas that `CellAreas` gave for a block, over its marked cells."""
    if cell_areas.shape[1] == 1:
        return float((cell_areas[:, 0] * [np.count_nonzero(row) for row in cells]).sum())
    return float(cell_areas.sum(where=cells))


def summing_areas(
    results: Iterable[tuple[Window, _Maps, Any]], totals: Floats
) -> Iterator[tuple[Window, _Maps]]:
    """Pass on each block's maps, and add the areas that come with them to `totals`."""
    for window, maps, areas in results:
        totals += areas
        yield window, maps


def areas_of(block: Grid) -> Floats:
    """Return the areas of a block's cells, which may lie far beyond the edge of its grid."""
    return CellAreas(block)(block.whole)
