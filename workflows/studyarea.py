"""The default study area."""

from __future__ import annotations

import math

from ..core import defaults
from ..core.arrays import Array
from ..core.longitudes import unwrap
from ..geodata.grid import Bounds, Grid


def box_around(x: Array, y: Array, grid: Grid) -> tuple[Grid, float]:
    """Return the cells of the records' widened bounding box, and the margin.

    Its edges are rounded outwards, so that they locate no record.
    """
    if grid.circles_the_globe:
        x = unwrap(x)
    west, south, east, north = (float(v) for v in (x.min(), y.min(), x.max(), y.max()))
    margin = max(
        defaults.MARGIN_SHARE * max(east - west, north - south),
        defaults.MARGIN_CELLS * max(grid.cell_width, grid.cell_height),
    )
    step = _round_step(margin / 2)
    # The nudge keeps an edge in place when a record moves by a rounding error.
    low = [math.floor((edge - margin) / step + 1e-6) * step for edge in (west, south)]
    high = [math.ceil((edge + margin) / step - 1e-6) * step for edge in (east, north)]
    return grid.crop(Bounds(*low, *high)) or grid, margin


def _round_step(most: float) -> float:
    """Return the largest of 1, 2 or 5 times a power of ten that is at most `most`."""
    most *= 1 + 1e-6
    power = 10.0 ** math.floor(math.log10(most))
    return next(step * power for step in (5, 2, 1) if step * power <= most)
