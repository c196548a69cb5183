"""The default mixture, against known truths."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy.ndimage import gaussian_filter, uniform_filter
from scipy.special import entr, expit

from nichecast.core.data.predictors import Variable
from nichecast.core.data.samples import Samples
from nichecast.core.messages import InputError
from nichecast.core.methods import registry
from nichecast.core.methods.ensemble.parts import parts_of
from nichecast.core.model.prediction import log_scores, predict
from nichecast.core.model.scales import Output, Scale
from nichecast.core.modelfile import load_model, save_model
from support import naive

MEMBERS = ["smooth", "maxent", "forest", "boosted"]
CELLS = np.random.default_rng(0).uniform(-1, 1, (3, 4000))
LAND = tuple(map(Variable, "abc", CELLS))


def fit(samples, method=registry.DEFAULT, **options):
    return registry.fit(samples, registry.method_named(method, **options).recipe(0))


def recorded(rate, size):
    found = np.random.default_rng(1).choice(len(rate), size, p=rate / rate.sum())
    rows = np.append(found, np.arange(len(rate)))
    return Samples(tuple(v.take(rows) for v in LAND), np.arange(len(rows)) < size)


def weights_of(model):
    return {part.key: part.weight for part in parts_of(model)}


def test_mixed_is_the_default_and_the_choices_of_0_3_0_keep_their_places():
    assert registry.DEFAULT == "mixed"
    assert list(registry.METHODS)[:6] == ["maxent", "select", "blend", "subspace", "pairs", "tuned"]
    stored = {"kind": "blend", "weighting": "somers", "discriminative": False}
    assert registry.method_named("blend").recipe().settings == stored


@pytest.mark.parametrize(("method", "members"), [("mixed", ["forrest"]), ("blend", ["forest"])])
def test_wrong_members_are_refused(method, members):
    with pytest.raises(InputError, match="MEMBERS"):
        registry.method_named(method, members=members)


@pytest.mark.parametrize(
    "members", [[], MEMBERS, ["boosted", "maxent"], ["smooth", "forest"], ["forest"], ["smooth"]]
)
def test_a_saved_mixture_is_the_weighted_mean_of_its_parts(members, tmp_path):
    samples = recorded(np.exp(2 * CELLS[0]), 40)
    save_model(fit(samples, members=members), tmp_path / "m.json")
    model = load_model(tmp_path / "m.json")
    parts = parts_of(model)
    assert {part.key for part in parts} == set(members or MEMBERS[:3])
    mean = sum(part.weight * log_scores(part.model, LAND) for part in parts)
    assert_allclose(mean, log_scores(model, LAND), atol=1e-9)
    assert predict(model, samples.variables, Output(Scale.RAW)).sum() == pytest.approx(1)


def test_the_flexible_members_gain_weight_with_records():
    shares = [weights_of(fit(recorded(np.exp(2 * CELLS[0]), n)))["smooth"] for n in (10, 200, 2000)]
    assert_allclose(shares, [0.63, 0.425, 0.24], atol=0.005)


def test_an_interaction_takes_weight_from_the_smooth_models_and_is_mapped():
    is_suitable = CELLS[0] * CELLS[1] > 0
    model = fit(recorded(1.0 * is_suitable, 1500))
    scores = predict(model, LAND)
    assert weights_of(model)["smooth"] < 0.05
    assert naive.auc(scores[is_suitable], scores[~is_suitable]) > 0.99


def test_an_atlas_has_no_smooth_members():
    samples = replace(recorded(1.0 * (CELLS[0] > 0), 100), is_atlas=True)
    assert list(weights_of(fit(samples))) == ["maxent", "forest"]


def test_thousands_of_records_do_not_lower_the_map():
    rate = np.exp(-0.5 * (CELLS[0] / 0.2) ** 2)
    shares = rate / rate.sum()
    truth = -np.expm1(-shares * np.exp(entr(shares).sum()))
    samples = recorded(rate, 5000)
    errors = [(predict(fit(samples, key), LAND) - truth) @ shares for key in ("mixed", "blend")]
    assert abs(errors[0]) < 0.03 < -errors[1]


@pytest.mark.parametrize("size", [10, 30, 100])
def test_the_records_are_not_spots_on_the_map(size):
    """Their cells are compared with those beside them, on predictors from smooth to rough."""
    rises, peaks = [], []
    for seed in range(10, 15):
        rng = np.random.default_rng(seed)
        fields = [gaussian_filter(rng.normal(size=(80, 80)), s, mode="wrap") for s in (8, 4, 2, 1)]
        rate = np.exp(0.7 * fields[0] / fields[0].std()).ravel()
        presence = np.isin(np.arange(6400), rng.choice(6400, size, False, rate / rate.sum()))
        variables = tuple(Variable(name, field.ravel()) for name, field in zip("abcd", fields))
        samples = Samples(variables, presence, position=1.0 * np.argwhere(np.ones((80, 80))))
        values = predict(fit(samples), variables).reshape(80, 80)
        rise = (values - uniform_filter(values, 3, mode="wrap")).ravel()
        rises.append(rise[presence].mean())
        peaks.append(presence[np.argsort(-rise)[:size]].mean())
    assert np.mean(rises) < 0.03  # Of the scale from 0 to 1.
    assert np.mean(peaks) < 0.12


def test_beyond_the_training_range_the_map_stays_as_it_is_at_the_edge():
    model = fit(recorded(expit(-8 * CELLS[0]), 200))
    heats = CELLS[0].max(), 1.5, 50
    edge, *beyond = (predict(model, (Variable("a", np.full(4000, h)), *LAND[1:])) for h in heats)
    assert edge.max() < 0.1
    assert_allclose(beyond, [edge, edge], atol=1e-9)


@settings(max_examples=20)
@given(st.integers(0, 9999), st.integers(1, 12), st.sampled_from([1, 2, 100]))
def test_any_small_sample_at_any_places_gives_a_sound_model(seed, records, places):
    samples = naive.simulated_samples(seed, records, 80, numeric=1 + seed % 2, classes=seed % 4)
    position = 1.0 * np.random.default_rng(seed).integers(places, size=(len(samples), 2))
    samples = replace(samples, position=position)
    model = fit(samples)
    assert predict(model, samples.variables, Output(Scale.RATIO)).mean() == pytest.approx(1, 1e-4)
    assert model == fit(samples)
