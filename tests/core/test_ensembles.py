from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy.optimize import minimize
from scipy.special import expit, logsumexp

from nichecast.core.analysis.crossvalidation import cross_validate
from nichecast.core.data.predictors import Variable
from nichecast.core.data.samples import Samples
from nichecast.core.linear.term_sum import Evaluator
from nichecast.core.messages import SILENT
from nichecast.core.methods import registry
from nichecast.core.methods.ensemble import smooth
from nichecast.core.methods.ensemble.fitting import fit_ensemble
from nichecast.core.methods.ensemble.settings import EnsembleSettings
from nichecast.core.methods.maxent import MaxentSettings, fit_maxent
from nichecast.core.model.design import Design
from nichecast.core.model.lambdas_file import read_lambdas, write_lambdas
from nichecast.core.model.prediction import from_cloglog, predict
from nichecast.core.model.scales import Output, Scale
from nichecast.core.modelfile import load_model, save_model
from support import naive

SAMPLES = naive.simulated_samples(0)
SAMPLES = replace(
    SAMPLES, variables=(*SAMPLES.variables[:3], replace(SAMPLES.variables[3], labels=tuple("1234")))
)
KINDS = ["blend", "subspace", "pairs"]
BLEND = EnsembleSettings("blend")


def test_a_smooth_member_is_the_optimum_of_its_stated_penalty():
    """Written out with both hinges at each knot, which the fit folds into one."""
    samples = SAMPLES.with_only(["v0"])
    design, presence, n = Design.of(samples), samples.presence, samples.size
    terms = smooth.SmoothProblem(design).fit(np.arange(len(samples)), SILENT)
    x = samples.variables[0].values
    z, knots = (
        (x - x.min()) / np.ptp(x),
        [(t.low - x.min()) / np.ptp(x) for t, _ in terms if t.kind == "hinge"],
    )
    seen = z[presence]
    shares = (1 + (seen - seen.mean()) ** 2 / (seen.var() + z.var() / n)) ** (-1 / (1 + n / 100))
    shares /= shares.sum()
    hinges = np.array(
        [
            z,
            *(np.maximum(z - k, 0) / (1 - k) for k in knots),
            *(np.maximum(k - z, 0) / k for k in knots),
        ]
    )
    covariance = np.cov(hinges[:, presence], aweights=shares, ddof=0)
    ridge = np.diag(250 / n * (covariance.diagonal() + 0.25 / n)) + 5 / np.sqrt(n) * covariance
    square = (z - shares @ seen) ** 2
    spread = (np.cov(square[presence], aweights=shares, ddof=0) + (2 * z.var() / n) ** 2) / n
    weights = np.append(shares * 0.01 * len(x), np.ones(len(x) - n))

    def objective(theta):
        link = theta[1:] @ hinges + theta[0] * square
        penalty = (
            theta[1:] @ ridge @ theta[1:] / 2
            - 4 * np.sqrt(spread) * theta[0]
            + 5 * spread * theta[0] ** 2
        )
        return logsumexp(link, b=weights) - shares @ link[presence] + penalty

    bounds = [(None, 0)] + [(None, None)] * len(hinges)
    best = minimize(objective, np.zeros(1 + len(hinges)), bounds=bounds, tol=1e-14).x
    ours, theirs = (
        Evaluator(design.predictors, terms)(design.columns, len(x)),
        best[1:] @ hinges + best[0] * square,
    )
    assert len(knots) >= 4
    assert best[0] < 0
    assert_allclose(ours - ours.mean(), theirs - theirs.mean(), atol=5e-3)


@pytest.mark.parametrize("kind", KINDS)
def test_every_scale_is_normalised_and_ranks_alike(kind, tmp_path):
    save_model(fit_ensemble(SAMPLES, EnsembleSettings(kind)), tmp_path / "m.json")
    model = load_model(tmp_path / "m.json")
    output = predict(model, SAMPLES.variables)
    assert predict(model, SAMPLES.variables, Output(Scale.RAW)).sum() == pytest.approx(1)
    for scale in Scale:
        assert_allclose(
            from_cloglog(model, output, Output(scale)),
            predict(model, SAMPLES.variables, Output(scale)),
            atol=1e-6,
        )
    assert np.mean(
        output[SAMPLES.presence] < model.thresholds["tenth_percentile_training_presence"]
    ) == pytest.approx(0.1, abs=0.02)
    assert model.training.auc == pytest.approx(
        naive.auc(output[SAMPLES.presence], output[~SAMPLES.presence])
    )


@pytest.mark.parametrize(("kind", "count"), [("blend", 4), ("subspace", 12)])
def test_the_model_is_the_mean_of_its_members_links_and_maxent_can_read_it(kind, count):
    model = fit_ensemble(SAMPLES, EnsembleSettings(kind))
    links = [naive.link(member, SAMPLES.variables) for member in model.spread_models]
    assert len(links) == count
    assert_allclose(naive.link(model, SAMPLES.variables), np.mean(links, axis=0), atol=1e-9)
    assert_allclose(
        predict(read_lambdas(write_lambdas(model), ""), SAMPLES.variables),
        predict(model, SAMPLES.variables),
        atol=1e-9,
    )


