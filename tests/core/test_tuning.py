import numpy as np
import pytest
from numpy.testing import assert_allclose

from nichecast.core.analysis.crossvalidation import cross_validate
from nichecast.core.data.predictors import Variable
from nichecast.core.data.samples import Samples
from nichecast.core.methods.maxent import MaxentSettings, fit_maxent
from nichecast.core.methods.tuned_maxent import Criterion, Trial, TuningSettings, choose
from nichecast.core.model.prediction import predict
from nichecast.core.stats.folds import FoldSettings, Scheme, make_folds
from nichecast.workflows.fitting import tune_model
from support import naive
from support.landscape import smooth_field

SMALL = {"feature_sets": ("l", "lqh"), "multipliers": (0.25, 1, 4)}


def on_landscape(seed, chance, records, background=700):
    """Draw records by a chance that depends on the layers and the position."""
    random = np.random.default_rng(seed)
    fields = np.array([smooth_field(10 * seed + i, (60, 60), 4).ravel() for i in range(6)], float)
    position = np.column_stack(np.divmod(np.arange(3600), 60)).astype(float)
    weights = chance(fields, position, random)
    found = random.choice(3600, records, False, weights / weights.sum())
    rows = np.append(found, random.permutation(np.setdiff1d(np.arange(3600), found))[:background])
    variables = tuple(Variable(f"v{i}", field[rows]) for i, field in enumerate(fields))
    return Samples(variables, np.arange(len(rows)) < records, position=position[rows])


def test_each_trial_is_the_cross_validation_of_its_setting_and_the_winner_is_refitted():
    samples = on_landscape(0, lambda fields, *_: np.exp(fields[0]), 60)
    tuned = tune_model(samples, TuningSettings(**SMALL, criterion="auc"), 0)
    for trial in tuned.trials:
        alone = cross_validate(samples, trial.settings.recipe()).pooled
        for name in ("test_auc", "auc_difference", "omission_10", "boyce"):
            assert trial.scores[name] == pytest.approx(
                alone[name].value, abs=0.02 if name == "boyce" else 2e-3
            )
    best = max(tuned.trials, key=lambda trial: trial.scores["test_auc"]).settings
    assert_allclose(
        predict(tuned.model, samples.variables),
        predict(fit_maxent(samples, best), samples.variables),
    )


def test_the_nested_score_is_that_of_tuning_afresh_in_each_fold():
    samples = on_landscape(1, lambda fields, *_: np.exp(fields[0]), 60)
    tuned = tune_model(samples, TuningSettings(**SMALL), 0)
    assert tuned.validation.auc.value == pytest.approx(
        cross_validate(samples, tuned.model.recipe).auc.value
    )


def test_on_noise_the_choosing_inflates_no_score():
    settings, scores = TuningSettings(**SMALL, criterion="auc"), []
    for seed in range(40):
        samples = on_landscape(seed, lambda fields, *_: np.ones(3600), 30, 300)
        tuned = tune_model(samples, settings, 0)
        best = max(trial.scores["test_auc"] for trial in tuned.trials)
        scores.append(
            (
                tuned.validation.auc.value,
                cross_validate(samples, tuned.model.recipe).auc.value,
                best,
            )
        )
    nested, refitted, best = np.mean(scores, axis=0)
    assert (nested, refitted) == pytest.approx((0.5, 0.5), abs=0.025)
    assert best > 0.53  # The score that did the choosing is inflated.


@pytest.mark.parametrize(("town_count", "spread"), [(30, 1.5), (12, 6)], ids=["villages", "cities"])
def test_the_papers_finding_on_biased_records(town_count, spread):
    """Random folds flatter, masked ones do not, and a higher multiplier cuts omission."""

    def biased(fields, position, random):
        towns = random.uniform(0, 60, (town_count, 2))
        near = np.exp(-((position[:, None] - towns) ** 2).sum(axis=2) / spread).sum(axis=1)
        return np.exp(fields[0]) * (near + 0.002)

    results = []
    for seed in range(12):
        samples = on_landscape(seed, biased, 120)
        survey = on_landscape(seed, lambda fields, *_: np.exp(fields[0]), 300)
        scores = predict(fit_maxent(samples), survey.variables)

        def tested(scheme, multiplier, samples=samples):
            folds = make_folds(samples, FoldSettings(scheme))
            return cross_validate(
                samples, MaxentSettings(multiplier=multiplier).recipe(), folds=folds
            )

        aucs = [tested(scheme, 1).auc.value for scheme in (Scheme.RANDOM, Scheme.MASKED)]
        omissions = [
            tested(Scheme.MASKED, multiplier).pooled["omission_10"].value
            for multiplier in (0.25, 6)
        ]
        results.append(
            [naive.auc(scores[survey.presence], scores[~survey.presence]), *aucs, *omissions]
        )
    truth, random, masked, loose, strict = np.mean(results, axis=0)
    assert random > truth + 0.1
    assert strict < loose - 0.1
    # Equal-count bins cut through large clusters, and then some flattery remains.
    assert abs(masked - truth) < (0.05 if town_count == 30 else (random - truth) / 2)


def test_the_papers_rule():
    def trial(multiplier, auc, difference, omission):
        scores = {"test_auc": auc, "auc_difference": difference, "omission_10": omission}
        return Trial(MaxentSettings("lq", multiplier), scores)

    trials = [
        trial(0.5, 0.82, 0.10, 0.30),  # The best AUC, but it omits too much.
        trial(1, 0.80, 0.08, 0.11),  # It overfits more.
        trial(2, 0.79, 0.02, 0.11),
        trial(4, 0.792, 0.01, 0.10),  # As good, so the lower multiplier wins.
        trial(10, 0.5, 0.0, 0.0),  # It omits nothing, because it says nothing.
        Trial(MaxentSettings("lq", 0), note="failed"),
    ]
    assert choose(trials, Criterion.OMISSION).settings.multiplier == 2
    assert choose(trials, Criterion.AUC).settings.multiplier == 0.5


def test_aicc_follows_its_formula_and_is_undefined_for_too_many_terms():
    samples = on_landscape(2, lambda fields, *_: np.exp(fields[0]), 15)
    tuned = tune_model(samples, TuningSettings(("l", "lqh"), (0.02, 1), "aicc"), 0)
    model = fit_maxent(samples, MaxentSettings("l", 1))
    terms, raw = (
        len(model.terms),
        naive.link(model, samples.variables) - model.members[0].normaliser,
    )
    expected = 2 * terms - 2 * raw[samples.presence].sum() + 2 * terms * (terms + 1) / (14 - terms)
    assert tuned.trials[1].scores["aicc"] == pytest.approx(expected, abs=1e-3)
    assert "aicc" not in tuned.trials[2].scores
    assert "too many terms" in tuned.trials[2].note
