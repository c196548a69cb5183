"""The values of rasters at given points."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ...core.arrays import Floats
from ...core.data.column_names import class_label
from ...core.data.predictors import Variable
from ...core.messages import Progress
from ...geodata.earth.crs import transform
from ...geodata.rasters.stack import Stack
from ...geodata.source import RasterSource


def values_at(stack: Stack, x: Floats, y: Floats, crs: str, progress: Progress) -> Floats:
    """Return shape (layers, points), with NaN off the rasters."""
    rows, columns = stack.grid.cells_of(*transform(x, y, crs, stack.grid.crs))
    values = np.full((len(stack.sources), len(x)), np.nan)
    inside = rows >= 0
    with stack.open() as reader:
        values[:, inside] = reader.at(rows[inside], columns[inside], progress)
    return values


def as_variables(sources: Sequence[RasterSource], values: Floats) -> tuple[Variable, ...]:
    variables = []
    for source, layer in zip(sources, values):
        if source.categorical:
            codes = np.unique(layer[~np.isnan(layer)])
            indexes = np.where(np.isnan(layer), np.nan, codes.searchsorted(layer))
            variables.append(Variable(source.name, indexes, tuple(map(class_label, codes))))
        else:
            variables.append(Variable(source.name, layer))
    return tuple(variables)
