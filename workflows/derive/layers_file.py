"""Writing derived predictors: named bands with their units, and a style."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Callable, Optional

import numpy as np

from ...core.arrays import Floats
from ...core.messages import InputError, Progress, tr
from ...geodata.earth.grid import Grid, Window
from ...geodata.rasters.common_grid import overlap
from ...geodata.rasters.preview import Preview
from ...geodata.rasters.stack import Block, StackReader
from ...geodata.rasters.style import RAMP, write_stops_style
from ...geodata.rasters.writer import NODATA, RasterFile, write_raster
from ...geodata.source import SHARE

_PREVIEW_SIDE = 300


def write_derived(
    reader: StackReader,
    derive: Callable[[Block], Floats],
    path: Path,
    *,
    units: Mapping[str, str],
    template: Optional[Grid],
    progress: Progress,
) -> Grid:
    """Derive layers on the reader's grid, and write them there or averaged to the template."""
    own = reader.stack.grid
    grid = own if template is None else replace(template, crs=template.crs or own.crs)
    message = tr(
        "“{name}” has no value in any cell of the grid. Check its extent, its CRS and its "
        "no-data value, and the raster in GRID."
    ).format(name=reader.stack.sources[0].name)
    if overlap(grid, own) is None:
        raise InputError(message)
    blocks = reader.map_onto(grid, derive, len(units), progress)
    if write_bands(path, grid, units, blocks, is_smooth=True) == NODATA:
        raise InputError(message)
    return grid


def write_bands(
    path: Path,
    grid: Grid,
    units: Mapping[str, str],
    blocks: Iterable[tuple[Window, Floats]],
    *,
    is_smooth: bool = False,
) -> float:
    """Write a band for each name in `units`. Return the highest value, or NODATA if none."""
    preview = Preview(grid, _PREVIEW_SIDE)
    tops = []

    def filled() -> Iterator[tuple[Window, Floats]]:
        for window, layers in blocks:
            is_missing = np.isnan(layers[0])
            preview.add(window, layers[0], ~is_missing)
            if is_missing.any():
                np.copyto(layers, NODATA, where=is_missing)
            tops.append(float(layers.max()))
            yield window, layers

    file = RasterFile(path, list(units), units=list(units.values()), is_smooth=is_smooth)
    write_raster(file, grid, filled())
    # The style shows the first band. QGIS would mix the first three as red, green and blue.
    low, high = (0, 1) if file.units[0] == SHARE else _shown_range(preview.values)
    write_stops_style(path, list(zip(np.linspace(low, high, len(RAMP)).tolist(), RAMP)))
    return max(tops)


def _shown_range(values: Floats) -> tuple[float, float]:
    """Return round ends. A density is 0 in most cells, so the top is found among the others."""
    values = values[~np.isnan(values)]
    low = float(np.quantile(values, 0.005)) if len(values) else 0.0
    above = values[values > low]
    span = float(np.quantile(above, 0.995)) - low if len(above) else 1.0
    digits = 2 - math.ceil(math.log10(span))
    return round(low, digits), round(low + span, digits)
