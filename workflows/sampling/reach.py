"""The land within reach of records, which is the default study area.

It depends only on which cells of the site grid hold records, so it reveals no exact place.
"""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from typing import Optional

import numpy as np

from ...core import defaults
from ...core.arrays import Floats, Indexes, Mask
from ...core.longitudes import unwrap
from ...core.messages import tr
from ...geodata.earth.cell_areas import km_per_unit
from ...geodata.earth.crs import WGS84, in_degrees, on_earth, transform
from ...geodata.earth.distance import cartesian, circles, longitude_latitude, spread_of
from ...geodata.earth.grid import Bounds, Grid
from ...geodata.earth.site_grid import SiteGrid
from ...geodata.vectors.shapes import Shapes, merged_boxes

_STEPS_IN_MARGIN = 6  # The outline is drawn on a lattice that is at least so much finer.
_LEAST_SHARE = 0.01  # Of the whole spread. It keeps the lattice small where parts lie far apart.


@dataclass(frozen=True)
class Reach:
    """Lengths are in km, or in map units where there is no CRS."""

    sites: SiteGrid
    centres: Floats  # Of the occupied cells, as points in space.
    margins: Floats  # One for each centre. The cells of a part of the range share theirs.

    @classmethod
    def around(cls, x: Floats, y: Floats, grid: Grid) -> Reach:
        """Find the reach of records in a grid's CRS. The grid's extent makes no difference."""
        reach = cls.of_parts(x, y, grid, SiteGrid.default_for(grid))
        # Between sparse records lies much of the range that nobody has recorded.
        sparse = min(
            2 * _spacing(reach.centres),
            defaults.MARGIN_SHARE * spread_of(reach.centres),
            2 * _widest_margin(grid),
        )
        return replace(reach, margins=np.maximum(reach.margins, _rounded(sparse)))

    @classmethod
    def of_parts(cls, x: Floats, y: Floats, grid: Grid, sites: SiteGrid) -> Reach:
        """Give each part of the range a margin by its own size."""
        centres = cartesian(*sites.occupied(x, y, grid.crs), sites.crs)
        cell = max(grid.cell_width, grid.cell_height) * _unit(grid)
        widest = _widest_margin(grid)
        least = max(
            min(defaults.MARGIN_CELLS * cell, widest),
            defaults.LEAST_MARGIN_CELLS * cell,
            _LEAST_SHARE * spread_of(centres),
        )
        parts = parts_of(centres, 2 * widest)
        margins = np.zeros(len(centres))
        for part in np.unique(parts):
            own = defaults.MARGIN_SHARE * (spread_of(centres[parts == part]) + sites.side)
            margins[parts == part] = _rounded(max(min(own, widest), least))
        return cls(sites, centres, margins)

    @property
    def radii(self) -> Floats:
        """The margins as measured from the centres, so that they pass the cells' corners."""
        return self.margins + self.sites.side / math.sqrt(2)

    def holds(self, x: Floats, y: Floats, crs: str, radii: Floats) -> Mask:
        """Mark the points that lie within a centre's radius."""
        from scipy.spatial import cKDTree

        points = cartesian(x, y, crs)
        is_placed = np.isfinite(points).all(axis=1)
        held = np.zeros(len(points), bool)
        for radius in np.unique(radii):
            asked = is_placed & ~held
            tree = cKDTree(self.centres[radii == radius])
            held[asked] = np.isfinite(tree.query(points[asked], distance_upper_bound=radius)[0])
        return held

    def covers(self, grid: Grid) -> Mask:
        """Mark the cells of a grid that are within reach."""
        rows, columns, held = self._on_lattice(grid)
        return held.repeat(np.diff(rows), axis=0).repeat(np.diff(columns), axis=1)

    def outline(self, grid: Grid) -> Optional[Shapes]:
        """Return polygons along the edges of a grid's cells, or None if no cell is in reach."""
        bounds = self._bounds(grid.crs)
        grid = (bounds and grid.crop(bounds)) or grid
        rows, columns, held = self._on_lattice(grid)
        return outline_of(held, rows, columns, grid) if held.any() else None

    def _on_lattice(self, grid: Grid) -> tuple[Indexes, Indexes, Mask]:
        """Return the rows and columns at which lattice cells start, and those within reach."""
        step = _round_step(self.margins.min() / _STEPS_IN_MARGIN / _unit(grid))
        columns, x = _lattice_line(grid.x_of(np.arange(grid.columns)), step)
        rows, y = _lattice_line(grid.y_of(np.arange(grid.rows)), step)
        across, down = np.meshgrid(x, y)
        held = self.holds(across.ravel(), down.ravel(), grid.crs, self.radii)
        return rows, columns, held.reshape(across.shape)

    def _bounds(self, crs: str) -> Optional[Bounds]:
        """Return a box with room to spare, or None if nothing can be projected."""
        far = 2 * float(self.radii.max())
        if not on_earth(crs):
            return Bounds(*(self.centres.min(axis=0) - far), *(self.centres.max(axis=0) + far))
        some = np.unique(_cubes(self.centres, far / 8), return_index=True)[1]
        lon, lat = longitude_latitude(self.centres[some])
        if in_degrees(crs):
            rise = far / km_per_unit(WGS84)
            south, north = lat.min() - rise, lat.max() + rise
            if max(-south, north) >= 90:
                return Bounds(-360, south, 360, north)
            run = rise / math.cos(math.radians(max(-south, north)))
            lon = unwrap(transform(lon, lat, WGS84, crs)[0])
            return Bounds(lon.min() - run, south, lon.max() + run, north)
        ring_lon, ring_lat = circles(lon, lat, far, 16)
        x, y = transform(np.append(lon, ring_lon), np.append(lat, ring_lat), WGS84, crs)
        if not np.isfinite(x).all():
            return None
        return Bounds(x.min(), y.min(), x.max(), y.max())


