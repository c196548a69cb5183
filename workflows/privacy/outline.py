"""Judging whether a map's outline follows the records, from the map and the records alone.

The outline is the edge of the cells with data. Buffers, hulls and boxes of the records
give their places away, whoever cut the map to them. A coast or a border does not.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Callable, Optional

import numpy as np

from ...core.arrays import Array, Floats, Indexes, Mask
from ...core.messages import Progress
from ...geodata.earth.cell_areas import CellAreas, cell_side_km
from ...geodata.earth.crs import on_earth
from ...geodata.earth.distance import cartesian
from ...geodata.earth.grid import Grid
from ...geodata.earth.site_grid import SiteGrid
from ...geodata.rasters.preview import thinned
from ...geodata.rasters.stack import Block, Stack
from .default_outline import DefaultOutline

_MOST_PIXELS = 900  # Along the longer side.
_DIRECTIONS = 64
_BINS_IN_PIXEL = 4
_WIDENING = 60  # The radius, in pixels, from which bands of distance grow wider.

# The rest are in pixels. Below these, a natural edge often fits the records by chance.
_LEAST_RADIUS = 2.5
_LEAST_ARC = 8
_LEAST_MARGIN = 5
_LEAST_CLIPPED_MARGIN = 10
_ISLET_SIDE = 12
_TIGHT = 3


@dataclass(frozen=True)
class Coverage:
    """Where a map has data. A large map has several cells in each pixel."""

    grid: Grid
    has_data: Mask
    full: Grid  # The map's own cells.

    def at(self, x: Floats, y: Floats) -> Mask:
        rows, columns = self.grid.cells_of(x, y)
        return self.has_data[rows, columns] & (rows >= 0)

    def default_outline(self, x: Floats, y: Floats) -> DefaultOutline:
        return DefaultOutline(self.grid, self.has_data, self.full, x, y)


def read_coverage(stack: Stack, progress: Progress) -> Coverage:
    grid, step = thinned(stack.grid, _MOST_PIXELS)
    has_data = np.zeros(grid.shape, bool)

    def pool(block: Block) -> tuple[tuple[Indexes, ...], Mask]:
        found = block.complete
        places = []
        for axis, span in enumerate(block.window.slices):
            pixels, starts = np.unique(np.arange(span.start, span.stop) // step, return_index=True)
            found = np.logical_or.reduceat(found, starts, axis)
            places.append(pixels)
        return np.ix_(*places), found

    with stack.open() as reader:
        for places, found in reader.map(pool, progress):
            has_data[places] |= found
    return Coverage(grid, has_data, stack.grid)


def revealing_distance(
    coverage: Coverage,
    x: Floats,
    y: Floats,
    sites: SiteGrid,
    *,
    rasters: Optional[Grid] = None,
    hidden_sides: Optional[Mask] = None,
) -> Optional[float]:
    """Return how far from the records the outline follows them, or None if it reveals nothing.

    The records are in the map's CRS. The distance is in km, or in map units with no CRS.
    `rasters` is the grid that the map was cut from, where that is known.
    `hidden_sides` marks the map's sides that will not be shown: north, west, south and east.
    """
    if not coverage.has_data.any():
        return None
    default = coverage.default_outline(x, y)
    safe_sides = default.map_sides
    if hidden_sides is not None:
        safe_sides |= hidden_sides
    outline = _Outline(coverage, x, y, safe_sides, default)
    reaches = [*outline.arcs(), *outline.hull_buffers(), *outline.boxes(rasters)]
    reaches = reaches or outline.discs()
    # On large cells, the default area itself lies close around the records.
    if not reaches and not default.cuts_map and outline.is_tight():
        return 0.0
    if not reaches and outline.is_confining(sites):
        return 0.0
    return min(reaches, default=None)


def beyond_hull(points: Array, corners: Floats) -> Floats:
    """Return how far each point lies outside the corners' convex hull. Both have shape (n, 2)."""
    beyond = np.full(len(points), -np.inf)
    for angle in np.linspace(0, 2 * np.pi, _DIRECTIONS, endpoint=False):
        direction = np.array([np.cos(angle), np.sin(angle)])
        beyond = np.maximum(beyond, points @ direction - (corners @ direction).max())
    return beyond


def pixel_positions(grid: Grid, x: Floats, y: Floats) -> Floats:
    """Return shape (points, 2): the row and the column, with a cell's centre at a whole number."""
    return np.column_stack([grid.row_position(y), grid.column_position(x)]) - 0.5


