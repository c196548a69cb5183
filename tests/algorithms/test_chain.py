"""The algorithms, run through Processing and joined as users join them."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from qgis.core import QgsApplication, QgsProcessingException, QgsRasterLayer
from scipy.stats import spearmanr

from nichecast.core.modelfile import load_model
from support import naive
from support.landscape import read_csv, read_raster, write_csv, write_raster
from support.qgis_tools import Log, columns_in
from support.shared import SHARED, needs_shared


@pytest.fixture
def main(run, land, tmp_path):
    files = {"OUTPUT": "main.tif", "MODEL": "main.json", "SAMPLES": "main.gpkg"}
    return run(
        "modelspecies", **land.inputs, **{key: tmp_path / name for key, name in files.items()}
    )


@pytest.mark.parametrize("samples", ["TEMPORARY_OUTPUT", "s.gpkg", "s.csv", "s.shp", "s.geojson"])
def test_the_steps_give_the_main_jobs_map_through_any_format(run, land, main, tmp_path, samples):
    made = run("samples", **land.inputs, OUTPUT=tmp_path / samples if "." in samples else samples)
    fit = run("fitensemble", SAMPLES=made["OUTPUT"], MODEL="TEMPORARY_OUTPUT")
    mapped = run(
        "predict",
        MODEL=fit["MODEL"],
        PREDICTORS=list(land.paths.values()),
        OUTPUT="TEMPORARY_OUTPUT",
    )
    assert made["PRESENCES"] == main["PRESENCES"] == 120
    assert fit["TRAIN_AUC"] == pytest.approx(load_model(main["MODEL"]).training.auc)
    assert_allclose(read_raster(mapped["OUTPUT"])[0], read_raster(main["OUTPUT"])[0], atol=1e-5)


@pytest.mark.parametrize("samples", ["s.gpkg", "s.csv", "s.shp"])
def test_awkward_predictor_names_survive_the_chain(run, land, main, tmp_path, samples):
    names = {"heat": "Weight", "rain": "précipitation; 0-5cm", "cover": "_1"}
    paths = [
        write_raster(tmp_path / f"{new}.tif", read_raster(land.paths[old])[0])
        for old, new in names.items()
    ]
    made = run(
        "samples",
        OCCURRENCES=land.csv,
        PREDICTORS=paths[:2],
        CATEGORICAL=paths[2],
        OUTPUT=tmp_path / samples,
    )
    fit = run("fitensemble", SAMPLES=made["OUTPUT"], MODEL="TEMPORARY_OUTPUT")
    mapped = run("predict", MODEL=fit["MODEL"], PREDICTORS=paths[::-1], OUTPUT="TEMPORARY_OUTPUT")
    assert_allclose(read_raster(mapped["OUTPUT"])[0], read_raster(main["OUTPUT"])[0], atol=1e-5)
    if samples != "s.shp":
        assert [p.name for p in load_model(fit["MODEL"]).predictors] == list(names.values())


def test_the_shipped_workflow_is_in_the_toolbox_and_runs(run, land, main, tmp_path):
    workflow = QgsApplication.processingRegistry().algorithmById("nichecast:speciesworkflow")
    outputs = {
        "predict:OUTPUT": "w.tif",
        "fitmaxent:MODEL": "w.json",
        "responsecurves:CURVES": "w.png",
    }
    assert workflow.validate() == (True, [])
    assert {p.name() for p in workflow.destinationParameterDefinitions()} == set(outputs)
    run("speciesworkflow", **land.inputs, **{key: tmp_path / name for key, name in outputs.items()})
    assert_allclose(read_raster(tmp_path / "w.tif")[0], read_raster(main["OUTPUT"])[0], atol=1e-5)
    assert (tmp_path / "w.png").read_bytes().startswith(b"\x89PNG")


def test_the_map_arrives_styled(main):
    layer = QgsRasterLayer(main["OUTPUT"])
    renderer = layer.renderer()
    assert renderer.type() == "singlebandpseudocolor"
    assert (renderer.classificationMin(), renderer.classificationMax()) == (0, 1)


def test_skipped_outputs_are_not_made(run, land, tmp_path):
    result = run("modelspecies", **land.inputs, OUTPUT=tmp_path / "map.tif")
    assert set(result) == {"OUTPUT", "PRESENCES", "TEST_AUC", "VERDICT", "HABITAT_KM2"}
    assert sorted(file.name for file in tmp_path.iterdir()) == ["map.qml", "map.tif"]


def test_predictpoints_keeps_rows_and_order_and_agrees_with_the_definitions(
    run, land, main, tmp_path
):
    heat, rain, _ = (variable.values[:50].astype(object) for variable in land.variables())
    heat[3] = "NA"
    columns = {
        "fid": [7] * 50,
        "RAIN": rain,
        "heat": heat,
        "cover": land.layers["cover"].ravel()[:50],
        "prediction": [0] * 50,
    }
    table = write_csv(tmp_path / "sites.csv", columns)
    # The definitions are those of terms.
    blend = run("fitensemble", SAMPLES=main["SAMPLES"], KIND="blend", MODEL=tmp_path / "b.json")
    result = columns_in(
        run("predictpoints", MODEL=blend["MODEL"], INPUT=table, OUTPUT=tmp_path / "p.gpkg")[
            "OUTPUT"
        ]
    )
    expected = naive.cloglog(load_model(blend["MODEL"]), land.variables())[:50]
    expected[3] = np.nan
    assert_allclose(np.array(result["prediction"], float), expected, atol=1e-12)
    assert result["RAIN"] == [str(value) for value in rain]


@pytest.mark.parametrize(("scale", "total"), [("raw", 1), (2, 1), ("RATIO", 4740)])
def test_a_scale_is_chosen_by_name_or_index(run, main, scale, total):
    result = run(
        "predictpoints", MODEL=main["MODEL"], INPUT=main["SAMPLES"], SCALE=scale, OUTPUT="memory:"
    )
    assert sum(columns_in(result["OUTPUT"])["prediction"]) == pytest.approx(total)


def test_an_unknown_scale_is_refused_and_clamping_can_be_turned_off(run, land, main, tmp_path):
    hot = write_csv(tmp_path / "hot.csv", {"heat": [0, -40], "rain": [1200] * 2, "cover": [20] * 2})

    def predictions(**options):
        result = run("predictpoints", MODEL=main["MODEL"], INPUT=hot, OUTPUT="memory:", **options)
        return columns_in(result["OUTPUT"])["prediction"]

    assert len(set(predictions())) == 1
    assert len(set(predictions(CLAMP=False))) == 2
    with pytest.raises(QgsProcessingException, match="cloglog, logistic, raw"):
        predictions(SCALE="percent")


def test_response_curves_as_a_chart_and_a_table(run, main, tmp_path):
    run(
        "responsecurves",
        MODEL=main["MODEL"],
        SAMPLES=main["SAMPLES"],
        CURVES=tmp_path / "c.svg",
        TABLE=tmp_path / "c.csv",
    )
    rows = read_csv(tmp_path / "c.csv")
    heat = np.array(
        [
            [row[key] for key in ("value", "marginal", "single")]
            for row in rows
            if row["predictor"] == "heat"
        ],
        float,
    )
    assert spearmanr(heat)[0][0, 1:] == pytest.approx(1, abs=0.05)
    assert [row["class"] for row in rows if row["predictor"] == "cover"] == [
        "class 10",
        "class 20",
        "class 30",
    ]
    assert "This predictor alone" in (tmp_path / "c.svg").read_text()
    run("responsecurves", MODEL=main["MODEL"], CURVES=tmp_path / "c.svg")
    assert "This predictor alone" not in (tmp_path / "c.svg").read_text()


def test_fields_choose_the_predictors_and_the_log_lists_them(run, land, main):
    log = Log()
    fit = run(
        "fitmaxent", log, SAMPLES=main["SAMPLES"], FIELDS="heat;cover", MODEL="TEMPORARY_OUTPUT"
    )
    whole = run(
        "modelspecies",
        **land.inputs,
        FIELDS="heat;cover",
        OUTPUT="TEMPORARY_OUTPUT",
        MODEL="TEMPORARY_OUTPUT",
    )
    assert "Predictors: heat, cover (categorical)." in log.text
    assert load_model(fit["MODEL"]).predictors == load_model(whole["MODEL"]).predictors


def test_the_seed_decides_the_background(run, land):
    def background(**seed):
        return columns_in(
            run("samples", **land.inputs, BACKGROUND_SIZE=50, OUTPUT="memory:", **seed)["OUTPUT"]
        )["x"]

    assert background() == background(SEED=0) != background(SEED=1)


def test_the_example_species_is_recovered(run, tmp_path):
    data = run("exampledata", OUTPUT=tmp_path / "data")
    result = run(
        "modelspecies",
        OCCURRENCES=data["OCCURRENCES"],
        PREDICTORS=data["PREDICTORS"],
        OUTPUT=tmp_path / "m.tif",
        MODEL=tmp_path / "m.json",
    )
    mapped = run(
        "predict", MODEL=result["MODEL"], PREDICTORS=data["PREDICTORS"], OUTPUT=tmp_path / "all.tif"
    )
    values, truth = (read_raster(path)[0] for path in (mapped["OUTPUT"], data["TRUTH"]))
    assert_array_equal(np.isnan(values), np.isnan(truth))
    assert np.corrcoef(values[truth >= 0], truth[truth >= 0])[0, 1] > 0.9


@needs_shared
def test_the_sloth(run, tmp_path):
    folder = SHARED / "data/bradypus"
    result = run(
        "modelspecies",
        OCCURRENCES=folder / "records.csv",
        PREDICTORS=sorted(folder.glob("bio[0-9]*.tif")),
        CATEGORICAL=[folder / "biome.tif"],
        OUTPUT=tmp_path / "map.tif",
        REPORT=tmp_path / "report.html",
    )
    cells = {
        (float(r["lon"]) // 0.5, -float(r["lat"]) // 0.5) for r in read_csv(folder / "records.csv")
    }
    assert result["PRESENCES"] == len(cells)
    assert 0.65 < result["TEST_AUC"] < 0.85
    assert "Bradypus variegatus" in (tmp_path / "report.html").read_text()


@needs_shared
def test_the_grassland_needs_no_preparation(run, tmp_path):
    folder = SHARED / "data/grassland"
    result = run(
        "modelspecies",
        OCCURRENCES=folder / "records.csv",
        X_FIELD="POINT_X",
        Y_FIELD="POINT_Y",
        PREDICTORS=sorted(folder.glob("continuous/*.asc")),
        CATEGORICAL=sorted(folder.glob("categorical/*.asc")),
        OUTPUT=tmp_path / "map.tif",
        REPORT=tmp_path / "report.html",
    )
    values, (west, size, _, north, _, _) = read_raster(result["OUTPUT"])
    found, x, y = np.loadtxt(folder / "survey.csv", delimiter=",", skiprows=1).T
    scores = values[((north - y) // size).astype(int), ((x - west) // size).astype(int)]
    assert result["PRESENCES"] == 1059
    assert naive.auc(scores[found == 1], scores[found == 0]) > 0.7
