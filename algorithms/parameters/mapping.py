"""The rasters that a fitted model is applied to."""

from __future__ import annotations

from ...core.messages import tr
from ...core.model.model import Model
from ...core.model.scales import Output
from ...geodata.source import RasterSource
from ...workflows.mapping.model_inputs import MapSettings
from ...workflows.mapping.pairing import parse_pairing
from ..base import Algorithm
from ..layers.rasters import RasterList, read_rasters
from ..layers.shapes import read_shapes
from ..run import Run
from . import basic, models, rasters


def add_rasters(algorithm: Algorithm, optional: bool = False) -> None:
    algorithm.add(
        RasterList("PREDICTORS", tr("Predictor rasters"), optional),
        tr(
            "A raster or band for each of the model's predictors, in the same "
            "units. Others are ignored."
        ),
    )
    add_pairing(algorithm)


def add_pairing(algorithm: Algorithm) -> None:
    algorithm.add(
        basic.text("PAIRING", tr("Pairing")),
        tr(
            "Which raster stands for which predictor, where names do not tell: "
            "rain=pr_2050; heat=tas_2050."
        ),
        advanced=True,
    )
    models.add_units_check(algorithm)


def add_static(algorithm: Algorithm, advanced: bool = False) -> None:
    algorithm.add(
        RasterList("STATIC", tr("Rasters that do not change"), optional=True),
        tr(
            "For a scenario: the present's layers that it leaves out, such as soil or "
            "terrain. Where a model is fitted, they are predictors too."
        ),
        advanced,
    )


def add(algorithm: Algorithm) -> None:
    add_rasters(algorithm)
    add_static(algorithm)
    algorithm.add(
        basic.polygons("MASK", tr("Area to map")), tr("By default, all that the rasters cover.")
    )
    rasters.add_grid(algorithm)


def read(
    run: Run, model: Model, output: Output = Output(), name: str = "PREDICTORS"
) -> tuple[list[RasterSource], MapSettings]:
    pairing = parse_pairing(";".join(run.names("PAIRING")), [p.name for p in model.predictors])
    mask = read_shapes(run, "MASK")
    settings = MapSettings(output, mask, rasters.read_grid(run), pairing, run.flag("CHECK_UNITS"))
    return read_rasters(run, name) + read_rasters(run, "STATIC"), settings
