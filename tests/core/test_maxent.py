import tracemalloc
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from nichecast.core.data.predictors import Variable
from nichecast.core.data.samples import Samples
from nichecast.core.linear.penalties import automatic_classes
from nichecast.core.messages import InputError
from nichecast.core.methods.maxent import MaxentSettings, fit_maxent
from nichecast.core.model.prediction import predict
from nichecast.core.model.scales import Output, Scale
from support import naive


def fitted(samples, *settings):
    return predict(fit_maxent(samples, MaxentSettings(*settings)), samples.variables)


@given(
    seed=st.integers(0, 10**6),
    presences=st.sampled_from([3, 8, 12, 25, 60, 150]),
    letters=st.sampled_from(["l", "q", "lq", "h", "t", "lp", "lqh", "lqph", "lqpht"]),
    multiplier=st.sampled_from([0.1, 1.0, 4.0]),
    weighted=st.booleans(),
)
def test_fit_is_optimal_for_the_written_out_problem(seed, presences, letters, multiplier, weighted):
    samples = naive.simulated_samples(seed, presences)
    presence, weights = samples.presence, np.ones(len(samples))
    if weighted:
        weights = np.random.default_rng(seed).uniform(0.2, 3, len(samples))
        weights /= np.where(presence, weights[presence].mean(), weights[~presence].mean())
        samples = replace(samples, weight=weights)
    shares = weights[presence] / weights[presence].sum()
    matrix, penalties = naive.features_and_penalties(samples, letters, shares)

    model = fit_maxent(samples, MaxentSettings(letters, multiplier))

    # No gap between the primal and dual objectives, at a dual feasible point, proves it.
    raw = np.exp(naive.link(model, samples.variables) - model.members[0].normaliser)
    gap = (weights * raw) @ matrix - shares @ matrix[presence]
    assert weights @ raw == pytest.approx(1)
    assert np.all(np.abs(gap) <= multiplier * penalties + 2e-7)
    entropy = -(weights * raw) @ np.log(raw)
    assert model.training.regularised_gain == pytest.approx(
        np.log(len(samples)) - entropy, abs=2e-5
    )
    assert model.training.gain == pytest.approx(shares @ np.log(len(samples) * raw[presence]))


@pytest.mark.parametrize(
    ("size", "letters"), [(9, "l"), (10, "lq"), (14, "lq"), (15, "lqh"), (79, "lqh"), (80, "lqph")]
)
def test_automatic_classes(size, letters):
    assert automatic_classes(size) == letters


def test_sample_size_counts_groups_and_not_rows():
    single = naive.simulated_samples(0, presences=12)
    rows = np.append(np.repeat(np.arange(12), 9), np.arange(12, len(single)))
    grouped = replace(single.take(rows), group=rows)

    model = fit_maxent(grouped)

    assert (model.training.sample_size, model.training.features) == (12, "lq")
    assert_allclose(predict(model, single.variables), fitted(single), atol=1e-6)


def test_the_unit_of_weights_changes_nothing():
    samples = naive.simulated_samples(1)
    weight = np.where(samples.presence, 40.0, 0.003)
    assert_allclose(fitted(replace(samples, weight=weight)), fitted(samples), atol=1e-6)


@pytest.mark.parametrize(("factor", "shift"), [(1e-9, 0), (1e12, 0), (1, 6.5e6), (-3, 2)])
def test_the_unit_of_a_predictor_changes_nothing(factor, shift):
    samples = naive.simulated_samples(2)
    first, *rest = samples.variables
    moved = replace(samples, variables=(Variable("v0", first.values * factor + shift), *rest))
    assert_allclose(
        fitted(moved, "lqh" if not shift else "lh"),
        fitted(samples, "lqh" if not shift else "lh"),
        atol=1e-4,
    )


def test_the_order_of_rows_predictors_and_classes_changes_nothing():
    samples = naive.simulated_samples(3, presences=100)
    *numeric, cover = samples.variables
    renumbered = Variable("cover", 3 - cover.values, ("w", "x", "y", "z"))
    order = np.random.default_rng(0).permutation(len(samples))
    shuffled = replace(samples, variables=(renumbered, *numeric[::-1])).take(order)
    assert_allclose(fitted(shuffled), fitted(samples)[order], atol=1e-5)


def test_constant_duplicate_and_two_valued_predictors():
    samples = naive.simulated_samples(4, presences=90)
    first = samples.variables[0].values
    extra = (
        Variable("flat", np.full(len(samples), 7.0)),
        Variable("copy", first),
        Variable("sign", np.where(first > 280, 1.0, -1.0)),
    )
    model = fit_maxent(
        replace(samples, variables=samples.variables + extra), MaxentSettings("lqpht")
    )
    assert [p.name for p in model.predictors] == ["v0", "v1", "v2", "cover", "copy", "sign"]
    assert predict(model, samples.variables + extra, Output(Scale.RAW)).sum() == pytest.approx(1)


def test_classes_alone_without_a_penalty_give_their_observed_ratios():
    samples = naive.simulated_samples(5, presences=200).with_only({"cover"})
    codes = samples.variables[0].values.astype(int)
    ratios = (np.bincount(codes[samples.presence]) / 200) / (np.bincount(codes) / len(codes))
    model = fit_maxent(samples, MaxentSettings(multiplier=0))
    assert_allclose(
        predict(model, samples.variables, Output(Scale.RATIO)), ratios[codes], rtol=1e-5
    )


def test_thresholds_lie_just_under_their_records():
    samples = naive.simulated_samples(6, presences=57)
    model = fit_maxent(samples)
    scores = np.sort(naive.cloglog(model, samples.variables)[samples.presence])
    for rule, score in zip(model.thresholds.values(), scores[[5, 0]]):
        assert 0.989 * score < rule < score
        assert float(f"{rule:.3g}") == rule


@pytest.mark.parametrize("features", ["", "x", "lqz", "linear"])
def test_unknown_feature_classes_are_refused(features):
    with pytest.raises(InputError, match="lqpht"):
        MaxentSettings(features)


def test_a_fit_on_100_000_rows_and_50_predictors_stays_under_a_gigabyte():
    random = np.random.default_rng(0)
    x = random.normal(size=(50, 100_500))
    x[:4, :500] = x[:4, :500] * 0.6 + 1
    samples = Samples(
        tuple(Variable(f"v{i}", v) for i, v in enumerate(x)), np.arange(100_500) < 500
    )
    tracemalloc.start()
    model = fit_maxent(samples)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert model.training.auc > 0.9
    assert peak < 700e6
