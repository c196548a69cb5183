"""The lines that end a report: how its model was made."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from ...core.analysis.importance import needs_withheld_rows
from ...core.messages import tr
from ...core.methods.registry import describe
from ...core.model.model import Model
from ...core.modelfile import model_hash
from ..parts import wording


def tree_training_notes(models: Iterable[Model]) -> list[str]:
    text = tr(
        "Trees learn their own rows by heart. So the training AUC and the thresholds take each "
        "row's value from trees that did not see it."
    )
    return [text] if any(map(needs_withheld_rows, models)) else []


def model_rows(model: Model, versions: Mapping[str, str]) -> list[tuple[str, str]]:
    method = describe(model)
    rows = [(tr("Method"), method.title), *method.rows]
    if model.training and model.recipe:
        if needs_withheld_rows(model):
            fit = tr(
                "{count:,} records; gain {gain:.3f}; AUC {auc:.3f}. Trees are scored on rows that "
                "they did not see, but that is no test in new areas"
            )
        else:
            fit = tr(
                "{count:,} records; {terms} terms; gain {gain:.3f}; AUC {auc:.3f}, "
                "which flatters the model"
            )
        training = model.training
        fit = fit.format(count=training.sample_size, terms=model.term_count, **vars(training))
        rows += [(tr("Training fit"), fit), (tr("Seed"), str(model.recipe.seed))]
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
