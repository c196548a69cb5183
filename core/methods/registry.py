"""All the methods, and fitting by recipe. No other code needs a branch for each method."""

from __future__ import annotations

from dataclasses import fields, replace
from importlib import import_module
from typing import Any, Optional

from .. import defaults
from ..data.samples import Samples
from ..messages import SILENT, InputError, Progress, listing, tr
from ..model.model import Model, Recipe
from .method import Description, Method, Settings

# Each of these modules has a list, METHODS. Only append: saved QGIS models choose by position.
_MODULES = (
    "maxent",
    "selection.method",
    "ensemble.method",
    "tuned_maxent",
)
METHODS: dict[str, Method] = {
    method.key: method
    for module in _MODULES
    for method in import_module(f"{__package__}.{module}").METHODS
}
DEFAULT = "blend"


def method_named(key: str, **options: Any) -> Settings:
    """Return a method's default settings, with some of them changed."""
    if (method := METHODS.get(str(key).lower())) is None:
        message = tr("“{value}” is no method. Give any of {keys}.")
        raise InputError(message.format(value=key, keys=", ".join(METHODS)))
    known = [field.name for field in fields(method.settings)]
    message = tr("The method “{key}” cannot take {given}. Its settings are: {known}.")
    try:
        return replace(method.settings, **options)
    except (TypeError, ValueError, AttributeError) as error:
        given = listing(f"{name}={value!r}" for name, value in options.items())
        raise InputError(message.format(key=key, given=given, known=", ".join(known))) from error


def fit(samples: Samples, recipe: Recipe, progress: Progress = SILENT) -> Model:
    if (known := _known(recipe)) is None:
        message = tr(
            "This version cannot follow the model's recipe (method “{method}”). "
            "Update Nichecast, or fit the model again."
        )
        raise InputError(message.format(method=recipe.method))
    method, settings = known
    model = method.fit(samples, settings, recipe.seed, progress)
    return model if model.recipe else replace(model, recipe=recipe)


def describe(model: Model) -> Description:
    if model.recipe is None:
        return Description(tr("imported"))
    if (known := _known(model.recipe)) and model.training:
        return known[0].describe(model)
    title = tr("“{method}”, which this version of Nichecast does not know")
    return Description(title.format(method=model.recipe.method))


def is_unpenalised(model: Model) -> bool:
    known = model.recipe and _known(model.recipe)
    return bool(known and known[0].is_unpenalised(model))


def recipe_of(model: Model) -> Recipe:
    if model.recipe is None:
        message = tr(
            "The model “{name}” does not say how it was fitted, so it cannot be "
            "refitted. Fit it in Nichecast first."
        )
        raise InputError(message.format(name=model.name))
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


def _known(recipe: Recipe) -> Optional[tuple[Method, Settings]]:
    """Return None for a method or a setting that only a later version has."""
    for method in METHODS.values():
        if recipe.method == method.settings.NAME:
            try:
                return method, type(method.settings)(**recipe.settings)
            except (TypeError, AttributeError, ValueError):
                return None
    return None
