"""Fitting and predicting on a user's own columns."""

from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import nichecast
from nichecast import InputError, InputWarning

RANDOM = np.random.default_rng(1)
HEAT = RANDOM.normal(15, 5, 600)
COVER = RANDOM.choice([10, 20, 30], 600)
COLUMNS = {"heat": HEAT, "cover": COVER}
FOUND = RANDOM.random(600) < np.where(COVER == 20, 0.4, 0.06) * np.minimum(HEAT / 15, 2)
LABELS = np.array(["bog", "forest", "rock"])[COVER // 10 - 1]


def fit(columns=COLUMNS, presence=FOUND, **options):
    options = {"categorical": "cover", "method": "maxent", **options}
    return nichecast.fit(columns, presence, **options)


@pytest.fixture(scope="module")
def model():
    return fit()


@pytest.mark.parametrize("kind", [int, float, np.uint8, object, str])
def test_presence_may_be_of_any_type(model, kind):
    assert fit(presence=FOUND.astype(kind)) == model
    assert fit(presence=FOUND.astype(kind).tolist()) == model
    assert 0.65 < nichecast.cross_validate(model, COLUMNS, FOUND.astype(kind)).auc.value < 0.85


def test_a_presence_column_is_never_a_predictor(model):
    assert fit({**COLUMNS, "Presence": FOUND}, None) == model
    assert fit({**COLUMNS, "Presence": ~FOUND}, FOUND) == model
    assert fit({**COLUMNS, "y": FOUND}, "y") == model
    assert (
        nichecast.fit(columns=COLUMNS, presence=FOUND, categorical="cover", method="maxent")
        == model
    )


def test_classes_are_codes_or_labels_and_never_indexes(model):
    expected = model.predict({"heat": 15, "cover": [10, 20, 30]})
    assert expected[1] > 2 * max(expected[0], expected[2])
    for cover in ([10.0, 20.0, 30.0], ["10", "20", "30"], np.array([10, 20, 30], np.uint8)):
        assert_array_equal(model.predict({"heat": 15, "cover": cover}), expected)
    worded = fit({"heat": HEAT, "cover": LABELS}, categorical=())
    predicted = worded.predict({"heat": 15, "cover": ["bog", "forest", "rock"]})
    assert_allclose(predicted, expected, atol=1e-4)
    with pytest.warns(InputWarning, match="never saw") as caught:
        assert np.isfinite(model.predict({"heat": 15, "cover": [20, 99]})).all()
    assert caught[0].filename == __file__
    with pytest.raises(InputError, match="No value of “cover” is a class"):
        model.predict({"heat": 15, "cover": [0, 1, 2]})


def test_missing_values_give_nan_and_are_left_out_of_a_fit(model):
    heat = np.ma.array([15, 15, 15, 15, np.inf], mask=[0, 1, 0, 0, 0])
    predicted = model.predict({"heat": heat, "cover": [20, 20, None, np.nan, 20]})
    assert np.isnan(predicted).tolist() == [False, True, True, True, True]
    with pytest.warns(InputWarning) as caught:
        holed = fit({"heat": [None, *HEAT[1:]], "cover": COVER})
    assert "“heat” is missing in 1 rows" in str(caught[0].message)
    assert holed == fit({"heat": HEAT[1:], "cover": COVER[1:]}, FOUND[1:])


def test_columns_pair_by_name_and_extras_are_ignored(model):
    shuffled = {"notes": [[], {}], "cover": COVER, "heat": HEAT}
    assert_array_equal(model.predict(shuffled), model.predict(COLUMNS))
    assert_array_equal(
        model.predict(np.rec.fromarrays([COVER, HEAT], names="cover,heat")), model.predict(COLUMNS)
    )
    assert model.predict({"heat": [], "cover": []}).shape == (0,)


def test_reserved_names_keep_their_meaning_unless_they_are_asked_for(model):
    places = {"lon": RANDOM.random(600), "lat": RANDOM.random(600)}
    assert fit({**COLUMNS, **places}).predictors == ("heat", "cover")
    for columns, fields in (({"x": HEAT}, ()), ({"weight": HEAT, "z": HEAT}, "weight")):
        named = fit({**columns, "cover": COVER}, fields=fields and [fields, "cover"])
        assert_allclose(
            named.predict({**columns, "cover": COVER}), model.predict(COLUMNS), atol=1e-4
        )
        assert nichecast.cross_validate(named, {**columns, "cover": COVER}, FOUND).auc.value > 0.65


def test_a_model_is_saved_and_has_a_short_repr(model, tmp_path):
    path = model.save(tmp_path / "new folder" / "toad.json")
    assert nichecast.load_model(path) == model
    assert repr(model) == f"<Model of samples: maxent, {FOUND.sum()} records; heat, cover>"
    scores = [nichecast.cross_validate(m, COLUMNS, FOUND) for m in (model, model.core, path)]
    assert len({score.auc for score in scores}) == 1
    assert len(repr(scores[0])) < 100
    assert_array_equal(scores[0].model.predict(COLUMNS), model.predict(COLUMNS))
    fit(multiplier=np.int64(2), seed=np.int64(3)).save(path)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda m: fit({"heat": HEAT[:5], "cover": COVER}), "“heat” 5, “cover” 600"),
        (lambda m: fit(presence=FOUND[:7]), "“presence” 7"),
        (lambda m: fit(presence=FOUND * 2), "must hold 1 or 0"),
        (lambda m: fit(presence=np.ones(600)), "needs both"),
        (lambda m: fit(presence=None), "no column “presence”"),
        (lambda m: fit(presence="seen"), "'seen'"),
        (lambda m: fit(np.c_[HEAT, COVER]), "dict of named columns"),
        (lambda m: fit({"cover": np.c_[HEAT, COVER]}), "“cover” must be one column"),
        (lambda m: fit({"x": HEAT, "y": HEAT}, categorical=()), "name it in “fields”"),
        (lambda m: fit(categorical=["soil"]), "no column “soil”"),
        (lambda m: fit(method="magic"), "“magic” is no method"),
        (lambda m: fit(multipler=2), "multipler"),
        (lambda m: fit(discriminative="no"), "True or False"),
        (lambda m: fit(seed=1.5), "“seed” must be a whole number"),
        (lambda m: m.predict({"heat": HEAT}), "needs: “cover”"),
        (lambda m: m.predict({"heat": ["hot"], "cover": [10]}), "must hold numbers"),
        (lambda m: m.predict({"heat": HEAT + 273.15, "cover": COVER}), "units"),
        (lambda m: m.predict(COLUMNS, scale="odds"), "“cloglog”"),
        (lambda m: m.predict(COLUMNS, scael="raw"), "no argument “scael”"),
        (lambda m: m.save(None), "must be a path"),
        (lambda m: nichecast.cross_validate(COLUMNS, m), "“model” must be a model"),
        (lambda m: nichecast.cross_validate(m, {"heat": HEAT}, FOUND), "no column “cover”"),
        (lambda m: nichecast.load_model("nowhere.json"), "does not exist"),
    ],
)
def test_bad_input_is_named(model, call, words):
    with pytest.raises(InputError, match=words):
        call(model)


