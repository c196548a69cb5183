import re

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import QgsApplication, QgsProcessingException

from nichecast.geodata.earth.crs import WGS84, transform
from support.agency import contents, write_scenarios, write_species
from support.landscape import ORIGIN, UTM, box, read_csv, read_raster, wkt, write_csv
from support.qgis_tools import columns_in, memory_layer, point_layer, run_algorithm

WEST, NORTH = ORIGIN


@pytest.fixture(scope="module")
def inputs(plugin, land, tmp_path_factory):
    folder = tmp_path_factory.mktemp("handover")
    return {
        **land.inputs,
        "OCCURRENCES": write_species(folder / "owl.csv", land, {"Owl": 50}),
        "SCENARIOS": write_scenarios(folder / "scenarios", land),
        "STATIC": [land.paths["cover"]],
    }


def zones():
    shapes = [
        box(WEST, NORTH - 60_000, WEST + 40_000, NORTH),
        box(WEST + 50_000, NORTH - 31_000, WEST + 51_000, NORTH - 30_000),
    ]
    return memory_layer("Polygon", UTM, shapes, "zones", district=["West", "Nest wood"])


@pytest.fixture(scope="module")
def package(inputs, tmp_path_factory):
    folder = tmp_path_factory.mktemp("run")
    outputs = {"OUTPUT": folder / "map.tif", "REPORT": folder / "r.html", "PACKAGE": folder / "p"}
    run_algorithm(
        "modelspecies", **inputs, ZONES=zones(), ZONE_FIELD="district", SHOW_RECORDS=True, **outputs
    )
    return folder / "p"


def test_the_package_is_whole_and_agrees_with_itself(package):
    maps = {f"{name}.tif" for name in ("suitability", "habitat", "uncertainty", "novelty")}
    maps |= {"suitability_lower90.tif", "suitability_upper90.tif"}
    tables = {"zones.csv", "change.csv", "ledger.csv", "habitat_polygons.gpkg", "model.json"}
    assert maps | tables <= set(contents(package))
    assert [maps <= set(contents(own)) for own in (package / "scenarios").iterdir()] == [True] * 2
    now = read_raster(package / "suitability.tif")[0]
    np.testing.assert_array_equal(now, read_raster(package.parent / "map.tif")[0])
    suitable = read_raster(package / "habitat.tif")[0] > 0
    assert now[suitable].min() > np.nanmax(now[~suitable])
    layers = gdal.OpenEx(str(package / "habitat_polygons.gpkg"))
    drawn = sum(feature.GetGeometryRef().GetArea() for feature in layers.GetLayer(0))
    assert drawn == pytest.approx(suitable.sum() * 1e6)
    page = (package / "report.html").read_text("utf-8")
    assert "ODMAP" in page
    assert "Review" in page


def test_an_uncertainty_map_is_not_taken_for_novelty(run, package):
    maps = {"INPUT": [package / "habitat.tif"], "NOVELTY": [package / "uncertainty.tif"]}
    with pytest.raises(QgsProcessingException, match="is no novelty map"):
        run("zonalhabitat", **maps, ZONES=zones(), TABLE="memory:")