def test_the_blend_is_three_smooth_members_that_each_lack_a_third_and_a_lasso(monkeypatch):
    samples = naive.simulated_samples(3, 61, 4000)
    records = set(np.flatnonzero(samples.presence))
    fit, seen = smooth.SmoothProblem.fit, []

    def spy(problem, rows, progress):
        seen.append(set(rows))
        return fit(problem, rows, progress)

    monkeypatch.setattr(smooth.SmoothProblem, "fit", spy)
    model = fit_ensemble(samples, BLEND)
    lacking = [records - rows for rows in seen]
    assert sorted(map(len, lacking)) == [20, 20, 21]
    assert set.union(*lacking) == records
    assert [len(rows - records) for rows in seen] == [3000] * 3
    assert set.union(*seen) == set(range(len(samples)))
    assert [member.weight for member in model.members] == [1] * 4


def test_the_last_member_of_the_blend_is_plain_maxent():
    lasso = predict(
        fit_ensemble(SAMPLES, BLEND).spread_models[-1], SAMPLES.variables, Output(Scale.RAW)
    )
    plain = predict(fit_maxent(SAMPLES), SAMPLES.variables, Output(Scale.RAW))
    assert_allclose(lasso / lasso.sum(), plain, rtol=1e-3)


@pytest.mark.parametrize(
    ("records", "released"),
    [
        (12, [0.93871, 0.13734, 0.46008, 0.17288, 0.40487, 0.62165, 0.03447, 0.43355, 0.48187]),
        (150, [0.84512, 0.12479, 0.64976, 0.04028, 0.87471, 0.09281, 0.52831, 0.77419, 0.00237]),
    ],
)
def test_the_blend_predicts_as_it_did_in_0_3_0(records, released):
    samples = naive.simulated_samples(7, records, 4000, numeric=4, classes=3)
    model = registry.fit(samples, registry.method_named("blend").recipe())
    assert_allclose(predict(model, samples.variables)[::500], released, atol=1e-4)


@pytest.mark.parametrize("weighting", ["somers", "auc", "tss", "boyce"])
def test_pairs_are_plain_fits_and_those_of_noise_weigh_least(weighting):
    model = fit_ensemble(SAMPLES, EnsembleSettings("pairs", weighting))
    fits = {
        pair: predict(
            fit_maxent(SAMPLES.with_only(pair), MaxentSettings("lqh", 0.5)), SAMPLES.variables
        )
        for pair in combinations([v.name for v in SAMPLES.variables], 2)
    }
    weights = {}
    for member in model.spread_models:
        own = predict(member, SAMPLES.variables)
        pair = min(fits, key=lambda pair, own=own: abs(fits[pair] - own).max())
        weights[pair] = member.members[0].weight
    expected = np.average([fits[pair] for pair in weights], 0, list(weights.values()))
    assert_allclose(predict(model, SAMPLES.variables), expected, atol=1e-4)
    assert weights["v0", "v2"] > weights.get(("v1", "cover"), 0)


@pytest.mark.parametrize("kind", KINDS)
def test_on_noise_the_score_is_chance(kind):
    scores = []
    for seed in range(15):
        x = np.random.default_rng(seed).normal(size=(4, 330))
        samples = Samples(tuple(map(Variable, "abcd", x)), np.arange(330) < 30)
        scores.append(cross_validate(samples, EnsembleSettings(kind).recipe()).auc.value)
    assert np.mean(scores) == pytest.approx(0.5, abs=0.045)


def test_with_few_records_the_default_beats_plain_maxent():
    test, gains = naive.simulated_samples(99, 2000, 3000, numeric=8), []
    for seed in range(12):
        samples = naive.simulated_samples(seed, 15, 2000, numeric=8)
        scores = [predict(fit(samples), test.variables) for fit in (fit_maxent, fit_ensemble)]
        gains.append(np.diff([naive.auc(s[test.presence], s[~test.presence]) for s in scores]))
    assert np.mean(gains) > 0.005


@pytest.mark.parametrize("kind", KINDS)
def test_a_survey_gives_probabilities(kind):
    random = np.random.default_rng(0)
    x = random.uniform(-2, 2, (2, 1000))
    truth = expit(1.5 * x[0] - x[1] - 1)
    survey = Samples(tuple(map(Variable, "ab", x)), random.uniform(size=1000) < truth)
    probability = predict(
        fit_ensemble(survey, EnsembleSettings(kind, discriminative=True)), survey.variables
    )
    assert probability.mean() == pytest.approx(survey.presence.mean(), abs=1e-4)
    assert abs(probability - truth).mean() < (0.15 if kind == "subspace" else 0.05)


@given(
    st.integers(0, 9999),
    st.integers(1, 12),
    st.sampled_from(KINDS),
    st.sampled_from([0, 300.0, 1e7]),
)
def test_any_small_sample_and_any_origin_give_a_sound_model(seed, records, kind, origin):
    samples = naive.simulated_samples(seed, records, 80, numeric=1 + seed % 2, classes=seed % 4)
    first = samples.variables[0]
    samples = replace(
        samples, variables=(replace(first, values=first.values + origin), *samples.variables[1:])
    )
    model = fit_ensemble(samples, EnsembleSettings(kind), seed)
    assert predict(model, samples.variables, Output(Scale.RATIO)).mean() == pytest.approx(
        1, abs=1e-4
    )
    assert model == fit_ensemble(samples, EnsembleSettings(kind), seed)
