"""Discriminative fits, calibration and comparison."""

from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.optimize import minimize
from scipy.special import expit
from scipy.stats import chi2

from nichecast.core.analysis.comparison import compare
from nichecast.core.analysis.crossvalidation import cross_validate
from nichecast.core.data.predictors import Variable
from nichecast.core.data.samples import Samples
from nichecast.core.linear.term_sum import term_values
from nichecast.core.messages import InputError
from nichecast.core.methods.maxent import MaxentSettings, fit_maxent
from nichecast.core.methods.selection.procedure import select
from nichecast.core.methods.selection.settings import SelectionSettings
from nichecast.core.model.prediction import encode, from_cloglog, predict
from nichecast.core.model.replicates import with_replicates
from nichecast.core.model.scales import Output, Scale
from nichecast.core.modelfile import load_model, save_model
from nichecast.core.scoring.calibration import calibrate
from nichecast.reports.models.comparison import comparison_verdict
from nichecast.workflows.fitting import fit_model
from support import naive


def truth(x):
    return expit(2 * x[0] - x[1] - 1.5)


def survey_of(seed, sites=600):
    random = np.random.default_rng(seed)
    x = random.uniform(-2, 2, (3, sites))
    presence = random.uniform(size=sites) < truth(x)
    return Samples(tuple(map(Variable, "abc", x)), presence, roles=frozenset(["absence"]))


def records_of(seed):
    survey = survey_of(seed, 3000)
    found = np.flatnonzero(survey.presence)[:150]
    samples = survey.take(np.append(found, np.arange(1000, 3000)))
    return replace(samples, presence=np.arange(2150) < 150, roles=frozenset())


def fitted(samples, *terms, **others):
    return select(samples, SelectionSettings(terms=terms, **others)).model


def regression(columns, presence, weights=1):
    design = np.column_stack([np.ones(len(presence)), *columns])
    best = minimize(
        lambda beta: np.sum(
            weights * (np.logaddexp(0, design @ beta) - presence * (design @ beta))
        ),
        np.zeros(design.shape[1]),
    )
    return best.x, expit(design @ best.x), 2 * best.fun


SURVEY, RECORDS = survey_of(0), records_of(1)
X = np.array([variable.values for variable in SURVEY.variables])


@pytest.mark.parametrize("weight", [None, np.where(SURVEY.presence, 1.0, 7.0)])
def test_a_discriminative_fit_is_logistic_regression(weight, tmp_path):
    survey = replace(SURVEY, weight=weight)
    save_model(fitted(survey, "L(a)", "L(b)", discriminative=True), tmp_path / "m.json")
    expected = regression(X[:2], SURVEY.presence, 1 if weight is None else weight)[1]
    assert_allclose(predict(load_model(tmp_path / "m.json"), SURVEY.variables), expected, atol=1e-5)


def test_its_test_is_the_fall_in_deviance():
    step = select(SURVEY, SelectionSettings(terms=["L(a)", "L(c)"], discriminative=True)).steps[1]
    fall = regression(X[:1], SURVEY.presence)[2] - regression(X[::2], SURVEY.presence)[2]
    assert step.figures["p"] == pytest.approx(chi2.sf(fall, 1), abs=1e-4)


def test_a_discriminative_lasso_gives_probabilities_on_consistent_scales():
    model = fit_maxent(SURVEY, MaxentSettings(discriminative=True))
    probability = predict(model, SURVEY.variables)
    assert probability.mean() == pytest.approx(SURVEY.presence.mean())
    assert np.abs(probability - truth(X)).mean() < 0.05
    assert_allclose(
        predict(model, SURVEY.variables, Output(Scale.RAW)), probability / probability.sum()
    )
    for scale in Scale:
        assert_allclose(
            from_cloglog(model, probability, Output(scale)),
            predict(model, SURVEY.variables, Output(scale)),
            atol=1e-6,
        )
    validation = cross_validate(SURVEY, model.recipe)
    assert validation.auc.value == pytest.approx(
        naive.auc(*(truth(X)[s] for s in (SURVEY.presence, ~SURVEY.presence))), abs=0.02
    )
    for replicate in with_replicates(model, validation.models, SURVEY).replicates:
        assert np.abs(predict(replicate, SURVEY.variables) - probability).mean() < 0.05


