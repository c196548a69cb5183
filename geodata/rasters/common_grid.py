"""Choosing the grid that rasters share."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Optional

import numpy as np

from ...core.messages import InputError, listing, tr
from ..earth.crs import crs_name, same_crs
from ..earth.grid import Bounds, Grid
from ..source import RasterSource, with_default_crs


def with_shared_crs(sources: Sequence[RasterSource]) -> list[RasterSource]:
    """Give the rasters that have no CRS the one of the others."""
    known = [source.grid.crs for source in sources if source.grid.crs]
    lacking = [source.name for source in sources if not source.grid.crs]
    if not known or not lacking:
        return list(sources)
    if not all(same_crs(known[0], crs) for crs in known):
        raise InputError(
            tr(
                "{names} has no CRS, and the other rasters have several. Assign one "
                "under Layer Properties > Source."
            ).format(names=listing(lacking))
        )
    return [with_default_crs(source, known[0]) for source in sources]


def common_grid(sources: Sequence[RasterSource], template: Optional[Grid] = None) -> Grid:
    """Return the finest source's grid, or the template, cut to what all sources cover."""
    if template is None:
        grid = _finest(sources)
    else:
        grid = replace(template, crs=template.crs or sources[0].grid.crs)
    for source in sources:
        part = overlap(grid, source.grid)
        if part is None:
            raise InputError(
                tr(
                    "The rasters share no cell: “{name}” ({crs}) lies outside the area "
                    "that the others cover. Check its extent and its CRS."
                ).format(name=source.name, crs=crs_name(source.grid.crs))
            )
        grid = part
    return grid


def overlap(grid: Grid, other: Grid) -> Optional[Grid]:
    """Return the part of `grid` that `other` may cover."""
    if same_crs(grid.crs, other.crs):
        return grid.crop(other.bounds)
    # First cut the other to size: a world map has no bounds in a local projection.
    near = _crop_around(other, grid.bounds_in(other.crs))
    return None if near is None else _crop_around(grid, near.bounds_in(grid.crs), near != other)


def _crop_around(grid: Grid, bounds: Optional[Bounds], padded: bool = True) -> Optional[Grid]:
    if bounds is None:
        return None
    pad = max(bounds.east - bounds.west, bounds.north - bounds.south) / 20 if padded else 0.0
    return grid.crop(Bounds(*np.add(bounds, (-pad, -pad, pad, pad)).tolist()))


def _finest(sources: Sequence[RasterSource]) -> Grid:
    finest = sources[0].grid
    for source in sources[1:]:
        shared = overlap(finest, source.grid)
        if shared is not None and np.prod(shared.cell_size_in(source.grid)) > 1.01:
            finest = source.grid
    return finest
