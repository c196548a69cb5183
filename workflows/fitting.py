"""Fitting a model that is to be handed over."""

from __future__ import annotations

from ..core import recipes
from ..core.messages import SILENT, Progress, listing, tr
from ..core.model import Model, Recipe
from ..core.samples import Samples


def fit_model(
    samples: Samples, recipe: Recipe, progress: Progress = SILENT
) -> tuple[Model, list[str]]:
    """Return the model, and notes on what a user would not expect of it."""
    recipes.require_enough_records(samples)
    model = recipes.fit(samples, recipe, progress)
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
    return model, notes


def describe_predictors(model: Model) -> str:
    names = [
        tr("{name} (categorical)").format(name=p.name) if p.is_categorical else p.name
        for p in model.predictors
    ]
    return tr("Predictors: {names}.").format(names=", ".join(names))
