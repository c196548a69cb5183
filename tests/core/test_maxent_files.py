from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose

from nichecast.core.data.predictors import Variable
from nichecast.core.messages import InputError
from nichecast.core.methods.maxent import MaxentSettings, fit_maxent
from nichecast.core.model.lambdas_file import read_lambdas, write_lambdas
from nichecast.core.model.prediction import predict
from nichecast.core.model.replicates import described
from nichecast.core.model.scales import Output, Scale
from nichecast.core.stats.thresholds import Cuts
from support import naive
from support.shared import SHARED, columns_of, needs_shared, samples_of

FOOTER = (
    "linearPredictorNormalizer, 1.0\ndensityNormalizer, 2.0\nnumBackgroundPoints, 9\nentropy, 1.5\n"
)


def coded(samples):
    *numeric, cover = samples.variables
    return replace(
        samples, variables=(*numeric, Variable("cover", cover.values, ("1", "2", "5", "10")))
    )


def imported(run):
    return read_lambdas((SHARED / f"reference/maxent_{run}.lambdas").read_text(), run)


@pytest.mark.parametrize("letters", ["lqpht", "h", "t", "qp"])
@pytest.mark.parametrize("clamp", [True, False])
def test_an_exported_model_comes_back_with_the_same_predictions(letters, clamp):
    model = fit_maxent(coded(naive.simulated_samples(0, 150)), MaxentSettings(letters, 0.3))
    elsewhere, output = coded(naive.simulated_samples(1, 10, 2000)).variables, Output(clamp=clamp)
    back = read_lambdas(write_lambdas(model), "back")
    assert_allclose(predict(back, elsewhere, output), predict(model, elsewhere, output), atol=1e-12)


@pytest.mark.parametrize("knot", [0.7, 0.1 + 0.2, 21.6, 21.600000000000005])
def test_an_exported_step_falls_on_the_same_side_of_a_value_in_float32(knot):
    model = read_lambdas(f"({knot!r}<a), 1.0, 0.0, 1.0\n" + FOOTER, "m")
    back, value = read_lambdas(write_lambdas(model), "m"), np.array([round(knot, 1)])
    for read in (value, value.astype("f4").astype(float)):
        assert predict(back, [Variable("a", read)]) == pytest.approx(
            predict(model, [Variable("a", value)])
        )


def test_what_maxent_cannot_read_is_not_exported():
    samples = naive.simulated_samples(0)
    with pytest.raises(InputError, match="“cover” has words"):
        write_lambdas(fit_maxent(samples))
    with pytest.raises(InputError, match=r"names “a\*b”"):
        write_lambdas(
            fit_maxent(replace(samples, variables=(Variable("a*b", samples.variables[0].values),)))
        )


@pytest.mark.parametrize(
    ("text", "detail"),
    [
        ("a, 1.0, 0.0, 1.0\n", "it lacks"),
        ("a, 1.0, 0.0\n" + FOOTER, "line 1"),
        ("a, NaN, 0.0, 1.0\n" + FOOTER, "line 1"),
        ("a, 1.0, 2.0, 2.0\n" + FOOTER, "line 1"),
        ("a^2, 1.0, 0.0, 4.0\n" + FOOTER, "range"),
        (FOOTER, "no features"),
    ],
)
def test_a_damaged_lambdas_file_says_where(text, detail):
    with pytest.raises(InputError, match=f"not a whole Maxent.*{detail}"):
        read_lambdas(text, "m")


@needs_shared
@pytest.mark.parametrize("run", ["default", "threshold"])
def test_maxents_own_predictions(run):
    samples, expected = (
        samples_of(columns_of("data/bradypus/samples.csv")),
        columns_of("reference/maxent_predictions.csv"),
    )
    model = described(imported(run), samples)
    tolerances = {
        "cloglog": (0, 1e-7),
        "logistic": (0, 1e-7),
        "raw": (2e-7, 0),
        "cumulative": (0, 1),
    }
    for scale, (relative, absolute) in tolerances.items():
        ours = predict(model, samples.variables, Output(Scale(scale)))
        assert_allclose(ours, expected[f"{run}_{scale}"], relative, absolute)


@needs_shared
@pytest.mark.parametrize("run", ["default", "threshold", "converged"])
def test_maxents_own_thresholds(run):
    samples, results = (
        samples_of(columns_of("data/bradypus/samples.csv")),
        columns_of("reference/maxent_results.csv"),
    )
    model, expected = imported(run), dict(zip(results["statistic"], results[run]))
    raw = Cuts(
        predict(model, samples.variables, Output(Scale.RAW)), samples.presence, samples.weights
    ).by_every_rule()
    names = {
        **{f"fixed_cumulative_{n}": f"Fixed cumulative value {n}" for n in (1, 5, 10)},
        "minimum_training_presence": "Minimum training presence",
        "tenth_percentile_training_presence": "10 percentile training presence",
        "equal_sensitivity_specificity": "Equal training sensitivity and specificity",
        "max_sensitivity_specificity": "Maximum training sensitivity plus specificity",
        "balance": "Balance training omission, predicted area and threshold value",
        "equate_entropy": "Equate entropy of thresholded and original distributions",
    }
    for rule, name in names.items():
        near_tie = (run, rule) == ("threshold", "balance")  # The reference's notes give this value.
        value = 0.1411 if near_tie else expected[f"{name} Cloglog threshold"]
        assert 1 - np.exp(-raw[rule] * np.exp(model.members[0].entropy)) == pytest.approx(
            value, abs=1e-4
        ), rule
