"""The default threshold holds about 90% of true occurrences, whatever the method."""

from dataclasses import replace

import numpy as np
import pytest

from nichecast.core.data.predictors import Variable
from nichecast.core.data.samples import Samples
from nichecast.core.methods import registry
from nichecast.core.model.prediction import predict
from nichecast.core.modelfile import load_model, save_model
from nichecast.core.stats import thresholds
from nichecast.workflows.fitting import fit_and_test

VALUES = np.random.default_rng(0).normal(size=(4, 1500))
LAND = [Variable(name, values) for name, values in zip("abcd", VALUES)]
TRUTH = np.exp(-((VALUES[0] - 1) ** 2) - VALUES[1] ** 2)
SHARES = TRUTH / TRUTH.sum()


def samples_of(size, seed):
    rows = np.append(np.random.default_rng(seed).choice(1500, size, p=SHARES), np.arange(1500))
    return Samples(tuple(v.take(rows) for v in LAND), np.arange(len(rows)) < size)


def mean_held(models):
    return np.mean([SHARES[predict(m, LAND) >= m.default_threshold].sum() for m in models])


@pytest.mark.parametrize("method", ["blend", "maxent"])
@pytest.mark.parametrize(
    ("size", "low", "high"), [(10, 0.8, 0.95), (20, 0.85, 0.95), (60, 0.87, 0.93)]
)
def test_it_holds_the_true_occurrences(method, size, low, high):
    recipe = registry.method_named(method).recipe(0)
    assert low < mean_held(registry.fit(samples_of(size, s), recipe) for s in range(20)) < high


@pytest.mark.parametrize("method", ["blend", "maxent"])
def test_it_holds_them_after_a_survey_too(method):
    recipe = registry.method_named(method, discriminative=True).recipe(0)
    draws = np.random.default_rng(1).random((15, 300))
    sites = tuple(variable.take(np.arange(300)) for variable in LAND)
    models = (registry.fit(Samples(sites, draw < TRUTH[:300]), recipe) for draw in draws)
    assert 0.86 < mean_held(models) < 0.94


@pytest.mark.parametrize(
    ("size", "rule"), [(9, thresholds.MINIMUM), (10, thresholds.TENTH_PERCENTILE)]
)
def test_an_older_model_keeps_its_threshold(size, rule):
    model = registry.fit(samples_of(size, 0), registry.method_named("maxent").recipe(0))
    older = {r: v for r, v in model.thresholds.items() if r != thresholds.NINETY_PERCENT}
    assert model.default_rule == thresholds.NINETY_PERCENT
    assert replace(model, thresholds=older).default_rule == rule


def test_a_chosen_rule_is_tested_and_saved(tmp_path):
    method = registry.method_named("maxent")
    fitted = fit_and_test(samples_of(40, 0), method, 0, rule=thresholds.MINIMUM)
    assert fitted.validation.omission == fitted.validation.pooled["omission_minimum"]
    save_model(fitted.model, tmp_path / "model.json")
    assert load_model(tmp_path / "model.json").default_rule == thresholds.MINIMUM
