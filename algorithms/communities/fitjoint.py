from __future__ import annotations

import csv
from typing import Any

from qgis.core import QgsProcessingParameterField

from ...core import defaults
from ...core.joint.fitting import JointSettings, fit_joint
from ...core.joint.model import Community
from ...core.joint.read_survey import informative, read_community
from ...core.messages import InputError, listing, tr
from ...core.modelfile import save_model
from ...core.tables.read_samples import read_variables
from ...core.tables.read_sites import predictor_column
from ...reports.joint.fit import convergence_verdict, joint_report
from ...workflows.fitting import constant_notes
from ...workflows.predictors.at_points import as_variables
from ...workflows.predictors.prepare import prepare_sources
from ..base import Algorithm
from ..layers.tables import open_source
from ..parameters import basic, models, rasters, sites, training
from ..run import Run


class FitJoint(Algorithm):
    ID = "fitjoint"
    GROUP = "communities"
    NEEDS = ("scipy",)

    def displayName(self) -> str:
        return tr("Fit a joint species model")

    def shortHelpString(self) -> str:
        return tr(
            "Models several species at once from a presence/absence survey: each one's response to "
            "the predictors, and which of them are found together beyond that.\n"
            "The survey needs a row for each site and a column for each species. “Build samples” "
            "makes one from a list of sites and species. The sampler runs until its chains agree, "
            "or says that they do not."
        )

    def declare(self) -> None:
        self.add(
            training.samples_parameter(label=tr("Survey")),
            tr("A row for each site, with those where nothing was found."),
        )
        self.add(
            QgsProcessingParameterField(
                "SPECIES_FIELDS",
                tr("Species fields"),
                parentLayerParameterName="SAMPLES",
                allowMultiple=True,
            ),
            tr("Columns of 1 and 0, or of counts. A blank is unknown, not an absence."),
        )
        self.add(
            basic.field("FIELDS", tr("Predictor fields"), "SAMPLES", several=True),
            tr("The columns to use as predictors. Give these, rasters, or both."),
        )
        training.add_categorical(self)
        rasters.add(self, optional=True)
        self.add(
            basic.flag("SQUARES", tr("Add the square of each predictor"), True),
            tr(
                "It lets a response have an optimum. Without it, species with similar optima "
                "seem to be associated."
            ),
        )
        self.add(
            basic.integer("FACTORS", tr("Latent factors"), None, 0, 50),
            tr(
                "0 is the full correlation matrix. By default that serves up to 24 species, "
                "and larger communities get up to 10 factors."
            ),
            advanced=True,
        )
        self.add(
            basic.integer(
                "EFFECTIVE_SIZE", tr("Effective sample size"), defaults.EFFECTIVE_SIZE, 10, 5_000
            ),
            tr(
                "The sampler stops when every coefficient and correlation has this many, "
                "and R-hat is at most 1.05."
            ),
            advanced=True,
        )
        self.add(
            basic.integer("MAX_SWEEPS", tr("Most sweeps"), None, 50, 10_000_000),
            tr("The limit for each chain. By default, a few minutes' worth at most."),
            advanced=True,
        )
        basic.add_seed(self)
        models.add_output(self)
        basic.add_report(self, tr("Coefficients, residual correlations and trace plots."))
        self.add(
            basic.extra_file(
                "DRAWS", tr("Posterior draws"), tr("CSV files (*.csv)"), by_default=False
            ),
            tr("A row for each draw of each chain, with every coefficient and correlation."),
        )
        self.add_number_output("MIN_ESS", tr("Least effective sample size"))
        self.add_number_output("MAX_RHAT", tr("Largest R-hat"))

    def execute(self, run: Run) -> dict[str, Any]:
        settings = JointSettings(
            factors=run.optional_integer("FACTORS"),
            squares=run.flag("SQUARES"),
            effective_size=run.integer("EFFECTIVE_SIZE"),
            most_sweeps=run.optional_integer("MAX_SWEEPS"),
        )
        path = run.main_file("MODEL")
        report = run.output_file("REPORT")
        draws = run.output_file("DRAWS")
        community, notes = _read(run)
        posterior = fit_joint(community, settings, run.integer("SEED"), run.progress.part(0, 0.9))
        model = posterior.model
        save_model(model, path)
        notes += constant_notes(model.predictors, community.sites)
        if draws:
            with draws.open("w", newline="", encoding="utf-8") as file:
                writer = csv.writer(file)
                for row in posterior.rows():
                    run.progress.check()
                    writer.writerow(row)
        if report:
            report.write_text(joint_report(posterior, notes, run.versions), "utf-8")
        run.warn(notes)
        run.conclude(convergence_verdict(model))
        return {"MIN_ESS": model.convergence.least_size, "MAX_RHAT": model.convergence.most_r_hat}


def _read(run: Run) -> tuple[Community, list[str]]:
    species, fields, classed = map(run.names, ("SPECIES_FIELDS", "FIELDS", "CATEGORICAL_FIELDS"))
    table = sites.read_columns(run, "SAMPLES", [*species, *fields, *classed])
    if missing := [n for n in (*fields, *classed) if not predictor_column(list(table.columns), n)]:
        message = tr("“{table}” has no column {names}. Its columns are {columns}.")
        columns = listing(open_source(run, "SAMPLES").fields.names(), 40)
        raise InputError(message.format(table=table.name, names=listing(missing), columns=columns))
    if not len(table):
        raise InputError(tr("“{table}” has no rows.").format(table=table.name))
    variables = read_variables(table, list(dict.fromkeys([*fields, *classed])), classed)
    if sources := rasters.read(run):
        sources = prepare_sources(sources)
        variables += as_variables(sources, sites.raster_values(run, "SAMPLES", sources))
    if not variables:
        raise InputError(tr("Give the predictors, as fields (FIELDS) or as rasters (PREDICTORS)."))
    community, notes = read_community(table, species, variables)
    names = [*community.species, *(variable.name for variable in variables)]
    if twice := sorted({name for name in names if names.count(name) > 1}):
        message = tr("{names} is given twice, as a species or a predictor.")
        raise InputError(message.format(names=listing(twice)))
    community, more = informative(community)
    return community, notes + more