@pytest.mark.parametrize("discriminative", [False, True])
def test_the_standard_error_penalty_lets_each_mean_miss_by_lambda_errors(discriminative):
    samples = SURVEY if discriminative else RECORDS
    model = fit_maxent(samples, MaxentSettings("lq", 1.5, True, discriminative))
    raw, columns = (
        predict(model, samples.variables, Output(Scale.RAW)),
        encode(model, samples.variables),
    )
    assert len(model.terms) >= 2
    for term, coefficient in model.terms:
        values = term_values(model.predictors, term, columns)
        seen = values[samples.presence]
        allowed = 1.5 * seen.std(ddof=1) / np.sqrt(len(seen))
        assert seen.mean() - raw @ values == pytest.approx(np.sign(coefficient) * allowed, abs=2e-7)


def test_a_separated_survey_gives_probabilities_short_of_certainty():
    survey = replace(SURVEY, presence=X[0] > 0.5)
    selection = select(survey, SelectionSettings(terms=["T(a, 0.5)"], discriminative=True))
    probability = predict(selection.model, survey.variables)
    assert selection.separating == ("T(a, 0.5)",)
    assert selection.variation == pytest.approx(1, abs=1e-5)
    assert 1e-5 < probability.min() < 0.01
    assert 0.99 < probability.max() < 1 - 1e-5
    lasso = fit_maxent(survey, MaxentSettings("l", 0, discriminative=True))
    assert ((predict(lasso, survey.variables) > 0.5) == survey.presence).all()
    with pytest.raises(InputError, match="Raise the multiplier"):
        fit_model(survey, lasso.recipe)
    assert calibrate(fitted(RECORDS, "L(a)"), survey).is_separated


@pytest.mark.parametrize(
    "model", [fit_maxent(RECORDS), fit_maxent(survey_of(7), MaxentSettings(discriminative=True))]
)
def test_calibration_is_a_regression_on_the_log_score_and_keeps_the_habitat(model):
    result = calibrate(model, SURVEY)
    before, after = (predict(m, SURVEY.variables) for m in (model, result.model))
    ratio = predict(model, SURVEY.variables, Output(Scale.RATIO))
    score = np.log(before / (1 - before)) if model.is_discriminative else np.log(ratio)
    line, expected, _ = regression([score], SURVEY.presence)
    assert_allclose(list(vars(result.model.calibration).values()), line, atol=1e-3)
    assert_allclose(after, expected, atol=1e-4)
    assert result.error == pytest.approx(np.mean((SURVEY.presence - expected) ** 2), abs=1e-5)
    assert result.error < result.test_error < result.flat_error
    for rule, value in model.thresholds.items():
        assert ((before >= value) == (after >= result.model.thresholds[rule])).all()
    assert_allclose(from_cloglog(result.model, after, Output(Scale.RATIO)), ratio, rtol=1e-6)
    assert_allclose(predict(calibrate(result.model, SURVEY).model, SURVEY.variables), after)


@pytest.mark.parametrize(
    ("survey", "message"),
    [
        (RECORDS, "fitted on these samples"),
        (replace(SURVEY, roles=frozenset(["pseudo-absence"])), "no one looked"),
        (replace(SURVEY, presence=~SURVEY.presence), "no commoner"),
        (SURVEY.take(np.arange(8)), "at least 5"),
    ],
)
def test_what_cannot_calibrate_is_refused(survey, message):
    with pytest.raises(InputError, match=message):
        calibrate(fit_maxent(RECORDS), survey)


