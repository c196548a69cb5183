"""Checks that the rasters being mapped mean what the model's predictors meant."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict

import numpy as np

from ..core.arrays import Array
from ..core.messages import InputError, tr
from ..core.model import Model
from ..core.predictors import Predictor
from ..core.units import suspected_conversion
from ..geodata.crs import on_earth, same_crs, transform
from ..geodata.grid import Grid
from ..geodata.preview import Preview
from ..geodata.source import RasterSource


def compare_with_training(
    model: Model, sources: Sequence[RasterSource], seen: Preview, check_units: bool
) -> list[str]:
    """Stop at a change of units. Return a line on each predictor and its partner."""
    mapped = ~np.isnan(seen.values[0])
    trained = _training_area(model, seen.grid) & mapped
    same_places = np.count_nonzero(trained) >= 20
    lines = []
    for predictor, source, layer in zip(model.predictors, sources, seen.values):
        line = tr("“{name}” is read from “{source}”, with cells of {size:.4g}.").format(
            name=predictor.name, source=source.name, size=source.grid.cell_width
        )
        values = layer[trained if same_places else mapped].astype(np.float64)
        if not predictor.is_categorical and len(values) and predictor.quantiles:
            if check_units:
                _refuse_other_units(predictor, source, values, same_places)
            line += " " + _change(predictor, values, same_places)
        lines.append(line)
    return lines


def _training_area(model: Model, grid: Grid) -> Array:
    """Mark the cells in the model's study area, if the grid covers most of that."""
    nowhere = np.zeros(grid.shape, bool)
    if model.grid is None:
        return nowhere
    study = Grid(**asdict(model.grid))
    if not same_crs(study.crs, grid.crs) and not (on_earth(study.crs) and on_earth(grid.crs)):
        return nowhere

    def held(inner: Grid, outer: Grid, rows: Array, columns: Array) -> Array:
        x, y = np.broadcast_arrays(inner.x_of(columns)[None], inner.y_of(rows)[:, None])
        return outer.cells_of(*transform(x, y, inner.crs, outer.crs))[0] >= 0

    probes = (np.linspace(0, count - 1, 12) for count in study.shape)
    if held(study, grid, *probes).mean() < 0.6:
        return nowhere
    return held(grid, study, np.arange(grid.rows), np.arange(grid.columns))


def _refuse_other_units(
    predictor: Predictor, source: RasterSource, values: Array, same_places: bool
) -> None:
    conversion = suspected_conversion(predictor, values, same_places)
    if conversion is not None:
        raise InputError(
            tr(
                "“{source}” seems to be in other units than the predictor “{name}”: it runs "
                "from {low:.4g} to {high:.4g}, and the model was fitted on {least:.4g} to "
                "{most:.4g}. Convert it in the raster calculator (value × {factor:.6g} "
                "{shift:+.6g} would match), or if it is right, untick “Check units” "
                "(CHECK_UNITS)."
            ).format(
                source=source.name,
                name=predictor.name,
                low=values.min(),
                high=values.max(),
                least=predictor.low,
                most=predictor.high,
                factor=conversion.factor,
                shift=conversion.shift + 0.0,
            )
        )


def _change(predictor: Predictor, values: Array, same_places: bool) -> str:
    if same_places:
        message = tr("Its mean in the study area is {mean:.4g}")
    else:
        message = tr("Its mean on this map is {mean:.4g}")
    change = tr("{change:+.3g} from the training background.")
    return f"{message}, {change}".format(mean=values.mean(), change=values.mean() - predictor.mean)
