"""Terrain predictors from an elevation model."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Optional

import numpy as np

from ...core.arrays import Floats
from ...core.derive.terrain import terrain
from ...core.messages import SILENT, InputError, Progress, tr
from ...geodata.earth.crs import crs_name, in_degrees, on_earth
from ...geodata.earth.grid import Grid
from ...geodata.earth.ground import GroundOfCells
from ...geodata.files.staging import PathLike, Staging
from ...geodata.rasters.labels import unit_of
from ...geodata.rasters.stack import Block, Stack
from ...geodata.source import RasterSource, with_default_crs
from .layers_file import write_derived

UNITS = {"slope": "degrees", "northness": "", "eastness": "", "ruggedness": "m", "position": "m"}
_FINEST_CELL = 0.2  # Next to a projection's origin, smaller cells are surely degrees.
_METRES_IN = {
    r"(us.*|international.)?(ft|foot|feet).*": 0.3048,  # The US survey foot is 2 ppm longer.
    r"dm|decimet(er|re)s?": 0.1,
    r"cm|centimet(er|re)s?": 0.01,
    r"km|kilomet(er|re)s?": 1000.0,
}


def write_terrain(
    elevation: RasterSource,
    path: PathLike,
    template: Optional[Grid] = None,
    progress: Progress = SILENT,
) -> tuple[Grid, list[str]]:
    """Write the bands of `UNITS`. Return their grid, and notes."""
    source = with_default_crs(elevation, template.crs if template else "")
    _require_true_sizes(source)
    metres, notes = _metres_in_unit(source)
    ground = GroundOfCells(source.grid)

    def derive(block: Block) -> Floats:
        heights = block.layers[0] if metres == 1 else block.layers[0] * metres
        known = block.complete[block.inner]
        if not known.any():
            return np.full((len(UNITS), *known.shape), np.nan, np.float32)
        return terrain(heights, ground(block.window, known))

    stack = Stack([replace(source, categorical=False)], source.grid, margin=(1, 1))
    with Staging([source.path]) as staging, stack.open() as reader:
        grid = write_derived(
            reader, derive, staging.path(path), units=UNITS, template=template, progress=progress
        )
        return grid, notes + reader.notes()


def _require_true_sizes(source: RasterSource) -> None:
    grid = source.grid
    if not on_earth(grid.crs):
        message = tr(
            "“{name}” has no CRS that places it on the Earth, so the size of its cells is "
            "unknown. Assign one under Layer Properties > Source."
        )
        raise InputError(message.format(name=source.name))
    if in_degrees(grid.crs) and np.abs(grid.y_of(np.array([0, grid.rows - 1]))).max() > 90.001:
        message = tr(
            "“{name}” reaches beyond the poles in {crs}, so that is not its CRS. Assign the "
            "right one under Layer Properties > Source."
        )
        raise InputError(message.format(name=source.name, crs=crs_name(grid.crs)))
    looks_like_degrees = np.all(np.abs(grid.bounds) <= (360, 91, 360, 91))
    if looks_like_degrees and grid.cell_width < _FINEST_CELL and not in_degrees(grid.crs):
        message = tr(
            "The coordinates of “{name}” look like degrees, but its CRS is {crs}. Assign the "
            "right one under Layer Properties > Source."
        )
        raise InputError(message.format(name=source.name, crs=crs_name(grid.crs)))


def _metres_in_unit(source: RasterSource) -> tuple[float, list[str]]:
    unit = unit_of(source)
    for spelling, metres in _METRES_IN.items():
        if re.fullmatch(spelling, unit, re.I):
            note = tr("“{name}” gives its heights in “{unit}”. They are converted to metres.")
            return metres, [note.format(name=source.name, unit=unit)]
    return 1.0, []
