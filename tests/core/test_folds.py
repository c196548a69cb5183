from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_array_equal

from nichecast.core.analysis.crossvalidation import cross_validate
from nichecast.core.data.grid_facts import GridFacts
from nichecast.core.data.predictors import Variable
from nichecast.core.data.samples import Samples
from nichecast.core.messages import InputError
from nichecast.core.methods.maxent import MaxentSettings
from nichecast.core.stats.folds import FoldSettings, Scheme, fold_column, folds_of, make_folds
from nichecast.core.tables.table import Table
from support import naive


def placed(presences=40, seed=0):
    samples = naive.simulated_samples(0, presences, 200)
    return replace(samples, position=np.random.default_rng(seed).uniform(0, 8, (len(samples), 2)))


def with_column(samples, cells):
    return replace(samples, fold=Table("t", {"fold": cells}).classes("fold"))


@given(st.sampled_from(list(Scheme)[:-1]), st.integers(0, 10**6))
def test_every_scheme_keeps_groups_whole_and_survives_the_fold_column(scheme, seed):
    samples = placed(seed=seed)
    samples = replace(samples, group=np.arange(len(samples)) // 2)
    folds = make_folds(samples, FoldSettings(scheme, seed=seed))
    held = np.array(folds.held)
    assert_array_equal(held[:, ::2], held[:, 1::2])
    if scheme is Scheme.HOLD_OUT:
        assert held.sum(axis=1).tolist() == [10] * 20
    else:
        assert (held[:, samples.presence].sum(axis=0) == 1).all()
    unmasked = scheme in (Scheme.GEOGRAPHIC, Scheme.LEAVE_ONE_OUT, Scheme.HOLD_OUT)
    assert (held[:, ~samples.presence].sum(axis=0) == (not unmasked)).all()
    read = folds_of(with_column(samples, fold_column(folds)), 0)
    assert sorted(map(bytes, read.held)) == sorted(map(bytes, folds.held))


def test_geographic_bins_run_west_to_east_with_equal_counts():
    samples = placed()
    folds = make_folds(samples, FoldSettings(Scheme.MASKED, 5))
    east = [samples.position[held, 0] for held in folds.held]
    assert [np.sum(held & samples.presence) for held in folds.held] == [8] * 5
    assert all(west.max() < next_.min() for west, next_ in zip(east, east[1:]))


def test_a_checkerboard_counts_squares_from_the_top_left():
    samples = replace(placed(), grid=GridFacts("", 0, 8, 1, 1, 8, 8))
    column, row = samples.position[:, 0] // 2, (8 - samples.position[:, 1]) // 2
    two, four = (
        make_folds(samples, FoldSettings(Scheme.CHECKERBOARD, n, square=2)) for n in (2, 4)
    )
    assert_array_equal(np.array(fold_column(two), int), 1 + (row + column) % 2)
    assert_array_equal(
        np.array(fold_column(four), int),
        1 + 2 * ((row + column) % 2) + (row // 2 + column // 2) % 2,
    )


@pytest.mark.parametrize(
    ("presences", "has_position", "count", "words"),
    [
        (40, True, 4, "spatial blocks"),
        (9, True, 9, "one for each"),
        (40, False, 4, "random"),
        (15, False, 15, "left out in turn"),
    ],
)
def test_the_default_follows_the_sample_size_and_says_how(presences, has_position, count, words):
    folds = folds_of(
        placed(presences) if has_position else naive.simulated_samples(0, presences), 0
    )
    assert len(folds.held) == count
    assert words in folds.description


@pytest.mark.parametrize("scheme", list(Scheme)[:-1])
def test_a_site_with_both_presences_and_absences_stays_whole(scheme):
    samples = placed(100)
    samples = replace(samples, group=np.arange(300) % 150)
    for held in make_folds(samples, FoldSettings(scheme)).held:
        assert_array_equal(held[:150], held[150:])


@pytest.mark.parametrize("scheme", [Scheme.LEAVE_ONE_OUT, Scheme.HOLD_OUT, Scheme.FIELD])
def test_a_survey_of_noise_scores_a_half_because_its_absences_are_withheld(scheme):
    scores = []
    for seed in range(15):
        values = np.random.default_rng(seed).normal(size=(8, 70))
        variables = tuple(Variable(f"v{i}", v) for i, v in enumerate(values))
        samples = with_column(
            Samples(variables, np.arange(70) < 30, roles=frozenset(["absence"])),
            [1, 2, 3] * 10 + [""] * 40,
        )
        folds = make_folds(samples, FoldSettings(scheme, 6))
        scores.append(
            cross_validate(samples, MaxentSettings("lq", 0.2).recipe(), folds=folds).auc.value
        )
    assert np.mean(scores) == pytest.approx(0.5, abs=0.05)


def test_one_stray_background_row_does_not_become_a_folds_background():
    samples, recipe = naive.simulated_samples(0), MaxentSettings().recipe()
    plain, stray = (
        cross_validate(with_column(samples, [1, 2, 3] * 20 + [cell] + [""] * 499), recipe)
        for cell in ("", 1)
    )
    assert stray.auc.value == pytest.approx(plain.auc.value, abs=0.005)


def test_a_group_in_two_folds_is_refused():
    samples = replace(placed(), group=np.arange(240) // 2)
    with pytest.raises(InputError, match="different folds"):
        folds_of(with_column(samples, [1, 2] * 120), 0)
