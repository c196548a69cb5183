"""How much a model leans on each predictor."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Optional

import numpy as np

from ..arrays import Indexes, Mask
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
from .crossvalidation import Validation, cross_validate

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
_FEWEST_BACKGROUND = 500  # For one fold.
_FEWEST_SHUFFLED = 100  # Records in one fold.
MEASURES = ("permutation", "left_out", "alone", "on_entry")


def needs_withheld_rows(model: Model) -> bool:
    """Trees learn their own rows by heart. On those, even a predictor of noise seems to matter."""
    return model.term_count is None


def permutation_importance(
    model: Model,
    samples: Samples,
    seed: int,
    progress: Progress = SILENT,
    validation: Optional[Validation] = None,
) -> dict[str, float]:
    """Return the fall in AUC when each predictor is shuffled, in percent of all.

    Maxent shuffles once. The mean of several shuffles is steadier. A model with trees is judged
    by the fold models of `validation`, which is made here if none is given.
    """
    rng = np.random.default_rng(seed)
    if needs_withheld_rows(model) and model.recipe:
        if validation is None:
            recipe = replace(model.recipe, seed=seed)
            own = samples.with_only([predictor.name for predictor in model.predictors])
            validation = cross_validate(own, recipe, progress.part(0, 0.6), QUICK)
            progress = progress.part(0.6, 1)
        falls = _withheld_falls(validation, samples, rng, progress)
    else:
        rows = _some_rows(samples, np.ones(len(samples), bool), _MOST_BACKGROUND, rng)
        donors = [rows[rng.permutation(len(rows))] for _ in range(_SHUFFLES)]
        falls = _falls(model, samples, rows, donors, progress)
    return percents({p.name: max(falls.get(p.name, 0.0), 0.0) for p in model.predictors})


def _withheld_falls(
    validation: Validation, samples: Samples, rng: np.random.Generator, progress: Progress
) -> dict[str, float]:
    """Shuffle among all the samples. Within one spatial fold, a climate may hardly vary."""
    folds = validation.fold_models
    falls: dict[str, float] = defaultdict(float)
    for done, (held, model) in enumerate(folds):
        tested = held if validation.is_masked else held | ~samples.presence
        most = max(_MOST_BACKGROUND // len(folds), _FEWEST_BACKGROUND)
        rows = _some_rows(samples, tested, most, rng)
        records = samples.weights[held & samples.presence].sum()
        # A few records need more shuffles, or their falls would be mostly luck.
        copies = -(-_FEWEST_SHUFFLED // np.count_nonzero(samples.presence[rows]))
        rows = np.repeat(rows, np.where(samples.presence[rows], copies, 1))
        donors = rng.integers(len(samples), size=(_SHUFFLES, len(rows)))
        step = progress.step(done, len(folds))
        for name, fall in _falls(model, samples, rows, list(donors), step).items():
            falls[name] += float(records * fall)
    return falls


def _some_rows(samples: Samples, among: Mask, most: int, rng: np.random.Generator) -> Indexes:
    """Return all the presences among the marked rows, and at most so many of the 0s."""
    zeros = rng.permutation(np.flatnonzero(among & ~samples.presence))[:most]
    return np.append(np.flatnonzero(among & samples.presence), zeros)


def _falls(
    model: Model, samples: Samples, rows: Indexes, donors: Sequence[Indexes], progress: Progress
) -> dict[str, float]:
    """Return how far the rows' AUC falls when each predictor takes the values of other rows."""
    presence = samples.presence[rows]
    weights = samples.weights[rows]
    columns = encode(model, samples.take(rows).variables)
    others = [encode(model, samples.take(other).variables) for other in donors]
    score = Scorer(model, Output(Scale.RAW))
    intact = auc(score(columns, len(rows)), presence, weights)
    falls = {}
    for done, name in enumerate(sorted(model.names_in_use)):
        progress.update(done / len(columns))
        shuffled = ({**columns, name: other[name]} for other in others)
        left = np.mean([auc(score(c, len(rows)), presence, weights) for c in shuffled])
        falls[name] = intact - float(left)
    return falls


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
