from __future__ import annotations

from pathlib import Path
from typing import Any

from qgis.core import QgsProcessingParameterFile

from ...core.messages import InputError, tr
from ...core.model.lambdas_file import read_lambdas
from ...core.model.replicates import described
from ...core.modelfile import save_model
from ...workflows.fitting import describe_predictors
from ..base import Algorithm
from ..parameters import models, training
from ..run import Run

_MOST_BYTES = 20 << 20


class ImportMaxent(Algorithm):
    ID = "importmaxent"
    GROUP = "exchange"

    def displayName(self) -> str:
        return tr("Import a Maxent model")

    def shortHelpString(self) -> str:
        return tr(
            "Reads a .lambdas file of the Maxent program as a model that can be mapped and tested "
            "here.\n"
            "That file lacks the training data. Give them too, and the model also gets thresholds, "
            "the cumulative scale, response curves and novelty maps. It cannot be cross-validated."
        )

    def declare(self) -> None:
        kinds = tr("Maxent models (*.lambdas);;All files (*)")
        self.add(
            QgsProcessingParameterFile("LAMBDAS", tr("Maxent model"), fileFilter=kinds),
            tr("The file species.lambdas in Maxent's output folder."),
        )
        training.add_for_model(
            self,
            tr("The data that Maxent fitted it on: a samples table, or the SWD file of records."),
        )
        models.add_output(self)

    def execute(self, run: Run) -> dict[str, Any]:
        file = Path(run.input_file("LAMBDAS"))
        if not file.is_file() or file.stat().st_size > _MOST_BYTES:
            message = tr("“{path}” does not exist, or is too large to be a .lambdas file.")
            raise InputError(message.format(path=file))
        model = read_lambdas(file.read_text("utf-8-sig", "replace"), file.stem)
        if run.has("SAMPLES") or run.has("BACKGROUND"):
            model = described(model, training.read_for(run, model))
        save_model(model, run.main_file("MODEL"))
        run.inform([describe_predictors(model)])
        return {}
