from __future__ import annotations

from ...core.messages import tr
from ...core.methods.ensemble.method import ensemble_labels, weighting_labels
from ...core.methods.ensemble.settings import EnsembleSettings, MemberKind
from ...core.methods.method import Settings
from ..parameters import basic
from ..run import Run
from .crossvalidated import CrossValidatedFit


class FitEnsemble(CrossValidatedFit):
    ID = "fitensemble"

    def displayName(self) -> str:
        return tr("Fit an ensemble (recommended)")

    def shortHelpString(self) -> str:
        return tr(
            "Fits several models and takes their mean. The default kind is the most accurate "
            "method in Nichecast. It gives MaxEnt and trees more weight as the records grow.\n"
            "The report cross-validates the ensemble, and each member on the same folds. To "
            "export a model for Maxent, choose the kind “blend”."
        )

    def declare_settings(self) -> None:
        self.add(
            basic.Choice.with_keys("KIND", tr("Kind of ensemble"), ensemble_labels(), "mixed"),
            tr(
                "Pairs are the “ensemble of small models” of the literature. They "
                "take some seconds."
            ),
        )
        self.add(
            basic.text("MEMBERS", tr("Members")),
            tr(
                "For the kind “mixed”: any of {names}, separated by commas. By default, the "
                "samples decide."
            ).format(names=", ".join(kind.value for kind in MemberKind)),
        )
        self.add(
            basic.Choice.with_keys("WEIGHTING", tr("Weigh pairs by"), weighting_labels()),
            tr("The score of each pair, from a cross-validation inside the fit."),
            advanced=True,
        )

    def read_settings(self, run: Run) -> Settings:
        kind = basic.choice(run, "KIND")
        weighting = basic.choice(run, "WEIGHTING")
        return EnsembleSettings(kind, weighting, members=tuple(run.items("MEMBERS")))

    def report_subtitle(self) -> str:
        return tr("Ensemble, by Nichecast")
