import re

import numpy as np
import pytest
from numpy.testing import assert_allclose
from qgis.core import QgsProcessingException
from scipy.stats import spearmanr

from nichecast.core.modelfile import load_model
from support import naive
from support.landscape import ORIGIN, read_csv, read_raster, write_csv, write_raster
from support.qgis_tools import Log, columns_in

TEMPORARY = "TEMPORARY_OUTPUT"
RESPONSES = "gaussian(heat, 18, 2); logistic(rain, 1200, -100); classes(cover, 20=1, *=0.5)"


@pytest.fixture
def samples(run, land, tmp_path):
    return run("samples", **land.inputs, BACKGROUND_SIZE=1500, OUTPUT=tmp_path / "s.gpkg")["OUTPUT"]


@pytest.fixture
def rasters(land):
    return {key: land.inputs[key] for key in ("PREDICTORS", "CATEGORICAL")}


@pytest.mark.parametrize("kind", ["blend", "subspace", "pairs"])
def test_the_members_spread_is_the_uncertainty_map(run, land, samples, kind, tmp_path):
    fit = run(
        "fitensemble", SAMPLES=samples, KIND=kind, MODEL=TEMPORARY, REPORT=tmp_path / "r.html"
    )
    maps = run(
        "predict",
        MODEL=fit["MODEL"],
        PREDICTORS=list(land.paths.values()),
        OUTPUT=TEMPORARY,
        UNCERTAINTY=TEMPORARY,
    )
    members = load_model(fit["MODEL"]).spread_models
    outputs = np.array([naive.cloglog(member, land.variables()) for member in members])[
        :, land.valid.ravel()
    ]
    weights = [member.members[0].weight for member in members]
    spread = [np.sqrt(np.cov(cell, aweights=weights)) for cell in outputs.T[::50]]
    assert_allclose(read_raster(maps["UNCERTAINTY"])[0][land.valid][::50], spread, atol=1e-4)
    assert spearmanr(read_raster(maps["OUTPUT"])[0][land.valid], land.truth[land.valid])[0] > 0.9
    assert "Test AUC" in (tmp_path / "r.html").read_text()
    assert (
        run("threshold", INPUT=maps["OUTPUT"], MODEL=fit["MODEL"], OUTPUT=TEMPORARY)["AREA_KM2"] > 0
    )


@pytest.mark.parametrize(
    ("settings", "method"),
    [
        ({}, "ensemble"),
        ({"MULTIPLIER": 2}, "maxent"),
        ({"ALPHA": 0.05}, "selected maxent"),
        ({"METHOD": "pairs"}, "ensemble"),
    ],
)
def test_the_main_job_takes_the_method_that_its_settings_mean(run, land, settings, method):
    model = run("modelspecies", **land.inputs, **settings, OUTPUT=TEMPORARY, MODEL=TEMPORARY)[
        "MODEL"
    ]
    assert load_model(model).recipe.method == method


def test_the_main_job_says_what_it_chose_and_runs_null_models_on_request(run, land, tmp_path):
    log, report = Log(), tmp_path / "r.html"
    result = run(
        "modelspecies",
        log,
        **land.inputs,
        BACKGROUND_SIZE=1500,
        NULL_RUNS=19,
        OUTPUT=TEMPORARY,
        REPORT=report,
    )
    assert result["P_VALUE"] == 0.05
    assert re.search(r"Smooth model \d+%, MaxEnt \d+%, Random forest \d+%", log.text)
    assert "better than models of fake records" in report.read_text()
    with pytest.raises(QgsProcessingException, match="belong to the method"):
        run("modelspecies", **land.inputs, METHOD="select", FEATURES="l", OUTPUT=TEMPORARY)


def test_null_models_with_effort_and_a_scenario(run, land, samples, tmp_path):
    model = run("fitmaxent", SAMPLES=samples, FEATURES="l", MODEL=TEMPORARY)["MODEL"]
    inputs = {"MODEL": model, "SAMPLES": samples, "RUNS": 19, "TABLE": tmp_path / "t.csv"}
    warmer = write_raster(tmp_path / "later" / "heat.tif", land.layers["heat"] + 2)
    static = [land.paths["rain"], land.paths["cover"]]
    plain = run(
        "nullmodels",
        **inputs,
        PREDICTORS=[land.paths["heat"]],
        SCENARIO=[warmer],
        STATIC=static,
        REPORT=tmp_path / "r.html",
    )
    real, *fakes = read_csv(tmp_path / "t.csv")
    assert (plain["P_VALUE"], len(fakes)) == (0.05, 19)
    assert float(real["suitability_change"]) > max(
        float(row["suitability_change"]) for row in fakes
    )
    assert "Change under the scenario" in (tmp_path / "r.html").read_text()
    # Where people searched just as the records lie, the records show nothing.
    cells = np.random.default_rng(1).choice(4800, 900, False, land.truth.ravel())
    group = write_csv(tmp_path / "g.csv", dict(zip("xy", land.centres(*np.divmod(cells, 80)))))
    for effort in ({"BIAS": write_raster(tmp_path / "b.tif", land.truth)}, {"TARGET_GROUP": group}):
        run("nullmodels", **inputs, **effort)
        assert np.mean([float(row["test_auc"]) for row in read_csv(tmp_path / "t.csv")[1:]]) > 0.68


