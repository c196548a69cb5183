"""The Python API gives the results of the algorithms."""

import json
import zipfile
from contextlib import ExitStack

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from osgeo import gdal
from qgis.core import QgsProcessingException

import nichecast
from support.qgis_tools import columns_in


@pytest.fixture(scope="module")
def example(tmp_path_factory):
    return nichecast.example_data(tmp_path_factory.mktemp("example"))


@pytest.fixture(scope="module")
def rows(example):
    """Species, longitude, latitude and presence."""
    samples = nichecast.make_samples(example.records, example.predictors, background_size=40)
    columns = samples.columns
    places = zip(columns["lon"].round(5), columns["lat"].round(5), columns["presence"])
    return [("newt" if n % 9 == 0 else "crapaud épineux", *row) for n, row in enumerate(places)]


def assert_same_samples(layer, samples):
    written = columns_in(layer)
    for name, cells in samples.columns.items():
        assert cells.tolist() == written[name], name


def text(rows, separator=",", header=("species", "lon", "lat", "presence")):
    return "".join(separator.join(map(str, row)) + "\n" for row in [header, *rows])


def geojson(rows):
    """Points of several kinds, lines, polygons, and rows with no geometry."""
    features = []
    for number, (species, x, y, presence) in enumerate(rows):
        ring = [[x, y], [x + 0.004, y], [x, y + 0.004], [x, y]]
        kinds = [("Point", [x, y]), ("Point", [x, y, 5]), ("MultiPoint", ring[:1])]
        kinds += [("MultiPoint", ring[:2]), ("LineString", ring[:2]), ("Polygon", [ring]), None]
        kind = kinds[number % 7]
        geometry = kind and {"type": kind[0], "coordinates": kind[1]}
        properties = {"species": species, "presence": bool(presence)}
        features.append({"type": "Feature", "geometry": geometry, "properties": properties})
    return json.dumps({"type": "FeatureCollection", "features": features})


def write(name, rows, folder):
    path = folder / name
    gbif = ("gbifID", "locality", "species", "decimalLongitude", "decimalLatitude", "presence")
    download = text([(n, '"pond', *row) for n, row in enumerate(rows)], "\t", gbif)
    texts = {
        "plain.csv": text(rows),
        "excel.csv": "\ufeff" + text(rows, ";").replace(".", ",").replace("\n", "\r\n"),
        "untidy.csv": text([*rows, ("newt", "NA", "", 1)], ", ", ("Species", "LON", "Lat", "pa")),
        "tabs.tsv": text(rows, "\t"),
        "occurrence.txt": download,
        "mixed.geojson": geojson(rows),
    }
    if name in texts:
        path.write_bytes(texts[name].encode())
    elif name.endswith(".zip"):
        with zipfile.ZipFile(path, "w") as archive:
            archive.writestr("0001.csv", download if name == "download.zip" else text(rows))
    else:
        options = ["X_POSSIBLE_NAMES=lon", "Y_POSSIBLE_NAMES=lat", "AUTODETECT_TYPE=YES"]
        source = gdal.OpenEx(str(write("plain.csv", rows, folder)), open_options=options)
        options = "-s_srs EPSG:4326 -t_srs EPSG:3857"
        if name == "layers.gpkg":
            gdal.VectorTranslate(str(path), source, options=f"{options} -nln first -limit 3")
            gdal.VectorTranslate(str(path), source, options=f"{options} -nln second -update")
            return f"{path}|layername=second"
        if name.endswith(".shp"):
            options += " -lco ENCODING=ISO-8859-1"
            with ExitStack() as stack:  # QGIS has switched GDAL's recoding off.
                stack.callback(
                    gdal.SetConfigOption, "SHAPE_ENCODING", gdal.GetConfigOption("SHAPE_ENCODING")
                )
                gdal.SetConfigOption("SHAPE_ENCODING", None)
                gdal.VectorTranslate(str(path), source, options=options)
        else:
            gdal.VectorTranslate(str(path), source, options=options)
    return path


