"""Each class's share of a cell, or of a disc around it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Optional

import numpy as np

from ...core import defaults
from ...core.arrays import Floats, Mask
from ...core.data.column_names import class_code, class_label
from ...core.data.predictors import Variable
from ...core.invariants import required
from ...core.messages import SILENT, InputError, Progress, tr
from ...core.tables.class_codes import is_smooth
from ...geodata.earth.discs import Discs
from ...geodata.earth.grid import Grid, Window
from ...geodata.legends import class_names
from ...geodata.rasters.band import Band
from ...geodata.rasters.class_shares import ClassShares, detail_of
from ...geodata.rasters.common_grid import overlap
from ...geodata.rasters.handles import Handles
from ...geodata.rasters.neighbours import neighbouring_pairs
from ...geodata.rasters.window_reader import WindowReader
from ...geodata.source import (
    SHARE,
    RasterSource,
    as_codes,
    as_continuous,
    open_dataset,
    with_default_crs,
)
from ...geodata.vectors.in_cells import InCells
from ...geodata.vectors.shapes import Shapes
from ...geodata.vectors.vertices import POLYGON, Vertices
from .cover_cells import Land, mean_blocks, require_crs, with_radius
from .layers_file import write_bands

_MOST_ORDERED_CLASSES = 20  # More values that lie in their order are measurements.
_LEAST_TOUCHING = 0.1  # Of the vertices, for polygons to be a map of all the land.
_SCAN_SIDE = 1_024


def write_raster_shares(
    source: RasterSource,
    path: Path,
    *,
    template: Optional[Grid] = None,
    radius_km: Optional[float] = None,
    progress: Progress = SILENT,
) -> tuple[list[str], list[str]]:
    """Write a band for each class that is within reach of the grid. Return names and notes."""
    grid = template or source.grid
    grid = replace(grid, crs=grid.crs or source.grid.crs)
    source = with_default_crs(source, grid.crs)
    covered = overlap(grid, source.grid)
    if covered is None:
        raise _misses(source.name)
    discs = None
    if radius_km is not None:
        require_crs(grid.crs, source.name)
        discs = Discs(grid, radius_km, detail_of(source.grid, covered))
    codes = _codes(source, grid if discs is None else discs.surroundings, progress.part(0, 0.1))
    dataset = open_dataset(source.path, source.name)
    legend = class_names(dataset.GetRasterBand(source.band), source.path)
    names = _band_names([class_label(code) for code in codes.tolist()], legend, radius_km)
    with closing(WindowReader(as_codes(source), grid)) as reader:
        shares = ClassShares(reader, codes, covered, progress)
        blocks = mean_blocks(
            reader,
            shares,
            bands=len(names),
            discs=discs,
            has_data=shares.has_data,
            highest=[1],
            progress=progress.part(0.1, 1),
        )
        if write_bands(path, grid, dict.fromkeys(names, SHARE), blocks) <= 0:
            raise _misses(source.name)
        notes = reader.notes()
    if len(codes) == 1:
        note = tr(
            "“{name}” has only one class here, so its share is 1 everywhere. If its cells with "
            "no data are other land, give them a code with “Fill NoData cells”."
        )
        notes.append(note.format(name=source.name))
    return names, notes


def write_polygon_shares(
    shapes: Shapes,
    classes: Variable,
    template: RasterSource,
    path: Path,
    *,
    radius_km: Optional[float] = None,
    gaps_are_land: Optional[bool] = None,
    progress: Progress = SILENT,
) -> tuple[list[str], list[str]]:
    """Do as `write_raster_shares`. `classes` has a value for each shape."""
    template = as_continuous(with_default_crs(template, shapes.crs))
    grid = template.grid
    labels, groups = _ordered(classes, shapes.name)
    names = _band_names(labels, {}, radius_km)
    discs = None
    if radius_km is not None:
        require_crs(grid.crs, template.name)
        discs = Discs(grid, radius_km)
    has_class = ~np.isnan(classes.values)
    classed = replace(shapes, wkb=[shapes.wkb[row] for row in np.flatnonzero(has_class)])
    outlines = Vertices.of(classed, progress).only(POLYGON)
    if gaps_are_land is None:
        gaps_are_land = len(labels) == 1 or _touching_share(outlines) < _LEAST_TOUCHING
    near = outlines.on_grid(grid if discs is None else discs.surroundings, progress)
    polygons = InCells(near, np.array(groups)[classes.values[has_class].astype(np.intp)])

    def shares(on: Grid, window: Window) -> Floats:
        return polygons.shares(on, window, len(names), progress)

    def is_covered(on: Grid, window: Window) -> Mask:
        return polygons.shares(on, window, 0, progress)[-1] > 1e-6

    with closing(WindowReader(template, grid)) as reader:
        land = Land(reader, progress) if gaps_are_land else None
        blocks = mean_blocks(
            reader,
            land.under(lambda on, window: shares(on, window)[:-1]) if land else shares,
            bands=len(names),
            discs=discs,
            has_data=land or is_covered,
            highest=[1],
            progress=progress,
        )
        if write_bands(path, grid, dict.fromkeys(names, SHARE), blocks) <= 0:
            raise _misses(shapes.name)
    return names, _polygon_notes(shapes.name, gaps_are_land, np.count_nonzero(~has_class))


def _polygon_notes(name: str, gaps_are_land: bool, unclassed: int) -> list[str]:
    if gaps_are_land:
        note = tr("“{name}” is read as patches: the gaps between them are land of no class (GAPS).")
    else:
        note = tr("“{name}” is read as a map of all the land: its gaps have no data (GAPS).")
    notes = [note.format(name=name)]
    if unclassed:
        note = tr("Polygons with no class, which are left out: {count:,}.")
        notes.append(note.format(count=unclassed))
    return notes


def _codes(source: RasterSource, reach: Grid, progress: Progress) -> Floats:
    part = overlap(source.grid, reach)
    if part is None:
        raise _misses(source.name)
    codes = np.zeros(0)
    with closing(WindowReader(as_codes(source), part)) as reader:

        def distinct(window: Window) -> Floats:
            values = reader.read(part, window, progress).ravel()
            values = values[np.append(True, values[1:] != values[:-1])]  # Sorting is slow.
            return np.unique(values[~np.isnan(values)])

        for _, found in reader.map_windows(distinct, _SCAN_SIDE, 1, progress):
            codes = np.union1d(codes, found)
            if (codes % 1).any():
                raise _measurements(source.name)
            if len(codes) > defaults.MOST_SHARE_CLASSES:
                break
    if not len(codes):
        raise _misses(source.name)
    if len(codes) > _MOST_ORDERED_CLASSES and not source.categorical:
        with closing(Handles()) as handles:
            if is_smooth(np.hstack([*neighbouring_pairs(Band(as_codes(source), handles))])):
                raise _measurements(source.name)
    _require_few(len(codes), source.name)
    return codes


def _ordered(classes: Variable, name: str) -> tuple[list[str], list[int]]:
    """Return the labels, numbers first and then words, and the place of each in that order."""
    labels = required(classes.labels)
    if not labels:
        message = tr("The field “{field}” of “{name}” is empty. Choose another (FIELD).")
        raise InputError(message.format(field=classes.name, name=name))
    _require_few(len(labels), name)

    def key(label: str) -> tuple[bool, float, str]:
        code = class_code(label)
        return code is None, code or 0, label.casefold()

    ordered = sorted(labels, key=key)
    return ordered, [ordered.index(label) for label in labels]


def _touching_share(outlines: Vertices) -> float:
    """Return the share of vertices that are in several rings."""
    vertices = outlines.points[outlines.edge_starts]
    counts = np.unique(vertices[:, 0] + 1j * vertices[:, 1], return_counts=True)[1]
    return float(counts[counts > 1].sum() / max(len(vertices), 1))


def _band_names(
    labels: Sequence[str], legend: Mapping[float, str], radius_km: Optional[float]
) -> list[str]:
    """The file's name is no part of them, so the shares of a scenario pair with today's."""
    codes = [class_code(label) for label in labels]
    names = [
        label if code is None else legend.get(code, f"share_{label}")
        for label, code in zip(labels, codes)
    ]
    uses = Counter(name.casefold() for name in names)
    for place, (label, code) in enumerate(zip(labels, codes)):
        if uses[names[place].casefold()] > 1:
            names[place] += f"_{place + 1 if code is None else label}"
    return [with_radius(name, radius_km) for name in names]


def _require_few(count: int, name: str) -> None:
    if count > defaults.MOST_SHARE_CLASSES:
        message = tr(
            "“{name}” has more than {most} different values, and each class would be a band. "
            "Merge its classes first. If the values are continuous, use them as they are."
        )
        raise InputError(message.format(name=name, most=defaults.MOST_SHARE_CLASSES))


def _measurements(name: str) -> InputError:
    message = tr(
        "“{name}” has continuous values, not class codes. Use it as a predictor as it is, or "
        "make classes with “Reclassify by table”. Resample classes only by nearest neighbour."
    )
    return InputError(message.format(name=name))


def _misses(name: str) -> InputError:
    message = tr(
        "“{name}” has no class in any cell of the grid. Check its extent and its CRS, and the "
        "raster in GRID."
    )
    return InputError(message.format(name=name))
