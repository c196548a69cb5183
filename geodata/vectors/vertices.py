"""The vertices of many shapes in a few arrays, so that no step loops over the shapes."""

from __future__ import annotations

import struct
from dataclasses import dataclass, replace

import numpy as np
from osgeo import ogr

from ...core.arrays import Floats, Indexes, Mask, runs
from ...core.longitudes import wrap
from ...core.messages import Progress
from ..earth.cell_areas import km_per_unit
from ..earth.crs import WGS84, in_degrees, on_earth, same_crs, transform, turns
from ..earth.grid import Grid
from ..errors import quiet
from .polygon_areas import spans_beside_seam
from .shapes import Shapes, single_parts

POINT, LINE, POLYGON = 0, 1, 2
_STEP_KM = 2.0  # A straight edge this long bends by under a metre in another CRS.
_MOST_ADDED = 4_000_000  # Vertices. Coordinates in the wrong CRS can give endless edges.
_BATCH = 50_000
_HEADER = struct.Struct("<BI")
_COUNT = struct.Struct("<I")


@dataclass(frozen=True)
class Vertices:
    """Each point, line and ring is a path: a run of vertices."""

    crs: str
    points: Floats  # With shape (vertices, 2).
    paths: Indexes  # Of each vertex, ascending.
    # For each path:
    dimensions: Indexes
    owners: Indexes  # The number of its shape.
    is_hole: Mask

    @classmethod
    def of(cls, shapes: Shapes, progress: Progress) -> Vertices:
        found: list[tuple[bytes, int, int, bool]] = []
        for number, wkb in enumerate(shapes.wkb):
            if number % 2_000 == 0:
                progress.check()
            if wkb[0] == 1 and _HEADER.unpack_from(wkb)[1] <= ogr.wkbMultiPolygon:
                _add_paths(wkb, 0, number, found)
                continue
            with quiet():  # Curves, heights and collections.
                for part in single_parts(ogr.CreateGeometryFromWkb(wkb)):
                    _add_paths(bytes(part.ExportToWkb(ogr.wkbNDR)), 0, number, found)
        points = np.frombuffer(b"".join([path[0] for path in found]), "<f8").reshape(-1, 2)
        counts = np.array([len(path[0]) // 16 for path in found], np.intp)
        dimensions, owners, holes = (np.array([p[i] for p in found], np.intp) for i in (1, 2, 3))
        paths = np.repeat(np.arange(len(found)), counts)
        whole = cls(shapes.crs, points, paths, dimensions, owners, holes > 0)
        return whole._keeping(np.isfinite(points).all(axis=1))._over_date_line()

    @property
    def edge_starts(self) -> Indexes:
        """Return the vertices that are joined to the next one."""
        return np.flatnonzero(self.paths[1:] == self.paths[:-1])

    def only(self, dimension: int) -> Vertices:
        return self._keeping(self.dimensions[self.paths] == dimension)

    def to_crs(self, crs: str, progress: Progress) -> Vertices:
        """Transform, with enough vertices to follow the edges. Those with no place are left out."""
        if not len(self.points) or not on_earth(self.crs):
            return replace(self, crs=crs)
        dense = self._densified()
        points = dense.points.copy()
        for start in range(0, len(points), _BATCH):
            progress.check()
            part = points[start : start + _BATCH]
            part[:] = np.column_stack(transform(part[:, 0], part[:, 1], self.crs, crs))
        return replace(dense, crs=crs, points=points)._keeping(np.isfinite(points).all(axis=1))

    def on_grid(self, grid: Grid, progress: Progress) -> Vertices:
        """Return the shapes in a grid's CRS. Far from the grid, they may be cut off."""
        if same_crs(self.crs, grid.crs) or not len(self.points):
            return replace(self, crs=grid.crs)
        if in_degrees(grid.crs):
            return self.to_crs(grid.crs, progress)._unwrapped()
        near = self
        # Only in degrees can far shapes be cut off, before the grid's projection tears them.
        if on_earth(self.crs) and on_earth(grid.crs) and not in_degrees(self.crs):
            near = self.to_crs(WGS84, progress)._unwrapped()
        if in_degrees(near.crs):
            near = near._pressed_around(grid)
        return near.to_crs(grid.crs, progress)._closed()

    def path_bounds(self) -> tuple[Indexes, Floats, Floats]:
        """Return where each path that has vertices starts, and its least and greatest x and y."""
        starts = np.flatnonzero(np.diff(self.paths, prepend=-1))
        if not len(starts):
            return starts, self.points, self.points
        low, high = (each.reduceat(self.points, starts) for each in (np.minimum, np.maximum))
        return starts, low, high

    def _keeping(self, kept: Mask) -> Vertices:
        if kept.all():
            return self
        return replace(self, points=self.points[kept], paths=self.paths[kept])

    def _densified(self) -> Vertices:
        steps = np.diff(self.points, axis=0, append=self.points[-1:])
        steps[np.diff(self.paths, append=-1) != 0] = 0
        lengths = np.hypot(*steps.T)
        step = max(_STEP_KM / km_per_unit(self.crs), lengths.sum() / _MOST_ADDED)
        counts = np.ceil(lengths / step).clip(1).astype(np.intp)
        if not (counts > 1).any():
            return self
        own, places = runs(counts)
        points = self.points[own] + steps[own] * (places / counts[own])[:, None]
        return replace(self, points=points, paths=self.paths[own])

    def _over_date_line(self) -> Vertices:
        """Take a line from 179° to -179° the short way. One from -180° to 180° goes round."""
        if not in_degrees(self.crs) or not len(self.points):
            return self
        steps = np.diff(self.points[:, 0], prepend=self.points[0, 0])
        jumps = (abs(steps) > 270) & (abs(steps) < 360) & (self.dimensions[self.paths] == LINE)
        return self._turned(-np.sign(steps) * jumps)

    def _unwrapped(self) -> Vertices:
        """Let longitudes run on past 180°, where a transformation has made them jump."""
        steps = np.diff(self.points[:, 0], prepend=self.points[:1, 0])
        return self._turned(np.rint((wrap(steps, -180) - steps) / 360))._closed()

    def _turned(self, jumps: Floats) -> Vertices:
        if not jumps.any():
            return self
        total = jumps.cumsum()
        total -= total[self.paths.searchsorted(self.paths)]
        return replace(self, points=self.points + total[:, None] * (360, 0))

    def _closed(self) -> Vertices:
        """Close the rings that have lost an end, and through a pole those that go round it."""
        first = self.path_bounds()[0]
        last = self.paths.searchsorted(self.paths[first], "right") - 1
        is_open = (self.points[first] != self.points[last]).any(axis=1)
        is_open &= self.dimensions[self.paths[first]] == POLYGON
        points, paths = self.points, self.paths
        for start, end in zip(first[is_open][::-1], last[is_open][::-1]):
            added = [points[start]]
            if in_degrees(self.crs) and abs(points[end, 0] - points[start, 0]) > 180:
                pole = np.copysign(90, points[start:end, 1].mean())
                added = [(points[end, 0], pole), (points[start, 0], pole), *added]
            points = np.insert(points, end + 1, added, axis=0)
            paths = np.insert(paths, end + 1, [paths[end]] * len(added))
        return replace(self, points=points, paths=paths)

    def _pressed_around(self, grid: Grid) -> Vertices:
        """Press far vertices onto a frame around a grid, or its projection could smear them."""
        bounds = grid.bounds_in(self.crs)
        if bounds is None or not len(self.points):
            return self
        pad = 1 + (bounds.north - bounds.south) / 20
        west, south, east, north = np.add(bounds, (-pad, -pad, pad, pad)).tolist()
        starts, low, high = self.path_bounds()
        copies = []
        for left, right in _spans_on(grid.crs, west, east, (south + north) / 2):
            for turn in turns(self.crs):
                frame = (left + turn, max(south, -90)), (right + turn, min(north, 90))
                meets = ((high >= frame[0]) & (low <= frame[1])).all(axis=1)
                if meets.any():
                    part = self._keeping(np.isin(self.paths, self.paths[starts[meets]]))
                    copies.append(part._pressed(*frame))
        if not copies:
            return self._keeping(np.zeros(len(self.paths), bool))
        firsts = np.cumsum([0, *(len(copy.owners) for copy in copies)])
        return Vertices(
            self.crs,
            np.vstack([copy.points for copy in copies]),
            np.concatenate([copy.paths + first for copy, first in zip(copies, firsts)]),
            np.concatenate([copy.dimensions for copy in copies]),
            np.concatenate([copy.owners for copy in copies]),
            np.concatenate([copy.is_hole for copy in copies]),
        )

    def _pressed(self, low: tuple[float, float], high: tuple[float, float]) -> Vertices:
        """A ring runs along the frame where it was outside. A line is broken there."""
        dense = self._densified()._cut_at(low[0])._cut_at(high[0])
        points = dense.points.clip(low, high)
        is_moved = (points != dense.points).any(axis=1)
        is_broken = (is_moved | np.roll(is_moved, 1)) & (dense.dimensions[dense.paths] == LINE)
        is_first = is_broken | (np.diff(dense.paths, prepend=-1) > 0)
        old = dense.paths[is_first]
        about = dense.dimensions[old], dense.owners[old], dense.is_hole[old]
        pressed = Vertices(self.crs, points, is_first.cumsum() - 1, *about)
        is_new = is_first | np.diff(points, axis=0, prepend=np.nan).any(axis=1)
        return pressed._keeping(is_new & ~(is_broken & is_moved))

    def _cut_at(self, x: float) -> Vertices:
        """Add a vertex wherever an edge crosses a meridian."""
        edges = self.edge_starts
        edges = edges[(self.points[edges, 0] - x) * (self.points[edges + 1, 0] - x) < 0]
        (x0, y0), (x1, y1) = self.points[edges].T, self.points[edges + 1].T
        added = np.column_stack([np.full(len(edges), x), y0 + (y1 - y0) * (x - x0) / (x1 - x0)])
        points = np.insert(self.points, edges + 1, added, axis=0)
        paths = np.insert(self.paths, edges + 1, self.paths[edges])
        return replace(self, points=points, paths=paths)


def _spans_on(crs: str, west: float, east: float, latitude: float) -> list[tuple[float, float]]:
    """Cut longitudes at a projection's far side. A polar one is whole there, so leave no gap."""
    spans = spans_beside_seam(west, east, crs)
    if len(spans) == 2:
        sides = np.array([spans[0][1], spans[1][0]])
        x, y = transform(sides, np.full(2, latitude), WGS84, crs)
        if np.hypot(x[1] - x[0], y[1] - y[0]) * km_per_unit(crs) < _STEP_KM:
            gap = sides[1] - sides[0]
            return [(left - gap, right + gap) for left, right in spans]
    return spans


def _add_paths(wkb: bytes, at: int, owner: int, found: list[tuple[bytes, int, int, bool]]) -> int:
    """Read a flat, little-endian geometry, and return where it ends."""
    kind = _HEADER.unpack_from(wkb, at)[1]
    at += _HEADER.size
    if kind == ogr.wkbPoint:
        found.append((wkb[at : at + 16], POINT, owner, False))
        return at + 16
    count = 1
    if kind != ogr.wkbLineString:
        (count,) = _COUNT.unpack_from(wkb, at)
        at += _COUNT.size
    for number in range(count):
        if kind > ogr.wkbPolygon:
            at = _add_paths(wkb, at, owner, found)
            continue
        start = at + _COUNT.size
        at = start + 16 * _COUNT.unpack_from(wkb, at)[0]
        dimension = LINE if kind == ogr.wkbLineString else POLYGON
        found.append((wkb[start:at], dimension, owner, number > 0))
    return at
