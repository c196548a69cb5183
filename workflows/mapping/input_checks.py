"""Checks that the rasters being mapped mean what the model's predictors meant."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict
from typing import Optional

import numpy as np

from ...core.arrays import Floats, Indexes, Mask
from ...core.data.predictors import Predictor
from ...core.messages import Progress, tr
from ...core.model.model import Mappable
from ...core.tables import unit_checks
from ...geodata.earth.crs import on_earth, same_crs, transform
from ...geodata.earth.grid import Grid
from ...geodata.rasters.common_grid import common_grid
from ...geodata.rasters.preview import Preview
from ...geodata.rasters.stack import Block, Stack
from ...geodata.source import RasterSource
from ...reports.parts import wording
from .band_order import refuse_other_order

_FEWEST_LANDMARKS = 5


class LandmarkValues:
    """The rasters' values at a model's landmarks, kept as the blocks of a map pass by."""

    def __init__(self, model: Mappable, grid: Grid) -> None:
        self._model = model
        self._rows, self._columns = _landmark_cells(model, grid)
        self._given = np.full((len(model.predictors), len(self._rows)), np.nan)

    def add(self, block: Block) -> None:
        """Many threads may call this at once, because no two blocks share a landmark."""
        window = block.window
        rows = self._rows - window.row
        columns = self._columns - window.column
        inside = (rows >= 0) & (rows < window.rows) & (columns >= 0) & (columns < window.columns)
        if inside.any():
            for values, layer in zip(self._given, block.layers):
                values[inside] = layer[rows[inside], columns[inside]]

    def pairs(self) -> Optional[tuple[Floats, Floats]]:
        return _with_training_values(self._model, self._given)


def check_order(model: Mappable, stack: Stack, progress: Progress) -> None:
    """Stop at rasters that hold other predictors, in a job that makes no map."""
    if pairs := _at_landmarks(model, stack, progress):
        refuse_other_order(model.predictors, stack.sources, *pairs)


def check_units_and_order(
    model: Mappable, stack: Stack, seen: Preview, landmarks: LandmarkValues, progress: Progress
) -> None:
    """Stop at a change of units, or at rasters that hold other predictors than they should."""
    mapped = [layer[~np.isnan(layer)].astype(np.float64) for layer in seen.values]
    numeric = [i for i, predictor in enumerate(model.predictors) if not predictor.is_categorical]
    unusual = [i for i in numeric if unit_checks.looks_unusual(model.predictors[i], mapped[i])]
    unnamed = [i for i in numeric if stack.sources[i].is_numbered_by_position]
    # Only a doubt is worth a second read, which also reaches the landmarks beyond the map.
    pairs = _at_landmarks(model, stack, progress) if unusual or unnamed else landmarks.pairs()
    if pairs is not None:
        refuse_other_order(model.predictors, stack.sources, *pairs)
    for index in unusual:
        source = stack.sources[index].name
        paired = None if pairs is None else (pairs[0][index], pairs[1][index])
        unit_checks.require_same_units(model.predictors[index], source, mapped[index], paired)


def describe_pairs(model: Mappable, sources: Sequence[RasterSource], seen: Preview) -> list[str]:
    """Return a line on each predictor: its raster, that raster's cells, and its change."""
    mapped = ~np.isnan(seen.values[0])
    trained = mapped & _in_study_area(model, seen.grid)
    is_local = np.count_nonzero(trained) >= 20
    lines = []
    for predictor, source, layer in zip(model.predictors, sources, seen.values):
        line = tr("“{name}” is read from “{source}”, with cells of {size}.").format(
            name=predictor.name, source=source.name, size=wording.cell_size(source.grid)
        )
        if predictor.quantiles and mapped.any():
            line += " " + _change(predictor, layer[trained if is_local else mapped], is_local)
        lines.append(line)
    return lines


def cell_size_notes(model: Mappable, grid: Grid) -> list[str]:
    study = _study_grid(model, grid)
    if study is None or not np.abs(np.log(study.cell_size_in(grid)).sum()) > np.log(1.5):
        return []
    message = tr(
        "The model was fitted on cells of {fitted}, and this map has cells of {mapped}. To "
        "compare it with the present, give the present's map in “Grid to align to” (GRID)."
    )
    return [message.format(fitted=wording.cell_size(study), mapped=wording.cell_size(grid))]


def _study_grid(model: Mappable, mapped: Grid) -> Optional[Grid]:
    """Return the model's grid, if its places can be found on the mapped one."""
    if model.grid is None:
        return None
    study = Grid(**asdict(model.grid))
    comparable = same_crs(study.crs, mapped.crs) or (on_earth(study.crs) and on_earth(mapped.crs))
    return study if comparable else None


def _in_study_area(model: Mappable, grid: Grid) -> Mask:
    study = _study_grid(model, grid)
    if study is None:
        return np.zeros(grid.shape, bool)
    rows, columns = np.indices(grid.shape)
    x, y = transform(grid.x_of(columns), grid.y_of(rows), grid.crs, study.crs)
    return study.cells_of(x, y)[0] >= 0


def _at_landmarks(
    model: Mappable, stack: Stack, progress: Progress
) -> Optional[tuple[Floats, Floats]]:
    """Return the training values and these rasters' at the same places, beyond any mask."""
    sources = stack.sources[: len(model.predictors)]
    whole = common_grid(sources)
    rows, columns = _landmark_cells(model, whole)
    inside = rows >= 0
    if not inside.any():
        return None
    given = np.full((len(sources), len(rows)), np.nan)
    with Stack(sources, whole).open() as reader:
        given[:, inside] = reader.at(rows[inside], columns[inside], progress)
    return _with_training_values(model, given)


def _landmark_cells(model: Mappable, grid: Grid) -> tuple[Indexes, Indexes]:
    """Return the row and column of each landmark, or -1 off the grid."""
    study = _study_grid(model, grid)
    if study is None or model.landmarks is None:
        return np.zeros(0, np.intp), np.zeros(0, np.intp)
    rows, columns = np.divmod(model.landmarks.cells, study.columns)
    return grid.cells_of(*transform(study.x_of(columns), study.y_of(rows), study.crs, grid.crs))


def _with_training_values(model: Mappable, given: Floats) -> Optional[tuple[Floats, Floats]]:
    complete = ~np.isnan(given).any(axis=0)
    if model.landmarks is None or np.count_nonzero(complete) < _FEWEST_LANDMARKS:
        return None
    blank = np.zeros(len(complete))
    trained = np.array([model.landmarks.values.get(p.name, blank) for p in model.predictors])
    return trained[:, complete], given[:, complete]


def _change(predictor: Predictor, values: Floats, is_local: bool) -> str:
    if is_local:
        message = tr(
            "Its mean in the study area is {mean:.4g}, {change:+.3g} from the training background."
        )
    else:
        message = tr(
            "Its mean on this map is {mean:.4g}, {change:+.3g} from the training background."
        )
    mean = values.mean(dtype=np.float64)
    return message.format(mean=mean, change=mean - predictor.mean)
