from __future__ import annotations

import math
from typing import Any

from qgis.core import QgsProcessingParameterFeatureSink

from ...core.joint import evaluation
from ...core.joint.read_survey import site_folds
from ...core.joint.same_sites import repeated_sites
from ...core.messages import tr
from ...reports.joint.scores import joint_findings, joint_scores_report, joint_verdict
from ..base import Algorithm
from ..layers.sinks import Destination
from ..parameters import basic, mapping, models, sites, training
from ..run import Run


class EvaluateJoint(Algorithm):
    ID = "evaluatejoint"
    GROUP = "communities"
    NEEDS = ("scipy",)

    def displayName(self) -> str:
        return tr("Evaluate a joint model")

    def shortHelpString(self) -> str:
        return tr(
            "Scores each kind of community prediction at sites that the model has not seen, with "
            "the 35 metrics of Wilkinson et al. (2021), beside separate models of each species.\n"
            "It cross-validates on the survey, unless you give a test survey. Name known species "
            "to see how much they tell of the others."
        )

    def declare(self) -> None:
        models.add_input(self)
        self.add(
            training.samples_parameter(label=tr("Survey")),
            tr("The one that the model was fitted on."),
        )
        self.add(
            training.samples_parameter(True, "TEST_SAMPLES", tr("Test survey")),
            tr("Independent sites, with the same columns."),
        )
        self.add(
            basic.text("KNOWN", tr("Known species")),
            tr("Their names, parted by semicolons. Name them all to predict each from the rest."),
        )
        mapping.add_rasters(self, optional=True)
        self.add(
            basic.integer("FOLDS", tr("Folds"), 5, 2, 50),
            tr("A column “fold” of the survey overrules this."),
            advanced=True,
        )
        self.add(
            basic.flag("SPATIAL", tr("Spatial folds"), True),
            tr(
                "Cut from west to east, if the survey has points or coordinate columns. "
                "Otherwise folds are random."
            ),
            advanced=True,
        )
        basic.add_seed(self)
        self.add(
            QgsProcessingParameterFeatureSink("TABLE", tr("Scores by species"), basic.ANY_TABLE),
            tr("A row for each kind of prediction and species, with 25 metrics."),
        )
        self.add(
            basic.extra_layer("SITES", tr("Scores by site"), basic.ANY_TABLE),
            tr("A row for each kind and site, with 10 metrics."),
        )
        basic.add_report(
            self, tr("The kinds side by side, and the joint model against separate ones.")
        )
        self.add_number_output("TEST_AUC", tr("Mean AUC, marginal"))
        self.add_number_output("CONDITIONAL_AUC", tr("Mean AUC, given the known species"))

    def execute(self, run: Run) -> dict[str, Any]:
        model = models.read_joint(run)
        seed = run.integer("SEED")
        table = Destination(run, "TABLE", required=True)
        by_site = Destination(run, "SITES")
        report = run.output_file("REPORT")
        known = model.species_numbers(run.names("KNOWN"))
        survey = sites.read_survey(run, "SAMPLES", model)
        progress = run.progress.part(0, 0.95)
        repeated = 0
        if run.raw("TEST_SAMPLES") is None:
            held, design = site_folds(survey.sites, run.integer("FOLDS"), run.flag("SPATIAL"), seed)
            result = evaluation.cross_validate_joint(model, survey, held, known, seed, progress)
        else:
            test = sites.read_survey(run, "TEST_SAMPLES", model)
            design = tr("The model was tested on “{name}”.").format(name=test.sites.name)
            result = evaluation.evaluate_joint(model, survey, test, known, seed, progress)
            repeated = repeated_sites(model, survey, test)
        table.write_table(result.species_table())
        by_site.write_table(result.site_table())
        if report:
            page = joint_scores_report(model, result, design, run.versions, repeated)
            report.write_text(page, "utf-8")
        run.inform([design, *joint_findings(result)])
        run.conclude(joint_verdict(result, repeated))
        aucs = {
            "TEST_AUC": result.mean_auc(evaluation.MARGINAL),
            "CONDITIONAL_AUC": result.mean_auc(evaluation.CONDITIONAL_MARGINAL),
        }
        return {name: None if math.isnan(value) else value for name, value in aucs.items()}