def test_only_nested_unpenalised_models_get_a_test():
    models = {
        "small": fitted(RECORDS, "Q(a)"),
        "large": fitted(RECORDS, "L(a)", "V(a)", "L(b)"),  # Its span holds Q(a).
        "other": fitted(RECORDS, "L(b)", "L(c)"),
        "lasso": fit_maxent(RECORDS),
    }
    comparison = compare(models, RECORDS)
    (pair,) = (pair for pair in comparison.pairs if pair.test)
    gains = [models[name].training.gain for name in ("small", "large")]
    assert (pair.first, pair.second, pair.test.degrees) == ("small", "large", 2)
    assert pair.test.chi_square == pytest.approx(300 * (gains[1] - gains[0]), abs=1e-3)
    tested = [cross_validate(RECORDS, models[name].recipe).auc.value for name in ("small", "large")]
    assert pair.difference.value == pytest.approx(tested[1] - tested[0])


def test_the_paired_interval_covers_the_true_difference():
    models = {"a": fitted(RECORDS, "L(a)"), "ab": fitted(RECORDS, "L(a)", "L(b)")}
    true = compare(models, survey_of(99, 200_000)).pairs[0].difference.value
    found = [compare(models, survey_of(seed, 200)).pairs[0].difference for seed in range(300)]
    assert np.mean([each.low <= true <= each.high for each in found]) == pytest.approx(
        0.95, abs=0.035
    )
    scores = [predict(model, SURVEY.variables, Output(Scale.RAW)) for model in models.values()]
    first, second = (naive.auc(s[SURVEY.presence], s[~SURVEY.presence]) for s in scores)
    assert compare(models, SURVEY).pairs[0].difference.value == pytest.approx(second - first)


def test_the_cross_validated_interval_counts_the_absences_too():
    random, missed = np.random.default_rng(0), []
    for _ in range(150):
        presence = np.arange(200) < 150
        survey = replace(
            SURVEY,
            presence=presence,
            variables=tuple(map(Variable, "ab", random.normal(size=(2, 200)) + presence)),
        )
        models = {name: fitted(survey, f"L({name})", discriminative=True) for name in "ab"}
        difference = compare(models, survey).pairs[0].difference
        missed.append(not difference.low <= 0 <= difference.high)
    assert np.mean(missed) < 0.1


def test_terms_that_were_picked_from_the_same_noise_win_no_comparison():
    random = np.random.default_rng(0)
    noise = Samples(
        tuple(Variable(f"v{n}", random.normal(size=1000)) for n in range(15)), np.arange(1000) < 60
    )
    chosen = select(noise, SelectionSettings(alpha=0.05))
    models = {
        "selected": chosen.model,
        "pasted": fitted(noise, *(v.name for v in chosen.variables)),
    }
    assert "unfair lead" in comparison_verdict(compare(models, noise)).text


def test_the_calibration_plot_honours_a_surveys_weights():
    survey = replace(survey_of(3, 6000), weight=np.where(survey_of(3, 6000).presence, 1.0, 3.0))
    for mean, found in calibrate(fitted(RECORDS, "L(a)", "L(b)"), survey).bins:
        assert found.value == pytest.approx(mean, abs=0.08)


def test_a_discriminative_model_is_neither_calibrated_on_its_survey_nor_refitted_on_background():
    model = fit_maxent(SURVEY, MaxentSettings(discriminative=True))
    with pytest.raises(InputError, match="fitted on these samples"):
        calibrate(model, SURVEY)
    background = replace(RECORDS, roles=frozenset(["background"]))
    assert "no one looked" in cross_validate(background, model.recipe).by_fold[0].note


def test_another_survey_of_the_same_size_is_not_taken_for_the_models_own():
    def classed(seed):
        codes = np.random.default_rng(seed).integers(0, 3, 100) * 1.0
        return Samples((Variable("soil", codes, ("a", "b", "c")),), np.arange(100) < 50)

    models = {name: fitted(classed(0), f"C(soil, {name})") for name in "ab"}
    assert compare(models, classed(0)).folds
    assert not compare(models, classed(1)).folds
