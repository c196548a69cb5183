"""The predictor rasters, and the grid that they are read on."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Optional

from ...core.messages import tr
from ...geodata.earth.grid import Grid
from ...geodata.source import RasterSource, distinct
from ...reports.parts import wording
from ...workflows.predictors.classes import recognise_classes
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
    algorithm.add(
        RasterList("CONTINUOUS", tr("Continuous rasters"), optional=True),
        tr(
            "Rasters of measurements that could be mistaken for class codes. They are "
            "predictors, whether or not they are also listed above."
        ),
        advanced=True,
    )


def add_grid(algorithm: Algorithm) -> None:
    algorithm.add(
        basic.raster("GRID", tr("Grid to align to")),
        tr("A raster whose cells, extent and CRS are used. By default, the finest predictor."),
        advanced=True,
    )


def add_output_grid(algorithm: Algorithm) -> None:
    algorithm.add(
        basic.raster("GRID", tr("Grid of the output")),
        tr(
            "A raster whose cells, extent and CRS are used. Values are computed on the input's "
            "own cells, and then averaged to these. By default, the input's grid."
        ),
    )


def describe_grid(run: Run, grid: Grid) -> None:
    message = tr("The grid has cells of {size}, and spans {extent}.")
    run.inform([message.format(size=wording.cell_size(grid), extent=wording.extent(grid))])


def read(run: Run) -> list[RasterSource]:
    return with_classes(run, listed(run))


def listed(run: Run) -> list[RasterSource]:
    classes = read_rasters(run, "CATEGORICAL", categorical=True)
    return read_rasters(run, "PREDICTORS") + classes + read_rasters(run, "CONTINUOUS")


def with_classes(run: Run, sources: Sequence[RasterSource]) -> list[RasterSource]:
    """Mark the rasters of classes that were not listed as such, and say so in the log."""
    continuous = read_rasters(run, "CONTINUOUS")
    marked, notes = recognise_classes(distinct(sources), continuous, run.progress)
    run.warn(notes)
    return marked


def read_grid(run: Run) -> Optional[Grid]:
    return next((source.grid for source in read_rasters(run, "GRID")), None)
