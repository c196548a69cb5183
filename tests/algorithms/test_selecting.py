import numpy as np
import pytest
from datasets import MIAMAXENT, grassland_inputs
from numpy.testing import assert_allclose
from osgeo import gdal
from qgis.core import QgsProcessingException

from nichecast.core.methods.selection import derived
from nichecast.core.modelfile import load_model
from support.landscape import read_csv, read_raster, write_csv
from support.qgis_tools import Log, columns_in
from support.shared import SHARED, columns_of, needs_shared

TEMPORARY = "TEMPORARY_OUTPUT"


@pytest.fixture
def samples(run, land, tmp_path):
    return run("samples", **land.inputs, OUTPUT=tmp_path / "samples.gpkg")["OUTPUT"]


@pytest.fixture
def survey(land, tmp_path):
    random = np.random.default_rng(3)
    cells = random.choice(np.flatnonzero(land.valid), 500, replace=False)
    found = random.uniform(size=500) < 1 - np.exp(-1500 * land.truth.ravel()[cells])
    x, y = land.centres(*np.divmod(cells, 80))
    return write_csv(tmp_path / "survey.csv", {"x": x, "y": y, "presence": 1 * found})


@pytest.fixture
def survey_samples(run, land, survey, tmp_path):
    inputs = {**land.inputs, "OCCURRENCES": survey, "ABSENCES": survey}
    return run("samples", **inputs, OUTPUT=tmp_path / "survey.gpkg")["OUTPUT"]


def test_a_selected_model_maps_the_truth_and_its_terms_refit_it(run, land, samples, tmp_path):
    report, table = tmp_path / "r.html", tmp_path / "t.csv"
    chosen = run("selectmaxent", SAMPLES=samples, MODEL=TEMPORARY, REPORT=report, TABLE=table)
    rasters = list(land.paths.values())
    mapped = run(
        "predict", MODEL=chosen["MODEL"], PREDICTORS=rasters, SCALE="raw", OUTPUT=TEMPORARY
    )
    assert (
        np.corrcoef(read_raster(mapped["OUTPUT"])[0][land.valid], land.truth[land.valid])[0, 1]
        > 0.9
    )
    assert load_model(chosen["MODEL"]).names_in_use == {"heat", "cover"}
    for heading in ("ln(probability ratio) =", "Selection trail", "On entry", "Test AUC"):
        assert heading in report.read_text()
    last = [row for row in read_csv(table) if row["accepted"] == "1"][-1]
    assert last["model"] == chosen["TERMS"]
    again = run("selectmaxent", SAMPLES=samples, TERMS=chosen["TERMS"], MODEL=TEMPORARY)
    assert again["VARIATION_EXPLAINED"] == pytest.approx(float(last["variation"]), abs=1e-6)
    assert [p.name for p in load_model(again["MODEL"]).predictors] == ["heat", "cover"]


def test_a_flat_model_says_so_and_still_reports(run, samples, tmp_path):
    log = Log()
    result = run(
        "selectmaxent",
        log,
        SAMPLES=samples,
        ALPHA=1e-200,
        MODEL=TEMPORARY,
        REPORT=tmp_path / "r.html",
    )
    assert (result["VARIATION_EXPLAINED"], result["TERMS"]) == (0, "")
    assert "the model is flat" in log.text
    assert "Do not base a decision on it" in (tmp_path / "r.html").read_text()


def test_the_main_job_offers_selection(run, land, tmp_path):
    files = {"OUTPUT": TEMPORARY, "REPORT": tmp_path / "r.html", "UNCERTAINTY": tmp_path / "u.tif"}
    assert run("modelspecies", **land.inputs, **files, METHOD="select")["TEST_AUC"] > 0.7
    assert "ln(probability ratio) =" in files["REPORT"].read_text()


@pytest.mark.parametrize("algorithm", ["fitmaxent", "selectmaxent"])
def test_surveyed_absences_give_probabilities(run, survey_samples, algorithm):
    def mean_prediction(**settings):
        model = run(algorithm, SAMPLES=survey_samples, MODEL=TEMPORARY, **settings)["MODEL"]
        rows = run("predictpoints", MODEL=model, INPUT=survey_samples, OUTPUT=TEMPORARY)["OUTPUT"]
        return np.mean(columns_in(rows)["prediction"])

    prevalence = np.mean(columns_in(survey_samples)["presence"])
    assert mean_prediction() == pytest.approx(prevalence)
    assert mean_prediction(FITTING="generative") != pytest.approx(prevalence, abs=0.02)


