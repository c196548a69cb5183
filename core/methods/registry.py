"""All the methods, and fitting by recipe. No other code needs a branch for each method."""

from __future__ import annotations

from dataclasses import fields, replace
from importlib import import_module
from typing import Any, Optional

from .. import defaults
from ..data.samples import Samples
from ..messages import SILENT, InputError, Progress, listing, tr
from ..model.model import Model, Recipe
from .method import Description, Method, Settings, plain

# Each of these modules has a list, METHODS. Only append: saved QGIS models choose by position.
_MODULES = (
    "maxent",
    "selection.method",
    "ensemble.method",
    "tuned_maxent",
    "forest",
    "boosted",
    "ensemble.mixed_method",
)
_ALL = [method for name in _MODULES for method in import_module(f"{__package__}.{name}").METHODS]
METHODS: dict[str, Method] = {method.key: method for method in _ALL}
if len(METHODS) < len(_ALL) or len({m.settings.NAME for m in _ALL}) < len({m.fit for m in _ALL}):
    raise ValueError("Two methods have one key, or their settings have one NAME.")
DEFAULT = "mixed"


def method_named(key: str, **options: Any) -> Settings:
    """Return a method's default settings, with some of them changed."""
    if (method := METHODS.get(str(key).lower())) is None:
        message = tr("“{value}” is no method. Give any of {keys}.")
        raise InputError(message.format(value=key, keys=", ".join(METHODS)))
    usual = {field.name: getattr(method.settings, field.name) for field in fields(method.settings)}
    chosen = {name: plain(value) for name, value in options.items()}
    for name, value in chosen.items():
        if isinstance(usual.get(name), tuple) and not isinstance(value, list):
            chosen[name] = [value]  # Else a word would be read letter by letter.
    try:
        return replace(method.settings, **chosen)
    except (TypeError, ValueError, AttributeError) as error:
        message = tr("The method “{key}” cannot take {given}. Its settings are: {known}.")
        blamed = [name for name in options if name not in usual] or options
        given = listing(f"{name}={options[name]!r}" for name in blamed)
        raise InputError(message.format(key=key, given=given, known=", ".join(usual))) from error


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
