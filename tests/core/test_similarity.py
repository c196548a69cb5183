import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_array_equal

from nichecast.core.analysis.novelty import Similarity
from nichecast.core.data.predictors import Variable
from nichecast.core.data.samples import Samples
from nichecast.core.methods.maxent import MaxentSettings, fit_maxent


def columns_of(random, count, spread):
    return {
        "skewed": random.lognormal(0, 3 * spread, count),
        "class": random.integers(-(spread > 1), 3, count).astype(float),
        "tied": random.normal(0, spread, count).round(),
        "mostly zero": np.maximum(random.normal(-1, spread, count), 0),
        "far from zero": (1e5 + random.normal(0, spread, count)).astype(np.float32),
    }


@given(st.integers(0, 999), st.booleans())
def test_the_least_similarity_is_that_of_trying_every_predictor(seed, is_exact):
    random = np.random.default_rng(seed)
    known = columns_of(random, 300, 1)
    variables = [
        Variable(name, values.astype(float), tuple("abc") if name == "class" else None)
        for name, values in known.items()
    ]
    samples = Samples(tuple(variables), np.arange(300) < 20)
    model = fit_maxent(samples, MaxentSettings("l"))
    similarity = Similarity(model, samples if is_exact else None)
    for cells in (known, columns_of(random, 3000, 1.3)):
        each = np.array([similarity.of(p, cells[p.name]) for p in model.predictors])
        least, culprit = similarity(cells)
        assert_array_equal(least, each.min(axis=0))
        assert_array_equal(culprit, each.argmin(axis=0))
