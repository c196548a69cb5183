"""Two lands have the same climate, and the species lives only in the western one."""

import base64
import io
import json
import re

import numpy as np
import pytest
from matplotlib.image import imread
from numpy.testing import assert_allclose, assert_array_equal
from qgis.core import QgsApplication

from support.landscape import box, read_csv, read_raster, write_csv, write_raster
from support.qgis_tools import Log, columns_in, memory_layer, run_algorithm
from support.shared import SHARED, needs_shared

TEMPORARY = "TEMPORARY_OUTPUT"
WEST, EAST = np.s_[:, :60], np.s_[:, 60:]


def polygons(*spans, **columns):
    shapes = [box(west, -10, east, 10) for west, east in spans]
    return memory_layer("Polygon", 4326, shapes, "lands", **columns)


@pytest.fixture(scope="module")
def twins(plugin, tmp_path_factory):
    folder = tmp_path_factory.mktemp("twins")
    rows, columns = np.indices((40, 120))
    heat = np.hypot(rows - 19.5, columns % 60 - 29.5).astype(np.float32)
    write_raster(folder / "later" / "warm" / "heat.tif", heat + 1, (0, 10), 0.5, 4326)
    lon, lat = np.random.default_rng(0).uniform((13, -2), (17, 2), (60, 2)).T
    records = {"species": ["Bat"] * 60, "lon": lon, "lat": lat}
    return {
        "OCCURRENCES": write_csv(folder / "bat.csv", records),
        "PREDICTORS": [write_raster(folder / "heat.tif", heat, (0, 10), 0.5, 4326)],
        "SCENARIOS": str(folder / "later"),
    }


def packaged(twins, folder, log=None, **more):
    zones = {"ZONES": polygons((0, 30), (30, 60), side=["west", "east"]), "ZONE_FIELD": "side"}
    files = {"OUTPUT": folder / "map.tif", "PACKAGE": folder / "p"}
    return run_algorithm("modelspecies", log or Log(), **twins, **zones, **files, **more)


def zone_area(folder, zone, code):
    rows = [row for row in read_csv(folder / "p" / "zones.csv") if row["map"] == "present"]
    own = [row for row in rows if row["zone"] == zone and row["class"]]
    return sum(float(row["area_km2"]) for row in own if float(row["class"]) == code)


