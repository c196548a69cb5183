import numpy as np
import pytest
from numpy.testing import assert_allclose

from nichecast.core.curves import response_curves
from nichecast.core.importance import permutation_importance
from nichecast.core.maxent import fit_maxent
from nichecast.core.predictors import Variable
from support import naive

SAMPLES = naive.simulated_samples(0, presences=300, background=2000)
MODEL = fit_maxent(SAMPLES)


def test_importance_finds_the_predictors_that_the_species_follows():
    shares = permutation_importance(MODEL, SAMPLES, seed=0)
    assert sum(shares.values()) == pytest.approx(100)
    assert shares["v0"] > shares["v2"] > shares["cover"] > shares["v1"]


def test_a_marginal_curve_holds_the_others_at_their_presence_mean():
    curve = response_curves(MODEL)[0]
    held = [
        Variable(v.name, np.full(len(curve.values), v.values[SAMPLES.presence].mean()))
        for v in SAMPLES.variables[1:-1]
    ]
    commonest = Variable("cover", np.zeros(len(curve.values)), ("c1",))
    expected = naive.cloglog(MODEL, [Variable("v0", curve.values), *held, commonest])
    assert_allclose(curve.marginal, expected, atol=1e-12)
    assert curve.single is None


def test_a_single_predictor_curve_comes_from_a_refit():
    curve = response_curves(MODEL, SAMPLES)[0]
    alone = fit_maxent(SAMPLES.with_only({"v0"}))
    assert_allclose(curve.single, naive.cloglog(alone, [Variable("v0", curve.values)]), atol=1e-12)
    assert curve.values[curve.single.argmax()] == pytest.approx(290, abs=7)
