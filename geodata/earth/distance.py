"""True distances on the ellipsoid, by way of points in three dimensions."""

from __future__ import annotations

from typing import Any

import numpy as np

from ...core.arrays import Array, Floats, Mask
from ...core.messages import InputError, tr
from .crs import WGS84, on_earth, transform
from .grid import Grid

RADIUS_KM = 6378.137
ECCENTRICITY = 0.0818191908426215
_FLATTEST_RADIUS_KM = RADIUS_KM / np.sqrt(1 - ECCENTRICITY**2)
_MEAN_RADIUS_KM = 6371.0088
_SQUARE = 8  # The side, in cells, of the squares that `beyond_reach` tests as a whole.


def earth_centred(lon: Floats, lat: Floats) -> Floats:
    """Return points on the ellipsoid as x, y, z in km, along the last axis."""
    lon, lat = np.radians(lon), np.radians(lat)
    normal = _normal_radius(lat)
    ring = normal * np.cos(lat)
    height = normal * (1 - ECCENTRICITY**2) * np.sin(lat)
    return np.stack([ring * np.cos(lon), ring * np.sin(lon), height], axis=-1)


def longitude_latitude(points: Floats) -> tuple[Floats, Floats]:
    """Return where the rays from the Earth's centre through these points meet its surface."""
    x, y, z = np.moveaxis(points, -1, 0)
    latitude = np.arctan2(z, (1 - ECCENTRICITY**2) * np.hypot(x, y))
    return np.degrees(np.arctan2(y, x)), np.degrees(latitude)


def equal_area_heights(lat: Floats) -> Floats:
    """Return km from the equator in the cylindrical equal-area projection."""
    e = ECCENTRICITY
    sine = np.sin(np.radians(lat.clip(-90, 90)))
    return RADIUS_KM * (1 - e**2) / 2 * (sine / (1 - (e * sine) ** 2) + np.arctanh(e * sine) / e)


def chord_km(geodesic_km: float) -> float:
    """Return a straight distance beyond which two points are surely that far apart.

    It errs on the far side, by under 3 parts in 100,000 at 1,000 km.
    """
    angle = min(geodesic_km / (2 * _FLATTEST_RADIUS_KM), np.pi / 2)
    return float(2 * _FLATTEST_RADIUS_KM * np.sin(angle))


def along_surface_km(chords: Floats) -> Floats:
    """Turn straight distances into true ones, to 2 parts in 100,000 at 1,000 km."""
    return 2 * _MEAN_RADIUS_KM * np.arcsin(np.minimum(chords / (2 * _MEAN_RADIUS_KM), 1))


def circles(lon: Floats, lat: Floats, radius_km: float, corners: int) -> tuple[Floats, Floats]:
    """Return rings around points, as longitudes and latitudes of shape (points, corners)."""
    bearings = np.linspace(0, 2 * np.pi, corners, endpoint=False)
    return _destination(lon[:, None], lat[:, None], bearings, np.array(radius_km))


def moved(lon: Floats, lat: Floats, east_km: Floats, north_km: Floats) -> tuple[Floats, Floats]:
    return _destination(lon, lat, np.arctan2(east_km, north_km), np.hypot(east_km, north_km))


def _destination(lon: Floats, lat: Floats, bearing: Floats, km: Floats) -> tuple[Floats, Floats]:
    centre = earth_centred(lon, lat)
    lon, lat = np.radians(lon), np.radians(lat)
    up = np.stack([np.cos(lat) * np.cos(lon), np.cos(lat) * np.sin(lon), np.sin(lat)], axis=-1)
    east = np.stack([-np.sin(lon), np.cos(lon), 0 * lon], axis=-1)
    heading = np.cos(bearing)[:, None] * np.cross(up, east) + np.sin(bearing)[:, None] * east
    # Follow the circle that fits the surface best in each direction (Euler's theorem).
    normal = _normal_radius(lat)
    meridian = normal**3 * (1 - ECCENTRICITY**2) / RADIUS_KM**2
    radius = 1 / (np.cos(bearing) ** 2 / meridian + np.sin(bearing) ** 2 / normal)[..., None]
    angle = km[..., None] / radius
    return longitude_latitude(
        centre + radius * (np.sin(angle) * heading - (1 - np.cos(angle)) * up)
    )


def _normal_radius(latitude: Floats) -> Floats:
    return RADIUS_KM / np.sqrt(1 - (ECCENTRICITY * np.sin(latitude)) ** 2)


def cartesian(x: Floats, y: Floats, crs: str) -> Floats:
    """Return Earth-centred km with shape (points, 3), or with no CRS the plain x and y."""
    return earth_centred(*transform(x, y, crs, WGS84)) if on_earth(crs) else np.column_stack([x, y])


def spread_of(points: Floats) -> float:
    """Return about the greatest straight distance between two points."""
    farthest = points[np.linalg.norm(points - points[0], axis=1).argmax()]
    return float(np.linalg.norm(points - farthest, axis=1).max())


def cells_in_space(grid: Grid, rows: Array, columns: Array) -> Floats:
    if not on_earth(grid.crs):
        raise InputError(
            tr("The map has no CRS, and a distance in km needs one. Assign it to the layer.")
        )
    return np.nan_to_num(cartesian(grid.x_of(columns), grid.y_of(rows), grid.crs))


def beyond_reach(tree: Any, km: float, grid: Grid, asked: Mask) -> Mask:
    """Mark the asked cells that are further than `km` from every point of a search tree.

    A square of cells that is clearly near, or clearly far, is decided by its corners alone.
    """
    reach = chord_km(km) * (1 + 1e-9)
    rows, columns = np.nonzero(asked)
    is_far = np.zeros(grid.shape, bool)
    if not len(rows):
        return is_far
    edges = (
        np.minimum(np.arange(0, count + _SQUARE, _SQUARE), count) - 0.5 for count in grid.shape
    )
    down, across = np.meshgrid(*edges, indexing="ij")
    nodes = cells_in_space(grid, down.ravel(), across.ravel()).reshape(*down.shape, 3)
    corners = np.array([nodes[:-1, :-1], nodes[:-1, 1:], nodes[1:, :-1], nodes[1:, 1:]])
    centres = corners.mean(axis=0).reshape(-1, 3)
    # The margin allows for sides that curve.
    radii = 1.25 * np.linalg.norm(corners.reshape(4, -1, 3) - centres, axis=2).max(axis=0)
    squares = rows // _SQUARE * (down.shape[1] - 1) + columns // _SQUARE
    used = np.flatnonzero(np.bincount(squares))
    distances = np.zeros(len(centres))
    distances[used] = tree.query(centres[used], distance_upper_bound=reach + radii.max())[0]
    # A corner outside the projection has no position, so it decides nothing.
    is_decided = (abs(distances - reach) > radii) & corners.any(axis=3).all(axis=0).ravel()
    found = (distances > reach)[squares]
    unsure = ~is_decided[squares]
    points = cells_in_space(grid, rows[unsure], columns[unsure])
    found[unsure] = np.isinf(tree.query(points, distance_upper_bound=reach)[0])
    is_far[rows, columns] = found
    return is_far
