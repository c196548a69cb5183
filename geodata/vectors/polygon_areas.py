"""True areas of shapes, and the exact share of each cell that they cover."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

import numpy as np
from osgeo import ogr

from ...core.arrays import Array, Floats, runs
from ...core.longitudes import wrap
from ..earth.crs import WGS84, central_meridian, in_degrees, reference, transform, turns
from ..earth.distance import RADIUS_KM, earth_centred, equal_area_heights, longitude_latitude
from ..earth.grid import Grid, Window
from ..errors import quiet
from .shapes import Footprint, Shapes, lines_of, multipolygon_of, polygons_in

_GAP = 1e-9
_STEPS = 256  # Across a shape: its straight edges bend in another CRS.


def centre_of(lon: Floats, lat: Floats) -> tuple[int, int]:
    """Return whole degrees, so that a few more records do not move the centre."""
    east, north = longitude_latitude(earth_centred(lon, lat).mean(axis=0))
    return round(float(east)), round(float(north))


def local_crs(lon: float, lat: float) -> str:
    """Return Lambert's azimuthal equal-area projection, in metres from its centre."""
    system = reference(WGS84)
    system.SetLAEA(lat, lon, 0, 0)
    return str(system.ExportToWkt())


def dissolved(shapes: Shapes) -> Shapes:
    """Return valid polygons that do not overlap, so that no land counts twice."""
    with quiet():
        parts = Footprint(shapes, shapes.crs).parts
        whole = multipolygon_of(part if part.IsValid() else part.MakeValid() for part in parts)
        return _with_parts(shapes, [whole if whole.IsValid() else whole.UnionCascaded()])


def near_grid(shapes: Shapes, grid: Grid) -> Shapes:
    """Cut off the far parts of dissolved shapes, which a projection could smear over a grid."""
    if in_degrees(grid.crs) or not in_degrees(shapes.crs):
        return shapes
    if (bounds := grid.bounds_in(shapes.crs)) is None:
        return shapes
    west, south, east, north = np.add(bounds, (-1, -1, 1, 1)).tolist()
    parts = Footprint(shapes, shapes.crs).parts
    pieces = []
    spans = spans_beside_seam(west, east, grid.crs)
    for left, right in ((a + turn, b + turn) for a, b in spans for turn in turns(shapes.crs)):
        ring = f"{left} {south},{right} {south},{right} {north},{left} {north},{left} {south}"
        frame = ogr.CreateGeometryFromWkt(f"POLYGON (({ring}))")
        pieces += [part.Intersection(frame) for part in parts]
    return _with_parts(shapes, pieces)


def spans_beside_seam(west: float, east: float, crs: str) -> list[tuple[float, float]]:
    """Cut a span of longitudes at the far side of a projection, where a shape would be torn."""
    east = min(east, west + 360)
    seam = west + (central_meridian(crs) + 180 - west) % 360
    spans = [(west, min(east, seam - _GAP)), (seam + _GAP, east)]
    return [(start, end) for start, end in spans if start < end]


def area_km2(shapes: Shapes) -> float:
    """Return the area of dissolved shapes on the ellipsoid."""
    total = 0.0
    pole = equal_area_heights(np.array([90.0]))[0]
    for points, sign in _rings(Footprint(shapes, shapes.crs).parts):
        lon, lat = transform(points[:, 0], points[:, 1], shapes.crs, WGS84)
        placed = np.isfinite(lon) & np.isfinite(lat)
        steps = np.radians(wrap(np.diff(lon[placed]), -180))
        heights = equal_area_heights(lat[placed])
        area = abs(steps @ (heights[1:] + heights[:-1])) / 2
        if abs(steps.sum()) > np.pi:  # The ring goes round a pole.
            area = 2 * np.pi * pole - area
        total += sign * area * RADIUS_KM
    return float(total)