class _Outline:
    """The ways in which an outline can follow records. Places are rows and columns of pixels."""

    def __init__(
        self, coverage: Coverage, x: Floats, y: Floats, safe_sides: Mask, default: DefaultOutline
    ) -> None:
        from scipy import ndimage

        self._coverage = coverage
        self._grid = grid = coverage.grid
        self._pixel = cell_side_km(grid) or max(grid.cell_width, grid.cell_height)
        self._records = pixel_positions(grid, x, y)
        self._safe_sides = safe_sides
        self._inner, self._outer = _edges(coverage.has_data)
        is_beyond = np.hstack([self._outer < 0, self._outer >= grid.shape])
        self._default = default
        self._is_default = default.excludes(self._outer)
        self._is_judged = ~(is_beyond & safe_sides).any(axis=1) & ~self._is_default
        self._patches, _ = ndimage.label(coverage.has_data, np.ones((3, 3)))
        self._windows = ndimage.find_objects(self._patches)
        # A record on the very edge of its patch may lie in a pixel with no data.
        rows, columns = grid.cells_of(x, y)
        own = self._patches[rows, columns]
        beside = ndimage.maximum_filter(self._patches, 3)[rows, columns]
        self._record_patches = np.where(own > 0, own, beside) * (rows >= 0)
        self._occupied = np.unique(self._record_patches[self._record_patches > 0])

    def arcs(self) -> list[float]:
        """Find buffers: much of the outline then lies at one distance from the nearest record."""
        true = [self._distances(side, self._in_space) for side in (self._inner, self._outer)]
        # A buffer that was drawn in degrees is round only on the map.
        flat = [self._distances(side, self._on_map) for side in (self._inner, self._outer)]
        # A circle may have been drawn around the middle of a population.
        middle = self._on_map(self._records).mean(axis=0)
        radial = [np.hypot(*(self._on_map(side) - middle).T) for side in (self._inner, self._outer)]
        arcs = [
            _on_arc(inner / self._pixel, outer / self._pixel, self._is_judged)
            for inner, outer in (true, flat, radial)
        ]
        return [float(np.quantile(true[0][arc], 0.05)) for arc in arcs if arc.any()]

    def hull_buffers(self) -> list[float]:
        """Find a buffer of the records' hull, whose arcs may be short or cut off by a coast."""
        corners = _hull_corners(self._on_map(self._records))
        inner, outer = (
            _distance_to_hull(self._on_map(side), corners) / self._pixel
            for side in (self._inner, self._outer)
        )
        # The map's straight sides are often parallel to a side of the hull, by chance.
        arc = _on_arc(inner, outer, self._grid.holds(*self._outer.T) & ~self._is_default)
        return [self._length(float(inner[arc].min()))] if arc.any() else []

    def boxes(self, rasters: Optional[Grid]) -> list[float]:
        """Find a map, or a patch of it, that has its records in the middle."""
        grid = self._grid
        own = self._frame(self._coverage.full)
        found = [self._box_reach(*own, self._records, self._safe_sides)]
        # One side of the rasters shows as much as all four.
        if rasters and np.isclose(own, self._frame(rasters), rtol=0, atol=0.01).any():
            found.append(self._box_reach(*self._frame(rasters), self._records, np.zeros(4, bool)))
        for label in self._occupied:
            start, stop = self._box_of(label)
            is_safe = np.append(start == 0, stop == grid.shape) & self._safe_sides
            is_safe |= self._default.sides_of(self._pixels_of(label))
            records = self._records[self._record_patches == label]
            found.append(self._box_reach(start, stop, records, is_safe))
        return [reach for reach in found if reach is not None]

    def discs(self) -> list[float]:
        """Find a round patch with its records in the middle. Such a patch is not natural."""
        reaches = []
        for label in self._occupied:
            if self._default.sides_of(self._pixels_of(label)).all():
                continue
            start, stop = self._box_of(label)
            radius = (stop - start) / 2
            records = self._records[self._record_patches == label]
            offset = np.abs(records - (start + stop - 1) / 2).max(axis=1).min()
            is_central = offset <= max(1, radius.min() / 4)
            patch = self._patches[self._windows[label - 1]] == label
            if radius.min() >= _LEAST_RADIUS and is_central and _is_round(patch):
                reaches.append(self._length(float(_margins(start, stop, records).min())))
        return reaches

    def is_tight(self) -> bool:
        """Tell whether the data end just beside the records, or at their bare hull."""
        gaps = self._distances(self._inner, self._on_map) / self._pixel
        return bool(gaps.max() <= _TIGHT or beyond_hull(self._inner, self._records).max() <= 0.75)

    def is_confining(self, sites: SiteGrid) -> bool:
        """Tell whether the data are tiny patches, so that a record's patch reveals where it is."""
        grid = self._grid
        areas = np.broadcast_to(CellAreas(grid)(grid.whole), grid.shape)
        if not on_earth(grid.crs):
            areas = areas * grid.cell_width * grid.cell_height
        sizes = np.bincount(self._patches.ravel(), areas.ravel())
        sizes[0] = 0
        rows, columns = self._records.T
        cell_area = sites.cell_area(grid.x_of(columns), grid.y_of(rows), grid.crs)
        is_small = (sizes > 0) & (sizes < cell_area)
        if is_small[self._record_patches].any() and sizes[is_small].sum() >= sizes.sum() / 2:
            return True
        # One islet with a record in its middle is chance. Most records on such islets is not.
        held = []
        for label in self._occupied:
            start, stop = self._box_of(label)
            # On large cells, the default area itself has the size of an islet.
            is_small_patch = (stop - start).max() <= _ISLET_SIDE
            if is_small_patch and not self._default.sides_of(self._pixels_of(label)).any():
                records = self._records[self._record_patches == label]
                if _is_centred(_margins(start, stop, records)):
                    held.append(len(records))
        # Nor is it chance where most of the map's islets have one.
        islets = sum(max(self._patches[window].shape) <= _ISLET_SIDE for window in self._windows)
        return 2 * sum(held) >= len(self._records) or 2 * len(held) > islets

    def _pixels_of(self, label: int) -> Indexes:
        return (
            np.argwhere(self._patches[self._windows[label - 1]] == label) + self._box_of(label)[0]
        )

    def _box_of(self, label: int) -> tuple[Indexes, Indexes]:
        rows, columns = self._windows[label - 1]
        return np.array([rows.start, columns.start]), np.array([rows.stop, columns.stop])

    def _frame(self, other: Grid) -> tuple[Floats, Floats]:
        grid = self._grid
        west, south, east, north = other.bounds
        pixel = np.array([grid.cell_height, grid.cell_width])
        start = np.array([grid.north - north, west - grid.west]) / pixel
        return start, start + np.array([north - south, east - west]) / pixel

    def _box_reach(
        self, start: Array, stop: Array, records: Floats, is_safe: Mask
    ) -> Optional[float]:
        least = _shared_margin(_margins(start, stop, records), is_safe)
        return None if least is None else self._length(least)

    def _length(self, pixels: float) -> float:
        """Return the least distance that so many pixels span, near the records."""
        steps = self._in_space(self._records.mean(axis=0) + np.array([[0, 0], [1, 0], [0, 1]]))
        return pixels * float(np.linalg.norm(steps[1:] - steps[0], axis=1).min())

    def _distances(self, pixels: Array, place: Callable[[Array], Floats]) -> Floats:
        from scipy.spatial import cKDTree

        return cKDTree(place(self._records)).query(place(pixels))[0]

    def _in_space(self, pixels: Array) -> Floats:
        grid = self._grid
        return np.nan_to_num(cartesian(grid.x_of(pixels[:, 1]), grid.y_of(pixels[:, 0]), grid.crs))

    def _on_map(self, pixels: Array) -> Floats:
        sides = np.array([self._grid.cell_height, self._grid.cell_width])
        return pixels * sides / sides.max() * self._pixel


