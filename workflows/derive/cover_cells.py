"""What shares and densities have in common: the land, and the mean over it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Callable, Optional

import numpy as np

from ...core.arrays import Floats, Mask
from ...core.messages import InputError, Progress, tr
from ...geodata.earth.crs import on_earth
from ...geodata.earth.discs import Discs, Reader
from ...geodata.earth.grid import Grid, Window
from ...geodata.rasters.window_reader import WindowReader

_BLOCK_SIDE = 256


class Land:
    """Where the grid's raster has data. Its edge carries on outwards, and a blank one is land."""

    def __init__(self, reader: WindowReader, progress: Progress) -> None:
        self._reader = reader
        self._progress = progress
        self._is_blank = not any(reader.map(lambda b: b.complete.any(), progress.unreported))

    def __call__(self, grid: Grid, window: Window) -> Mask:
        if self._is_blank:
            return np.ones((window.rows, window.columns), bool)
        rows, columns = (np.arange(part.start, part.stop) for part in window.slices)
        rows = rows.clip(0, grid.rows - 1)
        if not grid.circles_the_globe:
            columns = columns.clip(0, grid.columns - 1)
        read = Window.around(rows, columns)
        is_land = ~np.isnan(self._reader.read(grid, read, self._progress))
        return is_land.take(rows - read.row, 0).take(columns - read.column, 1)

    def under(self, read: Reader) -> Reader:
        """Keep only the amounts that are on land, and add the land as a last layer."""

        def on_land(grid: Grid, window: Window) -> Floats:
            land = self(grid, window)[None]
            return np.concatenate([read(grid, window) * land, land], dtype=np.float32)

        return on_land


def mean_blocks(
    reader: WindowReader,
    read: Reader,
    *,
    bands: int,
    discs: Optional[Discs],
    has_data: Callable[[Grid, Window], Mask],
    highest: Iterable[float],
    progress: Progress,
) -> Iterator[tuple[Window, Floats]]:
    """Yield each layer of `read` divided by its last, in each cell or in the disc around it."""
    grid = reader.stack.grid
    limits = np.array([*highest], np.float32)[:, None, None]
    around = None if discs is None else discs.means(read, bands + 1, progress.check)

    def means(window: Window) -> Floats:
        if around is None:
            amounts = read(grid, window)
            found = amounts[:-1] / np.where(amounts[-1] > 1e-6, amounts[-1], np.nan)
        elif (known := has_data(grid, window)).any():
            found = around(window, known)
        else:
            found = np.full((bands, window.rows, window.columns), np.nan, np.float32)
        return np.minimum(found, limits, out=found)

    side = _BLOCK_SIDE if discs is None else discs.block_side(bands)
    return reader.map_windows(means, side, bands, progress)


def require_crs(crs: str, name: str) -> None:
    if not on_earth(crs):
        message = tr(
            "“{name}” has no CRS, and true distances need one. Assign it under Layer "
            "Properties > Source."
        )
        raise InputError(message.format(name=name))


def with_radius(name: str, radius_km: Optional[float]) -> str:
    """Name a band, so that those of two radii can be predictors together."""
    return name if radius_km is None else f"{name}_{radius_km:g}km"