def test_the_change_is_that_of_the_map_even_where_the_background_follows_effort(
    run, land, tmp_path
):
    bias = write_raster(tmp_path / "b.tif", land.truth)
    made = run(
        "modelspecies",
        **land.inputs,
        BIAS=bias,
        BACKGROUND_SIZE=500,
        OUTPUT=TEMPORARY,
        MODEL=TEMPORARY,
        SAMPLES=TEMPORARY,
    )
    warmer = write_raster(tmp_path / "later" / "heat.tif", land.layers["heat"] + 3)
    inputs = {"MODEL": made["MODEL"], "STATIC": [land.paths["rain"], land.paths["cover"]]}
    later = run("predict", **inputs, PREDICTORS=[warmer], OUTPUT=TEMPORARY)["OUTPUT"]
    table = run(
        "nullmodels",
        **inputs,
        SAMPLES=made["SAMPLES"],
        PREDICTORS=[land.paths["heat"]],
        SCENARIO=[warmer],
        RUNS=1,
        TABLE=TEMPORARY,
    )["TABLE"]
    change = np.nanmean(read_raster(later)[0] - read_raster(made["OUTPUT"])[0])
    assert columns_in(table)["suitability_change"][0] == pytest.approx(change, abs=1e-4)


def test_a_virtual_species_is_its_responses_and_its_records_follow_them(run, land, rasters):
    made = run(
        "virtualspecies",
        **rasters,
        RESPONSES=RESPONSES,
        RECORDS=5000,
        SURVEY_SITES=3000,
        OUTPUT=TEMPORARY,
        TRUTH=TEMPORARY,
        SURVEY=TEMPORARY,
    )
    heat, rain, cover = land.layers.values()
    truth = (
        np.exp(-((heat - 18) ** 2) / 8)
        / (1 + np.exp((rain - 1200) / 100))
        * np.where(cover == 20, 1, 0.5)
    )
    assert_allclose(read_raster(made["TRUTH"])[0], np.where(land.valid, truth, np.nan), atol=1e-6)
    truth = truth[land.valid]
    assert np.mean(columns_in(made["OUTPUT"])["suitability"]) == pytest.approx(
        truth @ truth / truth.sum(), abs=0.01
    )
    assert np.mean(columns_in(made["SURVEY"])["presence"]) == pytest.approx(truth.mean(), abs=0.02)
    assert made["RESPONSES"] == RESPONSES


def test_bias_error_and_misidentification(run, land, rasters, tmp_path):
    def drawn(**faults):
        layer = run(
            "virtualspecies",
            **rasters,
            RESPONSES=RESPONSES,
            RECORDS=2000,
            OUTPUT=TEMPORARY,
            **faults,
        )["OUTPUT"]
        return np.array([tuple(f.geometry().asPoint()) for f in layer.getFeatures()]), columns_in(
            layer
        )

    errors = drawn(POSITION_ERROR=3000)[0] - drawn()[0]
    assert_allclose(errors.std(axis=0), 3000, rtol=0.05)
    west = write_raster(tmp_path / "b.tif", np.tile(1.0 * (np.arange(80) < 30), (60, 1)))
    places, columns = drawn(BIAS=west, MISIDENTIFIED=30)
    genuine, truth = np.array(columns["genuine"], bool), np.array(columns["suitability"])
    assert places[:, 0].max() < ORIGIN[0] + 30_000
    assert genuine.mean() == pytest.approx(0.7, abs=0.03)
    assert truth[genuine].mean() > 1.5 * truth[~genuine].mean()


def test_an_invented_species_can_be_made_again_from_its_responses(run, rasters):
    first = run("virtualspecies", **rasters, SEED=3, OUTPUT=TEMPORARY, TRUTH=TEMPORARY)
    again = run(
        "virtualspecies", **rasters, RESPONSES=first["RESPONSES"], OUTPUT=TEMPORARY, TRUTH=TEMPORARY
    )
    assert_allclose(read_raster(first["TRUTH"])[0], read_raster(again["TRUTH"])[0])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("gaussian(heat, 18)", "is not a response"),
        ("classes(cover, 20=3)", "is not a response"),
        ("classes(cover, 99=1, *=0.1)", "Check the codes"),
        ("gaussian(wind, 1, 1)", "names none of the predictors"),
        ("gaussian(heat, 290, 1)", "in the rasters' units"),
    ],
)
def test_a_bad_response_is_refused(run, rasters, text, message):
    with pytest.raises(QgsProcessingException, match=message):
        run("virtualspecies", **rasters, RESPONSES=text, OUTPUT=TEMPORARY)


def test_an_experiment_shows_accuracy_rising_with_the_records(run, rasters, tmp_path):
    outputs = {"TABLE": TEMPORARY, "REPORT": tmp_path / "r.html"}
    result = run(
        "sampleexperiment",
        **rasters,
        RESPONSES=RESPONSES,
        SIZES="4,150",
        REPEATS=3,
        SPLITS="random",
        **outputs,
    )
    table = {name: np.array(cells) for name, cells in columns_in(result["TABLE"]).items()}
    many = table["size"] == 150
    assert (len(many), result["ENOUGH"]) == (12, 150)
    assert table["true_auc"][many].min() > table["true_auc"][~many].mean()
    assert_allclose(table["pooled_auc"][many], table["true_auc"][many], atol=0.05)
    assert "150 records were enough" in outputs["REPORT"].read_text()
