"""Buffers and hulls in true kilometres, as WGS 84 polygons that are cut at the date line."""

from __future__ import annotations

import struct
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from osgeo import ogr

from ...core.arrays import Floats, Mask, first_in_each_box
from ...core.longitudes import wrap
from ...core.messages import SILENT, Progress, tr
from ..earth.crs import WGS84, reference, transform
from ..earth.distance import chord_km, circles, earth_centred, longitude_latitude
from ..errors import failing_as
from . import polygon_areas
from .shapes import Shapes, lines_of, multipolygon_of, polygons_in

_CORNERS = 72
_EXACT_POINTS = 2_000  # With more, points within a twentieth of the distance are merged.
_BATCH = 500
_POLES = np.zeros(2), np.array([90.0, -90.0])


def buffer_points(
    lon: Floats, lat: Floats, km: float, shapes: Sequence[Any] = (), progress: Progress = SILENT
) -> Any:
    """Return all within a distance of the points, joined with any other polygons."""
    centres = earth_centred(lon, lat)
    kept = first_in_each_box(centres, km / 35 if len(lon) > _EXACT_POINTS else km * 1e-6)
    poles = np.linalg.norm(centres[kept, None] - earth_centred(*_POLES), axis=-1) < chord_km(km)
    with failing_as(tr("The buffers cannot be joined.")):
        parts = [shape.Buffer(0) for shape in shapes]
        for first in range(0, len(kept), _BATCH):
            progress.update(first / len(kept))
            batch = slice(first, first + _BATCH)
            rings = circles(lon[kept[batch]], lat[kept[batch]], km, _CORNERS)
            parts.append(_union(map(_on_the_globe, *rings, poles[batch])))
        return _cut_at_date_line(_union(parts))


def buffer_hull(lon: Floats, lat: Floats, km: float) -> Any:
    """Return the convex hull of the points' buffers, as seen from the points' centre."""
    centre_lon, centre_lat = longitude_latitude(earth_centred(lon, lat).mean(axis=0))
    system = reference(WGS84)
    system.SetAE(float(centre_lat), float(centre_lon), 0, 0)
    local = system.ExportToWkt()
    with failing_as(tr("The hull cannot be drawn.")):
        corners = transform(*_vertices(_hull(*transform(lon, lat, WGS84, local))), local, WGS84)
        rings = (ring.ravel() for ring in circles(*corners, km, _CORNERS))
        hull = _hull(*transform(next(rings), next(rings), WGS84, local))
        hull.Segmentize(hull.Boundary().Length() / 1000)
        poles = [
            hull.Contains(_hull(x[None], y[None]))
            for x, y in zip(*transform(*_POLES, WGS84, local))
        ]
        outline = transform(*_vertices(hull), local, WGS84)
        return _cut_at_date_line(_on_the_globe(*outline, np.array(poles)))


def area_km2(polygon: Any) -> float:
    """Return the area on the ellipsoid of a buffer or a hull."""
    dense = polygon.Clone()
    dense.Segmentize(0.1)  # Its edges are straight in degrees, and so curve on an equal-area map.
    return polygon_areas.area_km2(Shapes("", [bytes(dense.ExportToWkb())], WGS84))


def _on_the_globe(lon: Floats, lat: Floats, holds_poles: Mask) -> Any:
    """Return the polygon inside a ring, with longitudes that run on past 180°."""
    lon, lat = np.append(lon, lon[0]), np.append(lat, lat[0])
    lon = lon[0] + np.append(0, np.cumsum(wrap(np.diff(lon), -180)))
    if abs(lon[-1] - lon[0]) > 180:  # It circles a pole, so close it through that pole.
        pole = 90 if holds_poles[0] or (not holds_poles[1] and lat.mean() > 0) else -90
        return _polygon(np.append(lon, lon[[-1, 0]]), np.append(lat, [pole, pole])).Buffer(0)
    inside = _polygon(lon[:-1], lat[:-1])
    return _world(0).Difference(_cut_at_date_line(inside)) if holds_poles.all() else inside


def _cut_at_date_line(polygon: Any) -> Any:
    pieces = []
    for turn in (-360, 0, 360):
        for piece in polygons_in([polygon.Intersection(_world(turn))]):
            for ring in lines_of(piece) if turn else ():
                for index, (x, y) in enumerate(ring.GetPoints()):
                    ring.SetPoint_2D(index, x - turn, y)
            pieces.append(piece)
    return ogr.ForceToMultiPolygon(_union(pieces))


def _union(geometries: Iterable[Any]) -> Any:
    return multipolygon_of(geometries).UnionCascaded()


def _world(turn: float) -> Any:
    return _polygon(turn + np.array([-180, 180, 180, -180]), np.array([-90, -90, 90, 90]))


def _polygon(x: Floats, y: Floats) -> Any:
    ring = np.column_stack([np.append(x, x[0]), np.append(y, y[0])]).astype("<f8")
    header = struct.pack("<BIII", 1, ogr.wkbPolygon, 1, len(ring))
    return ogr.CreateGeometryFromWkb(header + ring.tobytes())


def _hull(x: Floats, y: Floats) -> Any:
    line = np.column_stack([np.append(x, x[0]), np.append(y, y[0])]).astype("<f8")
    header = struct.pack("<BII", 1, ogr.wkbLineString, len(line))
    return ogr.CreateGeometryFromWkb(header + line.tobytes()).ConvexHull()


def _vertices(hull: Any) -> tuple[Floats, Floats]:
    outline = hull.GetGeometryRef(0) if hull.GetDimension() == 2 else hull
    x, y = np.array(outline.GetPoints()).T[:2]
    return x, y
