"""What users stored with a release must open in every later one. Never rewrite these files.

Each folder of `released/` holds what that release's algorithms wrote from generated data. Its
`expected.json` has the models' hashes, and what `predictions` returned under that release.
"""

import csv
import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from nichecast.core.data.predictors import Variable, encoded
from nichecast.core.joint.model import JointModel
from nichecast.core.joint.prediction import JointScorer, Question
from nichecast.core.methods.registry import fit
from nichecast.core.model.prediction import predict
from nichecast.core.model.scales import Output, Scale
from nichecast.core.modelfile import FORMAT, load_any_model, load_model, model_hash, model_text
from nichecast.core.tables.read_samples import read_samples
from nichecast.core.tables.table import Table

RELEASED = Path(__file__).parent / "released"
MODELS = sorted(path for path in RELEASED.glob("*/*.json") if path.stem != "expected")
# The last two sites are beyond the training range, and the last has an unseen class.
SITES = [
    Variable("heat", np.array([11.0, 14.5, 16.0, 18.5, 21.0, 2.0, 27.0])),
    Variable("rain", np.array([1000.0, 1450.0, 1210.0, 900.0, 1300.0, 2100.0, 500.0])),
    Variable("cover", np.array([0.0, 1.0, 2.0, 1.0, 0.0, 2.0, 3.0]), ("10", "20", "30", "40")),
]
each_model = pytest.mark.parametrize("path", MODELS, ids=lambda p: f"{p.parent.name}-{p.stem}")


def expected(path):
    return json.loads(path.with_name("expected.json").read_text("utf-8"))[path.name]


def predictions(model):
    if isinstance(model, JointModel):
        return joint_predictions(model)
    values = {
        scale: predict(model, SITES, Output(Scale(scale)))
        for scale in ("cloglog", "logistic", "raw", "cumulative", "ratio")
    }
    values["unclamped"] = predict(model, SITES, Output(clamp=False))
    for number, replicate in enumerate(model.replicates):
        values[f"replicate {number}"] = predict(replicate, SITES)
    return values


def joint_predictions(model):
    columns, keys = encoded(model.predictors, SITES), np.arange(7)
    signs = np.array([[1], [-1], [1], [-1], [1], [-1], [0]])
    alone = JointScorer(model, Question([0, 1, 2], has_intervals=True))(columns, signs[:, :0], keys)
    given = JointScorer(model, Question([1, 2], [0], {1: 1, 2: -1}))(columns, signs, keys)
    return {
        "marginal": alone.probabilities,
        "intervals": alone.intervals,
        "conditional": given.probabilities,
        "assemblage": given.assemblage,
    }


def samples_in(path):
    with path.open(newline="", encoding="utf-8-sig") as file:
        header, *rows = csv.reader(file)
    return read_samples(Table.of_rows(path.stem, header, rows))[0]


def test_every_format_has_a_stored_file():
    stored = [json.loads(path.read_bytes()) for path in (*MODELS, RELEASED / "format_1.json")]
    assert {entries["format"] for entries in stored} == set(range(1, FORMAT + 1))
    assert {entries["type"] for entries in stored} == {"single-species", "joint"}


@each_model
def test_a_released_model_opens_whole_and_keeps_the_hash_that_its_maps_carry(path):
    model = load_any_model(path)
    assert json.loads(model_text(model)) == json.loads(path.read_bytes())
    assert model_hash(model) == expected(path)["hash"]


@each_model
def test_a_released_model_predicts_what_it_did(path):
    model, then = load_any_model(path), expected(path)["predictions"]
    now = predictions(model)
    assert now.keys() == then.keys()
    # Joint predictions are in float32.
    tolerance = {"abs": 1e-5} if isinstance(model, JointModel) else {"rel": 1e-8}
    for name, values in then.items():
        assert now[name] == pytest.approx(np.array(values), **tolerance), name


@pytest.mark.parametrize("name", ["derived", "calibrated", "ensemble", "pairs"])
def test_a_released_recipe_can_still_be_followed(name):
    """Cross-validation refits a stored model by its recipe."""
    model = load_model(RELEASED / "0.2.0" / f"{name}.json")
    # With no roles, the 0s can stand for absences too.
    samples = replace(samples_in(RELEASED / "0.2.0" / "samples.csv"), roles=frozenset())
    again = fit(samples, model.recipe)
    assert again.is_discriminative == model.is_discriminative
    assert np.corrcoef(*(predict(m, samples.variables) for m in (model, again)))[0, 1] > 0.7


def test_released_samples_open_whole_and_give_the_model_that_they_did():
    path = RELEASED / "0.2.0" / "samples.csv"
    samples, then = samples_in(path), expected(path)
    with path.open(newline="", encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    assert samples.presence.tolist() == [row["presence"] == "1" for row in rows]
    assert samples.position.tolist() == [[float(row["x"]), float(row["y"])] for row in rows]
    heat, rain, cover = samples.variables
    for variable in (heat, rain):
        assert variable.values == pytest.approx([float(row[variable.name]) for row in rows])
    assert (cover.name, cover.labels) == ("cover", ("10", "20", "30"))
    assert (samples.name, samples.size, samples.roles) == ("Bufo × “bufo”", 40, {"background"})
    assert [samples.fold.labels[int(code)] for code in samples.fold.values] == [
        row["fold"] for row in rows
    ]
    model = load_model(path.with_name("maxent.json"))
    assert predict(model, samples.variables) == pytest.approx(then["maxent"], abs=1e-6)
    refitted = fit(samples, model.recipe)
    assert predict(refitted, samples.variables) == pytest.approx(then["maxent"], abs=1e-3)


def test_a_file_of_format_1_still_predicts_what_its_terms_say():
    """The file is a worked example. It must open in every later version."""
    model = load_model(RELEASED / "format_1.json")
    variables = [
        Variable("heat", np.array([15.0, 30.0])),
        Variable("rain", np.array([2.0, 1.0])),
        Variable("soil", np.array([0.0, 1.0]), ("peat", "10")),
    ]
    first = 2 * 0.5 - 125 / 300 + 0.5 * 20 / 70 + 3 * 3 / 8 - 0.5 + 0.25
    second = 2 - 1 + 0.5 * 10 / 70 + 3 - 1 - 0.75
    expected = 1 - np.exp(-np.exp(np.array([first, second]) - 6 + 4))
    assert predict(model, variables) == pytest.approx(expected)


def test_a_model_of_format_1_keeps_the_hash_that_its_maps_carry():
    model = load_model(RELEASED / "format_1.json")
    assert model_hash(model) == "a7e1626bfcbd9f01aae39f58a2408098f97b094bdaedad11f75f3b3632d2bdc5"
