"""Fitting by recipe, so that evaluation needs no branch for each method."""

from __future__ import annotations

from typing import Any, Callable

from .. import defaults
from ..data.samples import Samples
from ..messages import SILENT, InputError, Progress, tr
from ..model.model import Model, Recipe
from . import maxent, tuned_maxent
from .ensemble import settings as ensemble
from .ensemble.fitting import fit_ensemble
from .selection import settings as selection
from .selection.procedure import fit_selected

# Each method's settings class, and its fit(samples, settings, seed, progress).
_METHODS: dict[str, tuple[Callable[..., Any], Callable[..., Model]]] = {
    maxent.METHOD: (maxent.MaxentSettings, maxent.fit_maxent),
    tuned_maxent.METHOD: (tuned_maxent.TuningSettings, tuned_maxent.fit_tuned),
    selection.METHOD: (selection.SelectionSettings, fit_selected),
    ensemble.METHOD: (ensemble.EnsembleSettings, fit_ensemble),
}


def fit(samples: Samples, recipe: Recipe, progress: Progress = SILENT) -> Model:
    try:
        settings_type, method = _METHODS[recipe.method]
        settings = settings_type(**recipe.settings)
    except (KeyError, TypeError, AttributeError, ValueError) as error:
        raise InputError(
            tr(
                "This version cannot follow the model's recipe (method “{method}”). "
                "Update Nichecast, or fit the model again."
            ).format(method=recipe.method)
        ) from error
    return method(samples, settings, recipe.seed, progress)


def recipe_of(model: Model) -> Recipe:
    if model.recipe is None:
        raise InputError(
            tr(
                "The model “{name}” does not say how it was fitted, so it cannot be "
                "refitted. Fit it in Nichecast first."
            ).format(name=model.name)
        )
    return model.recipe


def require_enough_records(samples: Samples) -> None:
    """Refuse a sample too small to hand over as a model. Folds may be smaller."""
    if samples.size >= defaults.FEWEST_RECORDS:
        return
    message = tr(
        "Too few records of “{name}”: a model needs at least {fewest}, and "
        "{count} can be used. Records in one cell or one “group” count once. "
        "Add records, or use finer rasters."
    )
    raise InputError(
        message.format(name=samples.name, fewest=defaults.FEWEST_RECORDS, count=samples.size)
    )
