"""The settings of the whole job on a species, which one run and a batch share."""

from __future__ import annotations

from collections.abc import Sequence

from ...core import defaults
from ...core.messages import tr
from ...geodata.source import RasterSource
from ...workflows.mapping.pairing import parse_pairing
from ...workflows.mapping.scenarios import scenarios_in
from ...workflows.package.settings import PRODUCTS, PackageSettings
from ...workflows.predictors.prepare import prepare_sources
from ...workflows.species import SpeciesSettings
from ..base import Algorithm
from ..layers.rasters import read_rasters
from ..layers.shapes import read_shapes
from ..run import Run
from . import basic, conservation, mapping, method, rasters, sampling, scoring


def add(algorithm: Algorithm, products: Sequence[str]) -> None:
    sampling.add(algorithm)
    sampling.add_effort(algorithm)
    algorithm.add(
        basic.polygons("PROJECTION_AREA", tr("Area to map")),
        tr("Where to map the model. By default, the study area."),
        advanced=True,
    )
    algorithm.add(
        basic.text("FIELDS", tr("Predictors to use")),
        tr("Names of predictors, joined by semicolons. By default, all of them."),
        advanced=True,
    )
    method.add(algorithm)
    scoring.add_training_rule(algorithm)
    algorithm.add(
        basic.integer("NULL_RUNS", tr("Null models"), 0, 0, defaults.MOST_NULL_RUNS),
        tr("Set it to 99 to test the score against that many sets of fake records."),
        advanced=True,
    )
    algorithm.add(
        basic.flag("SHOW_RECORDS", tr("Draw the records in the report"), False),
        tr("Leave this off for a species that could be harmed if its sites were known."),
        advanced=True,
    )
    algorithm.add(
        conservation.folder("SCENARIOS", tr("Folder of scenarios")),
        tr("Each multi-band file in it is a scenario, and so is each subfolder of rasters."),
    )
    mapping.add_static(algorithm, advanced=True)
    mapping.add_pairing(algorithm)
    conservation.add_dispersal(algorithm, advanced=True)
    conservation.add_zones(algorithm, optional=True)
    algorithm.add(
        basic.text("PRODUCTS", tr("Products"), ",".join(products)),
        tr("What goes into a species' folder, parted by commas: any of {names}.").format(
            names=", ".join(PRODUCTS)
        ),
        advanced=True,
    )


def read(run: Run) -> tuple[list[RasterSource], SpeciesSettings]:
    """A layer that does not change is a predictor, whether or not it is listed as one."""
    static = read_rasters(run, "STATIC")
    sources = prepare_sources(rasters.listed(run) + static, run.names("FIELDS"))
    sources = rasters.with_classes(run, sources)
    folder = run.input_file("SCENARIOS") if run.has("SCENARIOS") else ""
    scenarios = scenarios_in(folder) if folder else []
    for source in (source for scenario in scenarios for source in scenario.sources):
        run.staging.protect(source.path)
    package = PackageSettings(
        products=[name.lower() for name in run.items("PRODUCTS")],
        scenarios=scenarios,
        static=[source for source in sources if source.identity in {s.identity for s in static}],
        pairing=parse_pairing(";".join(run.names("PAIRING")), [source.name for source in sources]),
        check_units=run.flag("CHECK_UNITS"),
        zones=conservation.read_zones(run),
        dispersal_km=run.optional_number("DISPERSAL_KM"),
    )
    settings = SpeciesSettings(
        sampling.read(run),
        method.read(run),
        projection_area=read_shapes(run, "PROJECTION_AREA"),
        show_records=run.flag("SHOW_RECORDS"),
        versions=run.versions,
        null_runs=run.integer("NULL_RUNS"),
        package=package,
        rule=scoring.read_rule(run),
        finds_effort=sampling.finds_effort(run),
    )
    return sources, settings
