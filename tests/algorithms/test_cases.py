"""Each untidy input of `../shared/cases` gives its clean twin's result, or a fitting message."""

import json
import re
from pathlib import Path

import numpy as np
import pytest
from qgis.core import QgsProcessingException

from nichecast.core.modelfile import load_model
from support.landscape import read_raster
from support.qgis_tools import Log, columns_in, run_algorithm
from support.shared import SHARED, needs_shared

CASES = sorted(path.parent for path in SHARED.glob("cases/*/case.json"))
TEMPORARY = "TEMPORARY_OUTPUT"


def records(log, **job):
    columns = columns_in(run_algorithm("samples", log, **job, OUTPUT=TEMPORARY)["OUTPUT"])
    return sorted((x, y) for x, y, found in zip(*map(columns.get, ("x", "y", "presence"))) if found)


def fit(log, **job):
    model = load_model(run_algorithm("fitmaxent", log, **job, MODEL=TEMPORARY)["MODEL"])
    ranges = [(p.low, p.high, len(p.classes)) for p in model.predictors]
    return [model.training.gain, *np.ravel(ranges)]


def model(log, **job):
    return fit(log, SAMPLES=run_algorithm("samples", log, **job, OUTPUT=TEMPORARY)["OUTPUT"])


def predict(log, FIT, **job):
    given = {"OCCURRENCES": SHARED / "cases/_rasters/records.csv", "PREDICTORS": FIT}
    fitted = run_algorithm("modelspecies", **given, OUTPUT=TEMPORARY, MODEL=TEMPORARY)["MODEL"]
    return read_raster(
        run_algorithm("predict", log, **job, MODEL=fitted, OUTPUT=TEMPORARY)["OUTPUT"]
    )[0]


def scenarios(log, **job):
    made = run_algorithm("modelspecies", log, **job, OUTPUT=TEMPORARY, PACKAGE=TEMPORARY)
    return read_raster(Path(made["PACKAGE"]) / "change.tif")[0]


def align(log, **job):
    return read_raster(run_algorithm("alignpredictors", log, **job, OUTPUT=TEMPORARY)["OUTPUT"])[0]


def boyce(log, **job):
    return run_algorithm("evaluate", log, **job, TABLE=TEMPORARY)["BOYCE"]


def within(folder, value):
    if isinstance(value, list):
        return [within(folder, item) for item in value]
    return (folder / value).resolve() if (folder / str(value)).exists() else value


@needs_shared
@pytest.mark.parametrize("folder", CASES, ids=lambda folder: folder.name)
def test_case(plugin, folder):
    case = json.loads((folder / "case.json").read_text("utf-8"))

    def result(twin):
        job = {key: within(folder, value) for key, value in case[twin].items()}
        return globals()[case["job"]](Log(), **job)

    expected = result("clean")
    try:
        found = result("bad")
    except QgsProcessingException as error:
        message = str(error).replace(str(folder), "")
    else:
        np.testing.assert_allclose(found, expected, rtol=1e-5, atol=1e-5)
        return
    assert case["says"], message
    assert re.search(case["says"], message), message
    assert not (case["never"] and re.search(case["never"], message))
