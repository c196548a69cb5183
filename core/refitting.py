"""Setting a fitted model on a given set of samples, without changing its terms."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from . import defaults
from .model import Model
from .prediction import merged_member, predict
from .predictors import Predictor, Variable, describe
from .samples import Samples
from .scales import Output, Scale, cloglog_of_raw, cumulative_table
from .terms import Kind
from .thresholds import Cuts, stored_thresholds


def with_replicates(model: Model, fits: Sequence[Model], samples: Samples) -> Model:
    """Keep fold models for their spread, each normalised on all the samples.

    Each was normalised on its own training land, which alone would shift its output.
    """
    step = -(-len(fits) // defaults.MOST_REPLICATES) or 1
    return replace(model, replicates=tuple(_replicate(fit, model, samples) for fit in fits[::step]))


def described(model: Model, samples: Samples) -> Model:
    """Add what an imported model lacks: how its predictors are spread, and its thresholds."""
    variables, predictors = {v.name: v for v in samples.variables}, []
    for predictor in model.predictors:
        variable = variables[predictor.name]
        if variable.labels is not None:
            labels = (*variable.labels, *(c for c in predictor.classes if c not in variable.labels))
            variable = Variable(variable.name, variable.values, labels)
        limits = None if predictor.is_categorical else (predictor.low, predictor.high)
        predictors.append(describe(variable, samples.presence, samples.weights, limits))
    raw = predict(model, samples.variables, Output(Scale.RAW))
    cuts = Cuts(raw, samples.presence, samples.weights)
    values, omissions = stored_thresholds(
        cuts, cloglog_of_raw(merged_member(model.members).entropy)
    )
    return replace(
        model,
        predictors=tuple(predictors),
        cumulative=cumulative_table(cuts.values, cuts.mass),
        thresholds=values,
        omissions=omissions,
    )


def _replicate(fit: Model, parent: Model, samples: Samples) -> Model:
    # It takes the parent's lists of classes, so that one coding of a raster serves all.
    known = {predictor.name: predictor for predictor in parent.predictors}
    member = merged_member(fit.members)
    terms = tuple(
        (term, coefficient)
        for term, coefficient in member.terms
        if all(
            part.kind is not Kind.CLASS or part.label in known[part.predictors[0]].classes
            for part in term.parts or (term,)
        )
    )
    predictors = tuple(
        Predictor(p.name, p.low, p.high, known[p.name].classes) for p in fit.predictors
    )
    members, rows = (replace(member, terms=terms, weight=1.0),), float(samples.weights.sum())
    fit = Model(
        fit.name,
        predictors,
        members,
        rows,
        calibration=parent.calibration,
        prevalence=fit.prevalence,
    )
    if fit.is_discriminative:  # A probability needs no normalising.
        return fit
    raw = predict(fit, samples.variables, Output(Scale.RAW))
    total = float(raw @ samples.weights)
    raw = np.maximum(raw / total, 1e-300)
    entropy = -float((raw * np.log(raw)) @ samples.weights)
    member = replace(
        fit.members[0], normaliser=member.normaliser + float(np.log(total)), entropy=entropy
    )
    return replace(fit, members=(member,))
