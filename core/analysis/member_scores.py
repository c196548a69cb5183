"""Each kind of member of a mixture, on the folds that tested the whole. Nothing is fitted."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Optional

from ..arrays import Floats
from ..data.samples import Samples
from ..messages import SILENT, Progress
from ..methods.ensemble.parts import parts_of
from ..model.model import Model
from ..scoring.heldout import QUICK, hold_out
from ..stats.intervals import Estimate
from .crossvalidation import ScoredFolds, Validation, pool_folds
from .response_curves import Curve, response_curves


@dataclass(frozen=True)
class MemberScore:
    key: str
    label: str
    weight: float
    curves: tuple[Curve, ...]
    # None if a fold model lacks this member, as a score on other folds would not compare.
    auc: Optional[Estimate] = None
    roc: Optional[tuple[Floats, Floats]] = None


def member_scores(
    model: Model, samples: Samples, validation: Validation, progress: Progress = SILENT
) -> list[MemberScore]:
    """Return nothing for a model that is no mixture."""
    parts = parts_of(model)
    folds = [(held, _alone(whole)) for held, whole in validation.fold_models]
    scores = []
    for done, part in enumerate(parts):
        step = progress.step(done, len(parts))
        curves = response_curves(part.model, progress=step.unreported)
        score = MemberScore(part.key, part.model.name, part.weight, curves)
        if folds and all(part.key in members for _, members in folds):
            tested = []
            for held, members in folds:
                step.check()
                tested.append(
                    hold_out(members[part.key], samples, held, validation.is_masked, QUICK)
                )
            own = pool_folds(samples, validation.folds, ScoredFolds([], tested, []), 0, QUICK)
            score = replace(score, auc=own.auc, roc=own.roc)
        scores.append(score)
    return scores


def _alone(whole: Model) -> dict[str, Model]:
    """Scoring a fold asks for thresholds. Those of the whole will do, as only ranks are kept."""
    return {part.key: replace(part.model, thresholds=whole.thresholds) for part in parts_of(whole)}
