"""Coarse outlines in degrees that cover an area, for a service that takes a short polygon."""

from __future__ import annotations

import numpy as np

from ...core.arrays import Floats, Mask
from ...core.longitudes import wrap
from ..earth.crs import WGS84, in_degrees, transform
from .shapes import Footprint, Shapes, lines_of, vertices

_STEPS_PER_DEGREE = (10, 2, 1, 0.2)  # The first hides any detail of the area.
_MARGIN = 0.01  # In degrees, for the curve between two vertices.
_LONGEST_EDGE = 90  # Readers take an edge of 180° or more to go round the other way.


class Area:
    """Polygons in any CRS, as seen from longitude and latitude."""

    def __init__(self, shapes: Shapes) -> None:
        self._crs = shapes.crs
        self._footprint = Footprint(shapes, shapes.crs)

    def contains(self, lon: Floats, lat: Floats) -> Mask:
        return self._footprint.contains(*transform(lon, lat, WGS84, self._crs))

    def outlines(self, longest: int) -> list[str]:
        """Return convex, anticlockwise polygons as WKT. None crosses the date line.

        The list is empty if only the whole world is sure to cover the area.
        """
        points = self._edge_points()
        if not len(points) or not np.isfinite(points).all():
            return []
        lon = points[:, 0]
        if np.ptp(lon) < 179:
            return [_outline(points, -180, 180, longest)]
        halves = ((points[lon <= 0], -180, 0), (points[lon >= 0], 0, 180))
        return [_outline(*half, longest) for half in halves if len(half[0])]

    def _edge_points(self) -> Floats:
        """Return points whose convex hull covers the area, within each hemisphere too."""
        found = [np.zeros((0, 2))]
        for part in self._footprint.parts:
            west, east, south, north = part.GetEnvelope()
            span = max(east - west, north - south) or 1
            step = 1 if in_degrees(self._crs) else span / 256
            for ring in lines_of(part):
                x, y = vertices(ring, step).T
                lon, lat = transform(x, y, self._crs, WGS84)
                lon = wrap(lon, -180)
                found.append(np.column_stack([lon, lat]))
                for at in np.flatnonzero((lon[1:] < 0) != (lon[:-1] < 0)):
                    meridians = (0,) if abs(lon[at + 1] - lon[at]) < 180 else (-180, 180)
                    found.append(np.array([(m, y) for m in meridians for y in lat[at : at + 2]]))
        poles = np.array([-90.0, 90.0])
        for pole in poles[self.contains(np.zeros(2), poles)] if not in_degrees(self._crs) else ():
            found.append(np.array([(-180, pole), (0, pole), (180, pole)]))
        return np.vstack(found)


def _outline(points: Floats, west: float, east: float, longest: int) -> str:
    for steps in _STEPS_PER_DEGREE:
        low = np.floor(np.maximum(points - _MARGIN, (west, -90)) * steps)
        high = np.ceil(np.minimum(points + _MARGIN, (east, 90)) * steps)
        cells = np.unique(np.hstack([low, high]).astype(int), axis=0)
        ring = _convex_ring(cells[:, [0, 1, 2, 1, 2, 3, 0, 3]].reshape(-1, 2)) / steps
        corners = [ring[0]]
        for start, end in zip(ring, ring[1:]):
            if abs(end[0] - start[0]) > _LONGEST_EDGE:
                corners.append((start + end) / 2)
            corners.append(end)
        text = "POLYGON((" + ",".join(f"{lon:g} {lat:g}" for lon, lat in corners) + "))"
        if len(text) <= longest:
            break
    return text


def _convex_ring(points: Floats) -> Floats:
    from scipy.spatial import ConvexHull

    order = ConvexHull(points).vertices  # Anticlockwise.
    return points[np.append(order, order[0])]