@pytest.mark.parametrize(("level", "size"), [("high", 0.1), ("extreme", 1.0), ("medium", 0.01)])
def test_no_file_of_a_public_copy_gives_a_site_away(run, inputs, package, tmp_path, level, size):
    run("publiccopy", FOLDER=package, SENSITIVITY=level, OUTPUT=tmp_path / "public")
    x, y = np.array([(r["x"], r["y"]) for r in read_csv(inputs["OCCURRENCES"])], float).T
    lon, lat = transform(x, y, wkt(UTM), WGS84)
    files = contents(tmp_path / "public")
    assert {name.rsplit(".")[-1] for name in files} == {"csv", "tif", "qml", "html"}
    assert any(name.endswith("records.csv") for name in files) == (level != "extreme")
    for name, data in files.items():
        assert b"Owl Rock" not in data
        assert b"Nest wood" not in data
        assert str(package.parent).encode() not in data
        assert not any(value.tobytes() in data for value in np.hstack([x, y, lon, lat]))
        if name.endswith(".tif"):
            corner = np.array(read_raster(tmp_path / "public" / name)[1]) / size
            np.testing.assert_allclose(corner, corner.round(), atol=1e-6)
            continue
        text = re.sub(r"base64,[\w+/=]+", "", data.decode())
        numbers = np.array(re.findall(r"\d+\.?\d*", text), float)[:, None]
        assert not np.isclose(numbers, np.hstack([x, y]), rtol=0, atol=500).any()
        near = numbers[np.isclose(numbers, np.hstack([lon, lat]), rtol=0, atol=0.02).any(axis=1)]
        np.testing.assert_allclose(near * 2 / size, (near * 2 / size).round(), atol=1e-6)
        if name.endswith("records.csv"):
            rows = read_csv(tmp_path / "public" / name)
            given = [(float(r["decimalLongitude"]), float(r["decimalLatitude"])) for r in rows]
            cells = np.unique(np.floor(np.column_stack([lon, lat]) / size), axis=0)
            np.testing.assert_allclose(given, (cells + 0.5) * size)


def test_an_outline_around_records_is_not_traced(run, land, tmp_path):
    area = run("studyarea", OCCURRENCES=point_layer(land.x, land.y, UTM), OUTPUT="memory:")
    outputs = {"OUTPUT": tmp_path / "map.tif", "PACKAGE": tmp_path / "run"}
    run("modelspecies", **land.inputs, STUDY_AREA=area["OUTPUT"], PRODUCTS="suitability", **outputs)
    for is_public, size in ((False, 1), (True, 0.1)):
        folder = tmp_path / str(size)
        run("publiccopy", FOLDER=tmp_path / "run", PUBLIC_OUTLINE=is_public, OUTPUT=folder)
        assert read_raster(next(folder.rglob("*.tif")))[1][1] == pytest.approx(size)


def test_each_species_has_its_own_sensitivity(run, package, tmp_path):
    table = write_csv(tmp_path / "s.csv", {"Species": ["Owl"], "Sensitivity": ["Extreme"]})
    run("publiccopy", FOLDER=package, SENSITIVITIES=table, OUTPUT=tmp_path / "a")
    assert read_csv(tmp_path / "a" / "species.csv")[0]["sensitivity"] == "extreme"
    table = write_csv(tmp_path / "t.csv", {"species": ["Olw"], "sensitivity": ["extreme"]})
    with pytest.raises(QgsProcessingException, match="no species “Olw”"):
        run("publiccopy", FOLDER=package, SENSITIVITIES=table, OUTPUT=tmp_path / "b")
    table = write_csv(tmp_path / "u.csv", {"species": ["Owl", ""], "sensitivity": ["low", "high"]})
    with pytest.raises(QgsProcessingException, match="a row with no species"):
        run("publiccopy", FOLDER=package, SENSITIVITIES=table, OUTPUT=tmp_path / "b")
    with pytest.raises(QgsProcessingException, match="must be empty"):
        run("publiccopy", FOLDER=package, OUTPUT=tmp_path / "a")


def outputs_of(workflow, folder):
    algorithm = QgsApplication.processingRegistry().algorithmById(f"nichecast:{workflow}")
    return {
        output.name(): folder / f"{output.name().replace(':', '_')}.{output.defaultFileExtension()}"
        for output in algorithm.destinationParameterDefinitions()
    }


