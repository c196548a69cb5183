"""The tools that prepare data, and how each feeds the next."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from qgis.core import (
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelChildParameterSource,
    QgsProcessingModelOutput,
    QgsVectorLayer,
)
from scipy.spatial.distance import pdist

from nichecast.core.modelfile import load_model
from nichecast.geodata.source import raster_sources
from support.landscape import UTM, box, read_csv, read_raster, read_stack, write_csv, write_raster
from support.qgis_tools import Log, as_text, columns_in, memory_layer, point_layer


def test_clean_records_keeps_the_columns_and_makes_points_of_a_table(run, tmp_path):
    columns = {
        "lon": [1, 1, 2, 3],
        "lat": [5] * 4,
        "year": [2000, 2001, 1950, ""],
        "who": list("abcd"),
    }
    result = run(
        "cleanrecords",
        OCCURRENCES=write_csv(tmp_path / "r.csv", columns),
        MIN_YEAR=1970,
        OUTPUT=tmp_path / "c.gpkg",
        LEDGER=tmp_path / "l.csv",
    )
    layer = QgsVectorLayer(result["OUTPUT"])
    assert (result["KEPT"], columns_in(layer)["who"]) == (2, ["a", "d"])
    assert (layer.crs().authid(), layer.extent().xMaximum()) == ("EPSG:4326", 3)
    assert [(row["_who"], row["status"]) for row in read_csv(tmp_path / "l.csv")] == list(
        zip("abcd", ["used", "merged", "dropped", "used"])
    )


def test_thin_keeps_the_inputs_columns_and_crs(run, land):
    result = run(
        "thin",
        OCCURRENCES=point_layer(land.x, land.y, UTM, tag=list(range(120))),
        DISTANCE_KM=4.5,
        OUTPUT="memory:",
    )
    kept = columns_in(result["OUTPUT"])["tag"]
    assert result["OUTPUT"].crs().authid() == f"EPSG:{UTM}"
    assert 20 < result["KEPT"] == len(kept) < 100
    assert pdist(np.column_stack([land.x, land.y])[kept]).min() > 4500


def test_points_saved_as_csv_keep_their_places(run, land, tmp_path):
    run("cleanrecords", OCCURRENCES=point_layer(land.x, land.y, UTM), OUTPUT=tmp_path / "c.csv")
    assert (
        run("samples", **{**land.inputs, "OCCURRENCES": tmp_path / "c.csv"}, OUTPUT="memory:")[
            "PRESENCES"
        ]
        == 120
    )


def test_zones_keep_their_columns(run, land):
    zones = memory_layer(
        "Polygon",
        UTM,
        [box(0, 0, 9, 9), "", box(5e5, 5e6, 6e5, 6e6)],
        region=["far", "blank", "home"],
    )
    result = run("studyarea", OCCURRENCES=land.csv, ZONES=zones, OUTPUT="memory:")
    assert columns_in(result["OUTPUT"]) == {"region": ["home"]}


def test_an_aligned_stack_stands_in_for_its_layers(run, land, tmp_path):
    coarse = write_raster(
        tmp_path / "depth.tif",
        np.linspace(-10_500, -9_000, 1200, dtype="f4").reshape(30, 40).round(),
        cell=2000,
    )
    inputs = {**land.inputs, "PREDICTORS": [*land.inputs["PREDICTORS"], coarse]}
    rasters = {key: inputs[key] for key in ("PREDICTORS", "CATEGORICAL")}
    stack = run("alignpredictors", **rasters, OUTPUT=tmp_path / "stack.tif")["OUTPUT"]
    sources = raster_sources(stack)
    assert [(s.name, s.categorical) for s in sources] == [
        ("heat", False),
        ("rain", False),
        ("depth", False),
        ("cover", True),
    ]
    assert_array_equal(np.isnan(read_stack(sources)), [~land.valid] * 4)
    maps = [
        run("modelspecies", **given, OUTPUT="TEMPORARY_OUTPUT")["OUTPUT"]
        for given in (inputs, {"OCCURRENCES": land.csv, "PREDICTORS": [stack]})
    ]
    assert_allclose(read_raster(maps[0])[0], read_raster(maps[1])[0], atol=1e-6)
    mask = memory_layer("Polygon", UTM, [box(510_000, 5_010_000, 530_000, 5_020_000)])
    clipped = run("alignpredictors", **rasters, MASK=mask, GRID=coarse, OUTPUT="TEMPORARY_OUTPUT")[
        "OUTPUT"
    ]
    assert_allclose(
        read_raster(clipped)[0],
        land.layers["heat"][40:50, 10:30].reshape(5, 2, 10, 2).mean(axis=(1, 3)),
        rtol=1e-6,
    )


@pytest.mark.parametrize(
    ("parameter", "words"),
    [("BIAS", "sampling effort in"), ("TARGET_GROUP", "where the target group")],
)
def test_the_main_job_names_its_background(run, land, tmp_path, parameter, words):
    x, y = land.centres(*np.random.default_rng(0).integers(0, (60, 80), (800, 2)).T)
    given = group = write_csv(tmp_path / "toads.csv", {"x": x, "y": y, "species": ["a", "b"] * 400})
    if parameter == "BIAS":
        given = run(
            "biassurface", OCCURRENCES=group, GRID=land.paths["heat"], OUTPUT="TEMPORARY_OUTPUT"
        )["OUTPUT"]
    result = run(
        "modelspecies",
        **land.inputs,
        **{parameter: given},
        OUTPUT="TEMPORARY_OUTPUT",
        REPORT=tmp_path / "r.html",
    )
    assert result["TEST_AUC"] > 0.7
    assert words in (tmp_path / "r.html").read_text()


def test_samples_takes_absences_and_pseudo_absences(run, land):
    empty = point_layer(*land.centres(np.zeros(5), np.arange(5)), UTM)
    roles = columns_in(
        run("samples", **land.inputs, ABSENCES=empty, PSEUDO_ABSENCES=7, OUTPUT="memory:")["OUTPUT"]
    )["role"]
    assert roles == ["record"] * 120 + ["absence"] * 5 + ["pseudo-absence"] * 7


def test_the_steps_chain_in_the_modeler(plugin, land, tmp_path):
    import processing

    twin = write_raster(tmp_path / "x.tif", land.layers["heat"] * -2)
    source, model = QgsProcessingModelChildParameterSource, QgsProcessingModelAlgorithm("chain")
    steps = {
        "cleanrecords": {"OCCURRENCES": land.csv, "CRS": f"EPSG:{UTM}"},
        "thin": {"OCCURRENCES": ("cleanrecords", "OUTPUT"), "DISTANCE_KM": 2},
        "studyarea": {"OCCURRENCES": ("thin", "OUTPUT"), "METHOD": "buffer", "DISTANCE_KM": 8},
        "alignpredictors": {
            "PREDICTORS": [twin, *land.inputs["PREDICTORS"]],
            "CATEGORICAL": [land.paths["cover"]],
            "MASK": ("studyarea", "OUTPUT"),
        },
        "samples": {
            "OCCURRENCES": ("thin", "OUTPUT"),
            "PREDICTORS": ("alignpredictors", "OUTPUT"),
            "STUDY_AREA": ("studyarea", "OUTPUT"),
        },
        "screenpredictors": {
            "SAMPLES": ("samples", "OUTPUT"),
            "REPORT": tmp_path / "screen.html",
            "KEEP": "x",
        },
        "fitmaxent": {"SAMPLES": ("samples", "OUTPUT"), "FIELDS": ("screenpredictors", "FIELDS")},
    }
    for name, inputs in steps.items():
        step = QgsProcessingModelChildAlgorithm(f"nichecast:{name}")
        step.setChildId(name)
        for key, value in inputs.items():
            link = (
                source.fromChildOutput(*value)
                if isinstance(value, tuple)
                else source.fromStaticValue(as_text(value))
            )
            step.addParameterSources(key, [link])
        if name == "fitmaxent":
            output = QgsProcessingModelOutput("MODEL")
            output.setChildId(name)
            output.setChildOutputName("MODEL")
            step.setModelOutputs({"MODEL": output})
        model.addChildAlgorithm(step)
    model.updateDestinationParameters()
    assert model.validate() == (True, [])

    [destination] = model.destinationParameterDefinitions()
    processing.run(model, {destination.name(): str(tmp_path / "m.json")}, feedback=Log())

    assert [p.name for p in load_model(tmp_path / "m.json").predictors] == ["x", "rain", "cover"]


def test_the_screening_report_chart_and_table(run, land, tmp_path):
    twin = write_raster(tmp_path / "twin.tif", land.layers["heat"] + 1)
    samples = run(
        "samples",
        **{**land.inputs, "PREDICTORS": [*land.inputs["PREDICTORS"], twin]},
        OUTPUT="memory:",
    )["OUTPUT"]
    files = {
        "REPORT": tmp_path / "r.html",
        "CHART": tmp_path / "c.png",
        "TABLE": tmp_path / "t.csv",
    }
    assert run("screenpredictors", SAMPLES=samples, **files)["FIELDS"] == "heat;rain;cover"
    assert "r = 1.00 with heat" in files["REPORT"].read_text()
    assert files["CHART"].read_bytes().startswith(b"\x89PNG")
    assert [row["kept"] for row in read_csv(files["TABLE"])] == ["1", "1", "0", "1"]
    assert (
        run("screenpredictors", SAMPLES=samples, FIELDS="cover", REPORT="TEMPORARY_OUTPUT")[
            "FIELDS"
        ]
        == "cover"
    )


def test_a_scenario_with_static_layers_and_a_pairing(run, land, tmp_path):
    fit = run("modelspecies", **land.inputs, OUTPUT="TEMPORARY_OUTPUT", MODEL="TEMPORARY_OUTPUT")
    bands = np.array([land.layers["rain"], land.layers["heat"]])
    future = write_raster(tmp_path / "2050.tif", bands, names=["pr", "heat_ssp245"])
    log = Log()
    result = run(
        "predict",
        log,
        MODEL=fit["MODEL"],
        PREDICTORS=[future],
        STATIC=[land.paths["cover"]],
        PAIRING="rain=pr",
        OUTPUT="TEMPORARY_OUTPUT",
    )
    assert_array_equal(read_raster(result["OUTPUT"])[0], read_raster(fit["OUTPUT"])[0])
    assert "“heat” is read from “heat_ssp245”" in log.text