def outline_of(held: Mask, rows: Indexes, columns: Indexes, grid: Grid) -> Shapes:
    """Outline the marked cells of a lattice, whose limits are rows and columns of a grid."""
    x = grid.x_of(columns - 0.5)
    y = grid.y_of(rows - 0.5)
    changes = np.diff(np.pad(held, ((0, 0), (1, 1))).astype(np.int8))
    row, start = np.nonzero(changes > 0)
    stop = np.nonzero(changes < 0)[1]
    boxes = np.column_stack([x[start], y[row + 1], x[stop], y[row]])
    return Shapes(tr("within reach of the records"), [merged_boxes(boxes)], grid.crs)


def _unit(grid: Grid) -> float:
    return km_per_unit(grid.crs) if on_earth(grid.crs) else 1.0


def _widest_margin(grid: Grid) -> float:
    return defaults.WIDEST_MARGIN_KM if on_earth(grid.crs) else math.inf


def _spacing(points: Floats) -> float:
    """Return the median distance to the nearest neighbour. A single point gives infinity."""
    from scipy.spatial import cKDTree

    some = points[:: 1 + len(points) // 5000]
    return float(np.median(cKDTree(points).query(some, 2)[0][:, 1]))


def _cubes(points: Floats, side: float) -> Indexes:
    """Number the cube of space that holds each point."""
    cubes = ((points - points.min(axis=0)) // side).astype(np.int64)
    return np.asarray(np.ravel_multi_index(tuple(cubes.T), tuple(cubes.max(axis=0) + 1)))


def parts_of(points: Floats, gap: float, cubes_in_gap: int = 5) -> Indexes:
    """Number the groups of points that lie more than about `gap` apart."""
    from scipy.sparse import coo_matrix
    from scipy.sparse.csgraph import connected_components
    from scipy.spatial import cKDTree

    _, some, cube = np.unique(
        _cubes(points, gap / cubes_in_gap), return_index=True, return_inverse=True
    )
    first, second = cKDTree(points[some]).query_pairs(gap, output_type="ndarray").T
    links = coo_matrix((np.ones(len(first)), (first, second)), (len(some), len(some)))
    return np.asarray(connected_components(links, directed=False)[1][cube])


def _lattice_line(centres: Floats, step: float) -> tuple[Indexes, Floats]:
    """Group a line of cells by the lattice cell that holds them. Return limits and middles."""
    # The small offset keeps a centre on an edge in one cell, despite rounding errors.
    cells = np.floor(centres / step + 1e-6)
    starts = np.flatnonzero(np.diff(cells, prepend=np.inf))
    return np.append(starts, len(centres)), (cells[starts] + 0.5) * step


def _rounded(length: float) -> float:
    return float(f"{length:.2g}")


def _round_step(most: float) -> float:
    """Return the largest of 1, 2 or 5 times a power of ten that is at most `most`."""
    most *= 1 + 1e-6
    power = 10.0 ** math.floor(math.log10(most))
    return next(step * power for step in (5, 2, 1) if step * power <= most)
