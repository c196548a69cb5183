"""Which land may count as a species' habitat, whatever a model says of it."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ...core.arrays import Floats, Mask
from ...core.messages import Progress
from ...geodata.earth.cell_areas import cell_side_km
from ...geodata.earth.distance import cartesian
from ...geodata.earth.grid import Grid
from ...geodata.rasters.preview import Preview, thinned
from ...geodata.rasters.stack import Stack
from ...geodata.vectors.shapes import Footprint, Shapes
from .build import Sampling
from .reach import Reach, outline_of, parts_of
from .study_area import default_area

REACH = "reach"  # Suitable land here is habitat.
EMPTY = "empty"  # A complete survey found nothing here, but the species may yet arrive.

_WIDEST_CROSSING_KM = 200
_COMPLETE_SHARE = 0.9  # Of the study area's cells, surveyed.
_CONTIGUOUS_SHARE = 0.95  # Of the occupied cells, with an occupied neighbour.
_NEIGHBOUR = 1.5  # In cells, so that the diagonal ones count.
_MOST_PIXELS = 600


def habitat_limits(sampling: Sampling, is_projected: bool, progress: Progress) -> dict[str, Shapes]:
    """Return the REACH and any EMPTY land, or nothing if all of the default area counts."""
    is_default = sampling.margin is not None and not is_projected
    grid = sampling.stack.grid
    area = sampling.stack.footprint
    if not is_default:
        grid, area, _ = default_area(*sampling.places, sampling.whole_grid)
    if area is None:
        return {}
    reach = Reach.around(*sampling.places, sampling.whole_grid)
    pixels = thinned(grid, _MOST_PIXELS)[0]
    first_layer = Stack(sampling.stack.sources[:1], grid, area)
    is_cut_off = _cut_off(first_layer, reach, progress)
    is_empty = _surveyed_empty(sampling, reach, pixels)
    if not (is_cut_off.any() or is_empty.any()):
        return {} if is_default else {REACH: shapes_of(area, grid)}
    is_near = _touched(area, pixels, grid) & ~is_cut_off
    outlines = {REACH: is_near & ~is_empty, EMPTY: is_near & is_empty}
    return {
        kind: outline_of_cells(cells, pixels) for kind, cells in outlines.items() if cells.any()
    }


def pixels_of(stack: Stack, progress: Progress) -> Preview:
    """Read the first layer, as finely as limits are drawn."""
    pixels = Preview(stack.grid, _MOST_PIXELS)
    with stack.open() as reader:
        for _ in reader.map(lambda b: pixels.add(b.window, b.layers[0], b.complete), progress):
            pass
    return pixels


def _cut_off(stack: Stack, reach: Reach, progress: Progress) -> Mask:
    """Mark the land that holds no record, and lies across a wide sea from all that does."""
    from scipy.ndimage import binary_dilation

    pixels = thinned(stack.grid, _MOST_PIXELS)[0]
    is_cut_off = np.zeros(pixels.shape, bool)
    side = cell_side_km(pixels)
    # Distances are between the pixels' centres, and a coast may lie up to a pixel further out.
    if side is None or (gap := _WIDEST_CROSSING_KM + 2 * side) >= reach.radii.max():
        return is_cut_off
    is_land = ~np.isnan(pixels_of(stack, progress).values[0])
    points = np.nan_to_num(cartesian(*_centres(pixels, is_land), pixels.crs))
    parts = parts_of(np.vstack([points, reach.centres]), gap, cubes_in_gap=10)
    is_cut_off[is_land] = ~np.isin(parts[: len(points)], parts[len(points) :])
    return np.asarray(binary_dilation(is_cut_off, np.ones((3, 3), bool)))


def _surveyed_empty(sampling: Sampling, reach: Reach, pixels: Grid) -> Mask:
    """Mark where a complete survey found the species neither in a cell nor beside it."""
    from scipy.spatial import cKDTree

    is_empty = np.zeros(pixels.shape, bool)
    if len(sampling.absence_rows) + sampling.size < _COMPLETE_SHARE * sampling.census.cells:
        return is_empty
    grid = sampling.stack.grid
    # The table starts with the records, and goes on with the absences.
    count = np.count_nonzero(sampling.record >= 0) + len(sampling.absence_rows)
    x, y = (np.asarray(sampling.table.columns[name], float)[:count] for name in "xy")
    surveyed = grid.cell_numbers(x, y)
    if area := sampling.stack.footprint:  # Absences beyond it may be fitted too.
        surveyed = surveyed[area.contains(x, y)]
    if len(np.unique(surveyed)) < _COMPLETE_SHARE * sampling.census.cells:
        return is_empty
    radius = _NEIGHBOUR * (cell_side_km(pixels) or max(pixels.cell_width, pixels.cell_height))
    found = sampling.places
    one_a_cell = np.unique(grid.cell_numbers(*found), return_index=True)[1]
    occupied = cartesian(*found, grid.crs)[one_a_cell]
    # Where finds are scattered, the species is often missed, and empty cells say little.
    if np.mean(cKDTree(occupied).query(occupied, 2)[0][:, 1] <= radius) < _CONTIGUOUS_SHARE:
        return is_empty
    cells = pixels.cell_numbers(x, y)
    is_empty.flat[cells[cells >= 0]] = True
    beside = replace(reach, margins=np.full(len(reach.centres), radius))
    is_empty[is_empty] = ~beside.holds(*_centres(pixels, is_empty), pixels.crs, beside.radii)
    return is_empty


def _touched(area: Footprint, pixels: Grid, grid: Grid) -> Mask:
    """Mark the pixels that hold any cell of the area."""
    from scipy.ndimage import binary_dilation

    inside = area.covers(pixels)
    return inside if pixels.shape == grid.shape else np.asarray(binary_dilation(inside))


def _centres(grid: Grid, cells: Mask) -> tuple[Floats, Floats]:
    rows, columns = np.nonzero(cells)
    return grid.x_of(columns), grid.y_of(rows)


def outline_of_cells(cells: Mask, grid: Grid) -> Shapes:
    return outline_of(cells, np.arange(grid.rows + 1), np.arange(grid.columns + 1), grid)


def shapes_of(area: Footprint, grid: Grid) -> Shapes:
    return Shapes(area.name, [bytes(part.ExportToWkb()) for part in area.parts], grid.crs)
