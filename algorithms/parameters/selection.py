"""The settings of a selection of terms."""

from __future__ import annotations

from ...core import defaults
from ...core.messages import tr
from ...core.methods.selection.method import criterion_labels, direction_labels
from ...core.methods.selection.settings import SelectionSettings
from ..base import Algorithm
from ..run import Run
from . import basic


def add_main(algorithm: Algorithm, advanced: bool = False) -> None:
    algorithm.add(
        basic.text("TRANSFORMS", tr("Derived variables"), ",".join(defaults.TRANSFORMS)),
        tr(
            "What selection may try, parted by commas. L linear. M monotonous, or only Q square or "
            "Z zero-skew. D deviations from the records' mean, or only V their square; DO "
            "deviations from the optimum. HF and HR hinges, T thresholds, X splines of several "
            "knots. Interactions: P products, O covariances, I products of the chosen terms. "
            "Classes are always tried."
        ),
        advanced,
    )
    algorithm.add(
        basic.number("ALPHA", tr("Significance level α"), defaults.ALPHA, 0, 1),
        tr("A term is selected if its p is at most this. Lower values give smaller models."),
        advanced,
    )


def add(algorithm: Algorithm) -> None:
    add_main(algorithm)
    algorithm.add(
        basic.Choice.with_keys("CRITERION", tr("Criterion"), criterion_labels()),
        tr("What decides whether a larger model is better. The last two need a survey."),
    )
    algorithm.add(
        basic.Choice.with_keys("DIRECTION", tr("Direction"), direction_labels()),
        tr(
            "Forward-backward also drops terms that later ones made needless, and "
            "tries failed ones again."
        ),
        advanced=True,
    )
    algorithm.add(
        basic.text("TERMS", tr("Terms")),
        tr(
            "Fit just these terms, in place of a selection. For example: L(heat); HF(rain, 1200); "
            "C(soil, peat); O(heat, rain). Knots are in the predictor's units."
        ),
        advanced=True,
    )
    algorithm.add(
        basic.number("MIN_GAIN", tr("Least gain"), defaults.LEAST_GAIN, 0, 1),
        tr(
            "What a term must add to the AUC, under the two AUC criteria. For the survey's error, "
            "the share of a flat model's error that it must remove."
        ),
        advanced=True,
    )
    algorithm.add(
        basic.integer("RUNS", tr("Randomisations"), None, 1, defaults.MOST_RUNS),
        tr("For each randomisation test. By default 2/α − 1, and at least 99."),
        advanced=True,
    )


def read_main(run: Run) -> SelectionSettings:
    codes = [code.upper() for code in run.items("TRANSFORMS")]
    return SelectionSettings(tuple(dict.fromkeys(codes)), run.number("ALPHA"))


def read(run: Run) -> SelectionSettings:
    main = read_main(run)
    return SelectionSettings(
        main.transforms,
        main.alpha,
        criterion=basic.choice(run, "CRITERION"),
        direction=basic.choice(run, "DIRECTION"),
        least_gain=run.number("MIN_GAIN"),
        runs=run.optional_integer("RUNS"),
        terms=run.terms("TERMS"),
    )
