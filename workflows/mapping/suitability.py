"""From a model and rasters to a suitability map, its 90% band and its members' spread."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple, Optional

import numpy as np

from ...core.arrays import Floats
from ...core.messages import SILENT, InputError, Progress, tr
from ...core.model.band import area_range, band_of, bound_labels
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
from .tags import BOUND_TAG, DEFAULT_THRESHOLD_TAG, HASH_TAG, MODEL_TAG, SCALE_TAG, TAU_TAG

_PREVIEW_SIDE = 900


class BandFiles(NamedTuple):
    """Where the bounds of the 90% band go. One with no path is not written."""

    lower: Optional[PathLike] = None
    upper: Optional[PathLike] = None


@dataclass(frozen=True)
class MapSummary:
    """Areas are in km², or in cells where the grid has no CRS."""

    preview: Preview  # The map, and then the spread if that was made.
    area: float
    habitat_area: float  # At or above the threshold, if one was given.
    habitat_range: tuple[float, float]  # A 90% range of that area.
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
    band: BandFiles = BandFiles(),
) -> MapSummary:
    """Pair rasters with the model's predictors, and map all that they cover."""
    stack = paired_stack(model, sources, settings)
    with Staging(source.path for source in sources) as staging:
        spread = staging.path(uncertainty) if uncertainty else None
        band = BandFiles(*(staging.path(bound) if bound else None for bound in band))
        return write_map(model, stack, staging.path(path), settings, None, progress, spread, band)


def write_map(
    model: Model,
    stack: Stack,
    path: Path,
    settings: MapSettings = MapSettings(),
    threshold: Optional[float] = None,
    progress: Progress = SILENT,
    uncertainty: Optional[Path] = None,
    band: BandFiles = BandFiles(),
) -> MapSummary:
    """Map a stack whose first sources are the model's predictors, in their order."""
    scale = settings.output.scale
    if uncertainty and len(model.spread_models) < 2:
        raise InputError(
            tr(
                "A map of spread needs two or more members or fold models, and “{name}” has "
                "none. Use the model that “Cross-validate a model” writes, or skip this output."
            ).format(name=model.name)
        )
    bounds = {side: Path(bound) for side, bound in enumerate(band) if bound}
    if bounds and scale is not Scale.CLOGLOG and not model.gives_probability(scale):
        message = tr(
            "The 90% band is known only on the cloglog scale, not on “{scale}”. Choose cloglog, "
            "or skip the bounds."
        )
        raise InputError(message.format(scale=scale.value))
    with_spread = uncertainty is not None
    mapper = _Mapper(model, stack, settings.output, threshold, with_spread, [*bounds], progress)
    identity = {MODEL_TAG: model.name, HASH_TAG: model_hash(model), **settings.tags}
    levels = {TAU_TAG: repr(settings.output.tau)} if scale is Scale.LOGISTIC else {}
    if model.training and model.thresholds:
        value = np.array([model.default_threshold])
        levels[DEFAULT_THRESHOLD_TAG] = repr(float(from_cloglog(model, value, settings.output)[0]))
    name = layer_name(model, model.output_label(scale))
    files = [RasterFile(path, [name], {**identity, SCALE_TAG: scale.value, **levels})]
    if uncertainty:
        files.append(RasterFile(uncertainty, [layer_name(model, tr("Spread"))], identity))
    for side, bound in bounds.items():
        tags = {**identity, BOUND_TAG: BandFiles._fields[side]}
        files.append(RasterFile(bound, [layer_name(model, bound_labels()[side])], tags))
    totals = np.zeros(4 + len(model.predictors))
    with stack.open() as reader:
        write_rasters(files, stack.grid, summing_areas(reader.map(mapper, progress), totals))
        area, habitat, least, most, *unseen = totals.tolist()
        pairs, notes = mapper.cells.conclude(
            reader, area, settings.check_units, progress.part(1, 1)
        )
    notes += mapper.cells.unseen_notes(unseen, area)
    write_ramp_style(path, scale.top or mapper.preview.nearly_highest())
    if uncertainty:
        write_ramp_style(uncertainty, mapper.preview.nearly_highest(1), WARNING_RAMP)
    for bound in bounds.values():
        write_ramp_style(bound, 1)
    habitat_range = area_range(habitat, least, most)
    return MapSummary(mapper.preview, area, habitat, habitat_range, notes, pairs)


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
        sides: Sequence[int],
        progress: Progress,
    ) -> None:
        replicates = model.spread_models if with_spread else ()
        self._bounds = [(band_of(model).lower, band_of(model).upper)[side] for side in sides]
        self._cuts = [] if threshold is None else [threshold, *band_of(model).area_cuts(threshold)]
        self._score, *self._replicates = (
            Scorer(replace(m, cumulative=model.cumulative), output, fast=True, progress=progress)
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
        """Return the maps, and areas: mapped, habitat, its range, and unseen classes."""
        cells = self.cells(block)
        areas = self._areas(block.window)
        values = [self._score(cells.columns, cells.count)]
        if self._replicates:
            values.append(self._spread(cells))
        values += [bound(values[0]) for bound in self._bounds]
        maps = [cells.spread(layer.astype(np.float32, copy=False), NODATA) for layer in values]
        for index, layer in enumerate(maps[: len(self.preview.values)]):
            self.preview.add(block.window, layer, block.complete, index)
        habitat = [area_of(maps[0] >= cut, areas) for cut in self._cuts] or [0.0] * 3
        unseen = self.cells.unseen_areas(cells, areas)
        return block.window, maps, np.array([area_of(block.complete, areas), *habitat, *unseen])

    def _spread(self, cells: Cells) -> Floats:
        """Return the weighted standard deviation, with one model's map in memory at a time."""
        mean, squares = np.zeros((2, cells.count))
        for share, score in zip(self._shares, self._replicates):
            values = score(cells.columns, cells.count).astype(np.float64)
            mean += share * values
            squares += share * values * values
        return np.sqrt(np.maximum(squares - mean * mean, 0) / (1 - self._shares @ self._shares))
