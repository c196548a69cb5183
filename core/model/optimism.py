"""How much higher a fit rates its own records than it would have without them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np

from ..arrays import Floats
from ..data.predictors import Predictor
from ..linalg import product
from ..linear.likelihood import Likelihood
from ..linear.term_sum import term_values
from .members import LinkFunction, TermSum
from .scales import logistic

_DRAWS = 1_000  # Rows that stand for the whole fitted distribution.
_RECORD_SHARE = 0.1  # Of the records' own scatter. It bounds the step where the fit has no mass.


def optimism(
    function: LinkFunction,
    link: Floats,
    likelihood: Likelihood,
    predictors: Sequence[Predictor],
    columns: Mapping[str, Floats],
) -> Floats:
    """Return how far each presence's link would fall if the fit had left it out.

    This is one Newton step on the terms in use, so it needs no refit (Rad & Maleki 2020).
    """
    found = np.flatnonzero(likelihood.presence)
    if not isinstance(function, TermSum) or not function.terms:
        return np.zeros(len(found))
    point = likelihood.loss(link)
    mass = np.cumsum(point.curvature)
    drawn = mass.searchsorted((np.arange(_DRAWS) + 0.5) / _DRAWS * mass[-1])
    rows = np.append(found, drawn)
    own = {name: columns[name][rows] for name in function.names_in_use}
    values = np.array([term_values(predictors, term, own) for term, _ in function.terms], float)
    values -= values[:, len(found) :].mean(axis=1, keepdims=True)
    records, fitted = np.split(values, [len(found)], axis=1)
    weights = likelihood.weights[found]
    information = likelihood.found
    residuals = np.ones(len(found))
    if likelihood.is_discriminative:
        probability = logistic(link + point.intercept, 0.5)
        information = float(np.sum(likelihood.weights * probability * (1 - probability)))
        residuals = 1 - probability[found]
    hessian = information / _DRAWS * product(fitted, fitted.T)
    hessian += _RECORD_SHARE * product(records * weights * residuals, records.T)
    hessian += np.diag(1e-6 * hessian.diagonal() + 1e-12)
    return residuals * np.einsum("ij,ij->j", records, np.linalg.solve(hessian, records))
