"""The paper's four measures of what each predictor contributes to a selected model."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..assembly import Design
from ..importance import percents, permutation_importance
from ..messages import SILENT, Progress
from ..model import Model
from ..samples import Samples
from ..unpenalised import fit_columns

MEASURES = ("permutation", "left_out", "alone", "on_entry")


def contribution_measures(
    model: Model, samples: Samples, seed: int, progress: Progress = SILENT
) -> dict[str, dict[str, float]]:
    """Return each measure's percent for each predictor in use. An interaction is split equally."""
    design = Design.of(samples, model.is_discriminative)
    terms = [term for term, _ in model.members[0].terms]
    names = list(dict.fromkeys(name for term in terms for name in term.predictors))
    matrix = design.matrix(terms)

    def variation(kept: Sequence[bool]) -> float:
        fit = fit_columns(design.likelihood, matrix[np.array(kept, bool)], progress=progress)
        return max(design.likelihood.variation(fit.objective), 0.0)

    path = [variation([n < count for n in range(len(terms))]) for count in range(len(terms) + 1)]
    on_entry = dict.fromkeys(names, 0.0)
    for term, rise in zip(terms, np.diff(path).tolist()):
        for name in term.predictors:
            on_entry[name] += max(rise, 0) / len(term.predictors)
    shuffled = permutation_importance(model, samples, seed, progress)
    amounts = (
        {name: shuffled[name] for name in names},
        {n: max(path[-1] - variation([n not in t.predictors for t in terms]), 0) for n in names},
        {name: variation([term.predictors == (name,) for term in terms]) for name in names},
        on_entry,
    )
    return {measure: percents(amount) for measure, amount in zip(MEASURES, amounts)}
