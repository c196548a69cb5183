from __future__ import annotations

from typing import Any

from ...core import defaults
from ...core.messages import InputError, tr
from ...core.methods.registry import DEFAULT, METHODS, method_named
from ...core.simulation.summaries import fewest_enough
from ...core.stats.folds import FoldSettings, Scheme
from ...reports.models.sample_size import experiment_report, experiment_verdict
from ...reports.parts import wording
from ...workflows.simulation.sample_size import ExperimentSettings, run_experiment
from ..base import Algorithm
from ..layers.sinks import Destination
from ..parameters import basic, virtual
from ..run import Run

_METHODS = (DEFAULT, "maxent")


class SampleExperiment(Algorithm):
    ID = "sampleexperiment"
    GROUP = "exchange"
    NEEDS = ("scipy",)

    def displayName(self) -> str:
        return tr("Find how many records are enough")

    def shortHelpString(self) -> str:
        return tr(
            "Draws records of a virtual species again and again, at several sample sizes, and "
            "models each set with several methods.\n"
            "The truth is known, so it charts how good the maps really are beside how good "
            "cross-validation says they are. The defaults take half a minute."
        )

    def declare(self) -> None:
        virtual.add(self)
        self.add(
            basic.text("SIZES", tr("Sample sizes"), ",".join(map(str, defaults.EXPERIMENT_SIZES))),
            tr("Numbers of records, parted by commas."),
        )
        self.add(
            basic.text("METHODS", tr("Methods"), ",".join(_METHODS)),
            tr("Any of {names}, parted by commas.").format(names=", ".join(METHODS)),
        )
        self.add(
            basic.integer(
                "REPEATS", tr("Repeats"), defaults.EXPERIMENT_REPEATS, 1, defaults.MOST_TRIALS
            ),
            tr("How many sets of records to draw at each size."),
        )
        self.add(
            basic.Choice.with_keys("SPLITS", tr("Cross-validation"), _splits()),
            tr(
                "Spatial folds are what the other tools use. Random splits are "
                "those of most papers."
            ),
            advanced=True,
        )
        self.add(
            basic.main_layer("TABLE", tr("True and estimated accuracy")),
            tr("A row for each model, with its true and estimated scores."),
        )
        basic.add_report(self, tr("The finding, and charts of accuracy against sample size."))
        self.add_number_output("ENOUGH", tr("Fewest records that were enough"))

    def execute(self, run: Run) -> dict[str, Any]:
        seed = run.integer("SEED")
        splits = basic.choice(run, "SPLITS")
        if not all(word.isdecimal() for word in run.items("SIZES")):
            raise InputError(tr("“Sample sizes” (SIZES) must be whole numbers, as in 10,20,40."))
        folds = FoldSettings(seed=seed)
        if splits == "random":
            folds = FoldSettings(Scheme.HOLD_OUT, count=10, test_share=0.3, seed=seed)
        recipes = {name: method_named(name).recipe(seed) for name in run.items("METHODS")}
        sizes = list(map(int, run.items("SIZES")))
        settings = ExperimentSettings(recipes, sizes, run.integer("REPEATS"), folds)
        table = Destination(run, "TABLE", required=True)
        report = run.output_file("REPORT")
        species = virtual.read(run)
        experiment = run_experiment(species, settings, run.progress.part(0.05, 0.97))
        table.write_table(experiment.table())
        if report:
            faults = species.settings
            facts = [
                (tr("Responses"), species.description),
                (tr("Predictors"), ", ".join(source.name for source in species.stack.sources)),
                (tr("Bias raster"), faults.bias.name if faults.bias else tr("none")),
                (tr("Error of position (m)"), f"{faults.position_error_m:g}"),
                (tr("Misidentified (%)"), f"{100 * faults.misidentified:g}"),
                (tr("Repeats"), str(settings.repeats)),
                (tr("Cross-validation"), _splits()[splits]),
                (tr("Seed"), str(seed)),
                (tr("Versions"), wording.versions(run.versions)),
            ]
            report.write_text(experiment_report(experiment, facts), "utf-8")
        run.conclude(experiment_verdict(experiment))
        enough = fewest_enough(experiment)
        return {"ENOUGH": enough[1] if enough else None}


def _splits() -> dict[str, str]:
    return {"spatial": tr("Spatial folds"), "random": tr("Ten random splits, each testing 30%")}
