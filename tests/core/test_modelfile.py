import hashlib
import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nichecast.core.maxent import MaxentSettings, fit_maxent
from nichecast.core.messages import InputError
from nichecast.core.model import Calibration, GridFacts
from nichecast.core.modelfile import load_model, model_hash, model_text, save_model
from nichecast.core.prediction import predict
from nichecast.core.predictors import Variable
from support import naive

SAMPLES = naive.simulated_samples(0, presences=100, background=60, name="Bufo × “bufo”")
MODEL = fit_maxent(SAMPLES, MaxentSettings("lqpht"))


def test_a_model_comes_back_whole(tmp_path):
    grid = GridFacts("EPSG:4326", 1.0, 2.0, 0.5, 0.5, 3, 4)
    model = replace(MODEL, calibration=Calibration(1.0, 2.0), replicates=(MODEL,), grid=grid)
    save_model(model, tmp_path / "m.json")
    assert load_model(tmp_path / "m.json") == model
    assert hashlib.sha256((tmp_path / "m.json").read_bytes()).hexdigest() != model_hash(model)
    assert hashlib.sha256(model_text(MODEL).encode()).hexdigest() == model_hash(
        replace(MODEL, replicates=(MODEL,))
    )


def test_a_file_of_format_1_still_predicts_what_its_terms_say():
    """The file is a worked example. It must open in every later version."""
    model = load_model(Path(__file__).parent / "format_1.json")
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
    model = load_model(Path(__file__).parent / "format_1.json")
    assert model_hash(model) == "a7e1626bfcbd9f01aae39f58a2408098f97b094bdaedad11f75f3b3632d2bdc5"


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: b"",
        lambda text: text[: len(text) // 2],
        lambda text: b"\x89PNG\xff\xfe",
        lambda text: b"[1, 2]",
        lambda text: b'{"type": "FeatureCollection"}',
        lambda text: b"[" * 100_000,
        lambda text: text.replace(b'"normaliser": ', b'"normaliser": NaN, "x": '),
        lambda text: text.replace(b'"name": "v0"', b'"name": "gone"'),
        lambda text: text.replace(b'"hinge"', b'"spline"'),
        lambda text: text.replace(b"single-species", b"joint"),
    ],
)
def test_a_damaged_file_gets_one_clear_message(tmp_path, damage):
    (tmp_path / "m.json").write_bytes(damage(model_text(MODEL).encode()))
    with pytest.raises(InputError, match=r"m\.json” is damaged"):
        load_model(tmp_path / "m.json")


@settings(max_examples=150)
@given(st.randoms(use_true_random=False), st.sampled_from([None, "x", [], {}, -1, 0, True]))
def test_any_one_wrong_entry_is_refused_or_harmless(tmp_path_factory, random, wrong):
    entries = parent = json.loads(model_text(MODEL))
    key = random.choice(["predictors", "members", *parent])
    while isinstance(parent[key], (list, dict)) and parent[key] and random.random() < 0.85:
        parent = parent[key]
        key = random.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
    parent[key] = wrong
    path = tmp_path_factory.mktemp("model") / "m.json"
    path.write_text(json.dumps(entries))
    try:
        model = load_model(path)
    except InputError:
        return
    assert np.isfinite(predict(model, SAMPLES.variables)).all()


def test_a_newer_format_and_a_missing_file_say_so(tmp_path):
    (tmp_path / "m.json").write_text('{"format": 99}')
    with pytest.raises(InputError, match="Update Nichecast"):
        load_model(tmp_path / "m.json")
    with pytest.raises(InputError, match="does not exist"):
        load_model(tmp_path / "none.json")
