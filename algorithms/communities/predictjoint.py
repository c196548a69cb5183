from __future__ import annotations

from dataclasses import replace
from typing import Any

import numpy as np
from qgis.core import QgsProcessingParameterFeatureSink

from ...core import defaults
from ...core.data.column_names import column_for
from ...core.data.predictors import encoded
from ...core.joint.evaluation import compared_species
from ...core.joint.model import JointModel
from ...core.joint.prediction import JointScorer, Question, answer_names
from ...core.joint.read_survey import read_signs, species_columns
from ...core.messages import InputError, listing, tr
from ...core.tables.table import Table
from ...workflows.mapping.joint import (
    Constants,
    as_states,
    map_joint,
    nowhere_known,
    parse_constants,
    signs_of_cells,
)
from ...workflows.mapping.model_inputs import MapSettings
from ...workflows.mapping.pairing import parse_pairing
from ..base import Algorithm
from ..layers.rasters import read_rasters
from ..layers.shapes import read_shapes
from ..layers.sinks import Destination
from ..layers.tables import open_source
from ..parameters import basic, mapping, models, rasters, sites, training
from ..run import Run

_MAPS = {
    "MAP": "chances",
    "INTERVAL_MAP": "intervals",
    "RICHNESS_MAP": "richness",
    "ASSEMBLAGE_MAP": "assemblage",
    "COMMUNITY_MAP": "communities",
}


class PredictJoint(Algorithm):
    GROUP = "communities"
    NEEDS = ("scipy",)

    def name(self) -> str:
        return "predictjoint"

    def displayName(self) -> str:
        return tr("Predict communities")

    def shortHelpString(self) -> str:
        return tr(
            "Predicts each species' probability, the richness, the chance of a chosen assemblage, "
            "and simulated communities. Name known species to make all of these "
            "conditional on them.\n"
            "Give sites to get a layer. Leave them out to get maps of the predictor rasters. A "
            "predictor that has no raster can be a constant."
        )

    def declare(self) -> None:
        models.add_input(self)
        self.add(
            training.samples_parameter(True, "INPUT", tr("Sites")),
            tr("Where to predict. Without sites, the outputs are maps."),
        )
        mapping.add_rasters(self, optional=True)
        mapping.add_static(self, advanced=True)
        texts = {
            "CONSTANTS": (
                tr("Constants"),
                tr(
                    "Predictors or known species that are the same everywhere: "
                    "Area=3.5; Lit_ewing=1."
                ),
            ),
            "KNOWN": (
                tr("Known species"),
                tr(
                    "Their names, parted by semicolons. Each needs a field or a raster of "
                    "that name, with 1, 0, or a blank for unknown."
                ),
            ),
            "WANTED": (
                tr("Species to predict"),
                tr(
                    "By default, all that are not known. One that is also known is "
                    "predicted from the others."
                ),
            ),
            "ASSEMBLAGE": (
                tr("Assemblage"),
                tr(
                    "The chance of this combination is predicted too: Lim_tas=1; Lit_verr=0. "
                    "Other species are free."
                ),
            ),
        }
        for name, (label, meaning) in texts.items():
            self.add(basic.text(name, label), meaning)
        self.add(
            basic.polygons("MASK", tr("Area to map")),
            tr("By default, all that the rasters cover."),
            advanced=True,
        )
        rasters.add_grid(self)
        self.add(
            basic.integer(
                "SIMULATIONS", tr("Simulated communities"), 10, 1, defaults.MOST_SIMULATIONS
            ),
            tr("How many for each site or cell, if that output is wanted."),
            advanced=True,
        )
        self.add(
            basic.integer(
                "DRAW_COUNT", tr("Posterior draws to use"), None, 1, defaults.JOINT_DRAWS
            ),
            tr(
                "By default, all that the model has. Fewer make a large map faster, "
                "and a little rougher."
            ),
            advanced=True,
        )
        models.add_clamp(self)
        basic.add_seed(self)
        self.add(
            QgsProcessingParameterFeatureSink(
                "OUTPUT", tr("Predictions at the sites"), basic.ANY_TABLE, optional=True
            ),
            tr(
                "The sites, with each probability and its 95% interval, the richness and "
                "the assemblage's chance."
            ),
        )
        self.add(
            basic.extra_layer("COMMUNITIES", tr("Communities at the sites"), basic.ANY_TABLE),
            tr("A row for each site and simulation."),
        )
        maps = {
            "MAP": (tr("Map of probabilities"), tr("A named band for each species.")),
            "INTERVAL_MAP": (
                tr("Map of intervals"),
                tr("Two bands for each species: the ends of its 95% interval."),
            ),
            "RICHNESS_MAP": (
                tr("Map of richness"),
                tr("The mean number of the predicted species, and its standard deviation."),
            ),
            "ASSEMBLAGE_MAP": (tr("Map of the assemblage"), tr("Its probability.")),
            "COMMUNITY_MAP": (
                tr("Map of communities"),
                tr("A band of 1 and 0 for each species of each simulation."),
            ),
        }
        for name, (label, meaning) in maps.items():
            self.add(basic.extra_raster(name, label, by_default=name == "MAP"), meaning)

    def execute(self, run: Run) -> dict[str, Any]:
        model = models.read_joint(run)
        constants = parse_constants(model, ";".join(run.names("CONSTANTS")))
        assemblage = parse_constants(model, ";".join(run.names("ASSEMBLAGE")))
        if assemblage.predictors:
            raise InputError(tr("An assemblage (ASSEMBLAGE) names only species."))
        known = list(dict.fromkeys([*model.species_numbers(run.names("KNOWN")), *constants.signs]))
        question = Question(
            model.species_numbers(run.names("WANTED"))
            or compared_species(len(model.species), known),
            known,
            assemblage.signs,
            draws=run.optional_integer("DRAW_COUNT"),
            clamp=run.flag("CLAMP"),
            seed=run.integer("SEED"),
        )
        if both := [model.species[number] for number in question.wanted if number in known]:
            message = tr(
                "Richness and simulated communities ignore what is known of {names}, as a "
                "species that is also wanted is predicted."
            )
            run.warn([message.format(names=listing(both))])
        names = [*(p.name for p in model.predictors), *(model.species[number] for number in known)]
        pairing = parse_pairing(";".join(run.names("PAIRING")), names)
        (_map if run.raw("INPUT") is None else _at_sites)(run, model, question, constants, pairing)
        return {}


