from dataclasses import replace

import numpy as np
import pytest
from noise import noise_samples
from scipy.spatial import cKDTree
from scipy.stats import binom

from nichecast.core.analysis.crossvalidation import cross_validate
from nichecast.core.analysis.null_models import NullSettings, Scenario, null_test
from nichecast.core.analysis.null_records import NullRecords
from nichecast.core.messages import InputError
from nichecast.core.methods.maxent import MaxentSettings, fit_maxent
from nichecast.core.model.prediction import predict


def p_value(samples, runs, **settings):
    model = fit_maxent(samples, MaxentSettings("l"))
    effort = settings.pop("effort", None)
    return null_test(
        model, samples, NullSettings(runs, has_effect_size=False, **settings), effort=effort
    ).p_value


@pytest.mark.parametrize("pattern", ["scattered", "in the middle", "3 clusters"])
def test_noise_passes_no_more_often_than_alpha(pattern):
    passed = sum(
        p_value(noise_samples(pattern, seed, 30, 400), 4, seed=seed) <= 0.2 for seed in range(80)
    )
    assert passed <= binom.ppf(0.99, 80, 0.2)


def test_scattered_fakes_take_clusters_for_a_niche():
    samples = [noise_samples("3 clusters", seed, 30, 400) for seed in range(20)]
    assert np.mean([p_value(each, 4, keeps_pattern=False) <= 0.2 for each in samples]) > 0.5


def test_a_niche_passes_unless_the_effort_explains_it():
    samples = [noise_samples("a true niche", seed, 50) for seed in range(8)]
    efforts = [
        np.exp(2 * s.variables[0].values / s.variables[0].values[50:].std()) for s in samples
    ]
    assert np.mean([p_value(each, 19) <= 0.05 for each in samples]) >= 0.75
    assert np.mean([p_value(s, 19, effort=e) <= 0.05 for s, e in zip(samples, efforts)]) <= 0.25


def test_shifted_fakes_keep_their_clusters_and_follow_the_effort():
    samples = noise_samples("3 clusters", 0, 40, 5000)

    def spacing(each):
        places = each.position[each.presence]
        return cKDTree(places).query(places, 5)[0][:, -1].mean()

    null_records = NullRecords(samples, np.random.default_rng(0))
    # Looser random records would make the real ones seem special, so they err on the tight side.
    assert (
        0.5 < np.mean([spacing(null_records.shifted()) for _ in range(30)]) / spacing(samples) <= 1
    )
    assert spacing(null_records.scattered()) > 3 * spacing(samples)
    samples = noise_samples("scattered", 0)
    null_records = NullRecords(
        samples, np.random.default_rng(0), 1.0 * (samples.position[:, 0] < 50)
    )
    for drawn in (null_records.shifted(), null_records.scattered()):
        assert drawn.size == 40
        assert drawn.position[drawn.presence, 0].max() < 50


def test_a_surveys_fakes_keep_its_sites_and_prevalence():
    survey = replace(noise_samples("3 clusters", 1, 60, 50), roles=frozenset(["absence"]))
    null_records = NullRecords(survey, np.random.default_rng(0))
    for drawn in (null_records.shifted(), null_records.scattered()):
        assert drawn.size == 60
        assert sorted(drawn.variables[0].values) == sorted(survey.variables[0].values)
    with pytest.raises(InputError, match="places for 60 fake records"):
        NullRecords(survey, np.random.default_rng(0), 1.0 * (np.arange(110) < 30))


def test_ties_count_against_the_model():
    samples = noise_samples("a true niche", 0)
    assert (
        null_test(fit_maxent(samples, MaxentSettings("l", 1e5)), samples, NullSettings(9)).p_value
        == 1
    )


def test_the_real_row_is_the_cross_validation_and_the_models_own_change():
    samples = noise_samples("a true niche", 0)
    model, first = fit_maxent(samples), samples.variables[0]
    warmer = (replace(first, values=first.values + first.values.std()), *samples.variables[1:])
    scenario = Scenario(samples.variables, warmer, samples.weights)
    test = null_test(model, samples, NullSettings(19), scenario=scenario)
    change = predict(model, warmer) - predict(model, samples.variables)
    assert test.real["test_auc"] == test.real["test_auc_on_real"]
    assert test.real["test_auc"] == pytest.approx(cross_validate(samples, model.recipe).auc.value)
    assert test.real["suitability_change"] == pytest.approx(change.mean())
    assert test.real["habitat_change"] > np.nanmedian(test.null["habitat_change"])
    assert test.null["test_auc_on_real"].mean() < 0.55
    assert test.effect_size("test_auc_on_real") > 2
    assert (
        test.p_value == null_test(model, samples, NullSettings(19, has_effect_size=False)).p_value
    )
