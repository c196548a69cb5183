from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy.optimize import minimize_scalar
from scipy.special import logsumexp
from scipy.stats import binom, skew

from nichecast.core.analysis.crossvalidation import cross_validate
from nichecast.core.analysis.importance import contribution_measures
from nichecast.core.analysis.response_curves import response_curves
from nichecast.core.data.predictors import Variable
from nichecast.core.data.samples import Samples
from nichecast.core.linear.term_notation import parse_term, spelled, split_terms
from nichecast.core.linear.term_sum import term_values
from nichecast.core.messages import InputError
from nichecast.core.methods import registry
from nichecast.core.methods.selection.derived import Deriver
from nichecast.core.methods.selection.exploration import explore
from nichecast.core.methods.selection.procedure import select
from nichecast.core.methods.selection.settings import SelectionSettings
from nichecast.core.model.design import Design
from nichecast.core.model.lambdas_file import write_lambdas
from nichecast.core.model.prediction import Scorer, encode, predict
from nichecast.core.model.scales import Output, Scale
from nichecast.core.modelfile import load_model, save_model
from nichecast.reports.models.formula import formula_lines
from support import naive

SAMPLES = naive.simulated_samples(1, presences=200, background=1500)
EVERY_KIND = split_terms(
    "L(v0); Q(v0); Z(v1); Z(v2); D(v0, 0.5); HF(v1, 0.3); HR(v2, 0.1); T(v0, 270.5); X(v1, -1, 0);"
    "X(v2, -1, 0, 1); P(v0, v1); O(v1, v2); C(cover, c1); HF(v0, 290) * C(cover, c2)"
)


def fitted(samples, *terms, **others):
    return select(samples, SelectionSettings(terms=terms, **others))


def names(selection):
    return [variable.name for variable in selection.variables]


def drawn(link, seed=0, presences=300, columns=3):
    """Return samples of uniform predictors a, b, c… and records that follow `link`."""
    random = np.random.default_rng(seed)
    x = random.uniform(size=(columns, 20_000))
    chance = np.exp(link(*x))
    rows = np.append(random.choice(20_000, presences, p=chance / chance.sum()), np.arange(3000))
    return Samples(tuple(map(Variable, "abcdef", x[:, rows])), np.arange(len(rows)) < presences)


def test_each_derived_variable_is_that_of_table_2():
    x, y, _, cover = (variable.values for variable in SAMPLES.variables)
    mean_x, mean_y = x[SAMPLES.presence].mean(), y[SAMPLES.presence].mean()
    expected = {
        "L(v0)": x,
        "Q(v0)": (x - x.min()) ** 2,
        "V(v0)": (x - mean_x) ** 2,
        "D(v0, 0.5)": np.sqrt(abs(x - mean_x)),
        "HF(v0, 285)": np.maximum(x - 285, 0),
        "HR(v0, 285)": np.maximum(285 - x, 0),
        "T(v0, 285)": 1.0 * (x >= 285),
        "X(v0, 270, 290)": np.clip(x, 270, 290),
        "X(v0, 270, 280, 290)": np.maximum(10 - abs(x - 280), 0),
        "P(v0, v1)": (x - x.min()) * (y - y.min()),
        "O(v0, v1)": (x - mean_x) * (y - mean_y),
        "C(cover, c2)": 1.0 * (cover == 2),
        "L(v1) * C(cover, c2)": (y - y.min()) * (cover == 2),
    }
    design = Design.of(SAMPLES)
    for text, raw in expected.items():
        (derived,) = Deriver(design).of_text(text)
        values = term_values(design.predictors, derived.term, design.columns)
        assert_allclose(values, (raw - raw.min()) / np.ptp(raw), atol=1e-12, err_msg=text)


@pytest.mark.parametrize("sign", [1, -1])
def test_the_zero_skew_transformation_has_no_skew(sign):
    x = sign * np.random.default_rng(0).gamma(6, size=2000)
    design = Design.of(Samples((Variable("x", x),), np.arange(2000) < 50))
    values = term_values(design.predictors, Deriver(design).of_text("Z(x)")[0].term, design.columns)
    assert skew(values) == pytest.approx(0, abs=1e-4)
    assert (np.diff(values[np.argsort(x)]) >= 0).all()


