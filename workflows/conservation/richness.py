"""Stacking many species' maps."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Optional

import numpy as np

from ...core.arrays import Array
from ...core.messages import SILENT, InputError, Progress, tr
from ...core.scales import Scale
from ...geodata.area import CellAreas, area_of
from ...geodata.crs import in_degrees
from ...geodata.grid import Grid, Window
from ...geodata.preview import Preview
from ...geodata.source import RasterSource, metadata_of
from ...geodata.stack import Block, Stack
from ...geodata.style import write_ramp_style
from ...geodata.writer import NODATA, RasterFile, write_raster
from ...reports.validation import VERDICTS
from ..habitat import default_threshold
from ..tags import MODEL_TAG, RULE_TAG, SCALE_TAG, VERDICT_TAG, class_tag
from .maps import as_map

SUM, COUNT, RARITY = "sum", "count", "rarity"
_ROUNDING = 1e-4
_OPEN_FILES, _BLOCK_VALUES = 800, 8_000_000  # Each thread opens every map.


def usable_maps(sources: Sequence[RasterSource]) -> tuple[list[RasterSource], list[str]]:
    """Return the maps to stack, and the names of those whose model was judged unusable."""
    tags = [metadata_of(source) for source in sources]
    kept = [source for source, own in zip(sources, tags) if own.get(VERDICT_TAG) != VERDICTS["bad"]]
    if not 0 < len(kept) <= _OPEN_FILES:
        message = tr(
            "Give from 1 to {most} maps. Those of models that were judged unusable do not count."
        )
        raise InputError(message.format(most=_OPEN_FILES))
    return kept, [own.get(MODEL_TAG, s.name) for s, own in zip(sources, tags) if s not in kept]


def write_richness(
    sources: Sequence[RasterSource],
    method: str,
    path: Path,
    value: Optional[float] = None,
    progress: Progress = SILENT,
) -> None:
    """Write the richness, and how many species were modelled at each cell."""
    if method == SUM:
        for source in sources:
            _require_unit_scale(source)
    limits = [0.0 if method == SUM else _threshold(source, value) for source in sources]
    grid, count = _union(sources), len(sources)
    threads = int(np.clip(_OPEN_FILES // count, 1, 4))
    stack = Stack(
        list(map(as_map, sources)),
        grid,
        threads=threads,
        block_cells=max(4_096, min(2**18, _BLOCK_VALUES // count)),
    )
    areas, preview, weights = CellAreas(grid), Preview(grid, 500), np.ones(count)

    def ranges(block: Block) -> list[float]:
        cell_areas = areas(block.window)
        return [area_of(layer >= limit, cell_areas) for layer, limit in zip(block.layers, limits)]

    def add_up(block: Block) -> tuple[Window, Array]:
        bands = np.zeros((2, *block.complete.shape), np.float32)
        for source, layer, limit, weight in zip(sources, block.layers, limits, weights):
            if method == SUM and ((layer < -_ROUNDING) | (layer > 1 + _ROUNDING)).any():
                raise _scale_error(source)
            bands[0] += np.nan_to_num(layer) if method == SUM else weight * (layer >= limit)
            bands[1] += ~np.isnan(layer)
        if method == RARITY:
            bands[0] *= areas(block.window)
        preview.add(block.window, bands[0], bands[1] > 0)
        return block.window, np.where(bands[1] > 0, bands, np.float32(NODATA))

    labels = {
        SUM: tr("Summed suitability"),
        COUNT: tr("Number of species"),
        RARITY: tr("Rarity-weighted richness"),
    }
    with stack.open() as reader:
        if method == RARITY:
            sizes = np.sum(list(reader.map(ranges, progress.part(0, 0.5))), axis=0)
            weights, progress = 1 / np.where(sizes > 0, sizes, np.inf), progress.part(0.5, 1)
        write_raster(
            RasterFile(path, [labels[method], tr("Species modelled")]),
            grid,
            reader.map(add_up, progress),
        )
    write_ramp_style(path, preview.nearly_highest())


def _require_unit_scale(source: RasterSource) -> None:
    tags = metadata_of(source)
    is_unit = tags.get(SCALE_TAG, Scale.CLOGLOG) in (Scale.CLOGLOG, Scale.LOGISTIC)
    if not is_unit or class_tag(2) in tags:
        raise _scale_error(source)


def _scale_error(source: RasterSource) -> InputError:
    message = tr(
        "“{name}” does not run from 0 to 1, so it cannot be summed. Map it on the cloglog scale."
    )
    return InputError(message.format(name=source.name))


def _threshold(source: RasterSource, value: Optional[float]) -> float:
    return default_threshold(source) if value is None or RULE_TAG in metadata_of(source) else value


def _union(sources: Sequence[RasterSource]) -> Grid:
    """Return the first map's cells, spread over all the maps."""
    first = sources[0].grid
    boxes = np.array([box for source in sources if (box := source.grid.bounds_in(first.crs))])
    if in_degrees(first.crs):  # Keep a species beyond the date line beside the first.
        boxes[:, ::2] += (
            360 * np.round((boxes[0, ::2].mean() - boxes[:, ::2].mean(axis=1)) / 360)[:, None]
        )
    west, east = (boxes[:, ::2].T - first.west) / first.cell_width
    south, north = (first.north - boxes[:, 1::2].T) / first.cell_height
    column, row = (int(np.floor(edge.min() + 1e-6)) for edge in (west, north))
    columns, rows = int(np.ceil(east.max() - 1e-6)) - column, int(np.ceil(south.max() - 1e-6)) - row
    if in_degrees(first.crs):
        columns = min(columns, round(360 / first.cell_width))
    return first.cut(Window(column, row, columns, rows))
