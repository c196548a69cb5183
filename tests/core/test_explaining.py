from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose

from nichecast.core.analysis.importance import jackknife, permutation_importance
from nichecast.core.analysis.response_curves import response_curves
from nichecast.core.data.predictors import Variable
from nichecast.core.messages import InputError
from nichecast.core.methods.maxent import fit_maxent
from nichecast.core.methods.selection.settings import SelectionSettings
from nichecast.core.model.model import Recipe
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


@pytest.mark.parametrize(
    ("recipe", "message"),
    [
        (Recipe("from a later version", {}, 0), "cannot follow the model's recipe"),
        (SelectionSettings(terms=["L(v0)", "NEW(v1)"]).recipe(0), "no such code"),
    ],
)
def test_a_refit_that_fails_gives_its_error_and_no_figure(recipe, message):
    with pytest.raises(InputError, match=message):
        jackknife(replace(MODEL, recipe=recipe), SAMPLES, 0)


def test_a_refit_with_no_varying_predictor_is_flat():
    constant = Variable("v1", np.ones(len(SAMPLES)))
    samples = replace(SAMPLES, variables=(SAMPLES.variables[0], constant))
    results = jackknife(fit_maxent(SAMPLES.with_only({"v0", "v1"})), samples, 0)
    assert (results["v0"]["gain_without"], results["v0"]["test_auc_without"]) == (0, 0.5)
    assert (results["v1"]["gain_alone"], results["v1"]["test_auc_alone"]) == (0, 0.5)
    assert results["v0"]["gain_alone"] > 0.1
