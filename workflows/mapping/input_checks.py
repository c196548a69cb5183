"""Checks that the rasters being mapped mean what the model's predictors meant."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict
from typing import Optional

import numpy as np

from ...core.arrays import Floats, Mask
from ...core.data.predictors import Predictor
from ...core.messages import InputError, Progress, tr
from ...core.model.model import Mappable
from ...core.tables import unit_checks
from ...geodata.earth.crs import on_earth, same_crs, transform
from ...geodata.earth.grid import Grid
from ...geodata.rasters.common_grid import common_grid
from ...geodata.rasters.preview import Preview
from ...geodata.rasters.stack import Stack
from ...geodata.source import RasterSource
from ...reports.parts import wording

_FEWEST_LANDMARKS = 5


def check_units_and_order(model: Mappable, stack: Stack, seen: Preview, progress: Progress) -> None:
    """Stop at a change of units, or at unnamed bands that come in another order."""
    mapped = [layer[~np.isnan(layer)].astype(np.float64) for layer in seen.values]
    numeric = [i for i, predictor in enumerate(model.predictors) if not predictor.is_categorical]
    unusual = [i for i in numeric if unit_checks.looks_unusual(model.predictors[i], mapped[i])]
    unnamed = [i for i in numeric if stack.sources[i].is_numbered_by_position]
    if not unusual and not unnamed:
        return
    pairs = _at_landmarks(model, stack, progress)
    if pairs is not None:
        _refuse_other_order(model, stack.sources, unnamed, *pairs)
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
    study = _study_grid(model, stack.grid)
    if study is None or model.landmarks is None:
        return None
    rows, columns = np.divmod(model.landmarks.cells, study.columns)
    x, y = transform(study.x_of(columns), study.y_of(rows), study.crs, whole.crs)
    rows, columns = whole.cells_of(x, y)
    with Stack(sources, whole).open() as reader:
        given = reader.at(rows[rows >= 0], columns[rows >= 0], progress)
    blank = np.zeros(len(rows))
    trained = np.array([model.landmarks.values.get(p.name, blank) for p in model.predictors])
    complete = ~np.isnan(given).any(axis=0)
    if np.count_nonzero(complete) < _FEWEST_LANDMARKS:
        return None
    return trained[:, rows >= 0][:, complete], given[:, complete]


def _refuse_other_order(
    model: Mappable,
    sources: Sequence[RasterSource],
    unnamed: Sequence[int],
    trained: Floats,
    given: Floats,
) -> None:
    if len(unnamed) < 2 or trained.shape[1] < 20:
        return
    with np.errstate(invalid="ignore", divide="ignore"):
        correlations = np.nan_to_num(np.corrcoef(trained[unnamed], given[unnamed]))
    for row, (index, scores) in enumerate(zip(unnamed, correlations[:, len(unnamed) :])):
        if scores.max() > max(0.95, scores[row] + 0.15):
            raise InputError(
                tr(
                    "The bands have no names, and seem to be in another order: “{better}” looks "
                    "like the predictor “{name}”, and “{source}” does not. Name the bands, or pair "
                    "them in “Pairing” (PAIRING)."
                ).format(
                    better=sources[unnamed[scores.argmax()]].name,
                    name=model.predictors[index].name,
                    source=sources[index].name,
                )
            )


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
