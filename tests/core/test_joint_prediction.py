from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy import optimize, special, stats

from nichecast.core.data.predictors import Variable
from nichecast.core.joint import scores
from nichecast.core.joint.evaluation import cross_validate_joint
from nichecast.core.joint.fitting import JointSettings, fit_joint
from nichecast.core.joint.orthants import normal_cdf
from nichecast.core.joint.prediction import JointScorer, Question
from nichecast.core.joint.read_survey import site_folds
from nichecast.core.tables.table import Table
from nichecast.workflows.mapping.joint import Constants, parse_question
from nichecast.workflows.mapping.joint_sites import known_signs, predict_at_sites
from support.communities import model_of, simulated_community
from support.shared import community_of, needs_shared


def answer(model, wanted, known={}, **question):  # noqa: B006
    scorer = JointScorer(model, Question(wanted, list(known), **question))
    return scorer({"x": np.zeros(1)}, np.array([list(known.values())]), np.zeros(1, int))


def random_model(seed, species):
    random = np.random.default_rng(seed)
    root = np.tril(random.normal(size=(species, species))) + 2 * np.eye(species)
    root /= np.linalg.norm(root, axis=1, keepdims=True)
    means = random.normal(0, 0.7, species)
    return model_of(means, root), means, root @ root.T


def orthant(means, correlation, states):
    own, signs = list(states), np.array(list(states.values()))
    return stats.multivariate_normal(
        cov=correlation[np.ix_(own, own)] * np.outer(signs, signs)
    ).cdf(signs * means[own])


def test_figure_1_of_the_paper():
    model = model_of([0.5, -1], np.linalg.cholesky([[1, 0.75], [0.75, 1]]))
    assert_allclose(answer(model, [0, 1]).probabilities[:, 0], [0.69146, 0.15866], atol=1e-5)
    assert answer(model, [0], assemblage={0: 1, 1: 1}).assemblage[0, 0] == pytest.approx(
        0.15690, abs=2e-5
    )
    assert answer(model, [1], {0: 1}).probabilities[0, 0] == pytest.approx(0.22692, abs=5e-5)


def test_the_fast_normal_probability():
    x = np.linspace(-40, 40, 100_001)
    assert_allclose(normal_cdf(x.astype(np.float32)), special.ndtr(x), atol=1e-6)


@given(st.integers(0, 999), st.integers(2, 4))
def test_assemblages_have_scipys_probabilities_and_sum_to_one(seed, species):
    model, means, correlation = random_model(seed, species)
    states = [dict(enumerate(signs)) for signs in product([1, -1], repeat=species)]
    probabilities = [answer(model, [0], assemblage=each).assemblage[0, 0] for each in states]
    assert sum(probabilities) == pytest.approx(1, abs=1e-9)
    assert_allclose(
        probabilities, [orthant(means, correlation, each) for each in states], atol=2e-3
    )


@pytest.mark.parametrize("correlation", [-0.97, 0.8, 0.85, 0.9, 0.97, 0.99])
def test_species_that_follow_each_other_closely(correlation):
    matrix = np.array([[1, correlation], [correlation, 1]])
    for means in np.random.default_rng(0).normal(0, 0.8, (12, 2)):
        model = model_of(means, np.linalg.cholesky(matrix))
        both = orthant(means, matrix, {0: 1, 1: 1})
        found = answer(model, [0], assemblage={0: 1, 1: 1}).assemblage[0, 0]
        assert found == pytest.approx(both, abs=2e-3)
        found = answer(model, [1], {0: 1}).probabilities[0, 0]
        assert found == pytest.approx(both / special.ndtr(means[0]), abs=3e-3)


@pytest.mark.parametrize("known", [{1: 1}, {1: -1, 3: 1}, {1: 1, 2: -1, 3: 1}])
def test_conditional_predictions_are_ratios_of_orthants_and_simulations_match(known):
    model, means, correlation = random_model(5, 5)
    found = answer(
        model, [0, 4], known, assemblage={0: 1, 4: -1}, simulations=10_000, has_richness=True
    )
    given_chance = orthant(means, correlation, known)
    alone = [orthant(means, correlation, {**known, n: 1}) / given_chance for n in (0, 4)]
    together = orthant(means, correlation, {**known, 0: 1, 4: -1}) / given_chance
    drawn = found.communities.reshape(-1, 2)
    assert_allclose(found.probabilities[:, 0], alone, atol=2e-3)
    assert found.assemblage[0, 0] == pytest.approx(together, abs=6e-3)
    assert_allclose(drawn.mean(axis=0), alone, atol=0.018)
    assert np.mean(drawn[:, 0] & ~drawn[:, 1]) == pytest.approx(together, abs=0.018)
    assert_allclose(found.richness[:, 0], [sum(alone), drawn.sum(axis=1).std()], atol=0.04)


def test_a_species_own_value_is_never_used_and_a_blank_says_nothing():
    model = random_model(2, 3)[0]
    expected = answer(model, [0], {1: 1}).probabilities[0, 0]
    for known in ({0: 1, 1: 1}, {0: -1, 1: 1}, {2: 0, 1: 1}):
        assert answer(model, [0], known).probabilities[0, 0] == pytest.approx(expected, abs=1e-3)
    assert answer(model, [0, 1], {0: 1, 1: 1}).probabilities[0, 0] == pytest.approx(
        expected, abs=1e-6
    )