def _edges(has_data: Mask) -> tuple[Indexes, Indexes]:
    """Return the pixels on either side of each edge of an outline: with data, and without."""
    padded = np.pad(has_data, 1)
    inner, outer = [], []
    for step in ((0, 1), (0, -1), (1, 0), (-1, 0)):
        pixels = np.argwhere(padded & ~np.roll(padded, np.negative(step), (0, 1))) - 1
        inner.append(pixels)
        outer.append(pixels + step)
    return np.vstack(inner), np.vstack(outer)


def _on_arc(inner: Floats, outer: Floats, is_judged: Mask) -> Mask:
    """Mark the edges of an outline that lie at one distance from the records.

    `inner` and `outer` are the distances on either side of each edge. An edge counts by how
    directly it faces away from the records, so the bays and capes of a coast cancel out, and
    a whole circle sums to its length.
    """
    # Bands are 1.5 pixels wide. They widen far out, as a large buffer is a rough polygon.
    scale = _BINS_IN_PIXEL * _WIDENING
    band = round(1.5 * _BINS_IN_PIXEL)
    bins = (scale * np.arcsinh((inner + outer) / 2 / _WIDENING)).astype(np.intp)
    facing = np.clip(outer - inner, -1, 1) * is_judged
    sums = np.convolve(np.bincount(bins, facing, bins.max() + 3 * band), np.ones(band), "valid")
    starts = np.arange(band, len(sums) - band)
    radius = _WIDENING * np.sinh((starts + band / 2) / scale)
    beside = np.maximum(np.abs(sums[starts - band]), np.abs(sums[starts + band]))
    # Where a straight edge passes a record, its nearest band holds 2.4 times the next.
    excess = sums[starts] - 2.5 * beside
    # Data beyond an arc may be buffers of records that were not used. Such an arc needs
    # more proof, and more still in a long outline, which has more chances to fit.
    is_last = starts + 1.5 * band > bins.max()
    needed = np.where(
        is_last,
        np.maximum(_LEAST_ARC, radius / 3),
        np.maximum(2 * _LEAST_ARC, radius) + np.sqrt(is_judged.sum()),
    )
    is_arc = (radius >= _LEAST_RADIUS) & (excess >= needed)
    return np.isin(bins, starts[is_arc, None] + np.arange(band)) & (facing > 0)


