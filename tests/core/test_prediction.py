from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from nichecast.core.data.predictors import Variable
from nichecast.core.messages import InputError
from nichecast.core.methods.maxent import MaxentSettings, fit_maxent
from nichecast.core.model.model import Calibration, Combination
from nichecast.core.model.prediction import Scorer, encode, predict
from nichecast.core.model.scales import Output, Scale
from support import naive

SAMPLES = naive.simulated_samples(0, presences=150)
MODEL = fit_maxent(SAMPLES, MaxentSettings("lqpht", 0.3))


def elsewhere(seed, rows=300):
    """Return values that reach well outside the training range."""
    random = np.random.default_rng(seed)
    numeric = [
        Variable(v.name, random.normal(v.values.mean(), 2 * v.values.std(), rows).astype("f4"))
        for v in SAMPLES.variables[:-1]
    ]
    labels = ("c3", "new", "c1", "c0")
    return [*numeric, Variable("cover", random.integers(0, 4, rows).astype(float), labels)]


def test_the_model_under_test_has_every_kind_of_term():
    assert len({term.kind for term, _ in MODEL.terms}) >= 6


@given(st.integers(0, 10**6), st.booleans(), st.sampled_from([1, 300, 70_000]))
def test_both_precisions_match_the_definitions(seed, clamp, rows):
    variables, output = elsewhere(seed, rows), Output(clamp=clamp)
    with np.errstate(over="ignore"):
        expected = naive.cloglog(MODEL, variables, clamp)
    assert_allclose(predict(MODEL, variables, output), expected, atol=1e-11)
    fast = Scorer(MODEL, output, fast=True)(encode(MODEL, variables), rows)
    assert fast.dtype == np.float32
    assert_allclose(fast, expected, atol=2e-5)


def test_float32_gives_way_where_it_would_lose_digits():
    first, *rest = SAMPLES.variables
    samples = replace(SAMPLES, variables=(Variable("v0", first.values + 6.5e6), *rest))
    model = fit_maxent(samples)
    fast = Scorer(model, fast=True)(encode(model, samples.variables), len(samples))
    assert_allclose(fast, naive.cloglog(model, samples.variables), atol=1e-7)


def test_scales_follow_from_raw():
    def output(scale, **options):
        return predict(MODEL, SAMPLES.variables, Output(scale, **options))

    raw = output(Scale.RAW)
    typical = raw * np.exp(-raw @ np.log(raw))
    assert raw.sum() == pytest.approx(1)
    assert_allclose(output(Scale.RATIO), raw * len(raw))
    assert_allclose(output(Scale.CLOGLOG), -np.expm1(-typical))
    assert_allclose(output(Scale.LOGISTIC, tau=0.2), 0.2 * typical / (0.8 + 0.2 * typical))


@pytest.mark.parametrize(
    ("rows", "numeric", "tolerance"), [(500, 3, 1e-5), (500, 1, 1e-5), (4000, 3, 0.05)]
)
def test_cumulative_is_the_sum_of_all_lower_raw_values(rows, numeric, tolerance):
    samples = naive.simulated_samples(1, background=rows, numeric=numeric)
    model = fit_maxent(samples)
    raw = predict(model, samples.variables, Output(Scale.RAW))
    expected = [100 * raw[raw <= value].sum() for value in raw]
    assert_allclose(
        predict(model, samples.variables, Output(Scale.CUMULATIVE)), expected, atol=tolerance
    )


@pytest.mark.parametrize("scale", list(Scale))
def test_wild_extrapolation_stays_finite(scale):
    variables = [Variable(v.name, np.array([1e9, -1e9])) for v in SAMPLES.variables[:-1]]
    variables.append(SAMPLES.variables[-1].take([0, 1]))
    score = Scorer(MODEL, Output(scale, clamp=False), fast=True)
    assert np.isfinite(score(encode(MODEL, variables), 2).astype("f4")).all()


def test_a_missing_value_gives_no_prediction():
    variables = elsewhere(0, 3)
    variables[0].values[0] = variables[-1].values[2] = np.nan
    assert np.isnan(predict(MODEL, variables)).tolist() == [True, False, True]


def test_members_combine_on_the_link_or_on_the_output():
    other = fit_maxent(SAMPLES, MaxentSettings("l"))
    both = replace(MODEL, members=(replace(MODEL.members[0], weight=3), other.members[0]))
    parts = np.array([naive.cloglog(model, SAMPLES.variables) for model in (MODEL, other)])
    on_output = predict(replace(both, combination=Combination.OUTPUT), SAMPLES.variables)
    assert_allclose(on_output, [0.75, 0.25] @ parts, atol=1e-12)
    mean_link = [0.75, 0.25] @ np.log(-np.log1p(-parts))
    assert_allclose(predict(both, SAMPLES.variables), 1 - np.exp(-np.exp(mean_link)), atol=1e-8)


def test_a_calibration_turns_the_ratio_into_a_probability():
    ratio = predict(MODEL, SAMPLES.variables, Output(Scale.RATIO))
    calibrated = predict(replace(MODEL, calibration=Calibration(-1, 0.5)), SAMPLES.variables)
    assert_allclose(calibrated, 1 / (1 + np.e / np.sqrt(ratio)))


def test_a_scale_that_the_model_cannot_give_is_refused():
    with pytest.raises(InputError, match="no cumulative table"):
        Scorer(replace(MODEL, cumulative=None), Output(Scale.CUMULATIVE))
