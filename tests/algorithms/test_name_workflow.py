"""From a name and an area to a package, and the check of the services, all on loopback."""

import subprocess
import sys

import numpy as np
import pytest
from archive_server import Archives, centres, climate
from gbif_service import RELATIVE, SPECIES, GbifService, occurrences
from osgeo import gdal
from qgis.core import QgsApplication, QgsProcessingException
from session import ROOT

from nichecast.workflows.package.files import safe_name
from support.qgis_tools import memory_layer

TRIANGLE = "POLYGON ((14.2 46.4, 16.8 46.4, 15.5 48.8, 14.2 46.4))"


@pytest.fixture
def services():
    """The species lives where it is cool, and its relative anywhere."""
    x, y = np.random.default_rng(0).uniform((14, 46), (17, 49), (1200, 2)).T
    heat = climate(1, x, y)
    is_cool = heat < np.quantile(heat, 0.3)
    records = occurrences(x[is_cool], y[is_cool])
    records += occurrences(x[~is_cool], y[~is_cool], RELATIVE, first_id=5000)
    with Archives() as archives, GbifService(records) as gbif:
        archives.routes.update(gbif.routes)
        yield archives


@pytest.fixture
def job(services, tmp_path):
    return {
        "SPECIES": SPECIES,
        "AREA": memory_layer("Polygon", 4326, [TRIANGLE]),
        "SERVER": services.url,
        "getrecords:OUTPUT": "TEMPORARY_OUTPUT",
        "getpredictors:OUTPUT": "TEMPORARY_OUTPUT",
        "modelspecies:OUTPUT": tmp_path / "map.tif",
        "modelspecies:PACKAGE": tmp_path / "package",
    }


@pytest.mark.parametrize(
    "more",
    [
        {},
        {"SOURCE": 1, "VARIABLES": "1,12", "CLIMATE_MODELS": "GFDL-ESM4", "TARGET_TAXON": "genus"},
    ],
    ids=["defaults", "with a scenario and a target group"],
)
def test_a_name_and_an_area_give_a_package(run, job, more, tmp_path):
    workflow = QgsApplication.processingRegistry().algorithmById("nichecast:nameworkflow")
    assert workflow.validate() == (True, [])
    run("nameworkflow", **job, **more)
    dataset = gdal.Open(str(tmp_path / "package/suitability.tif"))
    suitability = dataset.ReadAsArray()
    west, cell, _, north, _, _ = dataset.GetGeoTransform()
    lon, lat = centres(west, north, cell, *suitability.shape[::-1])
    is_mapped = suitability >= 0
    inside = (lat > 46.4) & (lat < 48.8 - np.abs(lon - 15.5) * 2.4 / 1.3)
    assert (is_mapped != inside).mean() < 0.001
    assert np.corrcoef(suitability[is_mapped], climate(1, lon, lat)[is_mapped])[0, 1] < -0.7
    scenarios = list(tmp_path.glob("package/scenarios/GFDL*/suitability.tif"))
    assert len(scenarios) == bool(more)
    assert "GBIF" in (tmp_path / "package/citation.txt").read_text("utf-8")


def test_a_wrong_name_stops_the_workflow_before_any_raster(run, job, services):
    with pytest.raises(QgsProcessingException):
        run("nameworkflow", **{**job, "SPECIES": "Rana nonesuch"})
    assert {asked.path for asked in services.asked} == {"/v2/species/match"}


def test_the_live_check_reports_each_service(services):
    services.routes["/bioclim/*"] = services.routes.pop("/*")
    services.routes["/v200/*"] = services.routes["/bioclim/*"]
    command = [sys.executable, str(ROOT / "tools/live_check.py"), "--server", services.url]

    def outcome():
        done = subprocess.run([*command, "--species", SPECIES], capture_output=True, text=True)
        return done.returncode, [line.split()[0] for line in done.stdout.splitlines()]

    failed = ["FAILED"]
    assert outcome() == (1, ["ok", *failed * 2, "ok", *failed * 3, "ok"])
    services.routes["/*"] = services.routes["/v200/*"]
    assert outcome() == (0, ["ok"] * 8)


def test_a_script_may_give_an_extent_and_the_key_of_a_source(run, job, tmp_path):
    given = {"AREA": "14.2,16.8,46.4,48.8 [EPSG:4326]", "SOURCE": "chelsa", "VARIABLES": "1,12"}
    run("nameworkflow", **{**job, **given})
    citation = (tmp_path / "package/citation.txt").read_text("utf-8")
    assert "CHELSA" in citation
    assert "WorldClim" not in citation


def test_the_licence_of_the_predictors_reaches_the_public_copy(run, job, tmp_path):
    run("nameworkflow", **job, VARIABLES="1,12")
    package, public = tmp_path / "package", tmp_path / "public"
    run("publiccopy", FOLDER=package, SENSITIVITY="low", PUBLIC_SOURCE=False, OUTPUT=public)
    for folder in (package, public / safe_name(SPECIES)):
        for name in ("citation.txt", "report.html"):
            text = (folder / name).read_text("utf-8")
            assert "non-commercial use only" in text
            assert "Fick, S.E." in text
    assert "WorldClim 2.1 (1970-2000)" in (package / "report.html").read_text("utf-8")


@pytest.mark.parametrize("is_aligned", [False, True])
def test_a_scenario_from_another_archive_is_refused(run, job, tmp_path, is_aligned):
    common = {"AREA": job["AREA"], "SERVER": job["SERVER"]}
    records = run("getrecords", **common, SPECIES=SPECIES, OUTPUT=tmp_path / "records.gpkg")
    common.update(VARIABLES="1,12", LOAD=False)
    present = run("getpredictors", **common, OUTPUT=tmp_path / "a")
    rasters = present["PREDICTORS"]
    if is_aligned:
        rasters = [run("alignpredictors", PREDICTORS=rasters, OUTPUT=tmp_path / "s.tif")["OUTPUT"]]
    later = run(
        "getpredictors",
        **common,
        SOURCE="chelsa",
        CLIMATE_MODELS="GFDL-ESM4",
        OUTPUT=tmp_path / "b",
    )
    with pytest.raises(QgsProcessingException, match=r"CHELSA.*WorldClim.*false change"):
        run(
            "modelspecies",
            OCCURRENCES=records["OUTPUT"],
            PREDICTORS=rasters,
            SCENARIOS=later["SCENARIOS"],
            OUTPUT=tmp_path / "map.tif",
            PACKAGE=tmp_path / "package",
        )
