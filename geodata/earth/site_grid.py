"""A fixed grid of coarse cells. Shared results may reveal a record's cell, but not its site."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from typing import Optional

import numpy as np

from ...core import defaults
from ...core.arrays import Floats
from ...core.longitudes import wrap
from .cell_areas import cell_side_km, km_per_unit
from .crs import WGS84, on_earth, transform
from .grid import Grid

# Cells of these sizes fit between the poles, and around the globe.
_WHOLE_DEGREES = (1, 2, 3, 5, 6, 9, 10, 15, 18, 30, 45, 90)
# With no CRS, coordinates below this may be degrees. Larger ones are taken for metres.
_MOST_DEGREES = 1000
_NUDGE = 1e-9  # Keeps a point on an edge in one cell, whatever the rounding error.


@dataclass(frozen=True)
class SiteGrid:
    """Square cells that start at zero: in WGS 84, or in plain coordinates."""

    crs: str
    size: float

    @classmethod
    def default_for(cls, grid: Grid) -> SiteGrid:
        if on_earth(grid.crs):
            return cls(WGS84, defaults.SITE_DEGREES)
        may_be_degrees = max(map(abs, grid.bounds)) < _MOST_DEGREES
        return cls(grid.crs, defaults.SITE_DEGREES if may_be_degrees else defaults.SITE_MAP_UNITS)

    @property
    def side(self) -> float:
        """A cell's height in km, or in map units where there is no CRS."""
        return self.size * km_per_unit(WGS84) if on_earth(self.crs) else self.size

    def cell_area(self, x: Floats, y: Floats, crs: str) -> float:
        """Return the area of the smallest cell that holds a point, in the square of `side`."""
        if not on_earth(self.crs):
            return self.side**2
        lat = self.occupied(x, y, crs)[1]
        return self.side**2 * float(np.cos(np.radians(lat)).min(initial=1))

    def occupied(self, x: Floats, y: Floats, crs: str) -> tuple[Floats, Floats]:
        """Return the centres of the cells that hold points, each once and in order.

        >>> lon, lat = np.array([190.2, -169.9]), np.array([4.1, 4.9])
        >>> np.ravel(SiteGrid(WGS84, 1).occupied(lon, lat, WGS84)).tolist()
        [-169.5, 4.5]
        """
        x, y = transform(x, y, crs, self.crs)
        if on_earth(self.crs):
            x = wrap(x, -180 - _NUDGE * self.size)
            y = np.minimum(y, 90 - self.size / 2)
        cells = np.floor(np.column_stack([x, y]) / self.size + _NUDGE)
        cells = np.unique(cells[np.isfinite(cells).all(axis=1)], axis=0)
        east, north = ((cells + 0.5) * self.size).round(6).T
        return east, north

    def corners(self, x: Floats, y: Floats, crs: str) -> tuple[Floats, Floats]:
        """Return the corners of the cells that hold points, in the points' CRS."""
        east, north = self.occupied(x, y, crs)
        # Just inside, so that no corner jumps to the far side of a world map.
        half = self.size * (0.5 - _NUDGE)
        east = np.concatenate([east - half, east + half] * 2)
        north = np.concatenate([north - half] * 2 + [north + half] * 2)
        x, y = transform(east, north, self.crs, crs)
        return x[np.isfinite(x)], y[np.isfinite(x)]

    def no_finer_than(self, grid: Grid) -> SiteGrid:
        """Widen the cells tenfold, and past 1° by whole degrees, to hold a cell of the grid."""
        least = 0.999 * (cell_side_km(grid) or max(grid.cell_width, grid.cell_height))
        wider = self
        while wider.side < least:
            if on_earth(self.crs) and wider.size >= 1:
                sizes = [size for size in _WHOLE_DEGREES if size > wider.size]
                if not sizes:
                    break
                wider = replace(wider, size=float(sizes[0]))
            else:
                wider = replace(wider, size=round(wider.size * 10, 6))
        return wider

    def over(self, grid: Grid) -> Optional[Grid]:
        """Return the whole cells that cover a grid, if it has a place on Earth."""
        bounds = grid.bounds_in(self.crs)
        if bounds is None:
            return None
        size = self.size
        west, south = (math.floor(edge / size + _NUDGE) for edge in bounds[:2])
        east, north = (math.ceil(edge / size - _NUDGE) for edge in bounds[2:])
        columns = min(east - west, round(360 / size)) if on_earth(self.crs) else east - west
        corner = round(west * size, 6), round(north * size, 6)
        return Grid(self.crs, *corner, size, size, columns, north - south)