def test_a_model_of_every_kind_meets_its_constraints_and_survives_its_file(tmp_path):
    model = fitted(SAMPLES, *EVERY_KIND).model
    assert len(model.terms) == len(EVERY_KIND)
    raw, columns = (
        predict(model, SAMPLES.variables, Output(Scale.RAW)),
        encode(model, SAMPLES.variables),
    )
    for term, _ in model.terms:
        values = term_values(model.predictors, term, columns)
        assert raw @ values == pytest.approx(values[SAMPLES.presence].mean(), abs=2e-7)
    save_model(model, tmp_path / "m.json")
    assert load_model(tmp_path / "m.json") == model
    assert '"format": 2' in (tmp_path / "m.json").read_text()
    assert_allclose(
        Scorer(model, fast=True)(columns, len(raw)), predict(model, SAMPLES.variables), atol=1e-4
    )
    assert cross_validate(SAMPLES, model.recipe).auc.value > 0.7
    assert all(np.isfinite(curve.single).all() for curve in response_curves(model, SAMPLES))
    with pytest.raises(InputError, match="no form for some"):
        write_lambdas(model)


def test_far_beyond_the_range_every_kind_is_held_or_stays_finite():
    model = fitted(SAMPLES, *EVERY_KIND).model

    def at(pick):
        return [
            Variable(p.name, np.array([0.0, 2.0]) if p.classes else pick(p), p.classes or None)
            for p in model.predictors
        ]

    far = at(lambda p: np.array([-1e9, 1e9]))
    assert_allclose(predict(model, far), predict(model, at(lambda p: np.array([p.low, p.high]))))
    assert np.isfinite(predict(model, far, Output(clamp=False))).all()


def test_the_printed_formula_gives_the_prediction():
    model = fitted(SAMPLES, *EVERY_KIND).model
    text = " ".join(formula_lines(model)).partition(" = ")[2]
    for printed, python in {
        "−": "-",
        "×": "*",
        "^": "**",
        "≥": ">=",
        " = ": " == ",
        "[": "(",
        "]": ")",
    }.items():
        text = text.replace(printed, python)
    text = text.replace("* |", "* abs(").replace("|", ")")
    known = {
        **{variable.name: variable.values for variable in SAMPLES.variables},
        **{"c1": 1, "c2": 2, "ln": np.log, "exp": np.exp, "max": np.maximum},
        "ramp": lambda x, *knots: np.interp(x, knots, [0, 1]),
        "peak": lambda x, *knots: np.interp(x, knots, [0, 1, 0]),
    }
    assert_allclose(
        eval(text, known), np.log(predict(model, SAMPLES.variables, Output(Scale.RATIO))), atol=5e-3
    )


