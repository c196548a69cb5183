"""A map on the cells of a site grid, with an outline that reveals no more than those cells."""

from __future__ import annotations

import math
from dataclasses import replace
from pathlib import Path

import numpy as np

from ...core import defaults
from ...core.arrays import Array, Floats, Indexes, Mask
from ...core.longitudes import wrap
from ...core.messages import Progress
from ...geodata.earth.cell_areas import cell_side_km
from ...geodata.earth.crs import in_degrees, transform
from ...geodata.earth.distance import cartesian
from ...geodata.earth.grid import Grid, Window
from ...geodata.earth.interpolate import centre_positions
from ...geodata.earth.site_grid import SiteGrid
from ...geodata.rasters.stack import Block, Stack
from ...geodata.source import as_continuous, raster_sources
from ..sampling.reach import Reach
from .outline import Coverage, beyond_hull, pixel_positions

# With data in this share of the gaps between records, a map was cut to their hull or box.
_FILLED_SHARE = 1 / 3


def map_stack(path: Path) -> Stack:
    source = as_continuous(raster_sources(path)[0])
    return Stack([source], source.grid)


def cells_in_reach(coarse: Grid, coverage: Coverage, x: Floats, y: Floats, reach: float) -> Mask:
    """Mark the coarse cells to show, of a map whose outline follows the records at `reach`.

    They are the cells that would have data wherever in its own cell each record lay.
    """
    from scipy import ndimage

    sites = SiteGrid(coarse.crs, coarse.cell_width)
    fine = coverage.grid
    centres = _centres(coarse)
    on_map = transform(*centres, coarse.crs, fine.crs)
    pixels = pixel_positions(fine, *on_map)
    places = cartesian(*centres, coarse.crs)
    seeds = occupied_cells(coarse, x, y, fine.crs).ravel()
    if not seeds.any():
        return seeds.reshape(coarse.shape)
    hull = beyond_hull(pixels, pixels[seeds]) <= 1e-6
    gaps = hull & ~_within(places, seeds, reach + sites.side)
    if gaps.any() and coverage.at(*on_map)[gaps].mean() >= _FILLED_SHARE:
        seeds |= hull
    pixel = cell_side_km(fine) or max(fine.cell_width, fine.cell_height)
    steps = (reach - pixel) / sites.side
    shown = seeds.reshape(coarse.shape)
    if steps < 1:
        return shown
    # Rounded down in large steps, as the measured reach varies a little with the records.
    steps = 2 ** (math.floor(2 * math.log2(steps)) / 2)
    rim = shown & ~ndimage.binary_erosion(shown)
    return shown | _within(places, rim.ravel(), steps * sites.side).reshape(coarse.shape)


def surely_in_reach(coarse: Grid, fine: Grid, x: Floats, y: Floats) -> Mask:
    """Mark the coarse cells that the default area meets wherever in them the records lie."""
    reach = Reach.of_parts(x, y, fine, SiteGrid(coarse.crs, coarse.cell_width))
    # The records may span two cells less than the cells that hold them.
    radii = np.maximum(0.9 * reach.margins - reach.sites.side / 2, reach.sites.side / 1000)
    held = reach.holds(*_centres(coarse), coarse.crs, radii).reshape(coarse.shape)
    return held | occupied_cells(coarse, x, y, fine.crs)


