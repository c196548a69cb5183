"""Fitting a model that is to be handed over."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Optional

import numpy as np

from ..core.analysis.crossvalidation import Validation, cross_validate, validate
from ..core.analysis.survey_scores import SurveyScores
from ..core.data.predictors import Predictor
from ..core.data.samples import Samples
from ..core.linear.unpenalised import finite_fit, independent
from ..core.messages import SILENT, InputError, Progress, listing, tr
from ..core.methods import registry
from ..core.methods.method import Settings
from ..core.methods.selection.procedure import Selection, select
from ..core.methods.selection.settings import SelectionSettings
from ..core.methods.tuned_maxent import Trial, Tuner, TuningSettings
from ..core.model.design import Design
from ..core.model.model import Model, Recipe
from ..core.scoring.heldout import ScoringSettings
from ..core.stats.folds import folds_of
from ..reports.models.selection import selection_notes


def fit_model(
    samples: Samples, recipe: Recipe, progress: Progress = SILENT
) -> tuple[Model, list[str]]:
    """Return the model, and notes on what a user would not expect of it."""
    registry.require_enough_records(samples)
    model = registry.fit(samples, recipe, progress)
    if model.is_discriminative and recipe.settings.get("multiplier") == 0:
        _refuse_separated(model, samples, progress)
    return model, _notes(model, samples)


def _refuse_separated(model: Model, samples: Samples, progress: Progress) -> None:
    design = Design.of(samples, is_discriminative=True)
    matrix = design.matrix([term for term, _ in model.terms or ()])
    if finite_fit(design.likelihood, matrix[independent(matrix)], progress).runaway.any():
        raise InputError(
            tr(
                "Some terms separate the presences from the absences, so with no penalty the "
                "probabilities would be a flat 0 or 1. Raise the multiplier above 0."
            )
        )


def select_model(
    samples: Samples,
    settings: SelectionSettings,
    seed: int,
    progress: Progress = SILENT,
    survey: Optional[Samples] = None,
) -> tuple[Selection, list[str]]:
    registry.require_enough_records(samples)
    selection = select(samples, settings, seed, progress, survey)
    offered = samples.with_only([]) if settings.terms else samples
    return selection, [*_notes(selection.model, offered), *selection_notes(selection)]


def constant_notes(predictors: Sequence[Predictor], samples: Samples) -> list[str]:
    kept = {predictor.name for predictor in predictors}
    constant = [variable.name for variable in samples.variables if variable.name not in kept]
    message = tr("Left out, as constant in the samples: {names}.")
    return [message.format(names=listing(constant, 40))] if constant else []


def _notes(model: Model, samples: Samples) -> list[str]:
    notes = constant_notes(model.predictors, samples)
    if not model.names_in_use:
        notes.append(tr("No term that was tried sets the records apart, so the model is flat."))
    return notes


def describe_predictors(model: Model) -> str:
    names = [
        tr("{name} (categorical)").format(name=p.name) if p.is_categorical else p.name
        for p in model.predictors
    ]
    return tr("Predictors: {names}.").format(names=", ".join(names))


@dataclass(frozen=True)
class Fitted:
    model: Model
    trials: Sequence[Trial]  # Empty unless it was tuned.
    validation: Validation  # Of the whole procedure: each fold chose its settings afresh.
    notes: Sequence[str]
    selection: Optional[Selection] = None
    survey: Optional[SurveyScores] = None  # Only for a model that gives probabilities.


def fit_and_test(
    samples: Samples, method: Settings, seed: int, progress: Progress = SILENT, rule: str = ""
) -> Fitted:
    if isinstance(method, TuningSettings):
        return tune_model(samples, method, seed, progress, rule)
    recipe = method.recipe(seed)
    selection = None
    if isinstance(method, SelectionSettings):
        selection, notes = select_model(samples, method, seed, progress.part(0, 0.3))
        model = selection.model
    else:
        model, notes = fit_model(samples, recipe, progress.part(0, 0.3))
    validation = cross_validate(samples, recipe, progress.part(0.3, 1), ScoringSettings(rule=rule))
    return Fitted(replace(model, chosen_rule=rule), (), validation, notes, selection)


def tune_model(
    samples: Samples,
    settings: TuningSettings,
    seed: int,
    progress: Progress = SILENT,
    rule: str = "",
) -> Fitted:
    registry.require_enough_records(samples)
    tuner = Tuner(samples, settings, seed, folds_of(samples, seed))
    nothing = np.zeros(len(samples), bool)
    trials = tuner.trials(nothing, progress.part(0, 0.55), every_score=True)
    model = tuner.fit(nothing, progress.part(0.55, 0.55), trials)
    scoring = ScoringSettings(rule=rule)
    validation = validate(samples, tuner.folds, tuner.fit, seed, scoring, progress.part(0.55, 1))
    return Fitted(replace(model, chosen_rule=rule), trials, validation, _notes(model, samples))
