"""Where predictors have data, and the messages for when they have none in common."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Optional

import numpy as np

from ...core.arrays import Mask
from ...core.messages import SILENT, InputError, Progress, listing, tr
from ..earth.grid import Grid
from ..source import RasterSource
from ..vectors.shapes import Footprint, Shapes
from .stack import Block, StackReader


def cut_to_shapes(grid: Grid, shapes: Optional[Shapes]) -> tuple[Grid, Optional[Footprint]]:
    """Return the part of the grid around an area, and the area on it."""
    if shapes is None:
        return grid, None
    footprint = Footprint(shapes, grid.crs)
    bounds = footprint.bounds
    part = None if bounds is None else grid.crop(bounds)
    if part is None:
        raise _area_misses(shapes.name)
    if grid.circles_the_globe and part.columns < grid.columns and part.west < -180:
        part = replace(part, west=part.west + 360)  # An area across 180° runs on eastwards.
    return part, footprint


def layers_with_data(block: Block) -> Mask:
    """Mark each layer that has a value in the block, and last, whether any cell is inside."""
    inside = np.ones(block.complete.shape, bool) if block.inside is None else block.inside
    cells = np.count_nonzero(inside)
    return np.append(block.missing_counts() < cells, cells > 0)


def require_shared_cell(reader: StackReader, progress: Progress = SILENT) -> None:
    """Read until a cell has a value in every layer. If none has, say why."""
    seen = np.zeros(len(reader.stack.sources) + 1, bool)
    for found, present in reader.map(lambda b: (b.complete.any(), layers_with_data(b)), progress):
        if found:
            return
        seen |= present
    footprint = reader.stack.footprint
    if footprint is not None and not seen[-1]:
        raise _area_misses(footprint.name)
    raise _no_shared_cell(reader.stack.sources, seen[:-1])


def _no_shared_cell(sources: Sequence[RasterSource], has_data: Mask) -> InputError:
    empty = [source.name for source, seen in zip(sources, has_data) if not seen]
    if empty:
        message = tr(
            "The rasters share no cell, because {names} has no data in the area. Check "
            "its extent and its no-data value, or leave it out."
        )
    else:
        message = tr(
            "The rasters share no cell: nowhere do all of {names} have a value. Leave "
            "out the ones that cover another area."
        )
    return InputError(message.format(names=listing(empty or [s.name for s in sources])))


def _area_misses(name: str) -> InputError:
    return InputError(
        tr(
            "The area “{name}” covers no cell of the rasters. Check its CRS, and any "
            "selection or filter on it."
        ).format(name=name)
    )
