"""The records of the three kinds of ensemble."""

from __future__ import annotations

from functools import partial

from ...invariants import required
from ...messages import tr
from ...model.model import Model
from ..maxent import feature_words
from ..method import Description, Method
from .fitting import SMOOTH_MEMBERS, SUBSPACE_MEMBERS, fit_ensemble
from .settings import EnsembleSettings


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


def _label(kind: str) -> str:
    return ensemble_labels()[kind]


def _describe(model: Model) -> Description:
    training = required(model.training)
    settings = EnsembleSettings(**required(model.recipe).settings)
    texts = {
        "blend": tr(
            "The model is an ensemble of {smooth} smooth models and one with a lasso. For {size:,} "
            "records, the lasso was given these feature classes: {classes}. The fewer the records, "
            "the flatter the smooth models are held. For an atlas, whose records fill a lattice, "
            "every member has a lasso instead."
        ),
        "subspace": tr(
            "The model is an ensemble of {subspaces} models, each of a random "
            "half of the predictors."
        ),
        "pairs": tr(
            "The model is an ensemble of small models, each of a pair of predictors. Pairs in use: "
            "{members}, weighted by {score}. Those no better than chance are left "
            "out, unless all are."
        ),
    }
    summary = texts[settings.kind].format(
        smooth=SMOOTH_MEMBERS,
        subspaces=SUBSPACE_MEMBERS,
        size=training.sample_size,
        classes=feature_words(training.features),
        members=len(model.members),
        score=weighting_labels()[settings.weighting],
    )
    return Description(_label(settings.kind), summary=summary)


METHODS = [
    Method(kind, partial(_label, kind), EnsembleSettings(kind), fit_ensemble, _describe)
    for kind in ensemble_labels()
]
