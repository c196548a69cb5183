"""Sites in a table: their predictions, their raster values and their positions."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Optional

import numpy as np

from ...core.arrays import Floats, Indexes
from ...core.messages import InputError, Progress, tr
from ...core.model.model import Model
from ...core.model.prediction import predict
from ...core.model.scales import Output
from ...core.tables.read_samples import read_position
from ...core.tables.read_sites import check_units, class_notes, read_predictors
from ...core.tables.table import Table
from ...geodata.earth.crs import in_degrees
from ...geodata.rasters.common_grid import common_grid
from ...geodata.rasters.stack import Stack
from ...geodata.source import RasterSource
from ...geodata.vectors.shapes import envelope
from ..predictors.at_points import values_at
from ..records.records import Records


def values_at_sites(sites: Records, sources: Sequence[RasterSource], progress: Progress) -> Floats:
    """Return shape (rasters, sites), with NaN where a site has no value."""
    if sites.shapes:
        message = tr(
            "Rasters are read at points, but “{layer}” has other shapes. Run "
            "“Point on surface” first."
        )
        raise InputError(message.format(layer=sites.name))
    return values_at(Stack(sources, common_grid(sources)), sites.x, sites.y, sites.crs, progress)


def site_positions(sites: Records, rows: Indexes) -> Optional[Floats]:
    """Return the positions of some rows. A line or polygon stands at the middle of its box."""
    x, y = sites.x.copy(), sites.y.copy()
    for row, wkb in sites.shapes.items():
        x[row], y[row] = np.reshape(envelope(wkb), (2, 2)).mean(axis=1)
    columns = {"lon": x, "lat": y} if in_degrees(sites.crs) else {"x": x, "y": y}
    return read_position(Table(sites.name, columns), rows)


def predict_rows(
    model: Model, table: Table, output: Output, *, checks_units: bool
) -> tuple[Floats, list[str]]:
    """Return a prediction for each row, with NaN where a predictor is missing, and warnings."""
    variables = read_predictors(table, model.predictors)
    notes = class_notes(model.predictors_in_use, variables)
    if checks_units:
        check_units(model.predictors, variables)
    values = predict(model, variables, output)
    if blank := int(np.isnan(values).sum()):
        message = tr("{count:,} rows lack a predictor, and get no prediction.")
        notes.append(message.format(count=blank))
    return values, notes