@pytest.mark.parametrize("kind", ["plain", "polygons", "weights", "survey", "weighted survey"])
def test_on_noise_one_term_is_rejected_at_alpha(kind):
    random, trials, rejected = np.random.default_rng(0), 600, 0
    for _ in range(trials):
        x, presence, extra = random.normal(size=1000), np.arange(1000) < 40, {}
        if kind == "polygons":  # Each record is four cells with one value.
            extra["group"] = np.where(presence, np.arange(1000) // 4, np.arange(1000))
            x = x[extra["group"]]
        if kind == "weights":
            extra["weight"] = random.exponential(size=1000)
        if kind == "weighted survey":
            extra["weight"] = np.where(presence, 1.0, 10.0)
        samples = Samples((Variable("x", x),), presence, **extra)
        rejected += (
            fitted(samples, "L(x)", discriminative="survey" in kind).steps[0].figures["p"] <= 0.05
        )
    low, high = binom.interval(0.99, trials, 0.05)
    assert low <= rejected <= high


@pytest.mark.parametrize("direction", ["forward", "both", "backward"])
@pytest.mark.parametrize("criterion", ["chi2", "f", "bic", "auc", "randomisation"])
def test_every_criterion_and_direction_finds_the_true_terms(criterion, direction):
    samples = drawn(lambda a, b, c: 3 * a - 2 * b)
    chosen = SelectionSettings(("L",), 0.01, criterion, direction, runs=99)
    assert sorted(names(select(samples, chosen))) == ["L(a)", "L(b)"]


def test_knots_humps_and_interactions_are_found():
    step = select(drawn(lambda a, b, c: 2.0 * (a > 0.625)), SelectionSettings(alpha=0.001))
    assert [(t.kind, round(t.low, 2)) for t, _ in step.model.terms] == [("threshold", 0.62)]
    peak = drawn(lambda a, b, c: 3 * np.maximum(1 - abs(a - 0.525) / 0.2, 0), presences=1500)
    shape = select(peak, SelectionSettings(("L", "X"))).variables[0].term.shape
    assert_allclose(shape, [0.325, 0.525, 0.725], atol=0.01)
    joint = drawn(lambda a, b, c: a + b + 8 * (a - 0.5) * (b - 0.5), presences=600)
    for code in "POI":
        assert len(select(joint, SelectionSettings(("L", code))).variables[-1].term.predictors) == 2


def test_forward_backward_drops_a_stand_in_that_forward_keeps():
    samples = drawn(lambda a, b, c: 3 * a + 3 * b)
    a, b, c = samples.variables
    samples = replace(
        samples, variables=(a, b, Variable("sum", a.values + b.values + 0.6 * c.values))
    )
    forward, both = (
        select(samples, SelectionSettings(("L",), 0.05, direction=d)) for d in ("forward", "both")
    )
    assert names(forward)[0] == "L(sum)"
    assert sorted(names(both)) == ["L(a)", "L(b)"]


@pytest.mark.parametrize("criterion", ["survey_auc", "survey_error"])
def test_a_survey_refuses_a_term_that_only_tracks_sampling(criterion, tmp_path):
    samples, random = drawn(lambda a, b, c: 4 * a + 3 * b), np.random.default_rng(5)
    x = random.uniform(size=(3, 2000))
    survey = Samples(tuple(map(Variable, "abc", x)), random.uniform(size=2000) < x[0] ** 2)
    selection = select(samples, SelectionSettings(("L",), criterion=criterion), survey=survey)
    assert names(selection) == ["L(a)"]
    assert registry.fit(samples, selection.model.recipe).members == selection.model.members
    with pytest.raises(InputError, match="needs a presence/absence survey"):
        select(samples, selection.settings)


def test_the_table_has_each_model_with_the_variation_of_a_fresh_fit():
    table = (
        select(SAMPLES, SelectionSettings(("L", "M", "D", "HF", "T", "X", "O", "I"), 0.05))
        .table()
        .columns
    )
    assert set(table["stage"]) == {"within", "between", "interactions"}
    for model, variation in list(zip(table["model"], table["variation"]))[::3]:
        assert fitted(SAMPLES, *split_terms(model)).variation == pytest.approx(variation, abs=1e-5)


def test_with_nothing_significant_the_model_is_flat():
    selection = select(drawn(lambda a, b, c: 0 * a), SelectionSettings(alpha=1e-5))
    assert (selection.variables, selection.variation) == ((), 0)
    assert_allclose(
        predict(selection.model, drawn(lambda a, b, c: a).variables, Output(Scale.RATIO)), 1
    )


def test_a_narrow_niche_is_not_taken_for_separation():
    selection = fitted(drawn(lambda a, b, c: -2000 * (a - 0.3) ** 2, presences=30), "V(a)")
    assert selection.separating == ()
    assert selection.model.terms[0][1] < -500


def test_collinear_terms_are_left_out_and_count_no_degree_of_freedom():
    twin = Variable("twin", 1.8 * SAMPLES.variables[0].values + 32)
    selection = fitted(
        replace(SAMPLES, variables=(*SAMPLES.variables, twin)), "L(v0)", "L(twin)", "C(cover)"
    )
    assert selection.redundant == ("L(twin)",)
    assert selection.steps[-1].figures["df"] == 3
    assert selection.variation == pytest.approx(fitted(SAMPLES, "L(v0)", "C(cover)").variation)


@settings(max_examples=20)
@given(st.integers(0, 9999), st.sampled_from(["forward", "both", "backward"]), st.booleans())
def test_tiny_awkward_samples_never_overflow(seed, direction, discriminative):
    random = np.random.default_rng(seed)
    rows = int(random.integers(8, 60))
    x = random.normal(size=rows)
    variables = (
        Variable("x", x * 10.0 ** random.integers(-6, 7)),
        Variable("steps", np.round(x + random.normal(0, 0.3, rows))),
        Variable("zeros", np.maximum(random.normal(size=rows) - 0.5, 0) ** 3 + 1e4),
        Variable("class", random.integers(0, 5, rows) * 1.0, tuple("abcde")),
    )
    score = x + random.choice([0, 1]) * random.normal(size=rows)
    samples = Samples(variables, score >= np.sort(score)[-3 - rows // 8])
    codes = ("L", "M", "D", "DO", "HF", "HR", "T", "X", "P", "O", "I")
    chosen = SelectionSettings(codes, 0.2, direction=direction, discriminative=discriminative)
    with np.errstate(over="raise", invalid="raise", divide="raise"):
        selection = select(samples, chosen)
        ratio = predict(selection.model, variables, Output(Scale.RATIO))
    assert 0 <= selection.variation <= 1 + 1e-6
    assert ratio.mean() == pytest.approx(1, abs=1e-6)


def test_units_do_not_change_the_selection():
    heat = SAMPLES.variables[0]
    other = replace(
        SAMPLES, variables=(Variable("v0", heat.values / 10 - 273.15), *SAMPLES.variables[1:])
    )
    assert_allclose(*(predict(select(s).model, s.variables) for s in (SAMPLES, other)), atol=1e-4)


def test_exploration_against_brute_force():
    found = explore(Design.of(SAMPLES))
    y, presence = SAMPLES.variables[2].values, SAMPLES.presence
    profile = found[2].profiles["HR"]
    for knot, variation in list(zip(profile.knots, profile.variation))[5:]:
        term = np.maximum(knot - y, 0)
        loss = minimize_scalar(lambda t, f=term: logsumexp(t * f) - t * f[presence].mean()).fun
        assert variation == pytest.approx((np.log(1700) - loss) / np.log(8.5), rel=0.01)
    cover = SAMPLES.variables[3].values
    assert_allclose(found[3].frequency.share, [presence[cover == c].mean() for c in range(4)])
    assert found[0].frequency.optimum == pytest.approx(290, abs=5)


def test_the_four_measures_of_contribution():
    samples = drawn(lambda a, b, c: 4 * a + 2 * b)
    both, a, b = (fitted(samples, *terms) for terms in (["L(a)", "L(b)"], ["L(a)"], ["L(b)"]))
    measures, whole = contribution_measures(both.model, samples, 0), both.variation
    losses = whole - b.variation, whole - a.variation
    assert measures["left_out"]["a"] == pytest.approx(100 * losses[0] / sum(losses))
    assert measures["alone"]["a"] == pytest.approx(100 * a.variation / (a.variation + b.variation))
    assert measures["on_entry"]["a"] == pytest.approx(100 * a.variation / whole)
    assert measures["permutation"]["a"] > 60


@given(st.text(st.characters(blacklist_categories=["C", "Z"]), min_size=1))
def test_any_name_survives_the_notation(name):
    (text,) = split_terms(spelled("HF", name, 1.5))
    assert parse_term(text) == [("HF", (name, "1.5"))]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("v0", "is not a term"),
        ("L(nope)", "“nope” is none of the predictors"),
        ("L(cover)", "C is for categorical"),
        ("C(cover, z)", "the classes are"),
        ("HF(v0, 5000)", "lie between"),
        ("HF(v0, nan)", "lie between"),
        ("HF(v0, high)", "decimal point"),
        ("W(v0)", "no such code"),
        ("O(v0)", "no such code"),
        ("L(v0) * Q(v0)", "two predictors"),
    ],
)
def test_a_bad_term_says_what_is_wrong(text, message):
    with pytest.raises(InputError, match=message):
        fitted(SAMPLES, text)


def test_a_refit_keeps_what_it_can_of_the_given_terms():
    recipe = fitted(SAMPLES, "C(cover, c1, c3)", "T(v0, 280)", "T(v0, 300)").model.recipe
    terms = registry.fit(
        SAMPLES.take(np.flatnonzero(SAMPLES.variables[3].values != 3)), recipe
    ).terms
    assert [(term.label, term.low) for term, _ in terms] == [("c1", 0), ("", 280), ("", 300)]
