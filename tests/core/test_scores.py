from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import spearmanr

from nichecast.core.analysis.crossvalidation import cross_validate
from nichecast.core.analysis.importance import contributions, jackknife
from nichecast.core.data.predictors import Variable
from nichecast.core.data.samples import Samples
from nichecast.core.methods.maxent import MaxentSettings, fit_maxent
from nichecast.core.model.prediction import from_cloglog, predict
from nichecast.core.model.replicates import with_replicates
from nichecast.core.model.scales import Output, Scale
from nichecast.core.scoring.independent import evaluate
from nichecast.core.stats import metrics
from nichecast.core.stats.folds import FoldSettings, Scheme, make_folds
from nichecast.core.stats.metrics import BoyceWindows, Distribution
from nichecast.core.stats.thresholds import Cuts
from nichecast.core.tables.table import Table
from support import naive

SAMPLES = naive.simulated_samples(0, presences=80)
MODEL = fit_maxent(SAMPLES)


def tss_and_kappa(suitable, presence):
    agreement = np.mean(suitable == presence)
    chance = suitable.mean() * presence.mean() + (1 - suitable.mean()) * (1 - presence.mean())
    return suitable[presence].mean() - suitable[~presence].mean(), (agreement - chance) / (
        1 - chance
    )


@given(st.lists(st.integers(0, 9), min_size=8, max_size=40))
def test_the_best_thresholds_by_brute_force(values):
    scores, presence = np.array(values, float), np.arange(len(values)) % 3 == 0
    cuts = Cuts(scores, presence, np.ones(len(scores)))
    table = np.array(
        [tss_and_kappa(scores >= value, presence) for value in np.unique(scores)]
    ).round(9)
    rules = cuts.by_agreement()
    assert [rules["max_tss"], rules["max_kappa"]] == np.unique(scores)[
        table.argmax(axis=0)
    ].tolist()
    assert cuts.confusion.auc == pytest.approx(naive.auc(scores[presence], scores[~presence]))


@pytest.mark.parametrize("scale", list(Scale))
def test_a_threshold_converts_to_every_scale(scale):
    output = Output(scale, tau=0.3)
    converted = from_cloglog(MODEL, predict(MODEL, SAMPLES.variables), output)
    assert converted == pytest.approx(predict(MODEL, SAMPLES.variables, output), rel=1e-7)


@pytest.mark.parametrize("scheme", [Scheme.RANDOM, Scheme.HOLD_OUT])
def test_a_folds_scores_follow_their_definitions(scheme):
    folds, presence = make_folds(SAMPLES, FoldSettings(scheme, 3)), SAMPLES.presence
    held = folds.held[0]
    model = fit_maxent(SAMPLES.take(np.flatnonzero(~held)))
    scores, ratio = (
        predict(model, SAMPLES.variables),
        predict(model, SAMPLES.variables, Output(Scale.RATIO)),
    )
    tested = held if scheme is Scheme.RANDOM else held | ~presence

    found = cross_validate(SAMPLES, MODEL.recipe, folds=folds).by_fold[0].scores

    auc, seen = (
        naive.auc(scores[held & presence], scores[tested & ~presence]),
        scores[~held & presence],
    )
    assert found["test_auc"] == pytest.approx(auc)
    assert found["whole_area_auc"] == pytest.approx(
        naive.auc(scores[held & presence], scores[~presence])
    )
    assert found["auc_difference"] == pytest.approx(
        naive.auc(seen, scores[~held & ~presence]) - auc
    )
    assert found["omission_minimum"] == np.mean(
        scores[held & presence] < model.thresholds["minimum_training_presence"]
    )
    level = ratio[held].mean() if scheme is Scheme.RANDOM else 1
    assert found["exp_gain"] == pytest.approx(np.exp(np.log(ratio[held & presence] / level).mean()))
    assert found["tss"] == pytest.approx(
        tss_and_kappa(scores[tested] >= model.thresholds["max_tss"], presence[tested])[0]
    )
    if scheme is Scheme.RANDOM:
        assert found["kappa"] == pytest.approx(
            tss_and_kappa(scores[held] >= model.thresholds["max_kappa"], presence[held])[1]
        )


def test_a_fold_with_no_record_gets_a_row_and_blanks_always_train():
    cells = ["a"] * 30 + ["b"] * 30 + [""] * 20 + ["a", "b", "c", ""] * 125
    table = (
        cross_validate(replace(SAMPLES, fold=Table("t", {"f": cells}).classes("f")), MODEL.recipe)
        .table()
        .columns
    )
    assert table["fold"] == ["a", "b", "c", "pooled", "pooled low", "pooled high"]
    assert table["presences"].tolist()[:4] == [30, 30, 0, 60]
    assert table["note"][2] == "The fold has no record."
    assert table["test_auc"][3] == pytest.approx(table["test_auc"][:2].mean())


