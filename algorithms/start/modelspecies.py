from __future__ import annotations

from typing import Any

from qgis.core import QgsProcessingOutputNumber, QgsProcessingParameterRasterDestination

from ...core import defaults
from ...core.messages import tr
from ...core.scales import Scale
from ...reports.ensemble import ensemble_in_words
from ...reports.nulls import null_verdict
from ...reports.settings import is_ensemble
from ...workflows.fitting import describe_predictors
from ...workflows.mapping import layer_name
from ...workflows.predictors import prepare_sources
from ...workflows.species import SpeciesOutputs, SpeciesSettings, model_species
from ..base import Algorithm
from ..layers.shapes import read_shapes
from ..layers.sinks import Destination
from ..parameters import basic, method, models, occurrences, rasters, sampling, training
from ..run import Run


class ModelSpecies(Algorithm):
    GROUP = "start"
    NEEDS = ("scipy", "matplotlib", "jinja2")

    def name(self) -> str:
        return "modelspecies"

    def displayName(self) -> str:
        return tr("Model a species")

    def shortHelpString(self) -> str:
        return tr(
            "Makes a suitability map, response curves and an evaluation report from "
            "occurrence records and environmental rasters.\n"
            "Pick the records and the rasters, list any rasters of classes as categorical, "
            "and press Run. The defaults suit most species.\n"
            "The model is tested on parts of the study area that it has not seen. Read the "
            "report's finding before you use the map."
        )

    def declare(self) -> None:
        sampling.add(self)
        self.add(
            basic.polygons("PROJECTION_AREA", tr("Area to map")),
            tr("Where to map the model. By default, the study area."),
            advanced=True,
        )
        self.add(
            basic.text("FIELDS", tr("Predictors to use")),
            tr("Names of predictors, joined by semicolons. By default, all of them."),
            advanced=True,
        )
        method.add(self)
        self.add(
            basic.integer("NULL_RUNS", tr("Null models"), 0, 0, defaults.MOST_NULL_RUNS),
            tr("Set it to 99 to test the score against that many sets of fake records."),
            advanced=True,
        )
        self.add(
            basic.flag("SHOW_RECORDS", tr("Draw the records in the report"), False),
            tr("Leave this off for a species that could be harmed if its sites were known."),
            advanced=True,
        )
        self.add(
            QgsProcessingParameterRasterDestination("OUTPUT", tr("Suitability map")),
            tr("Suitability from 0 to 1, on the cloglog scale."),
        )
        basic.add_report(
            self,
            tr("One HTML page: the finding, the map, the scores, the curves and the settings."),
        )
        models.add_output(self, optional=True)
        self.add(
            basic.extra_file("CURVES", tr("Response curves"), basic.chart_filter()),
            tr("The report's chart of response curves, as a PNG or SVG file."),
        )
        models.add_uncertainty(self)
        self.add(
            basic.extra_layer("SAMPLES", tr("Samples"), basic.POINTS),
            tr("The records and background that the model was fitted on."),
        )
        occurrences.add_ledger(self)
        self.addOutput(QgsProcessingOutputNumber("PRESENCES", tr("Records used")))
        self.addOutput(QgsProcessingOutputNumber("TEST_AUC", tr("Test AUC")))
        self.addOutput(
            QgsProcessingOutputNumber("P_VALUE", tr("p of the test AUC, with null models"))
        )

    def execute(self, run: Run) -> dict[str, Any]:
        settings = SpeciesSettings(
            sampling.read(run),
            method.read(run),
            read_shapes(run, "PROJECTION_AREA"),
            run.flag("SHOW_RECORDS"),
            run.versions,
            run.integer("NULL_RUNS"),
        )
        sources = prepare_sources(rasters.read(run), run.names("FIELDS"))
        layer = occurrences.read(run, settings.sampling.records)
        files = SpeciesOutputs(
            run.main_file("OUTPUT"),
            *map(run.output_file, ("MODEL", "REPORT", "CURVES", "UNCERTAINTY")),
        )
        tables = Destination(run, "SAMPLES"), Destination(run, "LEDGER")
        result = model_species(layer.records, sources, files, settings, run.progress.part(0, 0.97))
        sampling.write(run, result.sampling, layer, *tables)
        run.inform([describe_predictors(result.model)])
        run.inform([ensemble_in_words(result.model)] if is_ensemble(result.model) else [])
        run.warn(result.notes)
        training.log_validation(run, result.validation)
        run.name_layer("OUTPUT", layer_name(result.model, Scale.CLOGLOG.label))
        run.name_layer("UNCERTAINTY", layer_name(result.model, tr("Uncertainty")))
        auc = result.validation.auc
        values = {"PRESENCES": result.sampling.size, "TEST_AUC": auc and auc.value}
        if result.nulls:
            run.conclude(null_verdict(result.nulls))
            values["P_VALUE"] = result.nulls.p_value
        return values
