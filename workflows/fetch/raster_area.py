"""The grid in degrees that holds an area and its margin."""

from __future__ import annotations

import math
from dataclasses import replace
from typing import Optional

import numpy as np

from ...core.invariants import required
from ...core.messages import InputError, tr
from ...geodata.earth.crs import WGS84, in_degrees, on_earth, transform
from ...geodata.earth.grid import Bounds, Grid
from ...geodata.vectors.shapes import Footprint, Shapes

_KM_PER_DEGREE = 110.57  # The least along a meridian, so that no margin falls short.
_MARGIN_SHARE = 0.1
_WIDEST_MARGIN_KM = 50.0


def bounds_around(area: Shapes, margin_km: Optional[float]) -> Bounds:
    """Return longitudes and latitudes. East is above 180 where they cross the date line."""
    bounds = Footprint(area, WGS84).bounds if area.crs and on_earth(area.crs) else None
    if bounds is None or max(-bounds.south, bounds.north) > 90.001:
        message = tr("The area “{name}” has no place on the Earth. Check its CRS.")
        raise InputError(message.format(name=area.name))
    west, south, east, north = bounds
    if not in_degrees(area.crs):
        poles = transform(np.zeros(2), np.array([-90.0, 90.0]), WGS84, area.crs)
        has_south, has_north = Footprint(area, area.crs).contains(*poles)
        south = -90 if has_south else south
        north = 90 if has_north else north
    if margin_km is None:
        width = (east - west) * math.cos(math.radians((south + north) / 2))
        side_km = max(width, north - south) * _KM_PER_DEGREE
        margin_km = min(_MARGIN_SHARE * side_km, _WIDEST_MARGIN_KM)
    margin = margin_km / _KM_PER_DEGREE
    south = max(south - margin, -90)
    north = min(north + margin, 90)
    across = margin / max(math.cos(math.radians(max(-south, north))), 1e-9)
    holds_pole = not in_degrees(area.crs) and max(-south, north) == 90
    if holds_pole or east - west + 2 * across >= 360:
        return Bounds(-180, south, 180, north)
    turn = 360 * math.floor((west - across + 180) / 360)
    return Bounds(west - across - turn, south, east + across - turn, north)


def grid_over(bounds: Bounds, cell: float, like: Optional[Grid] = None) -> Grid:
    """Return square cells that nest in whole degrees, or else in the cells of `like`."""
    world = Grid(WGS84, -180, 90, cell, cell, round(360 / cell), round(180 / cell))
    if like is not None:
        west = like.west - round((like.west + 180) / cell) * cell
        north = like.north + round((90 - like.north) / cell) * cell
        world = replace(world, west=west, north=north)
    # An area that is smaller than a cell still gets one.
    west, south, east, north = bounds
    grown = Bounds(west, min(south, north - cell / 10), max(east, west + cell / 10), north)
    return required(world.crop(grown))
