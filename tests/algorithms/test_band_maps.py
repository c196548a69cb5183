import re

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from qgis.core import QgsProcessingException

import nichecast
from nichecast.core.model.band import band_of
from nichecast.core.modelfile import load_model
from nichecast.geodata.vectors.shapes import Shapes
from nichecast.workflows.records.records import Records
from nichecast.workflows.species import SpeciesOutputs, SpeciesSettings, model_species
from support.landscape import ORIGIN, UTM, box, read_raster, wkb, wkt

BOUNDS = {"LOWER_90": "TEMPORARY_OUTPUT", "UPPER_90": "TEMPORARY_OUTPUT"}


@pytest.fixture
def job(run, land, tmp_path):
    files = {"OUTPUT": tmp_path / "map.tif", "MODEL": tmp_path / "m.json"}
    files["REPORT"] = tmp_path / "report.html"
    return run("modelspecies", **land.inputs, **BOUNDS, **files, PACKAGE=tmp_path / "package")


def test_every_way_to_the_band_gives_the_same_maps(run, land, job, tmp_path):
    rasters = list(land.paths.values())
    again = run(
        "predict", MODEL=job["MODEL"], PREDICTORS=rasters, OUTPUT=tmp_path / "a.tif", **BOUNDS
    )
    values = read_raster(job["OUTPUT"])[0]
    band = band_of(load_model(job["MODEL"]))
    for side, bound in (("lower", band.lower), ("upper", band.upper)):
        own = read_raster(job[f"{side.upper()}_90"])[0]
        assert_allclose(own, bound(values), atol=1e-6)
        assert_array_equal(own, read_raster(tmp_path / "package" / f"suitability_{side}90.tif")[0])
        alone = tmp_path / f"{side}.tif"
        nichecast.predict_map(job["MODEL"], rasters, tmp_path / "b.tif", **{f"{side}_90": alone})
        for path in (again[f"{side.upper()}_90"], alone):
            assert_allclose(
                read_raster(path)[0][np.isfinite(own)], own[np.isfinite(own)], atol=1e-6
            )


def test_the_report_shows_the_band_and_a_range_around_its_area(job, tmp_path):
    page = (tmp_path / "report.html").read_text("utf-8")
    found = re.search(r"the suitable area is ([\d,]+) km² to ([\d,]+) km²", page)
    least, most = (float(area.replace(",", "")) for area in found.groups())
    assert 0 < least < job["HABITAT_KM2"] < most
    assert "The 90% band." in page


def test_the_band_is_refused_on_a_scale_where_its_coverage_is_unknown(run, land, job, tmp_path):
    inputs = {"MODEL": job["MODEL"], "PREDICTORS": list(land.paths.values())}
    with pytest.raises(QgsProcessingException, match="known only on the cloglog scale"):
        run("predict", **inputs, SCALE="raw", OUTPUT=tmp_path / "raw.tif", **BOUNDS)
    assert not (tmp_path / "raw.tif").exists()


def test_the_range_counts_only_the_land_within_reach(land, tmp_path):
    near = land.columns < 12
    records = Records.from_points("toad", land.x[near], land.y[near])
    west, north = ORIGIN
    everywhere = Shapes("all", [wkb(box(west, north - 60_000, west + 80_000, north))], wkt(UTM))
    outputs = SpeciesOutputs(tmp_path / "map.tif")
    own = model_species(records, land.sources, outputs).map
    wide = model_species(
        records, land.sources, outputs, SpeciesSettings(projection_area=everywhere)
    )
    assert wide.beyond_reach.area > 0
    assert wide.map.habitat_range == pytest.approx(own.habitat_range, rel=0.05)