class BoxTrim:
    """Hides a map's sides where they may be those of a box around the records.

    A side that is near the records moves in to where every default box of Nichecast 0.3.0
    would reach, as those followed the records themselves. Sides are listed as
    north, west, south and east.
    """

    def __init__(self, fine: Grid, x: Floats, y: Floats, sites: SiteGrid, is_safe: Mask) -> None:
        """`is_safe` marks the sides that need no hiding."""
        self._fine = fine
        self._cell = np.array([fine.cell_height, fine.cell_width])
        centres = self._offsets(*transform(*sites.occupied(x, y, fine.crs), sites.crs, fine.crs))
        corners = self._offsets(*sites.corners(x, y, fine.crs))
        low, high = np.nanmin(centres, axis=0), np.nanmax(centres, axis=0)
        # How far a record can be from the centre of its cell.
        slack = np.append(low - corners.min(axis=0), corners.max(axis=0) - high).max()
        spread = (high - low).max()
        narrowest = 0.9 * self._margin(spread - 2 * slack)
        widest = 1.5 * self._margin(spread + 2 * slack) + slack + 2 * self._cell.max()
        room = self._room(centres)
        moves = ~is_safe & (room >= -slack) & (room <= widest)
        margins = np.where(moves, narrowest, np.inf)
        self._low, self._high = low - margins[:2], high + margins[2:]
        # A side that is nearer than any default box's still shows.
        self.hidden_sides = moves & (self._room(self._offsets(x, y)) >= narrowest)

    def kept(self, coarse: Grid) -> Mask:
        if np.isinf([self._low, self._high]).all():
            return np.ones(coarse.shape, bool)
        places = self._offsets(*transform(*_centres(coarse), coarse.crs, self._fine.crs))
        is_outside = (places < self._low) | (places > self._high)
        return ~is_outside.any(axis=1).reshape(coarse.shape)

    def _offsets(self, x: Floats, y: Floats) -> Floats:
        """Return distances from the map's north and west sides, in its units."""
        return (pixel_positions(self._fine, x, y) + 0.5) * self._cell

    def _room(self, offsets: Floats) -> Floats:
        far_sides = self._fine.shape * self._cell
        return np.append(np.nanmin(offsets, axis=0), far_sides - np.nanmax(offsets, axis=0))

    def _margin(self, spread: float) -> float:
        return float(max(defaults.MARGIN_SHARE * spread, defaults.MARGIN_CELLS * self._cell.max()))


def occupied_cells(coarse: Grid, x: Floats, y: Floats, crs: str) -> Mask:
    cells = coarse.cell_numbers(*SiteGrid(coarse.crs, coarse.cell_width).occupied(x, y, crs))
    occupied = np.zeros(coarse.shape, bool)
    occupied.flat[cells[cells >= 0]] = True
    return occupied


def coarse_means(
    stack: Stack, coarse: Grid, shown: Mask, x: Floats, y: Floats, progress: Progress
) -> Floats:
    """Return the mean of a map in each shown cell, and NaN elsewhere."""
    fine = stack.grid
    sums, counts = np.zeros((2, coarse.size))

    def tally(block: Block) -> tuple[Indexes, Array, Indexes]:
        rows, columns = centre_positions(fine.cut(block.window), coarse)
        inside = block.complete & coarse.holds(rows, columns)
        cells = rows[inside].astype(np.intp) * coarse.columns + columns[inside].astype(np.intp)
        first = cells.min(initial=coarse.size)
        cells -= first
        own = np.bincount(cells)
        return first + np.arange(len(own)), np.bincount(cells, block.layers[0][inside]), own

    with stack.open() as reader:
        for cells, block_sums, block_counts in reader.map(tally, progress):
            sums[cells] += block_sums
            counts[cells] += block_counts
        means = np.where(counts > 0, sums / np.maximum(counts, 1), np.nan)
        # A narrow cell may hold no centre of the map's cells. It takes the value under its
        # own centre, or else under its record, as a blank there would show where that lies.
        probes = [(x, y)]
        if min(coarse.cell_size_in(fine)) < 3:
            rows, columns = np.nonzero(shown & np.isnan(means).reshape(coarse.shape))
            centres = transform(coarse.x_of(columns), coarse.y_of(rows), coarse.crs, fine.crs)
            probes.insert(0, centres)
        for probe in probes:
            cells = coarse.cell_numbers(*transform(*probe, fine.crs, coarse.crs))
            rows, columns = fine.cells_of(*probe)
            is_wanted = (cells >= 0) & (rows >= 0) & np.isnan(means[cells])
            means[cells[is_wanted]] = reader.at(rows[is_wanted], columns[is_wanted])[0]
    return np.where(shown, means.reshape(coarse.shape), np.nan)


def cropped(coarse: Grid, kept: Mask) -> tuple[Grid, Window]:
    """Return the smallest part of a grid that holds the kept cells, with no trace of the rest."""
    window = Window.around(*np.nonzero(kept)) if kept.any() else coarse.whole
    part = coarse.cut(window)
    west = round(part.west, 6)
    if in_degrees(part.crs):
        west = float(wrap(np.array(west), -180))
    return replace(part, west=round(west, 6), north=round(part.north, 6)), window


def _centres(grid: Grid) -> tuple[Floats, Floats]:
    x, y = np.meshgrid(grid.x_of(np.arange(grid.columns)), grid.y_of(np.arange(grid.rows)))
    return x.ravel(), y.ravel()


def _within(places: Floats, seeds: Mask, distance: float) -> Mask:
    from scipy.spatial import cKDTree

    return np.isfinite(cKDTree(places[seeds]).query(places, distance_upper_bound=distance)[0])
