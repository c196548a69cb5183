"""How much a model leans on each predictor."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np

from ..data.samples import Samples
from ..invariants import required
from ..linear.unpenalised import fit_columns
from ..messages import SILENT, Progress
from ..methods import registry
from ..model.design import Design
from ..model.model import Model
from ..model.prediction import Scorer, encode
from ..model.scales import Output, Scale
from ..scoring.heldout import QUICK
from ..stats.folds import folds_of
from ..stats.metrics import auc
from ..tables.table import Cells, Table
from .attribution import gain_by_predictor
from .crossvalidation import cross_validate

COLUMNS = (
    "permutation",
    "contribution",
    "gain_without",
    "gain_alone",
    "test_auc_without",
    "test_auc_alone",
)
_SHUFFLES = 5
_MOST_BACKGROUND = 10_000
MEASURES = ("permutation", "left_out", "alone", "on_entry")


def permutation_importance(
    model: Model, samples: Samples, seed: int, progress: Progress = SILENT
) -> dict[str, float]:
    """Return the fall in training AUC when each predictor is shuffled, in percent of all.

    Maxent shuffles once. The mean of several shuffles is steadier.
    """
    rng = np.random.default_rng(seed)
    background = rng.permutation(np.flatnonzero(~samples.presence))[:_MOST_BACKGROUND]
    rows = np.append(np.flatnonzero(samples.presence), background)
    presence = samples.presence[rows]
    weights = samples.weights[rows]
    columns = encode(model, samples.take(rows).variables)
    score = Scorer(model, Output(Scale.RAW))
    intact = auc(score(columns, len(rows)), presence, weights)
    orders = [rng.permutation(len(rows)) for _ in range(_SHUFFLES)]
    falls = dict.fromkeys(columns, 0.0)
    for done, name in enumerate(sorted(model.names_in_use)):
        progress.update(done / len(columns))
        shuffled = ({**columns, name: columns[name][order]} for order in orders)
        left = np.mean([auc(score(c, len(rows)), presence, weights) for c in shuffled])
        falls[name] = max(intact - float(left), 0.0)
    return percents(falls)


def contributions(model: Model, samples: Samples) -> dict[str, float]:
    """Share the gain among the predictors, in percent. A product is split equally.

    These are Aumann-Shapley values: all coefficients grow together from zero, and each
    predictor is credited with the gain that it adds on the way. No optimiser is involved.
    A model with a member that is no sum of terms has none.
    """
    credit = gain_by_predictor(model, samples)
    return percents({name: max(gain, 0.0) for name, gain in credit.items()})


def jackknife(
    model: Model, samples: Samples, seed: int, progress: Progress = SILENT
) -> dict[str, dict[str, float]]:
    """Refit without each predictor and with it alone, and under the name “” with all.

    A tuned model keeps the settings that it chose, so that only the predictors differ.
    """
    recipe = model.chosen_recipe or registry.recipe_of(model)
    folds = folds_of(samples, seed)
    names = [predictor.name for predictor in model.predictors]
    fits = [("", "all", names)]
    fits += [(name, "without", [other for other in names if other != name]) for name in names]
    fits += [(name, "alone", [name]) for name in names]
    results: dict[str, dict[str, float]] = {name: {} for name in ("", *names)}
    for done, (name, kind, kept) in enumerate(fits):
        step = progress.step(done, len(fits))
        part = samples.with_only(kept)
        if not any(variable.varies for variable in part.variables):  # The model is flat.
            results[name].update({f"gain_{kind}": 0.0, f"test_auc_{kind}": 0.5})
            continue
        training = required(registry.fit(part, recipe, step.part(0, 0)).training)
        results[name][f"gain_{kind}"] = training.regularised_gain
        if tested := cross_validate(part, recipe, step, QUICK, folds).auc:
            results[name][f"test_auc_{kind}"] = tested.value
    return results


def importance_table(scores: Mapping[str, Mapping[str, float]]) -> Table:
    names = [name for name in scores if name]
    columns: dict[str, Cells] = {"predictor": names}
    columns.update({c: np.array([scores[name].get(c, np.nan) for name in names]) for c in COLUMNS})
    return Table("importance", columns)


def percents(amounts: Mapping[str, float]) -> dict[str, float]:
    total = sum(amounts.values())
    return {name: 100 * amount / total if total else 0.0 for name, amount in amounts.items()}


def contribution_measures(
    model: Model, samples: Samples, seed: int, progress: Progress = SILENT
) -> dict[str, dict[str, float]]:
    """Return each measure's percent for each predictor in use. An interaction is split equally."""
    design = Design.of(samples, model.is_discriminative)
    terms = [term for term, _ in required(model.terms)]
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
