"""From a model and rasters to a suitability map, and a map of its uncertainty."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Optional

import numpy as np

from ...core.arrays import Floats
from ...core.messages import SILENT, InputError, Progress, tr
from ...core.model.model import Model
from ...core.model.prediction import Scorer, from_cloglog
from ...core.model.scales import Output, Scale
from ...core.modelfile import model_hash
from ...geodata.earth.cell_areas import CellAreas, area_of, summing_areas
from ...geodata.earth.crs import on_earth
from ...geodata.earth.grid import Window
from ...geodata.files.staging import PathLike, Staging
from ...geodata.rasters.preview import Preview
from ...geodata.rasters.stack import Block, Stack
from ...geodata.rasters.style import WARNING_RAMP, write_ramp_style
from ...geodata.rasters.writer import NODATA, RasterFile, write_rasters
from ...geodata.source import RasterSource
from .model_inputs import CellReader, Cells, MapSettings, paired_stack
from .tags import DEFAULT_THRESHOLD_TAG, HASH_TAG, MODEL_TAG, SCALE_TAG, TAU_TAG

_PREVIEW_SIDE = 900


@dataclass(frozen=True)
class MapSummary:
    """Areas are in km², or in cells where the grid has no CRS."""

    preview: Preview  # The map, and then its uncertainty if that was made.
    area: float
    habitat_area: float  # At or above the threshold, if one was given.
    notes: Sequence[str]
    pairs: Sequence[str]  # A line on each predictor.

    @property
    def habitat_km2(self) -> Optional[float]:
        """None where the grid has no CRS."""
        return self.habitat_area if on_earth(self.preview.grid.crs) else None


def predict_map(
    model: Model,
    sources: Sequence[RasterSource],
    path: PathLike,
    settings: MapSettings = MapSettings(),
    progress: Progress = SILENT,
    uncertainty: Optional[PathLike] = None,
) -> MapSummary:
    """Pair rasters with the model's predictors, and map all that they cover."""
    stack = paired_stack(model, sources, settings)
    with Staging(source.path for source in sources) as staging:
        spread = staging.path(uncertainty) if uncertainty else None
        return write_map(model, stack, staging.path(path), settings, None, progress, spread)


def write_map(
    model: Model,
    stack: Stack,
    path: Path,
    settings: MapSettings = MapSettings(),
    threshold: Optional[float] = None,
    progress: Progress = SILENT,
    uncertainty: Optional[Path] = None,
) -> MapSummary:
    """Map a stack whose first sources are the model's predictors, in their order."""
    scale = settings.output.scale
    if uncertainty and len(model.spread_models) < 2:
        raise InputError(
            tr(
                "An uncertainty map needs two or more members or fold models, and “{name}” has "
                "none. Use the model that “Cross-validate a model” writes, or skip this output."
            ).format(name=model.name)
        )
    mapper = _Mapper(model, stack, settings.output, threshold, uncertainty is not None)
    identity = {MODEL_TAG: model.name, HASH_TAG: model_hash(model), **settings.tags}
    levels = {TAU_TAG: repr(settings.output.tau)} if scale is Scale.LOGISTIC else {}
    if model.training and model.thresholds:
        value = np.array([model.default_threshold])
        levels[DEFAULT_THRESHOLD_TAG] = repr(float(from_cloglog(model, value, settings.output)[0]))
    name = layer_name(model, model.output_label(scale))
    files = [RasterFile(path, [name], {**identity, SCALE_TAG: scale.value, **levels})]
    if uncertainty:
        files.append(RasterFile(uncertainty, [layer_name(model, tr("Uncertainty"))], identity))
    totals = np.zeros(2 + len(model.predictors))
    with stack.open() as reader:
        write_rasters(files, stack.grid, summing_areas(reader.map(mapper, progress), totals))
        area, habitat, *unseen = totals.tolist()
        pairs, notes = mapper.cells.conclude(
            reader, area, settings.check_units, progress.part(1, 1)
        )
    notes += mapper.cells.unseen_notes(unseen, area)
    write_ramp_style(path, scale.top or mapper.preview.nearly_highest())
    if uncertainty:
        write_ramp_style(uncertainty, mapper.preview.nearly_highest(1), WARNING_RAMP)
    return MapSummary(mapper.preview, area, habitat, notes, pairs)


def layer_name(model: Model, label: str) -> str:
    return f"{model.name}: {label}" if model.name else label


class _Mapper:
    """The work on one block. Many threads call it at once."""

    def __init__(
        self,
        model: Model,
        stack: Stack,
        output: Output,
        threshold: Optional[float],
        with_spread: bool,
    ) -> None:
        replicates = model.spread_models if with_spread else ()
        self._threshold = threshold
        self._score, *self._replicates = (
            Scorer(replace(m, cumulative=model.cumulative), output, fast=True)
            for m in (model, *replicates)
        )
        weights = np.array(model.spread_weights if with_spread else [])
        self._shares = weights / (weights.sum() or 1)
        self._areas = CellAreas(stack.grid)
        self.cells = CellReader(
            model, stack, model.names_in_use.union(*(r.names_in_use for r in replicates))
        )
        self.preview = Preview(stack.grid, _PREVIEW_SIDE, 1 + with_spread)

    def __call__(self, block: Block) -> tuple[Window, list[Floats], Floats]:
        """Return the maps, and areas: mapped, habitat, and each predictor's unseen classes."""
        cells = self.cells(block)
        areas = self._areas(block.window)
        values = [self._score(cells.columns, cells.count)]
        if self._replicates:
            values.append(self._spread(cells))
        maps = [cells.spread(layer.astype(np.float32, copy=False), NODATA) for layer in values]
        for index, layer in enumerate(maps):
            self.preview.add(block.window, layer, block.complete, index)
        habitat = 0.0 if self._threshold is None else area_of(maps[0] >= self._threshold, areas)
        unseen = self.cells.unseen_areas(cells, areas)
        return block.window, maps, np.array([area_of(block.complete, areas), habitat, *unseen])

    def _spread(self, cells: Cells) -> Floats:
        """Return the weighted standard deviation, with one model's map in memory at a time."""
        mean, squares = np.zeros((2, cells.count))
        for share, score in zip(self._shares, self._replicates):
            values = score(cells.columns, cells.count).astype(np.float64)
            mean += share * values
            squares += share * values * values
        return np.sqrt(np.maximum(squares - mean * mean, 0) / (1 - self._shares @ self._shares))
