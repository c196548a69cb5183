"""Rasters as a model's predictors: paired with them, and read block by block."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Optional

import numpy as np

from ...core.arrays import Array, Floats, Indexes, Mask
from ...core.data.column_names import class_code
from ...core.data.predictors import Predictor
from ...core.messages import Progress, tr
from ...core.model.model import Mappable
from ...core.model.scales import Output
from ...core.tables.read_sites import unknown_classes
from ...geodata.earth.cell_areas import area_of
from ...geodata.earth.grid import Grid
from ...geodata.rasters.common_grid import common_grid, with_shared_crs
from ...geodata.rasters.coverage import cut_to_shapes, require_shared_cell
from ...geodata.rasters.preview import Preview
from ...geodata.rasters.stack import Block, Stack, StackReader
from ...geodata.source import RasterSource, distinct
from ...geodata.vectors.shapes import Shapes
from ...reports.parts import wording
from .input_checks import LandmarkValues, cell_size_notes, check_units_and_order, describe_pairs
from .pairing import pair_sources

_COMPARED_SIDE = 128


@dataclass(frozen=True)
class MapSettings:
    output: Output = field(default_factory=Output)
    mask: Optional[Shapes] = None
    grid: Optional[Grid] = None
    pairing: Mapping[str, str] = field(default_factory=dict)  # Predictor to raster name.
    check_units: bool = True
    tags: Mapping[str, str] = field(default_factory=dict)  # More metadata for the map.


def paired_stack(model: Mappable, sources: Sequence[RasterSource], settings: MapSettings) -> Stack:
    """Return the raster for each of the model's predictors, in their order."""
    pairs = pair_sources([p.name for p in model.predictors], distinct(sources), settings.pairing)
    paired = []
    for predictor in model.predictors:
        # The model decides the kind, and a band that the user paired is not in doubt.
        source = replace(pairs[predictor.name], categorical=predictor.is_categorical)
        if predictor.name in settings.pairing:
            source = replace(source, is_numbered_by_position=False, is_paired_by_hand=True)
        paired.append(source)
    paired = with_shared_crs(paired)
    return Stack(paired, *cut_to_shapes(common_grid(paired, settings.grid), settings.mask))


@dataclass(frozen=True)
class Cells:
    """The complete cells of a block, as the columns that a model takes."""

    complete: Mask
    count: int
    columns: Mapping[str, Array]

    def spread(self, values: Array, elsewhere: float) -> Array:
        """Put a value for each cell back in its place."""
        if self.count == self.complete.size:
            return values.reshape(self.complete.shape)
        block = np.full(self.complete.shape, elsewhere, values.dtype)
        block[self.complete] = values
        return block


class CellReader:
    """Serves many threads at once, and keeps a sample of what it has seen.

    With `wanted`, the other predictors get no column, and their classes are not checked.
    """

    def __init__(self, model: Mappable, stack: Stack, wanted: Optional[set[str]] = None) -> None:
        self._model = model
        self._stack = stack
        self._wanted = {p.name for p in model.predictors} if wanted is None else wanted
        self._classes = {
            p.name: _ClassIndex(p)
            for p in model.predictors
            if p.is_categorical and p.name in self._wanted
        }
        self._seen = Preview(stack.grid, _COMPARED_SIDE, len(model.predictors))
        self._landmarks = LandmarkValues(model, stack.grid)

    def __call__(self, block: Block) -> Cells:
        complete = block.complete
        self._landmarks.add(block)
        columns = {}
        count = int(np.count_nonzero(complete))
        for index, (predictor, layer) in enumerate(zip(self._model.predictors, block.layers)):
            self._seen.add(block.window, layer, complete, index)
            if (name := predictor.name) in self._wanted:
                values = layer.ravel() if count == complete.size else layer[complete]
                columns[name] = self._classes[name](values) if name in self._classes else values
        return Cells(complete, count, columns)

    def unseen_areas(self, cells: Cells, areas: Floats) -> list[float]:
        """Return the area on which each predictor has a class that the model never saw."""
        return [
            area_of(cells.spread(cells.columns[p.name] < 0, False), areas)
            if p.name in self._classes
            else 0.0
            for p in self._model.predictors
        ]

    def unseen_notes(self, unseen: Sequence[float], area: float) -> list[str]:
        """Warn of the summed `unseen_areas`. Stop if a raster has no known class at all."""
        notes = []
        for predictor, source, own in zip(self._model.predictors, self._stack.sources, unseen):
            if own >= area * (1 - 1e-9):
                raise unknown_classes(source.name, predictor.classes)
            if own:
                message = tr(
                    "“{name}” has classes that the model never saw, on {area} ({share:.2%} of the "
                    "map). They get no class effect."
                )
                size = wording.area(own, self._stack.grid)
                notes.append(message.format(name=source.name, area=size, share=own / area))
        return notes

    def conclude(
        self, reader: StackReader, area: float, check_units: bool, progress: Progress
    ) -> tuple[list[str], list[str]]:
        """Check what was read. Return a line on each predictor, and notes."""
        if not area:
            require_shared_cell(reader, progress)
        if check_units:
            check_units_and_order(self._model, self._stack, self._seen, self._landmarks, progress)
        notes = reader.notes() + cell_size_notes(self._model, self._stack.grid)
        return describe_pairs(self._model, self._stack.sources, self._seen), notes


class _ClassIndex:
    """Turns raster codes into indexes of a predictor's classes, or -1 if unseen."""

    def __init__(self, predictor: Predictor) -> None:
        codes = map(class_code, predictor.classes)
        self._index = {code: position for position, code in enumerate(codes)}

    def __call__(self, codes: Floats) -> Indexes:
        low, high = float(codes.min(initial=0)), float(codes.max(initial=0))
        if high - low <= len(codes):
            present = np.arange(low, high + 1)
            slots = codes.astype(np.intp) - int(low)
        else:
            present, slots = np.unique(codes, return_inverse=True)
        return np.array([self._index.get(code, -1) for code in present.tolist()], np.intp)[slots]
