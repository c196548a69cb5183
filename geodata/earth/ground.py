"""The true size of a grid's cells in metres, and where true north lies on them."""

from __future__ import annotations

import numpy as np

from ...core.arrays import Array, Floats, Mask
from ...core.derive.terrain import Ground
from .crs import reference, transform
from .distance import earth_centred
from .grid import Grid, Window
from .interpolate import interpolate

_NODE_SPACING = 50_000  # Metres. Between nodes, the scale errs by about 1 in 100,000.
_MOST_NODE_STEP = 256
_NUDGE = 50  # Metres: short beside the Earth, and long beside a projection's rounding.
_METRES_A_RADIAN = 6.4e6


class GroundOfCells:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        system = reference(grid.crs)
        self._is_projected = bool(system.IsProjected())
        # Its own datum, because a shift to another can jump from one region to the next.
        geographic = system.CloneGeogCS()
        self._geographic = geographic.ExportToWkt() if self._is_projected else grid.crs
        self._degrees_a_unit = float(np.degrees(geographic.GetAngularUnits()))
        metres_a_unit = system.GetAngularUnits() * _METRES_A_RADIAN
        if self._is_projected:
            metres_a_unit = system.GetLinearUnits()
        self._width = grid.cell_width * metres_a_unit
        self._height = grid.cell_height * metres_a_unit
        side = max(self._width, self._height)
        # With a power of two, positions between nodes are exact, wherever a block starts.
        self._step = 2 ** int(np.log2(np.clip(_NODE_SPACING / side, 1, _MOST_NODE_STEP)))
        self._rows = None
        if not self._is_projected:
            self._rows = self._exact(np.arange(grid.rows)[:, None], np.zeros((1, 1)))

    def __call__(self, window: Window, needed: Mask) -> Ground:
        """Return arrays that broadcast to the window."""
        if self._rows is not None:
            return Ground(*self._rows[:, window.slices[0]])
        rows = window.row + np.arange(window.rows)
        columns = window.column + np.arange(window.columns)
        node_rows, down = self._nodes_around(rows)
        node_columns, across = self._nodes_around(columns)
        nodes = self._exact(node_rows[:, None], node_columns[None])
        parts = [interpolate(part, down, across) for part in nodes]
        if np.isnan(nodes).any():  # Near the rim of a world map.
            lost = np.nonzero(np.isnan(sum(parts)) & needed)
            for part, exact in zip(parts, self._exact(rows[lost[0]], columns[lost[1]])):
                part[lost] = exact
        return Ground(*parts)

    def _nodes_around(self, cells: Array) -> tuple[Array, Floats]:
        """Return nodes that no block moves, and the cells' positions among them."""
        before, beyond = np.divmod(cells, self._step)
        nodes = np.arange(before[0], before[-1] + 2) * self._step
        return nodes, (before - before[0] + beyond / self._step).astype(np.float32)

    def _exact(self, rows: Array, columns: Array) -> Floats:
        across = _NUDGE / self._width
        down = _NUDGE / self._height
        left = self._in_space(rows, columns - across)
        column = (self._in_space(rows, columns + across) - left) / (2 * across)
        row = self._in_space(rows + down, columns) - self._in_space(rows - down, columns)
        row /= 2 * down
        with np.errstate(invalid="ignore", divide="ignore"):  # At a pole, a row has no length.
            width = np.linalg.norm(column, axis=-1)
            u = column / width[..., None]
            shear = (row * u).sum(axis=-1)
            v = row - shear[..., None] * u
            # The sign puts v to the left of u, as seen from above, in a mirrored CRS too.
            side = np.sign((np.cross(u, v) * left).sum(axis=-1))
            height = np.linalg.norm(v, axis=-1) * side
            v /= height[..., None]
            # The Earth's axis, as seen on the ground, is smooth even across a pole.
            parts = 1 / width, -shear / (width * height), 1 / height, u[..., 2], v[..., 2]
        return np.where(np.isfinite(parts).all(axis=0), parts, np.nan).astype(np.float32)

    def _in_space(self, rows: Array, columns: Array) -> Floats:
        x, y = np.broadcast_arrays(self._grid.x_of(columns), self._grid.y_of(rows))
        lon, lat = transform(x, y, self._grid.crs, self._geographic)
        return 1000 * earth_centred(lon * self._degrees_a_unit, lat * self._degrees_a_unit)
