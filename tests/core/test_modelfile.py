import hashlib
import json
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nichecast.core.data.grid_facts import GridFacts
from nichecast.core.messages import InputError
from nichecast.core.methods.maxent import MaxentSettings, fit_maxent
from nichecast.core.model.model import Calibration
from nichecast.core.model.prediction import predict
from nichecast.core.modelfile import load_model, model_hash, model_text, save_model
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


def test_a_model_over_the_size_limit_is_not_called_damaged(tmp_path, monkeypatch):
    with open(tmp_path / "large.json", "wb") as file:
        file.truncate(201 * 2**20)
    with pytest.raises(InputError, match=r"too large.*201 MB, and the limit is 200 MB"):
        load_model(tmp_path / "large.json")
    monkeypatch.setattr("nichecast.core.modelfile._MOST_BYTES", 1000)
    with pytest.raises(InputError, match="too large"):
        save_model(MODEL, tmp_path / "m.json")
    assert not (tmp_path / "m.json").exists()
