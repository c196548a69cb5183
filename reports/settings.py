"""The lines that end a report: how its model was made."""

from __future__ import annotations

from collections.abc import Mapping

from ..core.messages import tr
from ..core.model import Model
from ..core.modelfile import model_hash
from . import wording


def model_rows(model: Model, versions: Mapping[str, str]) -> list[tuple[str, str]]:
    rows, training = [], model.training
    if training is None or model.recipe is None:
        rows.append((tr("Method"), tr("imported")))
    else:
        classes = {
            "l": tr("linear"),
            "q": tr("quadratic"),
            "p": tr("product"),
            "h": tr("hinge"),
            "t": tr("threshold"),
        }
        features = ", ".join(classes.get(letter, letter) for letter in training.features)
        if model.settled:
            features = tr("{classes}, chosen by tuning").format(classes=features)
        elif model.recipe.settings.get("features") == "auto":
            features = tr("{classes}, chosen by the sample size").format(classes=features)
        fit = tr(
            "{count:,} records; {terms} terms; gain {gain:.3f}; AUC {auc:.3f}, "
            "which flatters the model"
        )
        terms = sum(len(member.terms) for member in model.members)
        rows += [
            (tr("Method"), tr("MaxEnt with a lasso penalty, solved to its optimum")),
            (tr("Feature classes"), features),
            (tr("Regularisation multiplier"), f"{training.multiplier:g}"),
            (
                tr("Training fit"),
                fit.format(
                    count=training.sample_size, terms=terms, gain=training.gain, auc=training.auc
                ),
            ),
            (tr("Seed"), str(model.recipe.seed)),
        ]
    return [
        *rows,
        (tr("Predictors"), ", ".join(predictor.name for predictor in model.predictors)),
        (tr("Model SHA-256"), model_hash(model)),
        (tr("Versions"), wording.versions(versions)),
    ]
