"""The predictors that a report may name: those that matter to the model, and that the data show."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from .. import defaults
from ..arrays import Floats
from ..data.predictors import Predictor
from ..data.samples import Samples
from ..linear.solver import solve
from ..linear.working_set import DenseTerms
from ..messages import SILENT, Progress
from ..methods.ensemble.members import member_rows
from ..model.design import Design
from ..model.model import Model

_MOST_NAMED = 3
_LEAST_PERCENT = 10
_MOST_RIVALS = 20
_MOST_CLASSES = 20
_RIDGE = 0.02  # For all the records together. It only keeps a fit to a few of them finite.


def leading_predictors(
    model: Model, samples: Samples, importance: Mapping[str, float], progress: Progress = SILENT
) -> list[str]:
    """Return the most important predictors whose signal the others cannot explain.

    Shuffling also credits a predictor that follows a true one, or that fits by chance. So each
    must pass a likelihood-ratio test, in a plain model with a parabola for every predictor.
    """
    from scipy.special import chdtrc

    ranked = sorted(importance, key=lambda name: -importance[name])
    candidates = [name for name in ranked[:_MOST_NAMED] if importance[name] >= _LEAST_PERCENT]
    if not candidates:
        return []
    whole = Design.of(samples.with_only(ranked[:_MOST_RIVALS]), model.is_discriminative)
    design = whole.part(next(member_rows(whole, np.random.default_rng(defaults.SEED))))
    blocks = {p.name: _columns(p, design) for p in design.predictors}

    def loss_without(name: str) -> float:
        kept = [block for other, block in blocks.items() if other != name]
        if not kept:
            return design.likelihood.null_loss
        matrix = np.concatenate(kept)
        loss = design.likelihood.loss
        zeros = np.zeros(len(matrix))
        ridge = _RIDGE / samples.size
        fit = solve(
            DenseTerms(matrix), loss, zeros, l2=ridge, start=zeros + 1e-12, progress=progress
        )
        return loss(fit.link).value

    full = loss_without("")
    alpha = (1 - defaults.CONFIDENCE) / len(candidates)
    # With few records for each term, the statistic runs above χ².
    shrinkage = samples.size / (samples.size + sum(map(len, blocks.values())) / 2)

    def is_shown(name: str) -> bool:
        statistic = shrinkage * design.likelihood.chi_square(loss_without(name) - full)
        return bool(chdtrc(len(blocks[name]), statistic) < alpha)

    return [name for name in candidates if name in blocks and is_shown(name)]


def _columns(predictor: Predictor, design: Design) -> Floats:
    """Return a row for each degree of freedom. The classes with the fewest records share one."""
    values = design.columns[predictor.name]
    if predictor.is_categorical:
        count = len(predictor.classes)
        records = np.bincount(values[design.likelihood.presence].astype(np.intp), minlength=count)
        own = min(np.count_nonzero(records), count - 1, _MOST_CLASSES)
        return 1.0 * (values == np.argsort(-records, kind="stable")[:own, None])
    standard = (values - values.mean()) / (values.std() or 1)
    return np.array([standard, standard**2])
