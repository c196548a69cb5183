"""The records of the kinds of ensemble."""

from __future__ import annotations

from functools import partial

from ...invariants import required
from ...messages import tr
from ...model.model import Model
from ..maxent import feature_words
from ..method import Description, Method
from .fitting import SUBSPACE_MEMBERS, fit_ensemble
from .parts import parts_of
from .settings import SMOOTH_MEMBERS, EnsembleKind, EnsembleSettings


def ensemble_labels() -> dict[str, str]:
    return {
        "blend": tr("Ensemble of smooth and lasso models"),
        "subspace": tr("Ensemble of random predictor sets"),
        "pairs": tr("Ensemble of all pairs of predictors"),
        "mixed": tr("Ensemble of smooth models, MaxEnt and trees"),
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
        "mixed": tr("The model is an ensemble, whose members have these weights: {parts}."),
    }
    summary = texts[settings.kind].format(
        smooth=SMOOTH_MEMBERS,
        subspaces=SUBSPACE_MEMBERS,
        size=training.sample_size,
        classes=feature_words(training.features),
        members=len(model.members),
        parts=", ".join(f"{part.model.name} {part.weight:.0%}" for part in parts_of(model)),
        score=weighting_labels()[settings.weighting],
    )
    return Description(_label(settings.kind), summary=summary)


def ensemble_method(kind: EnsembleKind) -> Method:
    key = kind.value
    return Method(key, partial(_label, key), EnsembleSettings(key), fit_ensemble, _describe)


METHODS = [ensemble_method(kind) for kind in EnsembleKind if kind is not EnsembleKind.MIXED]
