"""Maps of where a model has to extrapolate, and of which predictor limits suitability."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from pathlib import Path
from typing import Optional

import numpy as np

from ...core.analysis.novelty import LimitingFactor, Similarity
from ...core.arrays import Array
from ...core.data.samples import Samples
from ...core.messages import SILENT, Progress, tr
from ...core.model.model import Model
from ...core.model.prediction import Scorer
from ...core.model.replicates import described
from ...geodata.earth.cell_areas import CellAreas, area_of, summing_areas
from ...geodata.earth.grid import Window
from ...geodata.files.staging import PathLike, Staging
from ...geodata.rasters import style
from ...geodata.rasters.stack import Block, Stack
from ...geodata.rasters.writer import LOWEST_NODATA, RasterFile, write_rasters
from ...geodata.source import RasterSource
from .model_inputs import CellReader, Cells, MapSettings, paired_stack
from .suitability import layer_name
from .tags import MODEL_TAG, RECORDS_TAG, class_tags

_MESS_STOPS = ((-50, "#b2182b"), (-1e-6, "#fddbc7"), (0, "#d1e5f0"), (50, "#2166ac"))


class Layer(Enum):
    MESS, DISSIMILAR, CLAMPING, UNSEEN, LIMITING = range(5)

    @property
    def label(self) -> str:
        return (
            tr("Similarity (MESS)"),
            tr("Most dissimilar predictor"),
            tr("Effect of clamping"),
            tr("Unseen classes"),
            tr("Limiting factor"),
        )[self.value]


@dataclass(frozen=True)
class NoveltySummary:
    novel_share: float
    novel_km2: Optional[float]  # None where the grid has no CRS.
    pairs: Sequence[str]
    notes: Sequence[str]


def write_novelty(
    model: Model,
    sources: Sequence[RasterSource],
    paths: Mapping[Layer, PathLike],
    settings: MapSettings = MapSettings(),
    samples: Optional[Samples] = None,
    against_records: bool = False,
    progress: Progress = SILENT,
) -> NoveltySummary:
    """Write the wanted layers in one pass. `samples` make the reference exact."""
    if samples is not None and not model.is_described:
        model = described(model, samples)
    if samples is not None and against_records:
        samples = samples.take(np.flatnonzero(samples.presence))
    stack = paired_stack(model, sources, settings)
    return write_novelty_maps(model, stack, paths, settings, samples, progress)


def write_novelty_maps(
    model: Model,
    stack: Stack,
    paths: Mapping[Layer, PathLike],
    settings: MapSettings,
    samples: Optional[Samples],
    progress: Progress,
) -> NoveltySummary:
    """The stack's first sources are the model's predictors, in their order."""
    compute = _NoveltyLayers(model, samples, settings, list(paths), progress)
    read = CellReader(model, stack)
    areas = CellAreas(stack.grid)
    totals = np.zeros(2)

    def map_block(block: Block) -> tuple[Window, list[Array], list[float]]:
        cells = read(block)
        cell_areas = areas(block.window)
        novel, layers = compute(cells)
        maps = [cells.spread(values.astype(f.dtype), f.nodata) for values, f in zip(layers, files)]
        masks = block.complete, cells.spread(novel, False)
        return block.window, maps, [area_of(mask, cell_areas) for mask in masks]

    with Staging(source.path for source in stack.sources) as staging, stack.open() as reader:
        files = [_styled_file(layer, staging.path(path), model) for layer, path in paths.items()]
        write_rasters(files, stack.grid, summing_areas(reader.map(map_block, progress), totals))
        area, novel = totals.tolist()
        pairs, notes = read.conclude(reader, area, settings.check_units, progress.part(1, 1))
    return NoveltySummary(novel / area, novel if areas.in_km2 else None, pairs, notes)


class _NoveltyLayers:
    def __init__(
        self,
        model: Model,
        reference: Optional[Samples],
        settings: MapSettings,
        layers: Sequence[Layer],
        progress: Progress,
    ) -> None:
        self._model = model
        self._layers = layers
        self._similarity = Similarity(model, reference)
        self._limiting = LimitingFactor(model, progress) if Layer.LIMITING in layers else None
        self._scores = [
            Scorer(model, replace(settings.output, clamp=c), fast=True, progress=progress)
            for c in (True, False)
        ]

    def __call__(self, cells: Cells) -> tuple[Array, list[Array]]:
        """Return where conditions are novel, and the values of each wanted layer."""
        mess, most_dissimilar = self._similarity(cells.columns)
        known = {Layer.MESS: np.maximum(mess, -1e29), Layer.DISSIMILAR: most_dissimilar + 1}
        if Layer.CLAMPING in self._layers:
            clamped, free = (score(cells.columns, cells.count) for score in self._scores)
            known[Layer.CLAMPING] = np.abs(clamped - free)
        if Layer.UNSEEN in self._layers:
            known[Layer.UNSEEN] = np.zeros(cells.count, np.intp)
            for number, predictor in enumerate(self._model.predictors, start=1):
                if predictor.is_categorical:
                    unseen = self._similarity.is_unseen(predictor, cells.columns[predictor.name])
                    known[Layer.UNSEEN][unseen] = number
        if self._limiting:
            known[Layer.LIMITING] = self._limiting(cells.columns, cells.count) + 1
        return mess < 0, [known[layer] for layer in self._layers]


def _styled_file(layer: Layer, path: Path, model: Model) -> RasterFile:
    name = layer_name(model, layer.label)
    if layer is Layer.MESS:
        style.write_stops_style(path, _MESS_STOPS)
        tags = {RECORDS_TAG: str(model.training.sample_size)} if model.training else {}
        return RasterFile(path, [name], tags, LOWEST_NODATA)
    if layer is Layer.CLAMPING:
        style.write_ramp_style(path, 0.5, style.WARNING_RAMP)
        return RasterFile(path, [name], {MODEL_TAG: model.name})
    classes = [(p.name, style.palette(index)) for index, p in enumerate(model.predictors)]
    legend = [(tr("none"), style.NEUTRAL), *classes]
    style.write_class_style(path, legend)
    return RasterFile.of_classes(path, name, class_tags(legend))