def test_a_survey_can_choose_the_terms(run, samples, survey_samples):
    inputs = {"SAMPLES": samples, "CRITERION": "survey_auc", "MODEL": TEMPORARY}
    table = columns_in(
        run("selectmaxent", **inputs, SURVEY=survey_samples, TABLE=TEMPORARY)["TABLE"]
    )
    assert max(table["survey_auc"]) > 0.8
    with pytest.raises(QgsProcessingException, match="no one looked"):
        run("selectmaxent", **inputs, SURVEY=samples)


def test_a_calibrated_model_maps_probabilities_and_the_same_habitat(
    run, land, samples, survey, survey_samples, tmp_path
):
    rasters, model = (
        list(land.paths.values()),
        run("fitmaxent", SAMPLES=samples, MODEL=TEMPORARY)["MODEL"],
    )
    outputs = {"OUTPUT": TEMPORARY, "REPORT": tmp_path / "r.html", "TABLE": TEMPORARY}
    result = run("calibrate", MODEL=model, OCCURRENCES=survey, PREDICTORS=rasters, **outputs)
    by_table = run("calibrate", MODEL=model, SAMPLES=survey_samples, OUTPUT=TEMPORARY)
    assert by_table["SLOPE"] == pytest.approx(result["SLOPE"], rel=1e-4)
    assert 'alt="Calibration plot"' in outputs["REPORT"].read_text()
    areas = []
    for each in (model, result["OUTPUT"]):
        mapped = run("predict", MODEL=each, PREDICTORS=rasters, OUTPUT=TEMPORARY)["OUTPUT"]
        areas.append(run("threshold", INPUT=mapped, MODEL=each, OUTPUT=TEMPORARY)["AREA_KM2"])
    assert areas[0] == areas[1]
    true = 1 - np.exp(-1500 * land.truth)
    assert np.nanmean(abs(read_raster(mapped)[0] - true)) < 0.06
    dataset = gdal.Open(mapped)
    assert "Probability of presence" in dataset.GetRasterBand(1).GetDescription()
    with pytest.raises(QgsProcessingException, match="no one looked"):
        run("calibrate", MODEL=model, OCCURRENCES=land.csv, PREDICTORS=rasters, OUTPUT=TEMPORARY)


def test_models_are_compared_by_folds_or_on_a_survey(run, samples, survey_samples, tmp_path):
    models = [
        run("selectmaxent", SAMPLES=samples, TERMS=terms, MODEL=TEMPORARY)["MODEL"]
        for terms in ("L(rain)", "L(rain); L(heat)")
    ]
    outputs = {"TABLE": TEMPORARY, "PAIRS": TEMPORARY, "REPORT": tmp_path / "r.html"}
    own = run("comparemodels", MODELS=models, SAMPLES=samples, **outputs)
    assert own["P_VALUE"] < 1e-6
    assert columns_in(own["TABLE"])["model"] == ["1 MODEL", "2 MODEL"]
    assert "cross-validated on the same folds" in outputs["REPORT"].read_text()
    apart = run("comparemodels", MODELS=models, SAMPLES=survey_samples, **outputs)
    aucs = [
        run("evaluate", MODEL=m, SAMPLES=survey_samples, TABLE=TEMPORARY)["TEST_AUC"]
        for m in models
    ]
    assert apart["P_VALUE"] is None
    assert apart["AUC_DIFFERENCE"] == pytest.approx(aucs[1] - aucs[0])
    assert columns_in(apart["PAIRS"])["low"][0] > 0
    with pytest.raises(QgsProcessingException, match="from 2 to"):
        run("comparemodels", MODELS=models[:1], SAMPLES=samples, TABLE=TEMPORARY)


def test_names_stay_text_in_the_reports(run, tmp_path):
    x = np.random.default_rng(0).normal(size=400)
    table = write_csv(
        tmp_path / "s.csv", {"presence": 1 * (x + np.roll(x, 1) > 2), "<b>$a_(b)$": x}
    )
    for algorithm in ("explore", "selectmaxent"):
        run(algorithm, SAMPLES=table, REPORT=tmp_path / "r.html", MODEL=TEMPORARY)
        assert "&lt;b&gt;$a_(b)$" in (tmp_path / "r.html").read_text()
        assert "<b>" not in (tmp_path / "r.html").read_text()


