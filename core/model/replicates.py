"""Setting a fitted model on a given set of samples, without changing its terms."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from .. import defaults
from ..arrays import Array
from ..data.predictors import Predictor, Variable, describe
from ..data.samples import Samples
from ..linear.terms import Kind
from ..stats.thresholds import Cuts, stored_thresholds
from .model import Member, Model
from .prediction import Scorer, encode, entropy_of, merged_member, predict
from .scales import Output, Scale, cloglog_of_raw, cumulative_table

_MOST_REPLICATE_TERMS = 500_000  # Well within what a model file can hold.


def with_replicates(model: Model, fits: Sequence[Model], samples: Samples) -> Model:
    """Keep fold models for their spread, each normalised on all the samples.

    Each was normalised on its own training land, which alone would shift its output.
    """
    largest = max((fit.term_count for fit in fits), default=0) or 1
    most = min(max(_MOST_REPLICATE_TERMS // largest, 2), defaults.MOST_REPLICATES)
    step = -(-len(fits) // most) or 1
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
    values, omissions = stored_thresholds(cuts, cloglog_of_raw(entropy_of(model)))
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
    members = [merged_member(fit.members)] if fit.has_one_link else fit.members
    # The uncertainty map weighs a replicate by its first member, so that one gets 1.
    members = [
        replace(_with_known_classes(member, known), weight=member.weight / members[0].weight)
        for member in members
    ]
    replicate = Model(
        fit.name,
        tuple(Predictor(p.name, p.low, p.high, known[p.name].classes) for p in fit.predictors),
        tuple(members),
        float(samples.weights.sum()),
        calibration=parent.calibration,
        prevalence=fit.prevalence,
    )
    if not fit.has_one_link:
        replicate = replace(replicate, combination=fit.combination)
    # A probability needs no normalising.
    return replicate if fit.is_discriminative else _normalised(replicate, samples)


def _with_known_classes(member: Member, known: Mapping[str, Predictor]) -> Member:
    terms = tuple(
        (term, coefficient)
        for term, coefficient in member.terms
        if all(
            part.kind is not Kind.CLASS or part.label in known[part.predictors[0]].classes
            for part in term.parts or (term,)
        )
    )
    return replace(member, terms=terms)


def _normalised(model: Model, samples: Samples) -> Model:
    """Make the raw output of each member, and then of their mean, sum to 1 over the samples."""
    columns = encode(model, samples.variables)
    weights = samples.weights

    def raw_of(fit: Model) -> Array:
        return Scorer(fit, Output(Scale.RAW))(columns, len(samples))

    members = []
    for member in model.members:
        raw = raw_of(model.of_member(member))
        total = float(raw @ weights)
        raw = np.maximum(raw / total, 1e-300)
        entropy = -float((raw * np.log(raw)) @ weights)
        normaliser = member.normaliser + float(np.log(total))
        members.append(replace(member, normaliser=normaliser, entropy=entropy))
    model = replace(model, members=tuple(members))
    if model.has_one_link:
        return model
    return replace(model, output_entropy=entropy_of(model) + float(np.log(raw_of(model) @ weights)))
