from __future__ import annotations

from dataclasses import replace
from typing import Any

from qgis.core import QgsProcessingParameterFeatureSink

from ...core import defaults
from ...core.joint.model import JointModel
from ...core.joint.prediction import Question
from ...core.messages import InputError, tr
from ...workflows.mapping.joint import (
    Constants,
    as_states,
    map_joint,
    parse_constants,
    parse_question,
)
from ...workflows.mapping.joint_sites import known_signs, predict_at_sites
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
    "MAP": "probabilities",
    "INTERVAL_MAP": "intervals",
    "RICHNESS_MAP": "richness",
    "ASSEMBLAGE_MAP": "assemblage",
    "COMMUNITY_MAP": "communities",
}


class PredictJoint(Algorithm):
    ID = "predictjoint"
    GROUP = "communities"
    NEEDS = ("scipy",)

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
        self.add(
            basic.text("CONSTANTS", tr("Constants")),
            tr("Predictors or known species that are the same everywhere: Area=3.5; Lit_ewing=1."),
        )
        self.add(
            basic.text("KNOWN", tr("Known species")),
            tr(
                "Their names, parted by semicolons. Each needs a field or a raster of "
                "that name, with 1, 0, or a blank for unknown."
            ),
        )
        self.add(
            basic.text("WANTED", tr("Species to predict")),
            tr(
                "By default, all that are not known. One that is also known is "
                "predicted from the others."
            ),
        )
        self.add(
            basic.text("ASSEMBLAGE", tr("Assemblage")),
            tr(
                "The chance of this combination is predicted too: Lim_tas=1; Lit_verr=0. "
                "Other species are free."
            ),
        )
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
        question, notes = parse_question(
            model,
            constants,
            known=run.names("KNOWN"),
            wanted=run.names("WANTED"),
            assemblage=";".join(run.names("ASSEMBLAGE")),
        )
        run.warn(notes)
        draws = run.optional_integer("DRAW_COUNT")
        question = replace(question, draws=draws, clamp=run.flag("CLAMP"), seed=run.integer("SEED"))
        names = [*(p.name for p in model.predictors), *(model.species[n] for n in question.known)]
        pairing = parse_pairing(";".join(run.names("PAIRING")), names)
        predict = _map if run.raw("INPUT") is None else _at_sites
        predict(run, model, question, constants, pairing)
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
    output = Destination(run, "OUTPUT", required=True)
    communities = Destination(run, "COMMUNITIES")
    maps = [name for name in _MAPS if run.raw(name) is not None]
    if run.is_temporary("MAP"):  # The dialog asks for that one unless told not to.
        maps.remove("MAP")
    if maps:
        message = tr("No map is written ({names}), as sites are given. For maps, leave out INPUT.")
        run.warn([message.format(names=", ".join(maps))])
    known = [model.species[number] for number in question.known if number not in constants.signs]
    names = [*(p.name for p in model.predictors if p.name not in constants.predictors), *known]
    table = sites.read_columns(run, "INPUT", names)
    paired = sites.pair_rasters(run, names, pairing)
    variables = sites.model_variables(
        run, "INPUT", table, model, paired, constants.predictors, question.clamp
    )
    sources = {name: as_states(paired[name]) for name in known if name in paired}
    cells = {name: (s, sites.raster_values(run, "INPUT", [s])[0]) for name, s in sources.items()}
    signs = known_signs(model, question, table, constants, cells)
    if communities.is_wanted:
        question = replace(question, simulations=run.integer("SIMULATIONS"))
    predicted = predict_at_sites(model, question, variables, signs, run.progress.part(0, 0.8))
    output.copy_features(open_source(run, "INPUT"), added=predicted.columns)
    communities.write_table(predicted.communities)
    run.warn(predicted.notes)