def test_many_known_species_of_a_factor_model_against_quadrature():
    random = np.random.default_rng(0)
    means, loadings = random.normal(size=60), random.uniform(-0.5, 0.5, (60, 3))
    spread = np.sqrt(1 - np.square(loadings).sum(axis=1))
    signs = np.sign(
        means + loadings @ random.normal(size=3) + spread * random.normal(size=60)
    ).astype(int)
    grid = np.array(list(product(np.linspace(-4, 4, 33), repeat=3)))
    limits = (means + grid @ loadings.T) / spread
    weights = (
        stats.norm.pdf(grid).prod(axis=1) * special.ndtr(signs * limits)[:, 1:].prod(axis=1) / 64
    )
    model, known = model_of(means, loadings), dict(list(enumerate(signs))[1:])
    assert answer(model, [0], known).probabilities[0, 0] == pytest.approx(
        weights @ special.ndtr(limits[:, 0]) / weights.sum(), abs=4e-3
    )
    assert answer(model, [0], assemblage=known).assemblage[0, 0] == pytest.approx(
        weights.sum(), rel=0.03
    )


def test_metrics_by_species_against_their_definitions():
    found, probabilities = (
        np.array([True, True, False, False, False]),
        np.array([0.9, 0.4, 0.5, 0.2, 0.1]),
    )
    ours = {
        **scores.threshold_free(found, probabilities),
        **scores.from_confusion(found, probabilities),
    }
    tp, fn, fp, tn = 1.3, 0.7, 0.8, 2.2
    chance = ((tp + fp) * (tp + fn) + (tn + fn) * (tn + fp)) / 25
    expected = {
        **{"auc": 5 / 6, "bias": -0.02, "sse": 0.67, "mse": 0.134, "rmse": 0.134**0.5},
        **{
            "pearson": stats.pearsonr(found, probabilities)[0],
            "r2": stats.pearsonr(found, probabilities)[0] ** 2,
        },
        **{"spearman": stats.spearmanr(found, probabilities)[0], "kendall": 4 / np.sqrt(60)},
        **{
            "tpr": 0.65,
            "fnr": 0.35,
            "tnr": tn / 3,
            "fpr": fp / 3,
            "plr": 0.65 * 3 / fp,
            "nlr": 0.35 * 3 / tn,
        },
        **{
            "dor": tp * tn / fp / fn,
            "ppv": tp / 2.1,
            "fdr": fp / 2.1,
            "npv": tn / 2.9,
            "for": fn / 2.9,
        },
        **{
            "f1": 2.6 / 4.1,
            "accuracy": 0.7,
            "tss": 0.65 + tn / 3 - 1,
            "kappa": (0.7 - chance) / (1 - chance),
        },
        "log_likelihood": np.log(0.9 * 0.4 * 0.5 * 0.8 * 0.9),
    }
    assert ours == pytest.approx(expected)
    assert len(expected) + len(scores.BY_SITE) == 35


def test_dissimilarities_against_their_definitions():
    ours = scores.dissimilarities(
        np.array([5, 0, 0, 2]), np.array([4, 0, 3, 6]), np.array([2, 0, 0, 2]), np.array(10)
    )
    theta = optimize.brentq(lambda t: np.exp(5 * t) + np.exp(4 * t) - 1 - np.exp(7 * t), 1e-6, 1)
    tail = sum(special.comb(5, k) * special.comb(5, 4 - k) for k in (2, 3, 4)) / special.comb(10, 4)
    expected = [5 / 9, 5 / 7, 5 / 7, 0.5, 5 / 7, 0.55, 1 - theta / np.log(2), tail]
    assert_allclose([values[0] for values in ours.values()], expected)
    assert_allclose(ours["mountford"][1:], [0, 1, 0])
    assert_allclose(ours["kulczynski"][1:3], [0, 1])


def test_correlation_helps_only_the_kinds_that_use_it():
    community = simulated_community(2, 600)
    model = fit_joint(community, JointSettings(effective_size=30)).model
    result = cross_validate_joint(
        model, community, site_folds(community.sites, 3, False, 0)[0], [0], 0
    )
    auc = {kind: own["auc"] for kind, own in result.by_species.items()}
    assert_allclose(auc["marginal"][:3], auc["separate"][:3], atol=0.01)
    assert auc["conditional marginal"][1] > auc["marginal"][1] + 0.04
    assert np.isnan(auc["conditional marginal"][0])
    logs = [
        result.by_site[kind]["joint_log_likelihood"].mean()
        for kind in ("separate", "joint", "conditional joint")
    ]
    assert logs == sorted(logs)


@needs_shared
def test_the_frogs_have_the_checked_aucs():
    frogs = community_of("frogs")
    model = fit_joint(frogs, JointSettings(squares=False, effective_size=30)).model
    result = cross_validate_joint(model, frogs, site_folds(frogs.sites, 5, False, 0)[0], [5], 0)
    assert_allclose(
        result.by_species["marginal"]["auc"][:7],
        [0.96, 0.84, 0.74, 0.94, 0.90, 0.62, 0.83],
        atol=0.06,
    )
    assert result.mean_auc("conditional marginal") > result.mean_auc("marginal") + 0.01


def test_sites_are_predicted_from_plain_values_and_one_with_a_gap_is_blank():
    model, *_ = random_model(0, 3)
    constants = Constants()
    question, _ = parse_question(model, constants, known=[model.species[0]])
    table = Table("sites", {model.species[0]: ["1", "1", "0"]})
    signs = known_signs(model, question, table, constants, {})
    x = Variable("x", np.array([0, np.nan, 0]))

    found = predict_at_sites(model, replace(question, simulations=2), [x], signs)

    present, absent = (answer(model, [1], {0: sign}).probabilities[0, 0] for sign in (1, -1))
    assert_allclose(found.columns[f"p_{model.species[1]}"], [present, np.nan, absent], atol=1e-6)
    assert list(found.communities.columns["row"]) == [1, 1, 3, 3]
    assert found.notes == ["1 rows lack a predictor, and get no prediction."]
