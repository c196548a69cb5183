"""The record of stepwise selection."""

from __future__ import annotations

from ...invariants import required
from ...linear.nested_tests import Criterion
from ...messages import tr
from ...model.model import Model
from ..method import Description, Method
from .procedure import fit_selected
from .settings import SelectionSettings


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


def _describe(model: Model) -> Description:
    settings = SelectionSettings(**required(model.recipe).settings)
    if settings.terms:
        title = tr("MaxEnt with no penalty, on a list of terms")
        return Description(title, [(tr("Terms"), "; ".join(settings.terms))])
    rule = criterion_labels()[settings.criterion]
    if Criterion(settings.criterion).is_test:
        rule += f", α = {settings.alpha:g}"
    elif settings.criterion == Criterion.AUC:
        rule += f" ≥ {settings.least_gain:g}"
    rows = [
        (tr("Derived variables"), ", ".join(settings.transforms)),
        (tr("Direction"), direction_labels()[settings.direction]),
        (tr("Criterion"), rule),
    ]
    return Description(tr("MaxEnt with no penalty, on terms chosen by stepwise selection"), rows)


METHODS = [
    Method(
        key="select",
        label=lambda: tr("A few terms, by forward selection"),
        settings=SelectionSettings(),
        fit=fit_selected,
        describe=_describe,
        is_unpenalised=lambda model: True,
    )
]
