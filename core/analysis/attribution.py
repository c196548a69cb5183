"""The gain that each predictor adds, as all coefficients grow together from zero."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

import numpy as np

from ..arrays import Floats
from ..data.samples import Samples
from ..invariants import required
from ..linear.likelihood import Likelihood
from ..linear.term_sum import Evaluator
from ..model import scales
from ..model.members import Member
from ..model.model import Model
from ..model.prediction import encode

_NODES = 32


def gain_by_predictor(model: Model, samples: Samples) -> dict[str, float]:
    """Return the Aumann-Shapley values, which add up to the gain. A product is split equally.

    It is empty if a member has no terms, and so no coefficients to grow.
    """
    if model.term_count is None:
        return {}
    columns = encode(model, samples.variables)
    likelihood = Likelihood.of(samples, model.is_discriminative)
    along = _along_one_link if model.has_one_link else _along_mean_of_outputs
    gains = dict.fromkeys(columns, 0.0)
    for name, gain in along(model, columns, likelihood):
        gains[name] += gain
    return gains


def _path() -> tuple[Floats, Floats]:
    """Return the sizes of the coefficients, from 0 to 1, and the weight of each in the integral."""
    nodes, weights = np.polynomial.legendre.leggauss(_NODES)
    roots = (nodes + 1) / 2
    # The integrand is steepest near zero, so the nodes are squared to crowd there.
    return roots**2, weights * roots


def _parts(model: Model, member: Member, columns: Mapping[str, Floats]) -> tuple[list[str], Floats]:
    """Return the predictors that a member uses, and a row with each one's part of the link."""
    count = len(next(iter(columns.values())))
    whole = required(model.of_member(member).terms)
    names = list(dict.fromkeys(name for term, _ in whole for name in term.predictors))
    parts = np.zeros((len(names), count))
    for row, name in zip(parts, names):
        terms = [(t, c / len(t.predictors)) for t, c in whole if name in t.predictors]
        row[:] = Evaluator(model.predictors, terms)(columns, count)
    return names, parts


def _along_one_link(
    model: Model, columns: Mapping[str, Floats], likelihood: Likelihood
) -> Iterator[tuple[str, float]]:
    names, parts = _parts(model, model.fewest_members[0], columns)
    link = parts.sum(axis=0)
    gains = np.zeros(len(names))
    for size, weight in zip(*_path()):
        gains -= weight * (parts @ likelihood.loss(size * link).residual)
    yield from zip(names, gains.tolist())


def _along_mean_of_outputs(
    model: Model, columns: Mapping[str, Floats], likelihood: Likelihood
) -> Iterator[tuple[str, float]]:
    """Follow the chain rule from the loss, through the mean, to each member's terms.

    The members are evaluated twice, because there can be too many to hold in memory.
    """
    sizes, weights = _path()
    is_logit = likelihood.is_discriminative
    total = sum(member.weight for member in model.members)
    means = np.zeros((_NODES, len(likelihood.weights)))
    for member in model.members:
        link = _parts(model, member, columns)[1].sum(axis=0)
        for mean, size in zip(means, sizes):
            level, _ = _normalised(size * link, likelihood)
            mean += member.weight / total * scales.default_output(level, is_logit)
    by_mean = []  # The loss's derivative by the mean output, at each node.
    for mean in means:
        link = scales.default_link(mean, is_logit)
        by_mean.append(likelihood.loss(link).residual / _slope(link, is_logit))
    for member in model.members:
        names, parts = _parts(model, member, columns)
        link = parts.sum(axis=0)
        gains = np.zeros(len(names))
        for derivative, size, weight in zip(by_mean, sizes, weights):
            level, shift = _normalised(size * link, likelihood)
            by_level = member.weight / total * derivative * _slope(level, is_logit)
            gains -= weight * (parts @ (by_level + by_level.sum() * shift))
        yield from zip(names, gains.tolist())


def _normalised(link: Floats, likelihood: Likelihood) -> tuple[Floats, Floats]:
    """Add the constant that a fit gives a member. Also return its derivative by each row's link."""
    point = likelihood.loss(link)
    if likelihood.is_discriminative:
        return link + point.intercept, -point.curvature / point.curvature.sum()
    level = link - float(point.curvature @ link)  # MaxEnt's curvature is its raw output.
    return level, -point.curvature * (1 + level)


def _slope(link: Floats, is_logit: bool) -> Floats:
    """Return the derivative of the default output by the link."""
    if is_logit:
        return scales.logistic(link, 0.5) * scales.logistic(-link, 0.5)
    return np.exp(link - scales.exponential(link))
