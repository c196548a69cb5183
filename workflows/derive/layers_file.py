"""Writing layers that are derived on their sources' cells, and averaged to a grid."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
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

_PREVIEW_SIDE = 300


def write_layers(
    reader: StackReader,
    derive: Callable[[Block], Floats],
    path: Path,
    *,
    units: Mapping[str, str],
    template: Optional[Grid],
    progress: Progress,
) -> Grid:
    """Write a band for each name in `units`, on the whole template or on the reader's grid."""
    own = reader.stack.grid
    grid = own if template is None else replace(template, crs=template.crs or own.crs)
    message = tr(
        "“{name}” has no value in any cell of the grid. Check its extent, its CRS and its "
        "no-data value, and the raster in GRID."
    ).format(name=reader.stack.sources[0].name)
    if overlap(grid, own) is None:
        raise InputError(message)
    preview = Preview(grid, _PREVIEW_SIDE)

    def filled() -> Iterator[tuple[Window, Floats]]:
        has_data = False
        for window, layers in reader.map_onto(grid, derive, len(units), progress):
            known = ~np.isnan(layers[0])
            has_data = has_data or bool(known.any())
            preview.add(window, layers[0], known)
            if not known.all():
                np.copyto(layers, NODATA, where=~known)
            yield window, layers
        if not has_data:
            raise InputError(message)

    file = RasterFile(path, list(units), units=list(units.values()), is_smooth=True)
    write_raster(file, grid, filled())
    _write_style(path, preview.values)
    return grid


def _write_style(path: Path, values: Floats) -> None:
    """Show the first band. QGIS would mix the first three as red, green and blue."""
    values = values[~np.isnan(values)]
    low, high = np.quantile(values, [0.005, 0.995]).round(1) if len(values) else (0, 1)
    stops = np.linspace(low, high if high > low else low + 1, len(RAMP)).round(4)
    write_stops_style(path, list(zip(stops.tolist(), RAMP)))