def _map(
    run: Run, model: JointModel, question: Question, constants: Constants, pairing: dict[str, str]
) -> None:
    sources = read_rasters(run, "PREDICTORS") + read_rasters(run, "STATIC")
    if not sources:
        raise InputError(tr("Give sites (INPUT), or predictor rasters to map (PREDICTORS)."))
    is_asked = any(run.raw(name) is not None for name in _MAPS)
    files = {
        part: run.output_file(name, is_main=name == "MAP" and not is_asked)
        for name, part in _MAPS.items()
    }
    if question.assemblage and not files["assemblage"]:
        files["assemblage"] = run.main_file("ASSEMBLAGE_MAP")
        run.load_with_the_others("ASSEMBLAGE_MAP")
    elif files["assemblage"] and not question.assemblage:
        raise InputError(tr("A map of an assemblage needs its species (ASSEMBLAGE)."))
    paths = {part: path for part, path in files.items() if path}
    simulations = run.integer("SIMULATIONS") if "communities" in paths else 0
    question = replace(
        question,
        has_intervals="intervals" in paths,
        has_richness="richness" in paths,
        simulations=simulations,
    )
    settings = MapSettings(
        mask=read_shapes(run, "MASK"),
        grid=rasters.read_grid(run),
        pairing=pairing,
        check_units=run.flag("CHECK_UNITS"),
    )
    lines, notes = map_joint(model, question, sources, constants, paths, settings, run.progress)
    run.inform(lines)
    run.warn(notes)


def _at_sites(
    run: Run, model: JointModel, question: Question, constants: Constants, pairing: dict[str, str]
) -> None:
    output, communities = Destination(run, "OUTPUT", required=True), Destination(run, "COMMUNITIES")
    maps = [name for name in _MAPS if run.raw(name) is not None]
    if run.is_temporary("MAP"):  # The dialog asks for that one unless told not to.
        maps.remove("MAP")
    if maps:
        message = tr("No map is written ({names}), as sites are given. For maps, leave out INPUT.")
        run.warn([message.format(names=", ".join(maps))])
    known = [model.species[number] for number in question.known if number not in constants.signs]
    names = [*(p.name for p in model.predictors if p.name not in constants.predictors), *known]
    table, paired = sites.read_columns(run, "INPUT", names), sites.pair_rasters(run, names, pairing)
    columns = encoded(
        model.predictors,
        sites.model_variables(
            run, "INPUT", table, model, paired, constants.predictors, question.clamp
        ),
    )
    signs = np.zeros((len(table), len(question.known)), np.int8)
    for place, number in enumerate(question.known):
        name = model.species[number]
        if number in constants.signs:
            signs[:, place] = constants.signs[number]
        elif name in paired:
            source = as_states(paired[name])
            signs[:, place] = signs_of_cells(sites.raster_values(run, "INPUT", [source])[0], source)
            if len(table) and not signs[:, place].any():
                raise nowhere_known(source)
        else:
            signs[:, place] = read_signs(
                table, species_columns(table.name, list(table.columns), [name])[0]
            )
    rows = np.flatnonzero(~np.isnan(list(columns.values())).any(axis=0))
    simulations = run.integer("SIMULATIONS") if communities.is_wanted else 0
    question = replace(question, has_intervals=True, has_richness=True, simulations=simulations)
    complete = {name: values[rows] for name, values in columns.items()}
    answer = JointScorer(model, question)(complete, signs[rows], rows, run.progress.part(0, 0.8))
    added = {}
    for part, labels in answer_names(model, question).items():
        for name, values in zip(labels, getattr(answer, part)) if part != "communities" else ():
            column = f"p_{name}" if part in ("chances", "intervals") else name
            added[column] = np.full(len(table), np.nan)
            added[column][rows] = values
    output.copy_features(open_source(run, "INPUT"), added=added)
    drawn = answer.communities.reshape(simulations, len(question.wanted), len(rows)).transpose(
        1, 2, 0
    )
    cells = {
        column_for(model.species[n]): own.ravel().astype(int)
        for n, own in zip(question.wanted, drawn)
    }
    numbers = {
        "row": (rows + 1).repeat(simulations),
        "simulation": np.tile(np.arange(simulations) + 1, len(rows)),
    }
    communities.write_table(Table("communities", {**numbers, **cells}))
    if len(rows) < len(table):
        run.warn(
            [
                tr("{count:,} rows lack a predictor, and get no prediction.").format(
                    count=len(table) - len(rows)
                )
            ]
        )
