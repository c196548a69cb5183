from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nichecast.core.analysis.crossvalidation import cross_validate
from nichecast.core.data.predictors import Variable
from nichecast.core.data.samples import Samples
from nichecast.core.methods.maxent import MaxentSettings, fit_maxent
from nichecast.core.stats import metrics
from nichecast.core.stats.fold_schemes import random_folds, spatial_blocks
from support import naive
from support.landscape import smooth_field

RECIPE = MaxentSettings().recipe()


def placed(samples, seed=0):
    return replace(samples, position=np.random.default_rng(seed).uniform(size=(len(samples), 2)))


@given(st.lists(st.tuples(st.integers(0, 5), st.integers(1, 3)), min_size=4, max_size=30))
def test_weighted_auc_is_the_share_of_winning_pairs(rows):
    scores, weights = np.array(rows).T
    presence = np.arange(len(rows)) < 2
    pairs = naive.auc(*(scores[side].repeat(weights[side]) for side in (presence, ~presence)))
    assert metrics.auc(scores, presence, weights) == pytest.approx(pairs)


@given(st.integers(0, 10**6), st.integers(3, 40))
def test_no_group_straddles_folds(seed, groups):
    samples = placed(naive.simulated_samples(0, presences=120), seed)
    samples = replace(
        samples,
        group=np.where(samples.presence, np.arange(len(samples)) % groups, np.arange(len(samples))),
    )
    for folds in (spatial_blocks(samples), random_folds(samples, seed)):
        by_group = {g: set(folds[:120][samples.group[:120] == g]) for g in range(groups)}
        assert all(len(own) == 1 for own in by_group.values())
        sizes = np.bincount([own.pop() for own in by_group.values()], minlength=4)
        assert np.ptp(sizes) <= 1


def test_scores_are_those_of_refits_without_the_block():
    samples = placed(naive.simulated_samples(1, presences=70))
    blocks, ranks, missed = spatial_blocks(samples), [], []
    for block in range(4):
        model = fit_maxent(samples.take(np.flatnonzero(blocks != block)))
        scores = naive.cloglog(model, samples.variables)
        found, others = (
            scores[(blocks == block) & s] for s in (samples.presence, ~samples.presence)
        )
        ranks += [naive.auc(np.array([score]), others) for score in found]
        missed += list(found < model.default_threshold)

    result = cross_validate(samples, RECIPE)

    assert result.auc.value == pytest.approx(np.mean(ranks))
    assert result.omission.value == pytest.approx(np.mean(missed))
    assert 0.5 < result.auc.low < result.auc.value < result.auc.high < 1
    assert (boyce := result.pooled["boyce"]).low <= boyce.value <= boyce.high
    area, found = result.roc
    assert np.diff(area) @ (found[1:] + found[:-1]) / 2 == pytest.approx(result.auc.value, abs=3e-3)


@pytest.mark.parametrize("records", [12, 60])
def test_noise_scores_a_half_and_its_interval_covers_that(records):
    results = []
    for seed in range(80):
        cells = np.random.default_rng(seed).permutation(40 * 40)[:800]
        fields = [smooth_field(10 * seed + i, (40, 40)).ravel()[cells] for i in range(4)]
        samples = Samples(
            tuple(Variable(f"v{i}", field) for i, field in enumerate(fields)),
            np.arange(800) < records,
            position=np.column_stack(np.divmod(cells, 40)).astype(float),
        )
        results.append(cross_validate(samples, RECIPE).auc)
    assert np.mean([auc.value for auc in results]) == pytest.approx(0.5, abs=0.02)
    assert np.mean([auc.low <= 0.5 <= auc.high for auc in results]) >= 0.88


def test_without_coordinates_the_folds_are_random():
    result = cross_validate(naive.simulated_samples(2), RECIPE)
    assert result.folds.is_spatial is False
    assert [fold.presences for fold in result.by_fold] == [15] * 4


def test_a_block_without_background_gets_a_reason_and_the_rest_finish():
    samples = placed(naive.simulated_samples(3))
    kept = samples.presence | (spatial_blocks(samples) != 2)
    result = cross_validate(samples.take(np.flatnonzero(kept)), RECIPE)
    assert [not fold.scores for fold in result.by_fold] == [False, False, True, False]
    assert result.auc.value > 0.5


def test_a_flat_model_has_no_boyce_index():
    result = cross_validate(
        placed(naive.simulated_samples(4)), MaxentSettings(multiplier=1e3).recipe()
    )
    assert result.auc.value == pytest.approx(0.5)
    assert "boyce" not in result.pooled
