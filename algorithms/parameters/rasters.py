"""The predictor rasters, and the grid that they are read on."""

from __future__ import annotations

from typing import Optional

from ...core.messages import tr
from ...geodata.earth.grid import Grid
from ...geodata.source import RasterSource
from ..base import Algorithm
from ..layers.rasters import RasterList, read_rasters
from ..run import Run
from . import basic


def add(algorithm: Algorithm, optional: bool = False) -> None:
    algorithm.add(
        RasterList("PREDICTORS", tr("Predictor rasters"), optional),
        tr(
            "The environment: climate, terrain, soil and so on. Every band is a predictor. "
            "Grids and CRSs may differ."
        ),
    )
    algorithm.add(
        RasterList("CATEGORICAL", tr("Categorical rasters"), optional=True),
        tr(
            "Rasters of class codes, such as land cover. They are predictors, whether or "
            "not they are also listed above."
        ),
    )


def add_grid(algorithm: Algorithm) -> None:
    algorithm.add(
        basic.raster("GRID", tr("Grid to align to")),
        tr("A raster whose cells, extent and CRS are used. By default, the finest predictor."),
        advanced=True,
    )


def read(run: Run) -> list[RasterSource]:
    return read_rasters(run, "PREDICTORS") + read_rasters(run, "CATEGORICAL", categorical=True)


def read_grid(run: Run) -> Optional[Grid]:
    return next((source.grid for source in read_rasters(run, "GRID")), None)
