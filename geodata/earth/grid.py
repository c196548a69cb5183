"""North-up grids of cells, and windows on them."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from typing import NamedTuple, Optional

import numpy as np

from ...core.arrays import Array, Floats, Indexes, Mask
from ...core.data.grid_facts import GridFacts
from ...core.longitudes import unwrap, wrap
from .crs import in_degrees, same_crs, transform, turns

# Within this share of a cell, a point counts as on an edge, so rounding moves no record.
SNAP = 1e-6
# Bounds that pass an edge by less than this share of a cell do not include the next cell.
_SLIVER = 0.02


class Window(NamedTuple):
    column: int
    row: int
    columns: int
    rows: int

    @property
    def slices(self) -> tuple[slice, slice]:
        rows = slice(self.row, self.row + self.rows)
        return rows, slice(self.column, self.column + self.columns)

    def meets(self, other: Window) -> bool:
        sides = zip(self.slices, other.slices)
        return all(max(a.start, b.start) < min(a.stop, b.stop) for a, b in sides)

    def grown(self, rows: int, columns: int) -> Window:
        """Add so many rows above and below, and so many columns on each side."""
        corner = self.column - columns, self.row - rows
        return Window(*corner, self.columns + 2 * columns, self.rows + 2 * rows)

    @staticmethod
    def around(rows: Array, columns: Array) -> Window:
        column, row = int(columns.min()), int(rows.min())
        return Window(column, row, int(columns.max()) - column + 1, int(rows.max()) - row + 1)


class Bounds(NamedTuple):
    west: float
    south: float
    east: float
    north: float


@dataclass(frozen=True)
class Grid(GridFacts):
    @property
    def shape(self) -> tuple[int, int]:
        return self.rows, self.columns

    @property
    def size(self) -> int:
        return self.rows * self.columns

    @property
    def whole(self) -> Window:
        return Window(0, 0, self.columns, self.rows)

    @property
    def bounds(self) -> Bounds:
        south = self.north - self.rows * self.cell_height
        return Bounds(self.west, south, self.west + self.columns * self.cell_width, self.north)

    @property
    def geotransform(self) -> tuple[float, ...]:
        return self.west, self.cell_width, 0.0, self.north, 0.0, -self.cell_height

    @property
    def circles_the_globe(self) -> bool:
        return in_degrees(self.crs) and (self.columns + 0.5) * self.cell_width > 360

    def x_of(self, columns: Array) -> Floats:
        """Return the x of cell centres."""
        return self.west + (columns + 0.5) * self.cell_width

    def y_of(self, rows: Array) -> Floats:
        return self.north - (rows + 0.5) * self.cell_height

    def column_position(self, x: Floats) -> Floats:
        """Return distances from the west edge in cells. Their floor is the column."""
        if in_degrees(self.crs):
            spare = max(360 - self.columns * self.cell_width, 0) / 2
            x = wrap(x, self.west - spare - SNAP * self.cell_width)
        return (x - self.west) / self.cell_width + SNAP

    def row_position(self, y: Floats) -> Floats:
        return (self.north - y) / self.cell_height + SNAP

    def cells_of(self, x: Floats, y: Floats) -> tuple[Array, Array]:
        """Return each point's row and column, or -1 for both where it is off the grid."""
        rows, columns = self.row_position(y), self.column_position(x)
        # The south and east edges belong to the grid, as the other two do.
        inside = (rows >= 0) & (rows <= self.rows + 2 * SNAP)
        inside &= (columns >= 0) & (columns <= self.columns + 2 * SNAP)
        return (
            np.where(inside, np.minimum(rows, self.rows - 1), -1).astype(np.intp),
            np.where(inside, np.minimum(columns, self.columns - 1), -1).astype(np.intp),
        )

    def holds(self, rows: Array, columns: Array) -> Mask:
        """Mark the positions that lie on the grid."""
        return (rows >= 0) & (rows < self.rows) & (columns >= 0) & (columns < self.columns)

    def cell_numbers(self, x: Floats, y: Floats) -> Indexes:
        """Number each point's cell in reading order. Off the grid, it is negative."""
        rows, columns = self.cells_of(x, y)
        return rows * self.columns + columns

    def cut(self, window: Window) -> Grid:
        return replace(
            self,
            west=self.west + window.column * self.cell_width,
            north=self.north - window.row * self.cell_height,
            columns=window.columns,
            rows=window.rows,
        )

    def crop(self, bounds: Bounds) -> Optional[Grid]:
        """Return the cells that the bounds reach. On a global grid they may cross 180°."""
        top, bottom = _span(self.north - bounds.north, self.north - bounds.south, self.cell_height)
        top, bottom = max(top, 0), min(bottom, self.rows)
        spans = [
            _span(bounds.west + turn - self.west, bounds.east + turn - self.west, self.cell_width)
            for turn in turns(self.crs)
        ]
        spans = [(left, right) for left, right in spans if right > 0 and left < self.columns]
        if not spans or bottom <= top:
            return None
        left, right = spans[0]
        if not (self.circles_the_globe and right - left < self.columns):
            left = max(min(left for left, _ in spans), 0)
            right = min(max(right for _, right in spans), self.columns)
        part = self.cut(Window(left, top, right - left, bottom - top))
        if in_degrees(self.crs) and part.columns < self.columns and part.west >= 180:
            return replace(part, west=part.west - 360)
        return part

    def bounds_in(self, crs: str) -> Optional[Bounds]:
        """Return bounds in another CRS that hold this grid, or what part of it fits."""
        if same_crs(self.crs, crs):
            return self.bounds
        west, south, east, north = self.bounds
        lattice = np.linspace(west, east, 41)[None], np.linspace(south, north, 41)[:, None]
        x, y = transform(*lattice, self.crs, crs)
        x, y = x[np.isfinite(x)], y[np.isfinite(x)]
        if not len(x):
            return None
        if in_degrees(crs):
            x = unwrap(x)
            poles = np.array([-90.0, 90.0])
            held = self.cells_of(*transform(np.zeros(2), poles, crs, self.crs))[0] >= 0
            if held.any():
                x, y = np.array([-180.0, 180.0]), np.append(y, poles[held])
        return Bounds(float(x.min()), float(y.min()), float(x.max()), float(y.max()))

    def cell_size_in(self, other: Grid) -> tuple[float, float]:
        """Return the width and height of the central cell, counted in cells of `other`."""
        if same_crs(self.crs, other.crs):
            return self.cell_width / other.cell_width, self.cell_height / other.cell_height
        x = self.x_of(self.columns / 2 + np.array([0, 1, 0]))
        y = self.y_of(self.rows / 2 + np.array([0, 0, 1]))
        x, y = transform(x, y, self.crs, other.crs)
        across = wrap(x[1:] - x[0], -180) if in_degrees(other.crs) else x[1:] - x[0]
        sides = np.hypot(across / other.cell_width, (y[1:] - y[0]) / other.cell_height)
        return float(sides[0]), float(sides[1])


def _span(near: float, far: float, cell: float) -> tuple[int, int]:
    return math.floor(near / cell + _SLIVER), math.ceil(far / cell - _SLIVER)