@needs_shared
def test_the_grassland_data_give_what_miamaxent_gives(run, tmp_path):
    inputs = grassland_inputs()
    samples = run("samples", **inputs, OUTPUT=tmp_path / "s.gpkg")["OUTPUT"]
    chosen = run(
        "selectmaxent", SAMPLES=samples, **MIAMAXENT, MODEL=TEMPORARY, TABLE=tmp_path / "t.csv"
    )
    steps = [row for row in read_csv(tmp_path / "t.csv") if row["stage"] == "between"]
    theirs = columns_of("reference/miamaxent_selection.csv")
    leaders = theirs["variables"][theirs["accepted"] == 1][-1].split(" + ")
    ours = [row["candidate"] for row in steps if row["accepted"] == "1"]
    assert ours[:4] == leaders[:4]
    assert set(ours) - set(leaders) == {"pca1"}
    assert set(leaders) <= set(ours)
    alone = {row["candidate"]: float(row["chi_square"]) for row in steps if row["round"] == "1"}
    first = theirs["round"] == 1
    assert_allclose(
        [alone[name] for name in theirs["variables"][first]], theirs["Chisq"][first], rtol=0.05
    )
    rasters, survey = (
        inputs["PREDICTORS"] + inputs["CATEGORICAL"],
        SHARED / "data/grassland/survey.csv",
    )
    tested = run(
        "evaluate", MODEL=chosen["MODEL"], OCCURRENCES=survey, PREDICTORS=rasters, TABLE=TEMPORARY
    )
    assert tested["TEST_AUC"] >= 0.75


@needs_shared
def test_the_one_difference_is_the_floor_under_a_logarithm(run, monkeypatch):
    monkeypatch.setattr(derived, "_LEAST_SKEW_CONSTANT", 8.003553e-11)
    inputs = grassland_inputs()
    samples = run("samples", **inputs, OUTPUT=TEMPORARY)["OUTPUT"]
    chosen = run("selectmaxent", SAMPLES=samples, **MIAMAXENT, MODEL=TEMPORARY)
    rasters = inputs["PREDICTORS"] + inputs["CATEGORICAL"]
    mapped = run(
        "predict", MODEL=chosen["MODEL"], PREDICTORS=rasters, SCALE="ratio", OUTPUT=TEMPORARY
    )
    (ratio, (west, cell, _, north, _, _)), theirs = (
        read_raster(mapped["OUTPUT"]),
        columns_of("reference/miamaxent_survey.csv"),
    )
    cells = ((north - theirs["y"]) // cell).astype(int), ((theirs["x"] - west) // cell).astype(int)
    assert chosen["VARIATION_EXPLAINED"] == pytest.approx(0.0851, abs=1e-4)
    assert_allclose(ratio[cells], theirs["pro_6"], rtol=0.01)


@needs_shared
def test_knots_and_optima_are_those_of_miamaxent(run, tmp_path):
    samples = run("samples", **grassland_inputs(), OUTPUT=TEMPORARY)["OUTPUT"]
    run(
        "explore",
        SAMPLES=samples,
        REPORT=TEMPORARY,
        TABLE=tmp_path / "f.csv",
        KNOTS=tmp_path / "k.csv",
    )
    knots, bins = read_csv(tmp_path / "k.csv"), read_csv(tmp_path / "f.csv")
    least = 3.841 / (2 * 1059 * np.log(17_479 / 1059))  # MIAmaxent keeps a knot only at p < 0.05.
    for theirs in read_csv(SHARED / "reference/miamaxent_derived.csv")[:8]:
        own = [row for row in knots if row["predictor"] == theirs["predictor"]]
        peaks = [
            f"{row['kind']}{place % 20 + 1}"
            for place, row in enumerate(own)
            if row["is_peak"] == "1" and float(row["variation"]) > least
        ]
        assert peaks == theirs["derived"].split()[5:], theirs["predictor"]
        curve = [row for row in bins if row["predictor"] == theirs["predictor"]]
        optimum = max(curve, key=lambda row: float(row["smooth"]))["value"]
        assert float(optimum) == pytest.approx(float(theirs["optimum"]), rel=0.01), theirs[
            "predictor"
        ]


def test_a_survey_keeps_its_prevalence_where_sites_share_cells(run, land, tmp_path):
    x, y = np.repeat(land.x, 3), np.repeat(land.y, 3)
    survey = write_csv(
        tmp_path / "s.csv", {"x": x, "y": y, "presence": 1 * (np.arange(360) % 5 == 0)}
    )
    inputs = {**land.inputs, "OCCURRENCES": survey, "ABSENCES": survey}
    samples = run("samples", **inputs, OUTPUT=TEMPORARY)["OUTPUT"]
    model = load_model(run("fitmaxent", SAMPLES=samples, MODEL=TEMPORARY)["MODEL"])
    assert model.prevalence == pytest.approx(0.2)


def test_a_survey_with_another_legend_is_refused(run, samples, tmp_path):
    model = run("fitmaxent", SAMPLES=samples, MODEL=TEMPORARY)["MODEL"]
    columns = {"presence": [0, 1] * 9, "heat": range(5, 23), "rain": [1200] * 18, "cover": [1] * 18}
    with pytest.raises(QgsProcessingException, match="No value of “cover” is a class"):
        run(
            "calibrate",
            MODEL=model,
            SAMPLES=write_csv(tmp_path / "s.csv", columns),
            OUTPUT=TEMPORARY,
        )