def test_the_climate_workflow_agrees_with_the_package(run, inputs, package, tmp_path):
    given = {key: value for key, value in inputs.items() if key != "SCENARIOS"}
    warmer = sorted((inputs["SCENARIOS"] / "warmer").glob("*.tif"))
    outputs = outputs_of("climateworkflow", tmp_path)
    run("climateworkflow", **given, SCENARIO=warmer, **outputs)
    (ours,) = (row for row in read_csv(package / "change.csv") if row["scenario"] == "warmer")
    table = columns_in(outputs["rangechange:TABLE"])
    assert float(ours["gain_km2"]) > 0
    for name in ("loss_km2", "stable_km2", "gain_km2"):
        assert float(table[name][0]) == pytest.approx(float(ours[name]), rel=1e-4)
    for dispersal in ("no", "full"):
        names = [f"{dispersal}_dispersal_change{end}" for end in ("_low", "", "_high")]
        low, mapped, high = (float(ours[name]) for name in names)
        assert low < mapped <= high
        assert [float(table[name][0]) for name in names] == pytest.approx(
            [low, mapped, high], abs=1e-3
        )


def test_the_rare_species_workflow_picks_suitable_sites(run, land, tmp_path):
    outputs = outputs_of("rareworkflow", tmp_path)
    records = write_species(tmp_path / "owl.csv", land, {"Owl": 20})
    x, y = np.array([(row["x"], row["y"]) for row in read_csv(records)], float).T
    run("rareworkflow", **{**land.inputs, "OCCURRENCES": point_layer(x, y, UTM)}, **outputs)
    sites = columns_in(outputs["surveysites:OUTPUT"])
    assert min(sites["value"]) > np.nanmedian(read_raster(outputs["predict:OUTPUT"])[0])


@pytest.mark.parametrize("workflow", ["climateworkflow", "rareworkflow", "speciesworkflow"])
def test_a_workflow_maps_a_local_species_as_the_main_job_does(run, land, tmp_path, workflow):
    x, y = np.random.default_rng(0).uniform(5000, 25_000, (2, 20))
    given = {**land.inputs, "OCCURRENCES": point_layer(WEST + x, NORTH - y, UTM)}
    run("modelspecies", **given, OUTPUT=tmp_path / "main.tif")
    outputs = outputs_of(workflow, tmp_path)
    if workflow == "climateworkflow":
        given.update(SCENARIO=given["PREDICTORS"], STATIC=[land.paths["cover"]])
    run(workflow, **given, **outputs)
    ours, our_place = read_raster(outputs.get("predict:OUTPUT") or outputs["present:OUTPUT"])
    theirs, their_place = read_raster(tmp_path / "main.tif")
    assert theirs.size < read_raster(land.paths["cover"])[0].size / 2
    assert our_place == their_place
    np.testing.assert_allclose(ours, theirs, atol=1e-6)


def test_a_rerun_leaves_the_users_own_files_in_the_package(run, land, tmp_path):
    package = tmp_path / "package"
    job = {**land.inputs, "OUTPUT": tmp_path / "map.tif", "PACKAGE": package}
    run("modelspecies", **job, PRODUCTS="ledger")
    first = contents(package)
    mine = {"project.qgz": b"project", "notes/visit.txt": b"notes"}
    (package / "notes").mkdir()
    for name, data in mine.items():
        (package / name).write_bytes(data)
    run("modelspecies", **job, PRODUCTS="habitat")
    assert contents(tmp_path / "package-previous" / "1") == first
    assert mine.items() <= contents(package).items()
    assert not (package / "ledger.csv").exists()


def test_a_batch_leads_with_the_range_of_change_and_keeps_no_novelty_map(run, inputs, tmp_path):
    run("batch", **inputs, OUTPUT=tmp_path / "batch")
    (package,) = (tmp_path / "batch" / "species").iterdir()
    (species,) = read_csv(tmp_path / "batch" / "species.csv")
    rows = read_csv(package / "change.csv")
    low = min(float(row["no_dispersal_change_low"]) for row in rows)
    high = max(float(row["full_dispersal_change_high"]) for row in rows)
    assert [float(species[f"change_{end}"]) for end in ("low", "high")] == pytest.approx(
        [low, high]
    )
    assert f"{low:+.0%} to {high:+.0%}" in (tmp_path / "batch" / "index.html").read_text("utf-8")
    page = (package / "report.html").read_text("utf-8")
    assert page.index("the data allow a change in habitat") < page.index("Loss (km²)")
    assert not list(package.rglob("novelty*"))
