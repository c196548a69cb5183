"""From a model and rasters to a suitability map."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple, Optional

import numpy as np

from ..core.arrays import Array
from ..core.messages import SILENT, Progress, tr
from ..core.model import Model
from ..core.modelfile import model_hash
from ..core.names import class_code
from ..core.prediction import Scorer
from ..core.predictors import Predictor
from ..core.scales import Output, Scale
from ..core.sitetable import unknown_classes
from ..geodata.area import CellAreas
from ..geodata.grid import Grid, Window
from ..geodata.layout import common_grid, with_shared_crs
from ..geodata.preview import Preview
from ..geodata.shapes import Shapes
from ..geodata.source import RasterSource, distinct
from ..geodata.stack import Block, Stack
from ..geodata.style import write_ramp_style
from ..geodata.writer import NODATA, write_raster
from ..reports import wording
from .coverage import cut_to_shapes, require_shared_cell
from .pairing import pair_sources
from .staging import PathLike, Staging
from .transfer import cell_size_notes, check_meaning, describe_pairs

_PREVIEW_SIDE = 900
_COMPARED_SIDE = 128


@dataclass(frozen=True)
class MapSettings:
    output: Output = field(default_factory=Output)
    mask: Optional[Shapes] = None
    grid: Optional[Grid] = None
    pairing: Mapping[str, str] = field(default_factory=dict)  # Predictor to raster name.
    check_units: bool = True


@dataclass(frozen=True)
class MapSummary:
    """Areas are in km², or in cells where the grid has no CRS."""

    preview: Preview
    area: float
    habitat_area: float  # At or above the threshold, if one was given.
    notes: Sequence[str]
    pairs: Sequence[str]  # A line on each predictor.


def predict_map(
    model: Model,
    sources: Sequence[RasterSource],
    path: PathLike,
    settings: MapSettings = MapSettings(),
    progress: Progress = SILENT,
) -> MapSummary:
    """Pair rasters with the model's predictors, and map all that they cover."""
    names = [predictor.name for predictor in model.predictors]
    pairs = pair_sources(names, distinct(sources), settings.pairing)
    paired = with_shared_crs(
        [_as_predictor(pairs[p.name], p, p.name in settings.pairing) for p in model.predictors]
    )
    grid, footprint = cut_to_shapes(common_grid(paired, settings.grid), settings.mask)
    with Staging(source.path for source in sources) as staging:
        stack = Stack(paired, grid, footprint)
        return write_map(model, stack, staging.path(path), settings, progress=progress)


def _as_predictor(source: RasterSource, predictor: Predictor, by_hand: bool) -> RasterSource:
    """The model decides the kind, and a pairing by hand leaves no doubt about a band."""
    doubtful = source.is_numbered_by_position and not by_hand
    return replace(source, categorical=predictor.is_categorical, is_numbered_by_position=doubtful)


def write_map(
    model: Model,
    stack: Stack,
    path: Path,
    settings: MapSettings = MapSettings(),
    threshold: Optional[float] = None,
    progress: Progress = SILENT,
) -> MapSummary:
    """Map a stack whose first sources are the model's predictors, in their order."""
    scale = settings.output.scale
    mapper = _Mapper(model, stack.grid, settings.output, threshold)
    totals = np.zeros(2 + len(model.predictors))
    metadata = {
        "NICHECAST_SCALE": scale.value,
        "NICHECAST_MODEL": model.name,
        "NICHECAST_MODEL_SHA256": model_hash(model),
        **({"NICHECAST_TAU": repr(settings.output.tau)} if scale is Scale.LOGISTIC else {}),
    }
    with stack.open() as reader:

        def blocks() -> Iterator[tuple[Window, Array]]:
            for mapped in reader.map(mapper, progress):
                totals[:] += mapped.areas
                yield mapped.window, mapped.values

        write_raster(path, stack.grid, blocks(), [layer_name(model, scale)], metadata)
        if not totals[0]:
            require_shared_cell(reader, progress.part(1, 1))
        notes = reader.notes()
    area, habitat, *unseen = totals.tolist()
    for predictor, source, strange in zip(model.predictors, stack.sources, unseen):
        if strange >= area * (1 - 1e-9):
            raise unknown_classes(source.name, predictor.classes)
        if strange:
            notes.append(_unseen_note(source, strange, area, stack.grid))
    if settings.check_units:
        check_meaning(model, stack, mapper.inputs, progress.part(1, 1))
    pairs = describe_pairs(model, stack.sources, mapper.inputs)
    notes += cell_size_notes(model, stack.grid)
    write_ramp_style(path, _top_of_ramp(scale, mapper.preview))
    return MapSummary(mapper.preview, area, habitat, notes, pairs)


