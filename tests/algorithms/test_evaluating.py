"""Folds, tests, tuning, thresholds, novelty and Maxent's files, through Processing."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from qgis.core import QgsApplication, QgsProcessingException, QgsRasterLayer, QgsVectorLayer

from nichecast.core.modelfile import load_model
from support import naive
from support.landscape import read_csv, read_raster, write_csv, write_raster
from support.qgis_tools import Log, columns_in, run_algorithm

TEMPORARY = "TEMPORARY_OUTPUT"


@pytest.fixture(scope="module")
def main(plugin, land, tmp_path_factory):
    folder = tmp_path_factory.mktemp("main")
    files = {"OUTPUT": "m.tif", "MODEL": "m.json", "SAMPLES": "s.gpkg", "UNCERTAINTY": "u.tif"}
    return run_algorithm(
        "modelspecies",
        **land.inputs,
        METHOD="maxent",
        **{key: folder / name for key, name in files.items()},
    )


@pytest.fixture
def survey(land, tmp_path):
    random = np.random.default_rng(5)
    cells = random.choice(np.flatnonzero(land.valid), 300)  # Some share a cell.
    found = random.uniform(size=300) < 1500 * land.truth.ravel()[cells]
    x, y = land.centres(*np.divmod(cells, 80))
    return write_csv(tmp_path / "survey.csv", {"x": x, "y": y, "presence": found * 1}), cells, found


def test_crossvalidate_repeats_the_main_jobs_score_and_uncertainty(run, land, main, tmp_path):
    plain = run("fitmaxent", SAMPLES=main["SAMPLES"], MODEL=TEMPORARY)["MODEL"]
    maps = {
        "PREDICTORS": list(land.paths.values()),
        "OUTPUT": TEMPORARY,
        "UNCERTAINTY": tmp_path / "u.tif",
    }
    with pytest.raises(QgsProcessingException, match="or fold models"):
        run("predict", MODEL=plain, **maps)
    result = run(
        "crossvalidate",
        MODEL=plain,
        SAMPLES=main["SAMPLES"],
        TABLE=tmp_path / "t.csv",
        REPORT=tmp_path / "r.html",
        OUTPUT=TEMPORARY,
    )
    run("predict", MODEL=result["OUTPUT"], **maps)
    assert result["TEST_AUC"] == pytest.approx(main["TEST_AUC"])
    assert float(read_csv(tmp_path / "t.csv")[4]["test_auc"]) == pytest.approx(main["TEST_AUC"])
    assert "P/E curve" in (tmp_path / "r.html").read_text()
    spread = np.std(
        [naive.cloglog(m, land.variables()) for m in load_model(result["OUTPUT"]).replicates],
        axis=0,
        ddof=1,
    )
    for path in (tmp_path / "u.tif", main["UNCERTAINTY"]):
        assert_allclose(read_raster(path)[0][land.valid], spread[land.valid.ravel()], atol=2e-5)


@pytest.mark.parametrize(
    ("options", "count"),
    [
        ({"METHOD": "checkerboard"}, 4),
        ({"METHOD": "holdout", "FOLDS": 3}, 3),
        ({"FIELD": "cover"}, 3),
    ],
)
def test_folds_are_styled_and_then_used(run, main, tmp_path, options, count):
    folded = run("folds", SAMPLES=main["SAMPLES"], OUTPUT=tmp_path / "f.gpkg", **options)
    layer, log = QgsVectorLayer(folded["OUTPUT"]), Log()
    assert layer.renderer().type() == "categorizedSymbol"
    result = run(
        "crossvalidate", log, MODEL=main["MODEL"], SAMPLES=folded["OUTPUT"], TABLE="memory:"
    )
    assert folded["FOLD_COUNT"] == result["TABLE"].featureCount() - 3 == count
    assert "those of the column “fold”" in log.text


def test_a_survey_scores_alike_by_map_by_model_and_by_table(run, land, main, survey, tmp_path):
    path, cells, found = survey
    scores = read_raster(main["OUTPUT"])[0].ravel()[cells]
    columns = {name: values.ravel()[cells] for name, values in land.layers.items()}
    ways = [
        {"OCCURRENCES": path, "INPUT": main["OUTPUT"]},
        {
            "OCCURRENCES": path,
            "PREDICTORS": list(land.paths.values()),
            "REPORT": tmp_path / "r.html",
        },
        {"SAMPLES": write_csv(tmp_path / "t.csv", {"presence": found * 1, **columns})},
    ]
    for way in ways:
        result = run("evaluate", MODEL=main["MODEL"], TABLE=TEMPORARY, **way)
        assert result["TEST_AUC"] == pytest.approx(
            naive.auc(scores[found], scores[~found]), abs=1e-4
        )
        assert result["SENSITIVITY"] == pytest.approx(np.mean(scores[found] >= result["THRESHOLD"]))
    assert 'alt="Calibration plot"' in (tmp_path / "r.html").read_text()


def test_a_cell_at_the_threshold_is_suitable_and_a_surveys_absences_are_used(
    run, land, survey, tmp_path
):
    path, cells, found = survey
    steps = (np.digitize(land.layers["heat"], [15, 19]) * 0.1 + 0.6).round(1)
    raster = write_raster(tmp_path / "steps.tif", steps.astype("f4"))
    result = run(
        "evaluate", OCCURRENCES=path, INPUT=raster, VALUE=0.7, TABLE=TEMPORARY, LEDGER="memory:"
    )
    assert result["SENSITIVITY"] == pytest.approx(np.mean(steps.ravel()[cells][found] >= 0.7))
    assert set(columns_in(result["LEDGER"])["status"]) == {"used"}


def test_any_raster_against_presences_alone(run, land, tmp_path):
    result = run(
        "evaluate",
        OCCURRENCES=land.csv,
        INPUT=land.paths["heat"],
        TABLE=TEMPORARY,
        REPORT=tmp_path / "r.html",
    )
    others = land.valid.copy()
    others[land.rows, land.columns] = False
    heat = land.layers["heat"]
    assert result["TEST_AUC"] == pytest.approx(
        naive.auc(heat[land.rows, land.columns], heat[others])
    )
    assert "background cells" in (tmp_path / "r.html").read_text()
    with pytest.raises(QgsProcessingException, match="Give one of these"):
        run("evaluate", OCCURRENCES=land.csv, TABLE=TEMPORARY)


def test_tuning_alone_and_in_the_main_job(run, land, main, tmp_path):
    files = {
        "MODEL": tmp_path / "m.json",
        "TABLE": tmp_path / "t.csv",
        "REPORT": tmp_path / "r.html",
    }
    result = run(
        "tunemaxent",
        SAMPLES=main["SAMPLES"],
        FEATURE_SETS="L, lq",
        MULTIPLIERS="1,4",
        CRITERION="auc",
        **files,
    )
    rows = read_csv(files["TABLE"])
    assert [row["chosen"] for row in sorted(rows, key=lambda row: -float(row["test_auc"]))] == [
        "1",
        "0",
        "0",
        "0",
    ]
    assert load_model(files["MODEL"]).training.multiplier == result["MULTIPLIER"]
    assert "Scores against the multiplier" in files["REPORT"].read_text()
    tuned = run(
        "modelspecies",
        **land.inputs,
        BACKGROUND_SIZE=500,
        TUNE=True,
        OUTPUT=TEMPORARY,
        REPORT=files["REPORT"],
    )
    assert "Tuning chose" in files["REPORT"].read_text()
    assert tuned["TEST_AUC"] > 0.7


@pytest.mark.parametrize(
    ("given", "feature_sets", "multipliers"),
    [
        ({"FEATURES": "qt"}, {"qt"}, {0.25, 0.5, 1, 1.5, 2, 4, 6, 8, 10}),
        ({"MULTIPLIER": 3}, {"l", "lq", "h", "lqh", "lqph"}, {3}),
        ({"FEATURES": "qt", "MULTIPLIER": 3}, {"qt"}, {3}),
    ],
)
def test_tuning_keeps_what_is_set(run, land, tmp_path, given, feature_sets, multipliers):
    files = {"MODEL": tmp_path / "m.json", "REPORT": tmp_path / "r.html", "OUTPUT": TEMPORARY}
    run("modelspecies", **land.inputs, BACKGROUND_SIZE=300, TUNE=True, **given, **files)
    model = load_model(files["MODEL"])
    assert model.training.features in feature_sets
    assert model.training.multiplier in multipliers
    if len(given) == 1:
        assert set(model.recipe.settings["feature_sets"]) == feature_sets
        assert set(model.recipe.settings["multipliers"]) == multipliers


def test_importance_finds_the_true_predictor_by_every_measure(run, main, tmp_path):
    result = run(
        "importance",
        MODEL=main["MODEL"],
        SAMPLES=main["SAMPLES"],
        TABLE="memory:",
        REPORT=tmp_path / "r.html",
    )
    columns = columns_in(result["TABLE"])
    assert columns.pop("predictor")[0] == "heat"
    assert [np.argmin(v) if "without" in name else np.argmax(v) for name, v in columns.items()] == [
        0
    ] * 6


@pytest.mark.parametrize("scale", ["cloglog", "logistic", "raw", "cumulative", "ratio"])
def test_a_rule_gives_the_same_habitat_on_every_scale(run, land, main, tmp_path, scale):
    mapped = run(
        "predict",
        MODEL=main["MODEL"],
        PREDICTORS=list(land.paths.values()),
        SCALE=scale,
        TAU=0.3,
        OUTPUT=TEMPORARY,
    )
    result = run(
        "threshold", INPUT=mapped["OUTPUT"], MODEL=main["MODEL"], RULE="max_tss", OUTPUT=TEMPORARY
    )
    values = read_raster(main["OUTPUT"])[0]
    expected = np.where(
        land.valid, values >= load_model(main["MODEL"]).thresholds["max_tss"], np.nan
    )
    assert_array_equal(read_raster(result["OUTPUT"])[0], expected)
    assert result["AREA_KM2"] == pytest.approx(np.nansum(expected) / 0.9996**2, rel=1e-4)


def test_four_classes_and_the_table_of_rules(run, land, main, tmp_path):
    result = run(
        "threshold",
        INPUT=main["OUTPUT"],
        MODEL=main["MODEL"],
        VALUE=0.4,
        CLASSES="four",
        TEST_SAMPLES=main["SAMPLES"],
        OUTPUT=tmp_path / "h.tif",
        TABLE=tmp_path / "t.csv",
    )
    values, layer = read_raster(main["OUTPUT"])[0], QgsRasterLayer(result["OUTPUT"])
    assert_array_equal(
        read_raster(result["OUTPUT"])[0][land.valid],
        np.digitize(values[land.valid], [0.4, 0.6, 0.8]),
    )
    assert [entry.label for entry in layer.renderer().classes()] == [
        "unsuitable",
        "low",
        "medium",
        "high",
    ]
    rows = read_csv(tmp_path / "t.csv")
    assert len(rows) == 1 + 14 + 4
    for row in rows[1:15]:
        assert float(row["share"]) == pytest.approx(
            np.mean(values[land.valid] >= float(row["threshold"])), abs=1e-4
        )
        assert float(row["omission"]) == pytest.approx(
            np.mean(values[land.rows, land.columns] < float(row["threshold"]))
        )
    assert sum(float(row["share"]) for row in rows[15:]) == pytest.approx(1)


def test_zero_is_a_threshold_and_another_models_map_is_refused(run, land, main):
    assert run("threshold", INPUT=main["OUTPUT"], VALUE=0, OUTPUT=TEMPORARY)["THRESHOLD"] == 0
    other = run("fitmaxent", SAMPLES=main["SAMPLES"], FEATURES="l", MODEL=TEMPORARY)["MODEL"]
    for inputs, message in (({"MODEL": other}, "another model"), ({}, "or a threshold value")):
        with pytest.raises(QgsProcessingException, match=message):
            run("threshold", INPUT=main["OUTPUT"], OUTPUT=TEMPORARY, **inputs)


@pytest.mark.parametrize("exact", [True, False])
def test_novelty(run, land, main, tmp_path, exact):
    heat, cover = land.layers["heat"] + 5, land.layers["cover"].copy()
    cover[:3] = 99
    rasters = [
        write_raster(tmp_path / "heat.tif", heat),
        write_raster(tmp_path / "cover.tif", cover),
        land.paths["rain"],
    ]
    outputs = {
        name: tmp_path / f"{name}.tif"
        for name in ("OUTPUT", "DISSIMILAR", "CLAMPING", "UNSEEN", "LIMITING")
    }
    result = run(
        "novelty",
        MODEL=main["MODEL"],
        PREDICTORS=rasters,
        SAMPLES=main["SAMPLES"] if exact else None,
        **outputs,
    )
    mess, culprit, clamping, unseen, limiting = (
        read_raster(path)[0][land.valid] for path in outputs.values()
    )

    def similarity(values, reference):
        below = (reference[None] <= values[:, None]).mean(axis=1)
        beyond = np.minimum(values - reference.min(), reference.max() - values) / np.ptp(reference)
        return 100 * np.where((below > 0) & (below < 1), 2 * np.minimum(below, 1 - below), beyond)

    now = {name: values[land.valid] for name, values in land.layers.items()}
    each = np.array(
        [
            similarity(heat[land.valid], now["heat"]),
            similarity(now["rain"], now["rain"]),
            np.where(cover[land.valid] == 99, -100, 100),
        ]
    )
    assert_allclose(mess, each.min(axis=0), atol=1e-3 if exact else 3)
    assert_array_equal(mess < 0, each.min(axis=0) < 0)
    assert np.mean(culprit == each.argmin(axis=0) + 1) > 0.97
    assert_array_equal(unseen, 3 * (cover[land.valid] == 99))
    assert result["NOVEL_SHARE"] == pytest.approx(np.mean(mess < 0), abs=1e-4)
    assert clamping[mess < 0].max() > 0.001
    assert np.mean(limiting[heat[land.valid] < 15] == 1) > 0.9


def test_maxents_pair_of_swd_files_fits_as_it_is_and_the_model_goes_out_and_in(
    run, land, main, tmp_path
):
    columns = columns_in(main["SAMPLES"])
    cover = [word.removeprefix("class ") for word in columns["cover"]]
    table = {
        "Species": ["toad"] * 120 + ["bg"] * 4620,
        "E": columns["x"],
        "N": columns["y"],
        "heat": columns["heat"],
        "rain": columns["rain"],
        "cover": cover,
    }
    records = write_csv(
        tmp_path / "r.csv",
        {name: [*cells[:120], "frog" if name == "Species" else 1] for name, cells in table.items()},
    )
    background = write_csv(
        tmp_path / "b.csv", {name: [*cells[120:], -9999] for name, cells in table.items()}
    )
    swd = {"SAMPLES": records, "BACKGROUND": background}
    with pytest.raises(QgsProcessingException, match="holds the species “frog”, “toad”"):
        run("fitmaxent", **swd, MODEL=TEMPORARY)
    fit = run("fitmaxent", **swd, SPECIES="toad", CATEGORICAL_FIELDS="cover", MODEL=TEMPORARY)
    folded = run("folds", **swd, SPECIES="toad", METHOD="masked", OUTPUT="memory:")["OUTPUT"]
    assert (
        run("crossvalidate", MODEL=fit["MODEL"], SAMPLES=folded, TABLE=TEMPORARY)["TEST_AUC"] > 0.7
    )
    lambdas = run("exportmaxent", MODEL=fit["MODEL"], LAMBDAS=tmp_path / "toad.lambdas")["LAMBDAS"]
    bare = run("importmaxent", LAMBDAS=lambdas, MODEL=TEMPORARY)["MODEL"]
    mapped = run("predict", MODEL=bare, PREDICTORS=list(land.paths.values()), OUTPUT=TEMPORARY)
    assert_allclose(read_raster(mapped["OUTPUT"])[0], read_raster(main["OUTPUT"])[0], atol=1e-5)
    for name, inputs, message in (
        ("responsecurves", {"CURVES": TEMPORARY}, "without its training data"),
        ("threshold", {"INPUT": mapped["OUTPUT"], "OUTPUT": TEMPORARY}, "has no thresholds"),
        ("crossvalidate", {"SAMPLES": main["SAMPLES"], "TABLE": TEMPORARY}, "cannot be refitted"),
    ):
        with pytest.raises(QgsProcessingException, match=message):
            run(name, MODEL=bare, **inputs)
    whole = run("importmaxent", LAMBDAS=lambdas, **swd, SPECIES="toad", MODEL=TEMPORARY)["MODEL"]
    maxents = dict(load_model(main["MODEL"]).thresholds)
    del maxents["ninety_percent_of_occurrences"]  # Only a fit gives this one.
    assert load_model(whole).thresholds == maxents


def test_the_workflow_of_replicates_kappa_and_boyce(run, land, tmp_path):
    workflow = QgsApplication.processingRegistry().algorithmById("nichecast:replicatesworkflow")
    suffixes = {"TABLE": "csv", "REPORT": "html", "MODEL": "json"}
    names = [parameter.name() for parameter in workflow.destinationParameterDefinitions()]
    files = {
        n: tmp_path / f"{n.replace(':', '_')}.{suffixes.get(n.split(':')[1], 'tif')}" for n in names
    }
    assert workflow.validate() == (True, [])
    run("replicatesworkflow", **land.inputs, **files)
    assert "did not withhold whole areas" in files["crossvalidate:REPORT"].read_text("utf-8")
    replicates = read_csv(files["crossvalidate:TABLE"])
    assert [row["presences"] for row in replicates[:-3]] == ["30"] * 20
    scores = {row["score"]: float(row["value"]) for row in read_csv(files["evaluate:TABLE"])}
    assert scores["false_alarms"] + scores["rejections"] == scores["hits"] + scores["misses"] == 120
    suitability, habitat = (
        read_raster(files[f"{step}:OUTPUT"])[0][land.valid] for step in ("predict", "threshold")
    )
    assert_array_equal(habitat, suitability >= np.float32(scores["threshold"]))
    assert scores["kappa"] > 0.6
    assert scores["boyce"] > 0.5  # It is undefined without the background.


def test_pseudo_absences_are_not_reported_as_a_survey(run, land, main, tmp_path):
    records, report = land.inputs["OCCURRENCES"], tmp_path / "r.html"
    inputs = {"INPUT": main["OUTPUT"], "PSEUDO_ABSENCE_KM": 1, "TABLE": TEMPORARY}
    run("evaluate", OCCURRENCES=records, **inputs, REPORT=report)
    assert "Pseudo-absent" in report.read_text("utf-8")
    assert 'alt="Calibration plot"' not in report.read_text("utf-8")


def test_training_records_are_not_taken_for_independent_ones(run, land, main, survey):
    def is_warned(**inputs):
        run("evaluate", log := Log(), MODEL=main["MODEL"], TABLE=TEMPORARY, **inputs)
        return "the model was fitted on" in log.text

    rasters = list(land.paths.values())
    assert is_warned(SAMPLES=main["SAMPLES"])
    assert is_warned(OCCURRENCES=land.inputs["OCCURRENCES"], PREDICTORS=rasters)
    assert not is_warned(OCCURRENCES=survey[0], PREDICTORS=rasters)


def test_a_good_finding_needs_the_models_own_samples(run, land, main, survey, tmp_path):
    def finding(**inputs):
        run("evaluate", log := Log(), MODEL=main["MODEL"], TABLE=TEMPORARY, **inputs)
        return log.text

    rasters = list(land.paths.values())
    x, y = land.centres(*np.divmod(survey[1], 80))
    rows = read_csv(run("folds", SAMPLES=main["SAMPLES"], OUTPUT=tmp_path / "s.csv")["OUTPUT"])
    less_one = write_csv(tmp_path / "l.csv", {n: [row[n] for row in rows[1:]] for n in rows[0]})
    assert "nothing shows" in finding(SAMPLES=less_one)
    assert "repeat records" in finding(SAMPLES=less_one, TRAINING=main["SAMPLES"])
    used = {(float(row["x"]), float(row["y"])) for row in rows if row["presence"] == "1"}
    is_new = np.array([min(abs(a - u) + abs(b - v) for u, v in used) > 1 for a, b in zip(x, y)])
    columns = {"x": x[is_new], "y": y[is_new], "presence": survey[2][is_new] * 1}
    others = write_csv(tmp_path / "o.csv", columns)
    assert "agree" in finding(OCCURRENCES=others, PREDICTORS=rasters, TRAINING=main["SAMPLES"])


def test_the_main_jobs_rule_serves_its_habitat_and_later_tools(run, land, tmp_path):
    rule = "max_sensitivity_specificity"
    files = {"OUTPUT": tmp_path / "m.tif", "MODEL": tmp_path / "m.json"}
    made = run("modelspecies", **land.inputs, RULE=rule, **files)
    cut = run("threshold", INPUT=made["OUTPUT"], MODEL=made["MODEL"], OUTPUT=TEMPORARY)
    assert cut["THRESHOLD"] == pytest.approx(load_model(made["MODEL"]).thresholds[rule])
    assert made["HABITAT_KM2"] == pytest.approx(cut["AREA_KM2"])
    assert made["VERDICT"] in ("usable", "caution")
