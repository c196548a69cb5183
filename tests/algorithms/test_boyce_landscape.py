"""Pseudo-absences serve kappa, and never the Boyce index."""

import numpy as np
import pytest

from support.landscape import write_raster
from support.qgis_tools import Log


@pytest.fixture
def fitted(run, land, tmp_path):
    samples = run("samples", **land.inputs, BACKGROUND_SIZE=1000, OUTPUT=tmp_path / "samples.csv")[
        "OUTPUT"
    ]
    return samples, run("fitmaxent", SAMPLES=samples, MODEL=tmp_path / "model.json")["MODEL"]


def test_with_a_map_or_a_model(run, land, fitted, tmp_path):
    suitability = write_raster(tmp_path / "map.tif", land.truth)
    for inputs in (
        {"INPUT": suitability},
        {"MODEL": fitted[1], "PREDICTORS": [*land.paths.values()]},
    ):
        inputs.update(OCCURRENCES=land.csv, TABLE="memory:")
        plain = run("evaluate", **inputs)
        pseudo = run("evaluate", **inputs, PSEUDO_ABSENCE_KM=5)
        assert pseudo["BOYCE"] == plain["BOYCE"]
        assert pseudo["KAPPA"] > plain["KAPPA"]


def test_with_samples(run, land, fitted, tmp_path):
    samples, model = fitted
    inputs = {"MODEL": model, "TABLE": "memory:"}
    expected = run("evaluate", **inputs, SAMPLES=samples)["BOYCE"]
    drawn = {**land.inputs, "PSEUDO_ABSENCE_KM": 5}
    pseudo = run("samples", **drawn, OUTPUT=tmp_path / "pseudo.csv")["OUTPUT"]
    both = run("samples", **drawn, BACKGROUND_SIZE=1000, OUTPUT=tmp_path / "both.csv")["OUTPUT"]
    assert run("evaluate", **inputs, SAMPLES=both)["BOYCE"] == pytest.approx(expected)
    given = run("evaluate", **inputs, SAMPLES=pseudo, LANDSCAPE=samples)
    assert given["BOYCE"] == pytest.approx(expected)
    log = Log()
    assert (
        run("evaluate", log, **inputs, SAMPLES=pseudo, REPORT=tmp_path / "r.html")["BOYCE"] is None
    )
    assert "LANDSCAPE" in log.text


def test_a_unit_message_names_the_scenario(run, land, tmp_path):
    for name, factor in (("mild", 1), ("tenths", 10)):
        bands = np.array([(land.layers["heat"] + 3) * factor, land.layers["rain"]])
        write_raster(tmp_path / "later" / f"{name}.tif", bands, names=["heat", "rain"])
    inputs = {**land.inputs, "CATEGORICAL": [], "SCENARIOS": tmp_path / "later"}
    with pytest.raises(Exception, match=r"scenario “tenths”.*× 0\.1 "):
        run("modelspecies", **inputs, OUTPUT=tmp_path / "map.tif", PACKAGE=tmp_path / "out")