def layer_name(model: Model, scale: Scale) -> str:
    return f"{model.name}: {scale.label}" if model.name else scale.label


class _Mapped(NamedTuple):
    window: Window
    values: Array
    areas: Array  # Mapped; habitat; then with an unseen class, for each predictor.


class _Mapper:
    """The work on one block. Many threads call it at once."""

    def __init__(
        self, model: Model, grid: Grid, output: Output, threshold: Optional[float]
    ) -> None:
        self._model, self._threshold = model, threshold
        self._score = Scorer(model, output, fast=True)
        self._in_use = model.names_in_use
        self._classes = {p.name: _ClassIndex(p) for p in model.predictors if p.is_categorical}
        self.areas = CellAreas(grid)
        self.preview = Preview(grid, _PREVIEW_SIDE)
        self.inputs = Preview(grid, _COMPARED_SIDE, len(model.predictors))

    def __call__(self, block: Block) -> _Mapped:
        window, complete = block.window, block.complete
        count = int(np.count_nonzero(complete))
        whole = count == complete.size
        cell_areas = self.areas(window)

        def spread(values: Array, elsewhere: float) -> Array:
            if whole:
                return values.reshape(complete.shape)
            cells = np.full(complete.shape, elsewhere, values.dtype)
            cells[complete] = values
            return cells

        columns, unseen = {}, []
        for index, (predictor, layer) in enumerate(zip(self._model.predictors, block.layers)):
            self.inputs.add(window, layer, complete, index)
            name = predictor.name
            if name in self._in_use or name in self._classes:
                columns[name] = layer.ravel() if whole else layer[complete]
            unseen.append(0.0)
            if name in self._classes:
                columns[name] = self._classes[name](columns[name])
                unseen[-1] = _area_of(spread(columns[name] < 0, False), cell_areas)
        values = spread(self._score(columns, count).astype(np.float32, copy=False), NODATA)
        self.preview.add(window, values, complete)
        habitat = (
            0.0 if self._threshold is None else _area_of(values >= self._threshold, cell_areas)
        )
        return _Mapped(window, values, np.array([_area_of(complete, cell_areas), habitat, *unseen]))


class _ClassIndex:
    """Turns raster codes into indexes of a predictor's classes, or -1 if unseen."""

    def __init__(self, predictor: Predictor) -> None:
        codes = map(class_code, predictor.classes)
        self._index = {code: position for position, code in enumerate(codes)}

    def __call__(self, codes: Array) -> Array:
        low, high = float(codes.min(initial=0)), float(codes.max(initial=0))
        if high - low <= len(codes):
            present, slots = np.arange(low, high + 1), codes.astype(np.intp) - int(low)
        else:
            present, slots = np.unique(codes, return_inverse=True)
        return np.array([self._index.get(code, -1) for code in present.tolist()], np.intp)[slots]


def _area_of(cells: Array, cell_areas: Array) -> float:
    if cell_areas.shape[1] == 1:
        counts = [np.count_nonzero(row) for row in cells]
        return float((cell_areas[:, 0] * counts).sum())
    return float(cell_areas.sum(where=cells))


def _unseen_note(source: RasterSource, area: float, total: float, grid: Grid) -> str:
    return tr(
        "“{name}” has classes that the model never saw, on {area} ({share:.2%} of the "
        "map). They get no class effect."
    ).format(name=source.name, area=wording.area(area, grid), share=area / total)


def _top_of_ramp(scale: Scale, preview: Preview) -> float:
    if scale.top is not None:
        return scale.top
    values = preview.values[~np.isnan(preview.values)]  # They have a long tail.
    return (float(np.quantile(values, 0.99)) if len(values) else 0.0) or 1.0