@pytest.fixture(scope="module")
def wide(twins, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wide")
    return folder, packaged(twins, folder, STUDY_AREA=polygons((0, 60)))


def test_the_map_covers_the_study_area_and_half_of_its_suitable_land_is_habitat(wide):
    folder, made = wide
    mapped = read_raster(folder / "map.tif")[0]
    assert_allclose(mapped[WEST], mapped[EAST])
    assert made["HABITAT_KM2"] == pytest.approx(made["BEYOND_REACH_KM2"])
    assert made["HABITAT_KM2"] == pytest.approx(445**2, rel=0.3)
    (summary,) = (path for path in (folder / "p").glob("*.json") if path.name != "model.json")
    entries = json.loads(summary.read_text("utf-8"))
    assert entries["habitat_km2"] == made["HABITAT_KM2"]
    assert entries["beyond_reach_km2"] == made["BEYOND_REACH_KM2"]


def test_the_report_hatches_only_the_land_beyond_reach(wide):
    page = (wide[0] / "p" / "report.html").read_text("utf-8")
    svg = base64.b64decode(re.search(r'svg\+xml;base64,([^"]+)', page)[1]).decode()
    png = base64.b64decode(re.search(r'image/png;base64,([^"]+)', svg)[1])
    is_white = imread(io.BytesIO(png))[..., 2] > 0.6  # No colour of the scale has so much blue.
    down, across = is_white.shape
    middle = is_white[down * 2 // 5 : down * 3 // 5]
    assert not middle[:, across * 13 // 60 : across * 17 // 60].any()  # Where the records are.
    assert 0.05 < middle[:, across // 2 :].mean() < 0.4
    assert "Hatched land is beyond the reach" in page


def test_zones_and_change_count_the_same_habitat(wide):
    folder, made = wide
    habitat = pytest.approx(made["HABITAT_KM2"])
    assert [zone_area(folder, "west", code) for code in (1, 2)] == [habitat, 0]
    assert [zone_area(folder, "east", code) for code in (1, 2)] == [0, habitat]
    change = read_csv(folder / "p" / "change.csv")[0]
    assert float(change["present_km2"]) == habitat
    assert float(change["not_modelled_km2"]) == 0
    assert float(change["beyond_reach_km2"]) == pytest.approx(float(change["full_dispersal_km2"]))
    assert set(np.unique(read_raster(folder / "p" / "change.tif")[0][EAST])) == {0, 4}


@pytest.mark.parametrize("classes", ["binary", "four"])
def test_a_later_threshold_counts_the_same_habitat(run, wide, classes, tmp_path):
    folder, made = wide
    given = {"INPUT": folder / "map.tif", "MODEL": folder / "p" / "model.json", "CLASSES": classes}
    cut = run("threshold", **given, OUTPUT=TEMPORARY, TABLE=tmp_path / "t.csv")
    assert cut["AREA_KM2"] == pytest.approx(made["HABITAT_KM2"])
    rows = [row for row in read_csv(tmp_path / "t.csv") if row["rule"].startswith("class")]
    assert sum(float(row["share"]) for row in rows) == pytest.approx(1)
    assert float(rows[-1]["area_km2"]) == pytest.approx(made["BEYOND_REACH_KM2"])


@pytest.mark.parametrize("name", ["suitability.tif", "habitat.tif"])
@pytest.mark.parametrize("method", ["sum", "count", "rarity"])
def test_richness_counts_a_species_only_within_reach(run, wide, name, method):
    made = run("richness", INPUT=[str(wide[0] / "p" / name)], METHOD=method, OUTPUT=TEMPORARY)
    richness = np.nan_to_num(read_raster(made["OUTPUT"])[0])
    assert richness[WEST].any()
    assert not richness[EAST].any()
    if method == "count":
        assert_array_equal(richness, read_raster(wide[0] / "p" / "habitat.tif")[0] == 1)


def test_survey_sites_are_within_reach_unless_an_area_is_given(run, wide):
    given = {"INPUT": wide[0] / "map.tif", "OUTPUT": TEMPORARY}
    assert max(columns_in(run("surveysites", **given)["OUTPUT"])["lon"]) < 30
    sites = run("surveysites", **given, MASK=polygons((30, 60)))["OUTPUT"]
    assert min(columns_in(sites)["lon"]) > 30


def test_a_transfer_gives_both_figures_and_counts_all_of_its_area(twins, tmp_path):
    log = Log()
    made = packaged(twins, tmp_path, log, PROJECTION_AREA=polygons((30, 60)))
    assert made["HABITAT_KM2"] == 0
    assert made["BEYOND_REACH_KM2"] == pytest.approx(445**2, rel=0.3)
    assert "the map is a transfer" in log.text
    assert "0 km² to 0 km²" not in (tmp_path / "p" / "report.html").read_text("utf-8")
    everything = pytest.approx(made["BEYOND_REACH_KM2"])
    assert zone_area(tmp_path, "east", 1) == everything
    assert float(read_csv(tmp_path / "p" / "change.csv")[0]["present_km2"]) == everything


def test_the_finding_gives_no_range_of_change_for_a_species_with_no_niche(twins, wide, tmp_path):
    lon, lat = np.random.default_rng(1).uniform((0, -10), (60, 10), (60, 2)).T
    anywhere = {**twins, "OCCURRENCES": write_csv(tmp_path / "r.csv", {"lon": lon, "lat": lat})}
    assert packaged(anywhere, tmp_path)["VERDICT"] == "unusable"
    poor, good = ((at / "p" / "report.html").read_text("utf-8") for at in (tmp_path, wide[0]))
    assert "cannot tell how the habitat will change" in poor
    assert "the data allow a change in habitat of" not in poor
    assert "the data allow a change in habitat of" in good


def test_a_batch_lists_both_figures(run, twins, tmp_path):
    run("batch", **twins, STUDY_AREA=polygons((0, 60)), OUTPUT=tmp_path / "batch")
    (row,) = read_csv(tmp_path / "batch" / "species.csv")
    assert float(row["habitat_km2"]) == pytest.approx(float(row["beyond_reach_km2"]))
    assert float(row["habitat_km2"]) == pytest.approx(445**2, rel=0.3)


@pytest.mark.parametrize(
    ("visited", "km", "cause"), [(16, 5, "already holds a record"), (15, 500, "DISTANCE_KM")]
)
def test_with_no_survey_site_the_cause_is_named(run, tmp_path, visited, km, cause):
    mapped = write_raster(tmp_path / "map.tif", np.ones((4, 4), np.float32), (10, 4), 1, 4326)
    lat, lon = np.divmod(np.arange(visited), 4)
    survey = {"lon": lon + 10.5, "lat": lat + 0.5, "presence": lon % 2}
    given = {"INPUT": mapped, "OCCURRENCES": write_csv(tmp_path / "survey.csv", survey)}
    log = Log()
    assert run("surveysites", log, **given, DISTANCE_KM=km, OUTPUT=TEMPORARY)["SITES"] == 0
    assert cause in log.text


@needs_shared
@pytest.mark.parametrize("kind", ["species", "replicates", "rare", "climate"])
def test_each_workflow_keeps_a_mexican_endemic_in_mexico(run, tmp_path, kind):
    rasters = [str(SHARED / "data" / "bradypus" / f"bio{number}.tif") for number in (1, 7, 12)]
    heat, place = read_raster(rasters[0])
    rows, columns = np.indices(heat.shape)
    lon, lat = place[0] + (columns + 0.5) * place[1], place[3] + (rows + 0.5) * place[5]
    is_highland = (abs(lon + 101) < 4) & (abs(lat - 21) < 4) & (heat < 190)
    found = np.random.default_rng(0).choice(np.flatnonzero(is_highland), 20, replace=False)
    records = write_csv(tmp_path / "r.csv", {"lon": lon.flat[found], "lat": lat.flat[found]})
    given = {"OCCURRENCES": records, "PREDICTORS": rasters}
    main = run("modelspecies", **given, OUTPUT=tmp_path / "main.tif")
    workflow = QgsApplication.processingRegistry().algorithmById(f"nichecast:{kind}workflow")
    outputs = {p.name(): TEMPORARY for p in workflow.destinationParameterDefinitions()}
    map_name = "present:OUTPUT" if kind == "climate" else "predict:OUTPUT"
    outputs[map_name] = tmp_path / "workflow.tif"
    if kind == "climate":
        outputs.update({"SCENARIO": rasters, "rangechange:TABLE": tmp_path / "change.csv"})
    if kind == "rare":
        outputs["surveysites:OUTPUT"] = tmp_path / "sites.csv"
    run(f"{kind}workflow", **given, **outputs)
    ours, our_place = read_raster(tmp_path / "workflow.tif")
    theirs, their_place = read_raster(tmp_path / "main.tif")
    assert our_place == their_place
    assert_array_equal(np.isnan(ours), np.isnan(theirs))
    if kind != "replicates":  # It fits another method, on another scale.
        assert_allclose(ours, theirs, atol=1e-6)
    if kind == "climate":
        present = float(read_csv(tmp_path / "change.csv")[0]["present_km2"])
        assert present == pytest.approx(main["HABITAT_KM2"])
    if kind == "rare":
        sites = read_csv(tmp_path / "sites.csv")
        assert len(sites) == 20
        assert all(-110 < float(s["lon"]) < -92 and 14 < float(s["lat"]) < 26 for s in sites)


def climate_change(run, given, later, folder):
    """Return the first row of the climate workflow's table."""
    workflow = QgsApplication.processingRegistry().algorithmById("nichecast:climateworkflow")
    outputs = {p.name(): TEMPORARY for p in workflow.destinationParameterDefinitions()}
    outputs["rangechange:TABLE"] = folder / "workflow.csv"
    run("climateworkflow", **given, SCENARIO=[later], **outputs)
    return read_csv(folder / "workflow.csv")[0]


def test_a_workflow_counts_the_same_habitat_in_a_wide_study_area(run, twins, wide, tmp_path):
    given = {key: twins[key] for key in ("OCCURRENCES", "PREDICTORS")}
    later = f"{twins['SCENARIOS']}/warm/heat.tif"
    change = climate_change(run, {**given, "STUDY_AREA": polygons((0, 60))}, later, tmp_path)
    assert float(change["present_km2"]) == pytest.approx(wide[1]["HABITAT_KM2"])


@pytest.mark.parametrize(("sea", "is_counted"), [(10, True), (30, False)])
def test_land_across_a_wide_sea_is_beyond_reach(run, tmp_path, sea, is_counted):
    heat = np.indices((100, 260))[0].astype(np.float32)  # Cells of 11 km, so 110 or 330 km of sea.
    heat[:, 200 : 200 + sea] = np.nan
    lon, lat = np.random.default_rng(0).uniform((1, -1), (19.9, 1), (200, 2)).T
    given = {
        "OCCURRENCES": write_csv(tmp_path / "r.csv", {"lon": lon, "lat": lat}),
        "PREDICTORS": [write_raster(tmp_path / "heat.tif", heat, (0, 5), 0.1, 4326)],
    }
    made = run("modelspecies", **given, OUTPUT=TEMPORARY, MODEL=TEMPORARY)
    cut = run("threshold", INPUT=made["OUTPUT"], MODEL=made["MODEL"], OUTPUT=TEMPORARY)
    middle = read_raster(cut["OUTPUT"])[0]
    middle = middle[len(middle) // 2]
    assert (middle[:200] == 1).all()
    assert (middle[200 + sea : 238] == (1 if is_counted else 2)).all()
    assert made["HABITAT_KM2"] == pytest.approx(cut["AREA_KM2"])


@pytest.mark.parametrize(("found", "is_counted"), [(1.0, False), (0.12, True)])
def test_an_atlas_shows_which_suitable_land_is_empty(run, tmp_path, found, is_counted):
    rows, columns = np.indices((20, 40))
    heat = np.abs(rows - 9.5).astype(np.float32)
    is_found = (heat < 3) & (columns < 30) & (np.random.default_rng(0).random(heat.shape) < found)
    atlas = {"lon": 10.1 + columns / 5, "lat": 1.9 - rows / 5, "presence": is_found.astype(int)}
    given = {
        "OCCURRENCES": write_csv(tmp_path / "a.csv", {k: v.ravel() for k, v in atlas.items()}),
        "PREDICTORS": [write_raster(tmp_path / "heat.tif", heat, (10, 2), 0.2, 4326)],
    }
    made = run("modelspecies", **given, OUTPUT=TEMPORARY, MODEL=TEMPORARY)
    cut = run("threshold", INPUT=made["OUTPUT"], MODEL=made["MODEL"], OUTPUT=TEMPORARY)
    classes = read_raster(cut["OUTPUT"])[0]
    assert (classes[9, :31] == 1).all()
    assert (classes[9, 32:] == (1 if is_counted else 2)).all()
    if not is_counted:  # The band of suitable land widens by three rows on each side.
        later = write_raster(tmp_path / "later" / "heat.tif", heat - 3, (10, 2), 0.2, 4326)
        change = climate_change(run, given, later, tmp_path)
        assert float(change["present_km2"]) == pytest.approx(made["HABITAT_KM2"])
        assert float(change["gain_km2"]) == pytest.approx(6 * 40 * 22.2**2, rel=0.02)
        zones = {"ZONES": polygons((10, 18), side=["all"]), "ZONE_FIELD": "side"}
        write_raster(tmp_path / "all" / "warm" / "heat.tif", heat - 3, (10, 2), 0.2, 4326)
        files = {"OUTPUT": TEMPORARY, "PACKAGE": tmp_path / "p"}
        run("modelspecies", **given, **zones, **files, SCENARIOS=str(tmp_path / "all"))
        rows = read_csv(tmp_path / "p" / "zones.csv")
        own = [row for row in rows if (row["map"], row["class"]) == ("warm", "1")]
        in_zones = sum(float(row["area_km2"]) for row in own)
        assert in_zones == pytest.approx(float(change["full_dispersal_km2"]))
