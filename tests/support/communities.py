"""A community with known responses and correlations."""

import numpy as np

from nichecast.core.data.predictors import Predictor, Variable
from nichecast.core.data.samples import Samples
from nichecast.core.joint.model import Community, Convergence, JointModel, JointTerm
from nichecast.core.model.model import Recipe

SLOPES = np.array([1.0, -0.8, 0.5, 0.0])
_LOADINGS = np.array([0.8, 0.8, -0.5, 0.0])
CORRELATION = np.outer(_LOADINGS, _LOADINGS) + np.diag(1 - _LOADINGS**2)


def presences(x, random):
    """Return shape (species, sites), for a standardised predictor."""
    return (
        np.outer(SLOPES, x) - 0.3 + random.multivariate_normal(np.zeros(4), CORRELATION, len(x)).T
        > 0
    )


def simulated_community(seed, sites):
    random = np.random.default_rng(seed)
    x = random.normal(size=sites)
    places = Samples((Variable("x1", x),), np.ones(sites, bool))
    return Community(places, tuple("ABCD"), np.where(presences(x, random), 1, -1))


def independent_species(seed, sites):
    """Return eight species that each have an optimum, and nothing to do with each other."""
    rng = np.random.default_rng(seed)
    values = rng.normal(size=(3, sites))
    latent = 1 - (values[0] - rng.uniform(-1, 1, (8, 1))) ** 2 + rng.normal(size=(8, sites))
    variables = tuple(Variable(f"x{n}", row) for n, row in enumerate(values))
    places = Samples(variables, np.ones(sites, bool))
    return Community(places, tuple("ABCDEFGH"), np.where(latent > 0, 1, -1))


def model_of(means, loadings):
    """Return a model of 100 like draws, whose latent means are `means` + x."""
    count = len(means)
    coefficients = tuple(np.column_stack([means, np.ones(count)]).ravel().tolist())
    return JointModel(
        "",
        (Predictor("x", -9, 9),),
        tuple(map(str, range(count))),
        (1,) * count,
        1,
        (JointTerm("x", 0, 1),),
        100,
        coefficients * 100,
        tuple(np.ravel(loadings).tolist()) * 100,
        Recipe("", {}, 0),
        Convergence(1, 1, 1, 1, True),
    )
