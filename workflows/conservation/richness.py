"""Stacking many species' maps."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Optional

import numpy as np

from ...core import defaults
from ...core.analysis.verdict import TOO_FEW, UNUSABLE
from ...core.arrays import Floats
from ...core.messages import SILENT, InputError, Progress, tr
from ...core.model.scales import Scale
from ...geodata.earth.cell_areas import CellAreas, area_of
from ...geodata.earth.crs import in_degrees
from ...geodata.earth.grid import Grid, Window
from ...geodata.rasters.preview import Preview
from ...geodata.rasters.stack import Part, Stack, StackReader
from ...geodata.rasters.style import write_ramp_style
from ...geodata.rasters.writer import NODATA, RasterFile, write_raster
from ...geodata.source import RasterSource, metadata_of
from ...geodata.vectors.shapes import Footprint
from ..mapping.map_reach import reach_of
from ..mapping.tags import (
    DEFAULT_THRESHOLD_TAG,
    MODEL_TAG,
    REACH_TAG,
    RULE_TAG,
    SCALE_TAG,
    VERDICT_TAG,
    class_tag,
)
from ..mapping.threshold import default_threshold
from .maps import as_map

SUM, COUNT, RARITY = "sum", "count", "rarity"
_ROUNDING = 1e-4
_BLOCK_CELLS = 1 << 18  # A thread holds one map's block at a time, so blocks can be large.


@dataclass(frozen=True)
class SpeciesMap:
    source: RasterSource
    tags: Mapping[str, str]  # Of its file.


def usable_maps(
    sources: Sequence[RasterSource], progress: Progress = SILENT
) -> tuple[list[SpeciesMap], list[str]]:
    """Return the maps to stack, and the names of those whose model was judged unusable."""
    tags_by_path: dict[str, dict[str, str]] = {}
    kept = []
    left_out = []
    for done, source in enumerate(sources):
        progress.update(done / len(sources))
        if source.path not in tags_by_path:
            tags_by_path[source.path] = metadata_of(source)
        tags = tags_by_path[source.path]
        if tags.get(VERDICT_TAG) == UNUSABLE:
            left_out.append(tags.get(MODEL_TAG, source.name))
        else:
            kept.append(SpeciesMap(as_map(source, tags), tags))
    if not 0 < len(kept) <= defaults.MOST_SPECIES:
        message = tr(
            "Give from 1 to {most:,} maps. Those of models that were judged unusable do not count."
        )
        raise InputError(message.format(most=defaults.MOST_SPECIES))
    return kept, left_out


def too_few_to_test(maps: Sequence[SpeciesMap]) -> list[str]:
    """Name the species whose models could not be judged. Without them, rare ones would be lost."""
    untested = (each for each in maps if each.tags.get(VERDICT_TAG) == TOO_FEW)
    return [each.tags.get(MODEL_TAG, each.source.name) for each in untested]


def write_richness(
    maps: Sequence[SpeciesMap],
    method: str,
    path: Path,
    value: Optional[float] = None,
    progress: Progress = SILENT,
) -> None:
    """Write the richness, and how many species were modelled at each cell."""
    if method == SUM:
        for each in maps:
            _require_unit_scale(each)
    thresholds = [] if method == SUM else [_threshold(each, value) for each in maps]
    sources = [each.source for each in maps]
    grid = _union(sources)
    areas = CellAreas(grid)
    preview = Preview(grid, 500)
    weights = np.ones(len(maps))
    reaches = [reach_of(each.source, grid.crs, each.tags) for each in maps]

    def add_up(window: Window, parts: Iterator[Part]) -> tuple[Window, Floats]:
        bands = np.zeros((2, window.rows, window.columns))  # float32 would drift in long sums.
        richness, modelled = bands
        for part in _within_reach(parts, reaches, grid.cut(window)):
            if method == SUM:
                richness[part.place] += _suitability(part.values, sources[part.number])
            else:
                richness[part.place] += weights[part.number] * (
                    part.values >= thresholds[part.number]
                )
            modelled[part.place] += ~np.isnan(part.values)
        if method == RARITY:
            richness *= areas(window)
        preview.add(window, richness, modelled > 0)
        return window, np.where(modelled > 0, bands, NODATA).astype(np.float32)

    labels = {
        SUM: tr("Summed suitability"),
        COUNT: tr("Number of species"),
        RARITY: tr("Rarity-weighted richness"),
    }
    with Stack(sources, grid, block_cells=_BLOCK_CELLS).open() as reader:
        if method == RARITY:
            sizes = _habitat_areas(reader, thresholds, reaches, areas, progress.part(0, 0.5))
            weights = 1 / np.where(sizes > 0, sizes, np.inf)
            progress = progress.part(0.5, 1)
        file = RasterFile(path, [labels[method], tr("Species modelled")])
        write_raster(file, grid, reader.map_parts(add_up, progress))
    write_ramp_style(path, preview.nearly_highest())


def _within_reach(
    parts: Iterator[Part], reaches: Sequence[Optional[Footprint]], block: Grid
) -> Iterator[Part]:
    """Leave each species out beyond its reach, as its default map would."""
    for part in parts:
        if reach := reaches[part.number]:
            is_kept = reach.covers(block)[part.place]
            yield replace(part, values=np.where(is_kept, part.values, np.nan))
        else:
            yield part


def _habitat_areas(
    reader: StackReader,
    thresholds: Sequence[float],
    reaches: Sequence[Optional[Footprint]],
    areas: CellAreas,
    progress: Progress,
) -> Floats:
    def measure(window: Window, parts: Iterator[Part]) -> dict[int, float]:
        cell_areas = np.broadcast_to(areas(window), (window.rows, window.columns))
        return {
            part.number: area_of(part.values >= thresholds[part.number], cell_areas[part.place])
            for part in _within_reach(parts, reaches, reader.stack.grid.cut(window))
        }

    sizes = np.zeros(len(thresholds))
    for found in reader.map_parts(measure, progress):
        for number, area in found.items():
            sizes[number] += area
    return sizes


def _suitability(values: Floats, source: RasterSource) -> Floats:
    """Return values that can be summed: from 0 to 1, and 0 where they are missing."""
    known: Floats = np.where(np.isnan(values), 0, values)
    if known.min() < -_ROUNDING or known.max() > 1 + _ROUNDING:
        raise _scale_error(source)
    return known


def _require_unit_scale(each: SpeciesMap) -> None:
    is_unit = each.tags.get(SCALE_TAG, Scale.CLOGLOG) in (Scale.CLOGLOG, Scale.LOGISTIC)
    has_grades = class_tag(3 if REACH_TAG in each.tags else 2) in each.tags
    if not is_unit or has_grades:
        raise _scale_error(each.source)


def _scale_error(source: RasterSource) -> InputError:
    message = tr(
        "“{name}” does not run from 0 to 1, so it cannot be summed. Map it on the cloglog scale."
    )
    return InputError(message.format(name=source.name))


def _threshold(each: SpeciesMap, value: Optional[float]) -> float:
    if value is not None and RULE_TAG not in each.tags:
        return value
    if DEFAULT_THRESHOLD_TAG in each.tags:  # This saves opening the file again.
        return float(each.tags[DEFAULT_THRESHOLD_TAG])
    return default_threshold(each.source)


def _union(sources: Sequence[RasterSource]) -> Grid:
    """Extend the first map's grid to cover all the maps."""
    first = sources[0].grid
    boxes = np.array([box for source in sources if (box := source.grid.bounds_in(first.crs))])
    if in_degrees(first.crs):  # Keep a species beyond the date line beside the first.
        middles = boxes[:, ::2].mean(axis=1)
        boxes[:, ::2] += 360 * np.round((middles[0] - middles) / 360)[:, None]
    west, east = (boxes[:, ::2].T - first.west) / first.cell_width
    south, north = (first.north - boxes[:, 1::2].T) / first.cell_height
    column, row = (int(np.floor(edge.min() + 1e-6)) for edge in (west, north))
    columns, rows = int(np.ceil(east.max() - 1e-6)) - column, int(np.ceil(south.max() - 1e-6)) - row
    if in_degrees(first.crs):
        columns = min(columns, round(360 / first.cell_width))
    return first.cut(Window(column, row, columns, rows))