class CellShares:
    """The share of each cell that is inside dissolved shapes.

    Each piece of outline adds its height to all that lies east of it. Opposite sides cancel.
    """

    @classmethod
    def of(cls, footprint: Footprint, grid: Grid) -> CellShares:
        edges = [np.zeros((0, 4))]
        signs = [np.zeros(0)]
        for points, sign in _rings(footprint.parts):
            for turn in turns(grid.crs):
                x = (points[:, 0] + turn - grid.west) / grid.cell_width
                y = (grid.north - points[:, 1]) / grid.cell_height
                if x.max() > 0 and x.min() < grid.columns:
                    edges.append(np.column_stack([x[:-1], y[:-1], x[1:], y[1:]]))
                    turning = np.sign((x[1:] + x[:-1] - 2 * x[0]) @ np.diff(y))
                    signs.append(np.full(len(x) - 1, -sign * turning))
        return cls(np.vstack(edges), np.concatenate(signs), grid)

    def __init__(self, edges: Floats, signs: Floats, grid: Grid) -> None:
        """Take rows of x, y, x, y in cells. A sign is 1 where going south has the inside east."""
        pieces, owners = cut_at_cells(edges, grid)
        self._x = pieces[:, ::2].mean(axis=1)
        y = pieces[:, 1::2].clip(0, grid.rows)
        self._rows = np.minimum(y.mean(axis=1).astype(np.intp), grid.rows - 1)
        rises = y[:, 1] - y[:, 0]
        if in_degrees(grid.crs):  # A cell is wider on the side of the equator.
            lines = equal_area_heights(grid.north - np.arange(grid.rows + 1) * grid.cell_height)
            rises = np.diff(equal_area_heights(grid.north - y.ravel() * grid.cell_height))[::2]
            rises = rises / np.minimum(np.diff(lines), -1e-12)[self._rows]
        self._rises = rises * signs[owners]

    def __call__(self, window: Window) -> Floats:
        rows = self._rows - window.row
        width = window.columns + 2
        near = (rows >= 0) & (rows < window.rows)
        columns, past = np.divmod((self._x[near] - window.column).clip(0, window.columns), 1)
        cells = rows[near] * width + columns.astype(np.intp)
        rises = self._rises[near]
        weights = np.append(rises * (1 - past), rises * past)
        steps = np.bincount(np.append(cells, cells + 1), weights, window.rows * width)
        return steps.reshape(-1, width).cumsum(axis=1)[:, :-2].round(11).clip(0, 1)


def cut_at_cells(edges: Floats, grid: Grid) -> tuple[Array, Array]:
    """Cut rows of x, y, x, y at the lines of a grid. Return the pieces, and each one's row."""
    numbers = np.arange(len(edges))
    owners: list[Array] = [numbers, numbers]
    places = [np.zeros(len(edges)), np.ones(len(edges))]
    for axis, size in enumerate((grid.columns, grid.rows)):
        start, end = edges[:, axis], edges[:, axis + 2]
        first = (np.floor(np.minimum(start, end)) + 1).clip(0, size + 1)
        counts = (np.ceil(np.maximum(start, end)).clip(0, size + 1) - first).clip(0).astype(np.intp)
        own, steps = runs(counts)
        lines = first[own] + steps
        owners.append(own)
        places.append((lines - start[own]) / (end - start)[own])
    own, along = np.concatenate(owners), np.concatenate(places)
    order = np.lexsort([along, own])
    own, along = own[order], along[order, None]
    points = edges[own, :2] * (1 - along) + edges[own, 2:] * along
    is_piece = own[1:] == own[:-1]
    return np.hstack([points[:-1], points[1:]])[is_piece], own[1:][is_piece]


def _with_parts(shapes: Shapes, geometries: Iterable[Any]) -> Shapes:
    parts = polygons_in(geometries)
    for part in parts:
        west, east, south, north = part.GetEnvelope()
        part.Segmentize(max(east - west, north - south) / _STEPS)
    return replace(shapes, wkb=[bytes(part.ExportToWkb()) for part in parts])


def _rings(polygons: Iterable[Any]) -> Iterator[tuple[Floats, int]]:
    """Yield each ring's points, with -1 for a hole and 1 otherwise."""
    for polygon in polygons:
        for number, ring in enumerate(lines_of(polygon)):
            yield np.array(ring.GetPoints())[:, :2], -1 if number else 1
