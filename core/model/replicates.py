"""Setting fitted models on a given set of samples, without changing their shapes."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from .. import defaults
from ..arrays import Floats
from ..data.predictors import Predictor, Variable, describe
from ..data.samples import Samples
from ..stats.thresholds import Cuts, stored_thresholds
from .members import Member, levelled, mean_normaliser
from .model import Combination, Model
from .prediction import Scorer, encode, entropy_of, predict
from .scales import Output, Scale, cloglog_of_raw, cumulative_table

_MOST_REPLICATE_TERMS = 500_000  # Well within what a model file can hold.
_MOST_REPLICATE_BYTES = 128 << 20  # Of the tables that score trees.


def with_replicates(model: Model, fits: Sequence[Model], samples: Samples) -> Model:
    """Keep fold models for their spread, each normalised on all the samples.

    Each was normalised on its own training land, which alone would shift its output.
    """
    largest = max((fit.term_count or 0 for fit in fits), default=0) or 1
    tables = max((fit.table_bytes for fit in fits), default=0) or 1
    room = min(_MOST_REPLICATE_TERMS // largest, _MOST_REPLICATE_BYTES // tables)
    most = min(max(room, 2), defaults.MOST_REPLICATES)
    step = -(-len(fits) // most) or 1
    return replace(model, replicates=tuple(_replicate(fit, model, samples) for fit in fits[::step]))


def described(model: Model, samples: Samples) -> Model:
    """Add what an imported model lacks: how its predictors are spread, and its thresholds."""
    variables = {variable.name: variable for variable in samples.variables}
    predictors = []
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
    replicate = Model(
        fit.name,
        tuple(Predictor(p.name, p.low, p.high, known[p.name].classes) for p in fit.predictors),
        tuple(replace(m, function=m.function.with_classes_of(known)) for m in fit.fewest_members),
        float(samples.weights.sum()),
        combination=Combination.LINK if fit.has_one_link else fit.combination,
        calibration=parent.calibration,
        prevalence=fit.prevalence,
    )
    # A probability needs no normalising.
    return replicate if fit.is_discriminative else _normalised(replicate, samples)


def _normalised(model: Model, samples: Samples) -> Model:
    """Make the raw output of each member, and then of their mean, sum to 1 over the samples."""
    columns = encode(model, samples.variables)

    def raw_of(fit: Model) -> Floats:
        return Scorer(fit, Output(Scale.RAW))(columns, len(samples))

    def normalised(member: Member, raw: Floats) -> Member:
        total = float(raw @ samples.weights)
        raw = np.maximum(raw / total, 1e-300)
        entropy = -float((raw * np.log(raw)) @ samples.weights)
        return replace(member, normaliser=member.normaliser + float(np.log(total)), entropy=entropy)

    members = tuple(normalised(m, raw_of(model.of_member(m))) for m in model.members)
    model = replace(model, members=members)
    if len(members) == 1:
        return model
    if model.has_one_link:
        mean = normalised(replace(members[0], normaliser=mean_normaliser(members)), raw_of(model))
        return replace(model, members=levelled(members, mean))
    total = raw_of(model) @ samples.weights
    return replace(model, output_entropy=entropy_of(model) + float(np.log(total)))
