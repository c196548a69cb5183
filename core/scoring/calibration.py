"""Turning a model's output into a probability of presence, with a survey.

This is the logistic regression of Halvorsen (2013), eq. 90-91, on the log of the output.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from .. import defaults
from ..arrays import Floats
from ..data.samples import Samples
from ..linear.likelihood import Likelihood
from ..linear.nested_tests import nested_test
from ..linear.unpenalised import finite_fit
from ..messages import InputError, tr
from ..model.model import Calibration, Model
from ..model.prediction import log_score_at, log_scores
from ..stats import fold_schemes
from ..stats.intervals import Estimate
from ..stats.metrics import auc
from ..tables.table import Table
from .independent import calibration_bins
from .same_data import was_fitted_on

_FOLDS = 10


@dataclass(frozen=True)
class Calibrated:
    model: Model
    sizes: tuple[int, int]  # Observations: presences, and absences.
    error: float  # The mean squared error of the probabilities, at the sites that set them.
    test_error: float  # The same, with each tenth of the sites withheld in turn.
    flat_error: float  # That of giving every site the survey's prevalence.
    auc: float
    p: float  # Of the χ² test that the slope is zero.
    is_separated: bool
    bins: Sequence[tuple[float, Estimate]]  # Mean probability, and share found.

    def table(self) -> Table:
        rows = np.array([(mean, e.value, e.low, e.high) for mean, e in self.bins])
        return Table("calibration", dict(zip(("predicted", "found", "low", "high"), rows.T)))


def calibrate(model: Model, survey: Samples, seed: int = defaults.SEED) -> Calibrated:
    """Calibrate on a survey with the model's variables. An earlier calibration is replaced."""
    survey.require_survey()
    if was_fitted_on(model, survey):
        message = tr(
            "The model was fitted on these samples, so they would flatter it. Give another survey."
        )
        raise InputError(message)
    sizes = survey.size, survey.observations_in(~survey.presence)
    if min(sizes) < defaults.FEWEST_TO_CALIBRATE:
        message = tr(
            "A calibration needs at least {fewest} presences and as many absences, but the "
            "survey has {0} and {1}."
        )
        raise InputError(message.format(*sizes, fewest=defaults.FEWEST_TO_CALIBRATE))
    scores = log_scores(model, survey.variables)
    likelihood = Likelihood.of(survey, is_discriminative=True)
    regression = _Regression(scores, likelihood)
    if regression.calibration.slope <= 0:
        message = tr(
            "In this survey the species is no commoner where the model rates places higher, "
            "so the model cannot be calibrated. Check that the survey is of the same species."
        )
        raise InputError(message)
    probability = regression.at(scores)
    withheld = np.empty(len(survey))
    folds = fold_schemes.random_folds(survey, seed, _FOLDS)
    for held in (folds == fold for fold in np.unique(folds)):
        rest = Likelihood.of(survey.without(held), is_discriminative=True)
        withheld[held] = _Regression(scores[~held], rest).at(scores[held])
    return Calibrated(
        _with_calibration(model, regression.calibration),
        sizes,
        error=_brier_score(probability, likelihood),
        test_error=_brier_score(withheld, likelihood),
        flat_error=_brier_score(likelihood.found / likelihood.total, likelihood),
        auc=auc(scores, survey.presence, survey.weights),
        p=nested_test(likelihood, (likelihood.null_loss, regression.loss), (0, 1)).p_chi_square,
        is_separated=regression.is_separated,
        bins=calibration_bins(probability, survey),
    )


def calibrated_error(scores: Floats, survey: Samples) -> float:
    """Return the prediction error after calibration. Scores that run backwards count as flat."""
    likelihood = Likelihood.of(survey, is_discriminative=True)
    regression = _Regression(scores, likelihood)
    flat = likelihood.found / likelihood.total
    is_rising = regression.calibration.slope > 0
    return _brier_score(regression.at(scores) if is_rising else flat, likelihood)


class _Regression:
    """The logistic regression of presence on some scores."""

    def __init__(self, scores: Floats, likelihood: Likelihood) -> None:
        # Quartiles set the scale, so that a few far-out scores do not tighten the ridge.
        low, high = np.quantile(scores, [0.25, 0.75])
        width = float(high - low) or float(np.ptp(scores)) or 1.0
        fit = finite_fit(likelihood, ((scores - low) / width)[None])
        slope = float(fit.solution.coefficients[0]) / width
        self.calibration = Calibration(fit.solution.intercept - slope * float(low), slope)
        self.loss = fit.limiting_loss
        self.is_separated = bool(fit.runaway.any())

    def at(self, scores: Floats) -> Floats:
        return self.calibration.probability(scores)


def _brier_score(probability: Floats | float, likelihood: Likelihood) -> float:
    return float(np.average((likelihood.presence - probability) ** 2, weights=likelihood.weights))


def _with_calibration(model: Model, calibration: Calibration) -> Model:
    """Convert the thresholds too, so that each still outlines the same habitat."""
    thresholds: dict[str, float] = {}
    if model.thresholds:
        scores = log_score_at(model, np.array(list(model.thresholds.values())))
        values = np.minimum(calibration.probability(scores), 1 - 1e-7)
        thresholds = dict(zip(model.thresholds, values.tolist()))
    replicates = tuple(replace(fit, calibration=calibration) for fit in model.replicates)
    return replace(model, calibration=calibration, thresholds=thresholds, replicates=replicates)
