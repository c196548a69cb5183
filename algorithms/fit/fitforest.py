from __future__ import annotations

from ...core.messages import tr
from ...core.methods.forest import ForestSettings
from ...core.methods.method import Settings
from ...core.trees.limits import MOST_TREES
from ..parameters import basic
from ..run import Run
from .crossvalidated import CrossValidatedFit


class FitForest(CrossValidatedFit):
    ID = "fitforest"

    def displayName(self) -> str:
        return tr("Fit a random forest")

    def shortHelpString(self) -> str:
        return tr(
            "Fits a down-sampled random forest, in which each tree weighs its records and its "
            "background alike. The report cross-validates it.\n"
            "Trees find interactions, but need many records. Beyond the conditions that they saw, "
            "they are flat. “Fit an ensemble” mixes them with smooth models."
        )

    def declare_settings(self) -> None:
        self.add(
            basic.integer("TREES", tr("Number of trees"), ForestSettings.trees, 1, MOST_TREES),
            tr("More trees give a steadier map, and take longer. They do not overfit."),
        )

    def read_settings(self, run: Run) -> Settings:
        return ForestSettings(run.integer("TREES"))

    def report_subtitle(self) -> str:
        return tr("Random forest, by Nichecast")
