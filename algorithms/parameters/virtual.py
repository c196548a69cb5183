"""A virtual species, and the errors in its records."""

from __future__ import annotations

from ...core.messages import tr
from ...workflows.simulation.virtual_species import VirtualSettings, VirtualSpecies
from ..base import Algorithm
from ..layers.rasters import read_band
from ..layers.shapes import read_shapes
from ..run import Run
from . import basic, rasters


def add(algorithm: Algorithm) -> None:
    rasters.add(algorithm)
    algorithm.add(
        basic.text("RESPONSES", tr("Responses")),
        tr(
            "The true suitability is their product. For example: gaussian(heat, 16, 2); "
            "logistic(rain, 1700, 200); linear(slope, 40, 0); classes(cover, 1=1, *=0.3). By "
            "default, the seed invents up to three."
        ),
    )
    algorithm.add(
        basic.polygons("STUDY_AREA", tr("Study area")),
        tr("By default, all that the rasters cover."),
    )
    algorithm.add(
        basic.raster("BIAS", tr("Bias raster")),
        tr("Sampling effort. Records are drawn in proportion to suitability × effort."),
        advanced=True,
    )
    algorithm.add(
        basic.number("POSITION_ERROR", tr("Error of position (m)"), 0, 0, 1e6),
        tr("The standard deviation by which each record is moved, both east and north."),
        advanced=True,
    )
    algorithm.add(
        basic.number("MISIDENTIFIED", tr("Misidentified (%)"), 0, 0, 100),
        tr("The chance that a record is of something else, found wherever people search."),
        advanced=True,
    )
    basic.add_seed(algorithm)


def read(run: Run) -> VirtualSpecies:
    sources = rasters.read(run)
    settings = VirtualSettings(
        responses=run.terms("RESPONSES"),
        study_area=read_shapes(run, "STUDY_AREA"),
        bias=read_band(run, "BIAS"),
        position_error_m=run.number("POSITION_ERROR"),
        misidentified=run.number("MISIDENTIFIED") / 100,
        seed=run.integer("SEED"),
    )
    species = VirtualSpecies(sources, settings, run.progress.part(0, 0.05))
    run.inform([tr("Responses: {text}").format(text=species.description)])
    return species
