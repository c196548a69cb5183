from __future__ import annotations

import math
from typing import Any, Optional

from ...core import defaults
from ...core.analysis.null_models import ON_REAL, NullSettings, Scenario, null_test
from ...core.arrays import Floats
from ...core.data.samples import Samples
from ...core.messages import InputError, tr
from ...core.methods import registry
from ...core.model.model import Model
from ...reports.models.null_models import null_report, null_verdict
from ...workflows.evaluation import null_inputs
from ...workflows.records.filters import RecordRules
from ...workflows.records.reading import Coordinates
from ...workflows.records.records import Records
from ..base import Algorithm
from ..layers.rasters import RasterList, read_band
from ..layers.records import RecordsParameter, read_records
from ..layers.sinks import Destination
from ..parameters import basic, mapping, models, occurrences, training
from ..run import Run


class NullModels(Algorithm):
    ID = "nullmodels"
    GROUP = "evaluate"
    NEEDS = ("scipy",)

    def displayName(self) -> str:
        return tr("Test against null models")

    def shortHelpString(self) -> str:
        return tr(
            "Asks whether a model's test AUC could be chance. It fits and tests the same kind of "
            "model on many sets of fake records, and counts those that score as well.\n"
            "Use it when records are few or clustered. Given a scenario, it also shows how much of "
            "the predicted change any records would have given."
        )

    def declare(self) -> None:
        models.add_input(self)
        training.add_own_samples(self)
        self.add(
            basic.integer(
                "RUNS", tr("Null models"), defaults.NULL_RUNS, 1, defaults.MOST_NULL_RUNS
            ),
            tr("How many sets of fake records. The lowest possible p is 1 ÷ (this + 1)."),
        )
        self.add(
            basic.raster("BIAS", tr("Bias raster")),
            tr(
                "Sampling effort, for the fakes to follow. Leave it out if the "
                "background was drawn by it."
            ),
        )
        self.add(
            RecordsParameter(
                "TARGET_GROUP", tr("Target-group records"), [basic.ANY_TABLE], optional=True
            ),
            tr(
                "Records of species that are searched for in the same way, for the fakes to follow."
            ),
        )
        occurrences.add_keep_strays(self)
        self.add(
            basic.flag("KEEP_PATTERN", tr("Keep the records' spatial pattern"), True),
            tr(
                "Make the fakes as clustered as the records. Without this, clusters pass for a "
                "niche."
            ),
            advanced=True,
        )
        self.add(
            RasterList("PREDICTORS", tr("Rasters of the present"), optional=True),
            tr("With a scenario: the predictors that the model was fitted on."),
            advanced=True,
        )
        self.add(
            RasterList("SCENARIO", tr("Rasters of a scenario"), optional=True),
            tr("The predictors under other conditions, for the null distribution of change."),
            advanced=True,
        )
        mapping.add_static(self, advanced=True)
        self.add(
            basic.polygons("MASK", tr("Area of the change")),
            tr("By default, the box around the model's study area."),
            advanced=True,
        )
        mapping.add_pairing(self)
        basic.add_seed(self)
        self.add(
            basic.main_layer("TABLE", tr("Scores of the null models")),
            tr("The scores of the real records, and of each set of fakes."),
        )
        basic.add_report(self, tr("The finding, with histograms of the fakes' scores."))
        self.add_number_output("P_VALUE", tr("p of the test AUC"))
        self.add_number_output("TEST_AUC", tr("Test AUC"))
        self.add_number_output("EFFECT_SIZE", tr("Effect size on the real test sets"))

    def execute(self, run: Run) -> dict[str, Any]:
        model = models.read(run)
        registry.recipe_of(model)  # Stops now if the model cannot be fitted again.
        seed = run.integer("SEED")
        table = Destination(run, "TABLE", required=True)
        report = run.output_file("REPORT")
        samples, columns, crs = training.read_with_table(run, model.predictors)
        effort = None
        source = tr("the samples' background")
        if run.has("BIAS") or run.has("TARGET_GROUP"):
            crs = crs or (model.grid.crs if model.grid else "")
            places = null_inputs.places_of(samples, columns, crs)
            effort, source = _effort(run, samples, places)
        scenario = _scenario(run, model, seed)
        training.warn_unless_own(run, model, samples)
        settings = NullSettings(run.integer("RUNS"), run.flag("KEEP_PATTERN"), seed)
        test = null_test(model, samples, settings, run.progress.part(0.05, 0.97), effort, scenario)
        table.write_table(test.table())
        if report:
            report.write_text(null_report(model, test, source, run.versions), "utf-8")
        run.conclude(null_verdict(test))
        effect = test.effect_size("test_auc" + ON_REAL)
        return {
            "P_VALUE": test.p_value,
            "TEST_AUC": test.real["test_auc"],
            "EFFECT_SIZE": None if math.isnan(effect) else effect,
        }


def _scenario(run: Run, model: Model, seed: int) -> Optional[Scenario]:
    if run.has("SCENARIO") != run.has("PREDICTORS"):
        raise InputError(
            tr(
                "A change needs both the present's rasters (PREDICTORS) and a scenario's "
                "(SCENARIO)."
            )
        )
    if not run.has("SCENARIO"):
        return None
    changed, settings = mapping.read(run, model, name="SCENARIO")
    present, _ = mapping.read(run, model)
    progress = run.progress.part(0.02, 0.05)
    return null_inputs.read_scenario(model, present, changed, settings, seed, progress)


def _effort(run: Run, samples: Samples, places: Records) -> tuple[Floats, str]:
    """Return the effort at each row, and what it comes from."""
    bias = read_band(run, "BIAS")
    has_group = run.has("TARGET_GROUP")
    if bias and has_group:
        raise InputError(
            tr("Give a bias raster or a target group: both correct for the same bias.")
        )
    if bias:
        effort = null_inputs.effort_from_raster(places, bias, run.progress.part(0, 0.02))
        return effort, tr("the background, by the effort in “{name}”").format(name=bias.name)
    group = read_records(run, "TARGET_GROUP", RecordRules(), Coordinates(), borrowed=True).records
    source = tr("the background nearest to the sites of “{name}”").format(name=group.name)
    checks = occurrences.read_checks(run)
    effort, notes = null_inputs.effort_from_group(places, samples, group, checks)
    run.warn(notes)
    return effort, source