@pytest.mark.parametrize(
    "name",
    [
        *("plain.csv", "excel.csv", "untidy.csv", "tabs.tsv", "occurrence.txt", "download.zip"),
        *("table.zip", "mixed.geojson", "layers.gpkg", "points.shp", "book.xlsx"),
    ],
)
def test_both_routes_read_a_file_alike(run, example, rows, tmp_path, name):
    path = write(name, rows, tmp_path)
    job = {"PREDICTORS": example.predictors[:1], "BACKGROUND_SIZE": 50, "OUTPUT": "memory:"}
    layer = run("samples", OCCURRENCES=path, SPECIES="crapaud épineux", **job)["OUTPUT"]
    records = nichecast.read_records(path, species="crapaud épineux")
    samples = nichecast.make_samples(records, example.predictors[0], background_size=50)
    assert_same_samples(layer, samples)
    assert records.dropped["absence"] == sum(s != "newt" and not seen for s, _, _, seen in rows)
    assert samples.presence.sum() > 100


def test_both_routes_notice_a_stray_quotation_mark(run, rows, tmp_path):
    path = tmp_path / "quote.csv"
    path.write_text(text([*rows[:5], ('"toad', 1, 2, 1), *rows[5:]]), "utf-8")
    with pytest.raises(QgsProcessingException, match="quotation mark in line 7"):
        run("cleanrecords", OCCURRENCES=path, OUTPUT="memory:")
    with pytest.raises(nichecast.InputError, match="quotation mark in line 7"):
        nichecast.read_records(path)


@pytest.mark.filterwarnings("ignore::nichecast.InputWarning")
@pytest.mark.parametrize("case", ["survey", "pseudo-absences", "bias", "target group"])
def test_the_options_of_sampling(run, example, rows, tmp_path, case):
    path = write("plain.csv", rows, tmp_path)
    area = run("studyarea", OCCURRENCES=example.records, OUTPUT=tmp_path / "area.gpkg")["OUTPUT"]
    options = {
        "survey": {"absences": path, "grid": example.truth},
        "pseudo-absences": {"pseudo_absences": 60, "pseudo_absence_km": 1.5},
        "bias": {"bias": example.truth, "study_area": area, "background_size": 200},
        "target group": {"target_group": path, "max_uncertainty": 10},
    }[case]
    options.update(species="newt", seed=4)
    job = {name.upper(): value for name, value in options.items()}
    table = tmp_path / "samples.gpkg"
    run("samples", OCCURRENCES=path, PREDICTORS=example.predictors, OUTPUT=table, **job)
    samples = nichecast.make_samples(path, example.predictors, **options)
    assert_same_samples(table, samples)
    fitted = run("fitmaxent", SAMPLES=table, MODEL=tmp_path / "model.json")["MODEL"]
    model = nichecast.fit(samples, method="maxent")
    assert_array_equal(model.predict(table), nichecast.load_model(fitted).predict(samples))
    assert model.core.is_discriminative == (case == "survey")


def test_the_whole_chain(run, example, tmp_path):
    table, path = tmp_path / "samples.gpkg", tmp_path / "model.json"
    rasters = {"PREDICTORS": example.predictors}
    run("samples", OCCURRENCES=example.records, BACKGROUND_SIZE=800, OUTPUT=table, **rasters)
    run("fitensemble", SAMPLES=table, SEED=5, MODEL=path)
    auc = run("crossvalidate", MODEL=path, SAMPLES=table, SEED=2, TABLE="memory:")["TEST_AUC"]
    sites = run("predictpoints", MODEL=path, INPUT=table, SCALE="logistic", OUTPUT="memory:")
    run("predict", MODEL=path, OUTPUT=tmp_path / "qgis.tif", **rasters)

    samples = nichecast.make_samples(example.records, example.predictors, background_size=800)
    model = nichecast.fit(samples, seed=5)
    assert nichecast.fit(table, seed=5).save(tmp_path / "api.json").read_text() == path.read_text()
    assert nichecast.cross_validate(model, samples, seed=2).auc.value == auc
    expected = columns_in(sites["OUTPUT"])["prediction"]
    assert_allclose(model.predict(samples, scale="logistic"), expected, rtol=1e-12)
    nichecast.predict_map(model, example.predictors, tmp_path / "api.tif")
    maps = [gdal.Open(str(tmp_path / name)).ReadAsArray() for name in ("qgis.tif", "api.tif")]
    assert np.array_equal(*maps)
