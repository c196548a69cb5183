from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import Any

from qgis.core import (
    QgsProcessingOutputString,
    QgsProcessingParameterFolderDestination,
    QgsProcessingParameterRasterDestination,
)

from ...core.analysis.verdict import judge
from ...core.messages import InputError, tr
from ...core.methods.registry import describe
from ...geodata.files.staging import Earlier
from ...reports.models.null_models import null_verdict
from ...workflows.fitting import describe_predictors
from ...workflows.mapping.suitability import layer_name
from ...workflows.package.files import own_files, read_summary
from ...workflows.package.settings import PRODUCTS
from ...workflows.species import SpeciesOutputs, model_species
from ..base import Algorithm
from ..layers.sinks import Destination
from ..parameters import basic, models, occurrences, sampling, species, training
from ..run import Run


class ModelSpecies(Algorithm):
    ID = "modelspecies"
    GROUP = "start"
    NEEDS = ("scipy", "matplotlib", "jinja2")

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
        species.add(self, PRODUCTS)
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
        models.add_band(self)
        models.add_uncertainty(self)
        self.add(
            basic.extra_layer("SAMPLES", tr("Samples"), basic.POINTS),
            tr("The records and background that the model was fitted on."),
        )
        occurrences.add_ledger(self)
        self.add(
            QgsProcessingParameterFolderDestination(
                "PACKAGE", tr("Package"), optional=True, createByDefault=False
            ),
            tr(
                "A folder with all the maps and tables that an agency hands over. "
                "Scenarios and zones go here."
            ),
        )
        self.add_number_output("PRESENCES", tr("Records used"))
        self.add_number_output("TEST_AUC", tr("Test AUC"))
        self.add_number_output("P_VALUE", tr("p of the test AUC, with null models"))
        self.addOutput(QgsProcessingOutputString("VERDICT", tr("Verdict")))
        self.add_number_output("HABITAT_KM2", tr("Habitat within reach of the records (km²)"))
        self.add_number_output("BEYOND_REACH_KM2", tr("Suitable beyond reach (km²)"))

    def execute(self, run: Run) -> dict[str, Any]:
        sources, settings = species.read(run)
        layer = occurrences.read(run, settings.sampling.records)
        files = SpeciesOutputs(
            map=run.main_file("OUTPUT"),
            model=run.output_file("MODEL"),
            report=run.output_file("REPORT"),
            curves=run.output_file("CURVES"),
            uncertainty=run.output_file("UNCERTAINTY"),
            band=models.read_band_files(run),
        )
        tables = Destination(run, "SAMPLES"), Destination(run, "LEDGER")
        if run.raw("PACKAGE") is not None or settings.package.scenarios or settings.package.zones:
            files = replace(files, package=_staged_package(run))
        result = model_species(layer.records, sources, files, settings, run.progress.part(0, 0.97))
        sampling.write(run, result.sampling, layer, *tables)
        sampling.style(run, "SAMPLES")
        run.inform([describe_predictors(result.model)])
        run.inform(filter(None, [describe(result.model).summary]))
        run.warn(result.notes)
        training.log_validation(run, result.validation, result.sampling.is_effort_known)
        run.name_layer("OUTPUT", layer_name(result.model, result.model.output_label()))
        models.name_spread_and_band(run, result.model)
        auc = result.validation.auc
        values: dict[str, Any] = {"PRESENCES": result.sampling.size, "TEST_AUC": auc and auc.value}
        values["VERDICT"] = judge(result.validation, result.nulls).usability
        values["HABITAT_KM2"] = result.map and result.map.habitat_km2
        if result.beyond_reach:
            values["BEYOND_REACH_KM2"] = result.beyond_reach_km2
        if result.nulls:
            run.conclude(null_verdict(result.nulls))
            values["P_VALUE"] = result.nulls.p_value
        return values


def _staged_package(run: Run) -> Path:
    """An earlier package is kept beside the new one. Files that the user added stay."""
    folder = run.folder("PACKAGE")
    is_used = folder.exists() and any(folder.iterdir()) and not read_summary(folder)
    if is_used or run.staging.has_files_in(folder):
        message = tr(
            "The package needs a folder of its own, but “{folder}” holds other files or "
            "outputs. Choose an empty one."
        )
        raise InputError(message.format(folder=folder))
    run.inform([tr("The package goes to “{folder}”.").format(folder=folder)])
    earlier = Earlier(own_files(folder), archive=folder.with_name(f"{folder.name}-previous"))
    return run.staging.folder(folder, earlier)
