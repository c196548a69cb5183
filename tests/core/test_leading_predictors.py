"""A predictor is named only when the data show its effect."""

import numpy as np

from nichecast.core.analysis.importance import permutation_importance
from nichecast.core.analysis.leading_predictors import leading_predictors
from nichecast.core.data.predictors import Variable
from nichecast.core.data.samples import Samples
from nichecast.core.methods import registry

HEAT, NOISE, OTHER, SPARE = np.random.default_rng(0).normal(size=(4, 1500))
COVER = np.digitize(OTHER, [-1, 0, 1]).astype(float)
LAND = (
    Variable("heat", HEAT),
    Variable("proxy", 0.9 * HEAT + 0.4 * NOISE),
    Variable("spare", SPARE),
    Variable("cover", COVER, ("1", "2", "3", "4")),
)


def named(truth, size, seed):
    found = np.random.default_rng(seed).choice(1500, size, p=truth / truth.sum())
    rows = np.append(found, np.arange(1500))
    samples = Samples(tuple(v.take(rows) for v in LAND), np.arange(len(rows)) < size)
    model = registry.fit(samples, registry.method_named(registry.DEFAULT).recipe(0))
    return set(leading_predictors(model, samples, permutation_importance(model, samples, 0)))


def test_few_records_seldom_name_a_predictor_with_no_effect():
    truth = np.exp(-((HEAT - 1) ** 2))
    assert sum(bool(named(truth, 10, seed) - {"heat"}) for seed in range(20)) <= 2


def test_enough_records_name_the_causes_and_not_their_proxy():
    assert named(np.exp(-((HEAT - 1) ** 2)) * np.where(COVER == 1, 1, 0.1), 100, 0) == {
        "heat",
        "cover",
    }