@pytest.mark.parametrize("dtype", ["int64", "Int64", "Float64", "category", "string", "object"])
def test_data_frames(model, dtype):
    pd = pytest.importorskip("pandas")
    frame = pd.DataFrame({**COLUMNS, "seen": FOUND}, index=RANDOM.permutation(600) * 3)
    frame = frame.astype({"cover": dtype, "seen": "boolean"})
    assert fit(frame, frame["seen"], categorical=() if dtype == "category" else "cover") == model
    assert_array_equal(model.predict(frame), model.predict(COLUMNS))
    holed = frame.astype({"heat": "Float64"}).head(3).copy()
    holed.iloc[1, 0] = pd.NA
    holed["cover"] = holed["cover"].where([True, True, False])
    assert np.isnan(model.predict(holed)).tolist() == [False, True, True]
    with pytest.raises(InputError, match="several columns named “heat”"):
        model.predict(pd.concat([frame, frame["heat"]], axis=1))


def test_the_response_is_never_a_predictor_and_a_predictor_is_never_taken_for_it():
    pandas = pytest.importorskip("pandas")
    rng = np.random.default_rng(0)
    frame = pandas.DataFrame({"heat": rng.normal(size=300), "rain": rng.normal(size=300)})
    frame["occ"] = (frame.heat + rng.normal(size=300) > 1).astype(int)
    for presence in ("occ", frame.occ, frame.occ.values, frame.occ == 1):
        assert list(nichecast.fit(frame, presence).predictors) == ["heat", "rain"]
    assert "heat" in nichecast.fit(frame[["heat", "rain"]], frame.heat > 1).predictors


def test_a_list_of_settings_may_be_one_word_a_range_or_an_array(tmp_path):
    rng = np.random.default_rng(0)
    columns, presence = {"heat": rng.normal(size=300)}, np.arange(300) < 40
    for multipliers in (range(1, 3), np.arange(1, 3), list(np.arange(1, 3))):
        model = nichecast.fit(
            columns, presence, method="tuned", feature_sets="lq", multipliers=multipliers
        )
        text = Path(model.save(tmp_path / "m.json")).read_text()
        assert '"feature_sets": ["lq"], "multipliers": [1, 2]' in text
