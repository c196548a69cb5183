"""The lines that end a report: how its model was made."""

from __future__ import annotations

from collections.abc import Mapping

from ...core.linear.nested_tests import Criterion
from ...core.messages import tr
from ...core.methods.ensemble import settings as ensemble
from ...core.methods.selection import settings as selection
from ...core.model.model import Model, Recipe, Training
from ...core.modelfile import model_hash
from ..parts import wording


def criterion_labels() -> dict[str, str]:
    """In the order of the dialog's choices. Only append."""
    return {
        "chi2": tr("χ² test"),
        "f": tr("F test"),
        "aic": tr("AIC"),
        "bic": tr("BIC"),
        "randomisation": tr("Randomisation test"),
        "auc": tr("Gain in training AUC"),
        "survey_auc": tr("Gain in AUC on a survey"),
        "survey_error": tr("Fall in prediction error on a survey"),
    }


def direction_labels() -> dict[str, str]:
    return {"forward": tr("Forward"), "both": tr("Forward-backward"), "backward": tr("Backward")}


def ensemble_labels() -> dict[str, str]:
    return {
        "blend": tr("Ensemble of smooth and lasso models"),
        "subspace": tr("Ensemble of random predictor sets"),
        "pairs": tr("Ensemble of all pairs of predictors"),
    }


def weighting_labels() -> dict[str, str]:
    return {
        "somers": tr("Somers' D"),
        "auc": tr("AUC"),
        "tss": tr("TSS"),
        "boyce": tr("Boyce index"),
    }


def is_ensemble(model: Model) -> bool:
    return model.recipe is not None and model.recipe.method == ensemble.METHOD


def feature_words(letters: str) -> str:
    classes = {
        "l": tr("linear"),
        "q": tr("quadratic"),
        "p": tr("product"),
        "h": tr("hinge"),
        "t": tr("threshold"),
    }
    return ", ".join(classes.get(letter, letter) for letter in letters)


def method_in_words(model: Model) -> str:
    if model.recipe is None:
        return tr("imported")
    if is_ensemble(model):
        return ensemble_labels()[model.recipe.settings["kind"]]
    if model.recipe.method != selection.METHOD:
        return tr("MaxEnt with a lasso penalty, solved to its optimum")
    if model.recipe.has_given_terms:
        return tr("MaxEnt with no penalty, on a list of terms")
    return tr("MaxEnt with no penalty, on terms chosen by stepwise selection")


def model_rows(model: Model, versions: Mapping[str, str]) -> list[tuple[str, str]]:
    rows, training, recipe = [(tr("Method"), method_in_words(model))], model.training, model.recipe
    if training is not None and recipe is not None:
        if recipe.method == selection.METHOD:
            rows += _selection_rows(recipe)
        elif not is_ensemble(model):
            rows += _lasso_rows(model, recipe, training)
        fit = tr(
            "{count:,} records; {terms} terms; gain {gain:.3f}; AUC {auc:.3f}, "
            "which flatters the model"
        ).format(
            count=training.sample_size,
            terms=sum(len(member.terms) for member in model.members),
            gain=training.gain,
            auc=training.auc,
        )
        rows += [(tr("Training fit"), fit), (tr("Seed"), str(recipe.seed))]
    if model.is_discriminative:
        rows.append((tr("Fitting"), tr("discriminative: the 0s are surveyed absences")))
    if model.calibration:
        line = tr("intercept {intercept:.4g}, slope {slope:.4g}").format(**vars(model.calibration))
        rows.append((tr("Calibration"), line))
    return [
        *rows,
        (tr("Predictors"), ", ".join(predictor.name for predictor in model.predictors)),
        (tr("Model SHA-256"), model_hash(model)),
        (tr("Versions"), wording.versions(versions)),
    ]


def _lasso_rows(model: Model, recipe: Recipe, training: Training) -> list[tuple[str, str]]:
    features = feature_words(training.features)
    if model.settled:
        features = tr("{classes}, chosen by tuning").format(classes=features)
    elif recipe.settings.get("features") == "auto":
        features = tr("{classes}, chosen by the sample size").format(classes=features)
    multiplier = f"{training.multiplier:g}"
    if recipe.settings.get("by_standard_error"):
        multiplier = tr("{number} × each term's standard error").format(number=multiplier)
    return [(tr("Feature classes"), features), (tr("Regularisation multiplier"), multiplier)]


def _selection_rows(recipe: Recipe) -> list[tuple[str, str]]:
    settings = selection.SelectionSettings(**recipe.settings)
    if settings.terms:
        return [(tr("Terms"), "; ".join(settings.terms))]
    rule = criterion_labels()[settings.criterion]
    if Criterion(settings.criterion).is_test:
        rule += f", α = {settings.alpha:g}"
    elif settings.criterion == Criterion.AUC:
        rule += f" ≥ {settings.least_gain:g}"
    return [
        (tr("Derived variables"), ", ".join(settings.transforms)),
        (tr("Direction"), direction_labels()[settings.direction]),
        (tr("Criterion"), rule),
    ]
