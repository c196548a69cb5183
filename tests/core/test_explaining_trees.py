"""What is said of a model with trees comes from rows that the trees did not see."""

import numpy as np
import pytest

from nichecast.core.analysis.crossvalidation import cross_validate
from nichecast.core.analysis.importance import jackknife, permutation_importance
from nichecast.core.analysis.member_scores import member_scores
from nichecast.core.data.predictors import Variable
from nichecast.core.data.samples import Samples
from nichecast.core.methods import registry
from nichecast.core.methods.ensemble.parts import parts_of
from nichecast.core.model.prediction import log_scores
from support import naive


def species_of_heat(seed, size=100):
    """Only “heat” matters. The three other predictors are noise."""
    rng = np.random.default_rng(seed)
    values = rng.normal(size=(4, size + 1500))
    values[0, :size] = rng.normal(1, 0.8, size)
    variables = tuple(map(Variable, ("heat", "a", "b", "c"), values))
    return Samples(variables, np.arange(size + 1500) < size)


def fitted(samples, method, **options):
    return registry.fit(samples, registry.method_named(method, **options).recipe(0))


@pytest.mark.parametrize("method", ["forest", "boosted", "mixed"])
def test_noise_gets_little_importance(method):
    shares = []
    for seed in range(3):
        samples = species_of_heat(seed)
        shares.append(permutation_importance(fitted(samples, method), samples, 0)["heat"])
    assert np.mean(shares) > 88


def test_noise_alone_does_no_better_than_chance():
    samples = species_of_heat(0)
    gains = jackknife(fitted(samples, "forest"), samples, 0)
    assert max(gains[name]["gain_alone"] for name in "abc") < 0.05
    assert max(gains[name]["test_auc_alone"] for name in "abc") < 0.6
    assert gains["heat"]["test_auc_alone"] > 0.68  # The truth itself has 0.78.


def test_a_members_score_is_its_auc_counted_pair_by_pair():
    samples = species_of_heat(1)
    model = fitted(samples, "mixed", members=["smooth", "maxent", "forest", "boosted"])
    validation = cross_validate(samples, model.recipe)
    scores = member_scores(model, samples, validation)
    assert [score.key for score in scores] == ["smooth", "maxent", "forest", "boosted"]
    for index, score in enumerate(scores):
        total = 0
        for held, whole in validation.fold_models:
            link = log_scores(parts_of(whole)[index].model, samples.variables)
            zeros = ~samples.presence & (held | (not validation.is_masked))
            found = link[held & samples.presence]
            total += len(found) * naive.auc(found, link[zeros])
        assert score.auc.value == pytest.approx(total / samples.size, abs=1e-4)
