from __future__ import annotations

from ...core.messages import tr
from ...core.methods.boosted import BoostedSettings
from ...core.methods.method import Settings
from ...core.trees.limits import MOST_TREES
from ..parameters import basic
from ..run import Run
from .crossvalidated import CrossValidatedFit


class FitBoosted(CrossValidatedFit):
    ID = "fitboosted"

    def displayName(self) -> str:
        return tr("Fit boosted trees")

    def shortHelpString(self) -> str:
        return tr(
            "Fits boosted regression trees: many small trees, each of which corrects those before "
            "it. The report cross-validates the whole fit, with its number of trees.\n"
            "Trees find interactions, but need many records. Beyond the conditions that they saw, "
            "they are flat. “Fit an ensemble” mixes them with smooth models."
        )

    def declare_settings(self) -> None:
        self.add(
            basic.integer(
                "TREES",
                tr("Number of trees (0 to choose it)"),
                BoostedSettings.trees,
                0,
                MOST_TREES,
            ),
            tr("With 0, the number is chosen on withheld rows. Too many trees overfit."),
        )

    def read_settings(self, run: Run) -> Settings:
        return BoostedSettings(run.integer("TREES"))

    def report_subtitle(self) -> str:
        return tr("Boosted trees, by Nichecast")
