"""How well a model's probabilities hold at the survey sites that it did not see."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Optional

import numpy as np

from ..data.samples import Samples
from ..model.model import Model
from ..model.prediction import predict
from ..model.scales import Output
from ..scoring.independent import calibration_bins
from ..stats.intervals import Estimate
from .crossvalidation import Validation


@dataclass(frozen=True)
class DistantScore:
    """The final model at the absences beyond the species' reach."""

    sites: int
    suitable: int  # Those at or above the threshold.

    @classmethod
    def of(cls, model: Model, sites: Samples) -> DistantScore:
        is_suitable = predict(model, sites.variables, Output()) >= model.default_threshold
        return cls(sites.observations_in(~sites.presence), sites.observations_in(is_suitable))


@dataclass(frozen=True)
class SurveyScores:
    tss: Estimate
    error: float  # The mean squared error of the probabilities: the Brier score.
    flat_error: float  # That of giving every site the survey's prevalence.
    bins: Sequence[tuple[float, Estimate]]  # Mean probability, and share found.
    distant: Optional[DistantScore] = None


def survey_scores(
    validation: Validation, samples: Samples, model: Model, distant: Optional[Samples]
) -> Optional[SurveyScores]:
    """Return None unless the folds' models give probabilities."""
    if not validation.models or not validation.models[0].is_discriminative:
        return None
    tested = [held for held, fold in zip(validation.folds.held, validation.by_fold) if fold.scores]
    total = np.zeros(len(samples))
    for held, fold_model in zip(tested, validation.models):
        total[held] += predict(fold_model, samples.without(~held).variables, Output())
    counts = np.sum(tested, axis=0) * samples.within_reach
    sites = samples.without(counts == 0)
    probability = total[counts > 0] / counts[counts > 0]
    weights = sites.survey_weights
    prevalence = float(np.average(sites.presence, weights=weights))
    return SurveyScores(
        tss=validation.pooled["tss"],
        error=float(np.average((sites.presence - probability) ** 2, weights=weights)),
        flat_error=prevalence * (1 - prevalence),
        bins=calibration_bins(probability, sites),
        distant=None if distant is None else DistantScore.of(model, distant),
    )
