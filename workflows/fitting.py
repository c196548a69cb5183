"""Fitting a model that is to be handed over."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..core import recipes
from ..core.folds import folds_of
from ..core.messages import SILENT, Progress, listing, tr
from ..core.model import Model, Recipe
from ..core.samples import Samples
from ..core.tuning import Trial, Tuner, TuningSettings
from ..core.validation import Validation, validate


def fit_model(
    samples: Samples, recipe: Recipe, progress: Progress = SILENT
) -> tuple[Model, list[str]]:
    """Return the model, and notes on what a user would not expect of it."""
    recipes.require_enough_records(samples)
    model = recipes.fit(samples, recipe, progress)
    return model, _notes(model, samples)


def _notes(model: Model, samples: Samples) -> list[str]:
    kept = {predictor.name for predictor in model.predictors}
    notes = []
    if constant := [variable.name for variable in samples.variables if variable.name not in kept]:
        notes.append(
            tr("Left out, as constant in the samples: {names}.").format(names=listing(constant, 40))
        )
    if not model.names_in_use:
        notes.append(
            tr("No predictor sets the records apart from the background, so the model is flat.")
        )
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


def tune_model(
    samples: Samples, settings: TuningSettings, seed: int, progress: Progress = SILENT
) -> Fitted:
    recipes.require_enough_records(samples)
    tuner, nothing = (
        Tuner(samples, settings, seed, folds_of(samples, seed)),
        np.zeros(len(samples), bool),
    )
    trials = tuner.trials(nothing, progress.part(0, 0.55), every_score=True)
    model = tuner.fit(nothing, progress.part(0.55, 0.55), trials)
    validation = validate(samples, tuner.folds, tuner.fit, seed, progress=progress.part(0.55, 1))
    return Fitted(model, trials, validation, _notes(model, samples))
