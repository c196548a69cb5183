"""The distance to points, lines or polygons, and their density."""

from __future__ import annotations

from contextlib import closing
from pathlib import Path
from typing import Optional

import numpy as np

from ...core.arrays import Floats
from ...core.messages import SILENT, InputError, Progress, tr
from ...geodata.earth.cell_areas import areas_of
from ...geodata.earth.cell_positions import cell_positions
from ...geodata.earth.crs import WGS84, crs_name, in_degrees, transform
from ...geodata.earth.discs import Discs, Reader
from ...geodata.earth.distance import earth_centred
from ...geodata.earth.grid import Grid, Window
from ...geodata.earth.nearest import NearestSegments
from ...geodata.rasters.window_reader import WindowReader
from ...geodata.source import (
    KM_PER_KM2,
    PER_KM2,
    SHARE,
    RasterSource,
    as_continuous,
    with_default_crs,
)
from ...geodata.vectors.in_cells import InCells
from ...geodata.vectors.shapes import Shapes
from ...geodata.vectors.vertices import LINE, POINT, POLYGON, Vertices
from .cover_cells import Land, mean_blocks, require_crs, with_radius
from .layers_file import write_bands

_BLOCK_SIDE = 512
# The start of a band's name, and its unit.
_DENSITIES = {
    POINT: ("density", PER_KM2),
    LINE: ("line_density", KM_PER_KM2),
    POLYGON: ("share", SHARE),
}


def write_distance(
    shapes: Shapes,
    template: RasterSource,
    path: Path,
    *,
    density: Optional[Path] = None,
    radius_km: Optional[float] = None,
    progress: Progress = SILENT,
) -> list[str]:
    """Write metres to the nearest shape, and the density if it has a path. Return notes."""
    template = as_continuous(with_default_crs(template, shapes.crs))
    grid = template.grid
    require_crs(grid.crs, template.name)
    discs = None if density is None or radius_km is None else Discs(grid, radius_km)
    outlines = Vertices.of(Shapes(shapes.name, shapes.wkb, shapes.crs or grid.crs), progress)
    require_crs(outlines.crs, shapes.name)
    middle = 1.0 if density is None else 0.6
    with closing(WindowReader(template, grid)) as reader:
        _write_metres(reader, outlines, shapes.name, path, progress.part(0, middle))
        if density is None:
            return []
        near = outlines.on_grid(grid if discs is None else discs.surroundings, progress)
        kinds = np.unique(outlines.dimensions[outlines.paths]).tolist()
        units = {
            with_radius(f"{start}_{shapes.name}", radius_km): unit
            for start, unit in (_DENSITIES[kind] for kind in kinds)
        }
        land = Land(reader, progress)
        blocks = mean_blocks(
            reader,
            land.under(_densities(near, kinds, progress)),
            bands=len(kinds),
            discs=discs,
            has_data=land,
            highest=[1 if kind == POLYGON else np.inf for kind in kinds],
            progress=progress.part(middle, 1),
        )
        if write_bands(density, grid, units, blocks) > 0:
            return []
    note = tr(
        "The density is 0 everywhere: no feature of “{name}” is within reach, or all lie where "
        "the raster in GRID has no data."
    )
    return [note.format(name=shapes.name)]


def _write_metres(
    reader: WindowReader, outlines: Vertices, name: str, path: Path, progress: Progress
) -> None:
    grid = reader.stack.grid
    nearest = NearestSegments(*_segments(outlines, grid, name, progress), grid, progress.check)
    polygons = InCells(outlines.only(POLYGON).on_grid(grid, progress))

    def metres(window: Window) -> Floats:
        inside = polygons.holds_centres(grid.cut(window))
        if inside.all():
            return np.zeros((1, *inside.shape), np.float32)
        return (1000 * nearest.km(cell_positions(grid, window)) * ~inside)[None]

    blocks = reader.map_windows(metres, _BLOCK_SIDE, 1, progress)
    write_bands(path, grid, {f"distance_{name}": "m"}, blocks)


def _segments(
    outlines: Vertices, grid: Grid, name: str, progress: Progress
) -> tuple[Floats, Floats]:
    """Return the starts and ends in space. A point is a segment of no length."""
    placed = outlines.to_crs(WGS84, progress)
    is_placed = len(placed.points) and abs(placed.points[:, 1]).max() <= 90.001
    if not is_placed or _are_mislabelled_degrees(outlines, grid):
        message = tr(
            "The coordinates of “{name}” are no places in its CRS, {crs}. Assign the right one "
            "under Layer Properties > Source."
        )
        raise InputError(message.format(name=name, crs=crs_name(outlines.crs)))
    vertices = earth_centred(*placed.points.T)
    edges = placed.edge_starts
    alone = np.flatnonzero(np.bincount(placed.paths)[placed.paths] == 1)
    progress.check()
    return vertices[np.append(edges, alone)], vertices[np.append(edges + 1, alone)]


def _are_mislabelled_degrees(outlines: Vertices, grid: Grid) -> bool:
    """Tell whether projected coordinates miss the grid, but would meet it as degrees."""
    if in_degrees(outlines.crs) or (abs(outlines.points) > (360, 90)).any():
        return False

    def meets_grid(crs: str) -> bool:
        x, y = outlines.points.T
        return bool((grid.cell_numbers(*transform(x, y, crs, grid.crs)) >= 0).any())

    return meets_grid(WGS84) and not meets_grid(outlines.crs)


def _densities(outlines: Vertices, kinds: list[int], progress: Progress) -> Reader:
    """Return a reader of each kind of shape's amount in each km² of a cell."""
    by_kind = {kind: InCells(outlines.only(kind)) for kind in kinds}

    def density(kind: int, grid: Grid, window: Window) -> Floats:
        shapes = by_kind[kind]
        if kind == POLYGON:
            return shapes.shares(grid, window, 0, progress)[-1]
        block = grid.cut(window)
        amounts = shapes.counts(block) if kind == POINT else shapes.lengths_km(block)
        return amounts / np.maximum(areas_of(block), 1e-12)

    return lambda grid, window: np.array([density(k, grid, window) for k in kinds], np.float32)