def _is_round(patch: Mask) -> bool:
    """Tell whether a patch is the ellipse that fits its box, to within half a pixel of its edge."""
    down, across = (np.linspace(-1, 1, 2 * side + 1)[1::2] for side in patch.shape)
    radii = np.hypot(down[:, None], across)
    slack = 1.2 / min(patch.shape) + 0.02
    return bool(patch[radii < 1 - slack].all() and not patch[radii > 1 + slack].any())


def _hull_corners(points: Array) -> Floats:
    """Return the corners of a convex hull, in order. It may be a line or a point."""
    angles = np.linspace(0, 2 * np.pi, 8 * _DIRECTIONS, endpoint=False)
    farthest = [int((points @ [np.cos(angle), np.sin(angle)]).argmax()) for angle in angles]
    return points[list(dict.fromkeys(farthest))]


def _distance_to_hull(points: Array, corners: Floats) -> Floats:
    nearest = np.full(len(points), np.inf)
    is_inside = np.full(len(points), len(corners) > 2)
    for start, side in zip(corners, np.roll(corners, -1, axis=0) - corners):
        offsets = points - start
        along = np.clip(offsets @ side / (side @ side or 1), 0, 1)
        nearest = np.minimum(nearest, np.hypot(*(offsets - along[:, None] * side).T))
        is_inside &= side[0] * offsets[:, 1] >= side[1] * offsets[:, 0]
    return np.where(is_inside, 0, nearest)


def _margins(start: Array, stop: Array, records: Floats) -> Floats:
    """Return the room between records and a box: north, west, south and east."""
    return np.append(records.min(axis=0) - start + 0.5, stop - 0.5 - records.max(axis=0))


def _shared_margin(margins: Floats, is_safe: Mask) -> Optional[float]:
    """Return the margin that a box was given around its records, if it seems to have one."""
    own = np.sort(margins[~is_safe]).tolist()
    if len(own) < 2:
        return None
    if len(own) < 4:
        is_shared = own[0] >= _LEAST_MARGIN and _are_alike(own[0], own[-1])
        return own[0] if is_shared else None
    if own[0] >= _LEAST_MARGIN and _is_centred(margins):
        return own[0]
    # The rasters' own edge, or a coast, may have cut one side short.
    is_shared = own[1] >= _LEAST_CLIPPED_MARGIN and _are_alike(own[1], own[-1])
    return own[1] if is_shared else None


def _is_centred(margins: Floats) -> bool:
    north, west, south, east = margins.tolist()
    return _are_alike(north, south) and _are_alike(west, east)


def _are_alike(first: float, second: float) -> bool:
    return abs(first - second) <= 1.01 + 0.03 * max(first, second)