def test_boyce_windows_of_a_set_width_step_and_cut_off():
    available = np.random.default_rng(0).uniform(size=2000)
    found = np.sqrt(np.random.default_rng(1).uniform(size=60))
    windows = BoyceWindows(0.1, 0.25, 0.85)
    centres, ratios = metrics.predicted_to_expected(
        Distribution(found), Distribution(available), windows
    )
    expected = [
        np.mean(abs(found - c) <= 0.05) / np.mean(abs(available - c) <= 0.05) for c in centres
    ]
    assert centres == pytest.approx([0.05, 0.3, 0.55, 0.8])
    assert ratios == pytest.approx(expected)
    assert metrics.boyce(Distribution(found), Distribution(available), windows) == pytest.approx(
        spearmanr(centres, ratios)[0]
    )


def test_a_survey_is_scored_at_a_given_threshold():
    random = np.random.default_rng(0)
    chance = random.uniform(size=600)
    presence = random.uniform(size=600) < chance
    result = evaluate(chance, Samples((), presence), 0.4, True)
    values = {name: estimate.value for name, estimate in result.scores.items()}
    assert (values["tss"], values["kappa"]) == pytest.approx(tss_and_kappa(chance >= 0.4, presence))
    assert values["test_auc"] == pytest.approx(naive.auc(chance[presence], chance[~presence]))
    assert (result.confusion.hits, values["accuracy"]) == (
        np.sum(presence & (chance >= 0.4)),
        np.mean(presence == (chance >= 0.4)),
    )
    assert sum(share.low <= mean <= share.high for mean, share in result.calibration) >= 9


def test_a_threshold_maximised_on_noise_flatters_no_score():
    noise = (np.random.default_rng(seed).uniform(size=40) for seed in range(40))
    results = [
        evaluate(scores, Samples((), np.arange(40) < 15), "max_tss", True) for scores in noise
    ]
    assert np.mean([result.scores["tss"].value for result in results]) == pytest.approx(0, abs=0.08)


def test_contributions_of_independent_predictors_are_their_own_gains():
    a, b = (axis.ravel() for axis in np.meshgrid(np.linspace(0, 1, 12), np.linspace(0, 1, 12)))
    weights = np.exp(3 * a + b)
    samples = Samples(
        (Variable("a", np.tile(a, 2)), Variable("b", np.tile(b, 2))),
        np.arange(288) < 144,
        np.append(weights, np.ones(144)),
    )
    samples = samples.take(np.append(np.arange(144), np.tile(np.arange(144, 288), 200)))
    model = fit_maxent(samples, MaxentSettings("l", 0))
    gains = [
        fit_maxent(samples.with_only({name}), MaxentSettings("l", 0)).training.gain for name in "ab"
    ]
    assert contributions(model, samples)["a"] == pytest.approx(100 * gains[0] / sum(gains), abs=0.1)


def test_the_jackknife_refits_without_and_with_only_each_predictor():
    results = jackknife(MODEL, SAMPLES, 0)
    without = SAMPLES.with_only({"v1", "v2", "cover"})
    assert results["v0"]["gain_without"] == fit_maxent(without).training.regularised_gain
    assert (
        results["v0"]["test_auc_alone"]
        == cross_validate(SAMPLES.with_only({"v0"}), MODEL.recipe).auc.value
    )
    assert results["v1"]["gain_alone"] < 0.1 < results["v0"]["gain_alone"] < results[""]["gain_all"]


def test_replicates_share_one_scale_and_move_no_prediction():
    fits = cross_validate(SAMPLES, MODEL.recipe).models
    model = with_replicates(MODEL, fits, SAMPLES)
    assert predict(model, SAMPLES.variables).tolist() == predict(MODEL, SAMPLES.variables).tolist()
    for fit, replicate in zip(fits, model.replicates):
        raw = predict(fit, SAMPLES.variables, Output(Scale.RAW))
        assert predict(replicate, SAMPLES.variables, Output(Scale.RAW)) == pytest.approx(
            raw / raw.sum()
        )


def test_every_route_to_the_auc_agrees_under_ties_and_weights():
    random = np.random.default_rng(0)
    scores = random.integers(0, 9, 200).astype(float)
    presence = random.uniform(size=200) < scores / 12
    weights = random.uniform(0.2, 3, 200)
    wins = (np.sign(scores[presence, None] - scores[~presence]) + 1) / 2
    expected = np.average(wins, weights=np.outer(weights[presence], weights[~presence]))
    placed = metrics.placements(scores, presence, weights)
    found = [np.average(placed[side], weights=weights[side]) for side in (presence, ~presence)]
    found += [metrics.auc(scores, presence, weights), Cuts(scores, presence, weights).confusion.auc]
    assert found == pytest.approx([expected] * 4)
