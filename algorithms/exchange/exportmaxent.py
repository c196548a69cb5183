from __future__ import annotations

from typing import Any

from ...core.messages import InputError, tr
from ...core.model.lambdas_file import write_lambdas
from ..base import Algorithm
from ..parameters import basic, models
from ..run import Run


class ExportMaxent(Algorithm):
    ID = "exportmaxent"
    GROUP = "exchange"

    def displayName(self) -> str:
        return tr("Export a model for Maxent")

    def shortHelpString(self) -> str:
        return tr(
            "Writes a model as a .lambdas file, from which the Maxent program "
            "predicts the same values.\n"
            "Maxent has no form for trees, which the default ensemble has. Fit the model to export "
            "with the method “blend” or “maxent”."
        )

    def declare(self) -> None:
        models.add_input(self)
        self.add(
            basic.main_file("LAMBDAS", tr("Maxent model"), tr("Maxent models (*.lambdas)")),
            tr("Maxent finds its layers by the predictors' names."),
        )

    def execute(self, run: Run) -> dict[str, Any]:
        model = models.read(run)
        # A probability would be refused after a refit too, so it keeps its own message.
        if model.term_count is None and not model.gives_probability():
            message = tr(
                "The model “{name}” has trees, so it is not a sum of terms, and Maxent has no form "
                "for it. Fit it again with KIND = blend in “Fit an ensemble”, or with METHOD = "
                "blend in “Model a species” or a batch. Before 0.4.0, that was the default."
            )
            raise InputError(message.format(name=model.name))
        text = write_lambdas(model)
        run.main_file("LAMBDAS").write_text(text, "utf-8")
        return {}
