"""Fetching rasters from archives on loopback, whose true values are formulas."""

import io
import zipfile
from pathlib import Path

import numpy as np
import pytest
from archive_server import WARMING, Archives, centres, climate, cover, geotiff, height
from loopback import Answer, cut, stall
from numpy.testing import assert_allclose, assert_array_equal
from osgeo import gdal
from qgis.core import QgsProcessingException

from nichecast.geodata.source import raster_sources
from nichecast.workflows.mapping.scenarios import family_of, scenarios_in
from support.qgis_tools import Log, memory_layer, point_layer

STYRIA = "15.1,15.9,47.1,47.6 [EPSG:4326]"
TILE = "/climate/worldclim/2_1/tiles/tile/tile_19_wc2.1_30s_bio.tif"
ZIP = "/climate/worldclim/2_1/base/wc2.1_2.5m_bio.zip"
CHELSA = "/bioclim/bio{0:02}/1981-2010/CHELSA_bio{0:02}_1981-2010_V.2.1.tif".format
PAGE = Answer(b"<html>Down for maintenance</html>", headers={"Content-Type": "text/html"})


def dem(corner):
    return "/{0}/{0}.tif".format(f"Copernicus_DSM_COG_30_{corner}_00_DEM")


@pytest.fixture
def server():
    with Archives() as started:
        yield started


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("NICHECAST_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr("nichecast.workflows.fetch.client.pause", lambda *_: None)
    return tmp_path / "cache"


@pytest.fixture
def get(run, server, cache, tmp_path):
    def fetch(log=None, **given):
        usual = {"AREA": STYRIA, "OUTPUT": tmp_path / "out", "MARGIN_KM": 0, "LOAD": False}
        return run("getpredictors", log, **{**usual, **given}, SERVER=server.url)

    return fetch


def read(path):
    """Return a file's values, and its cells' longitudes and latitudes."""
    dataset = gdal.Open(str(path))
    values = dataset.ReadAsArray().astype(float)
    values[values == dataset.GetRasterBand(1).GetNoDataValue()] = np.nan
    west, cell, _, north, _, _ = dataset.GetGeoTransform()
    return values, *centres(west, north, cell, *values.shape[::-1])


def span(lon, lat):
    return lon.min(), lon.max(), lat.min(), lat.max()


def cached(cache):
    return [file for file in cache.rglob("*") if file.is_file()]


@pytest.mark.parametrize("has_ranges", [True, False])
@pytest.mark.parametrize(
    ("source", "resolution", "error"),
    [("worldclim", "30s", 1e-3), ("worldclim", "2.5min", 1e-3), ("chelsa", "30s", 0.7)],
)
def test_climate_has_its_true_values(get, server, source, resolution, error, has_ranges):
    server.has_ranges = has_ranges
    found = get(
        SOURCE=source,
        RESOLUTION=resolution,
        VARIABLES="BIO01, 12, bio_5",
        CLIMATE_MODELS="mri-esm2-0",
        PATHWAYS="SSP5-8.5",
    )
    assert [Path(path).stem for path in found["PREDICTORS"]] == ["bio1", "bio12", "bio5"]
    (scenario,) = scenarios_in(found["SCENARIOS"])
    assert family_of(scenario.name).startswith("ssp585 2041-")
    assert sorted(each.name for each in scenario.sources) == ["bio1", "bio12", "bio5"]
    later = [(each.path, WARMING) for each in scenario.sources]
    for path, warming in [*((path, 0) for path in found["PREDICTORS"]), *later]:
        values, lon, lat = read(path)
        number = int(Path(path).stem[3:])
        tolerance = error if number == 12 else error / 10
        assert_allclose(values, climate(number, lon, lat, warming), atol=tolerance)
        assert_allclose(span(lon, lat), (15.1, 15.9, 47.1, 47.6), atol=0.025)


def test_the_defaults_give_19_layers_with_a_margin_and_their_terms(get, tmp_path):
    log = Log()
    found = get(log, MARGIN_KM=None)
    assert len(found["PREDICTORS"]) == 19
    assert not found["SCENARIOS"]
    _, lon, lat = read(found["PREDICTORS"][0])
    assert_allclose(span(lon, lat), (15.02, 15.98, 47.046, 47.654), atol=0.005)
    tags = gdal.Open(found["PREDICTORS"][0]).GetMetadata()
    for text in (log.text, (tmp_path / "out/citation.txt").read_text("utf-8"), str(tags)):
        assert all(words in text for words in ("non-commercial", "Hijmans", "WorldClim 2.1"))


@pytest.mark.parametrize(
    ("job", "path"),
    [({}, TILE), ({"RESOLUTION": "2.5min"}, ZIP), ({"SOURCE": "chelsa"}, CHELSA(1))],
)
def test_only_what_is_needed_is_fetched_and_only_once(get, server, job, path):
    server.region = (14, 44, 17, 52) if path == TILE else (4, 38, 26, 58)
    job = {"VARIABLES": "bio1", "AREA": "15.1,15.9,47.1,47.4", **job}
    stated = get(**job, SIZE_ONLY=True)["DOWNLOAD_MB"] * 1e6
    headers = server.bytes_sent
    first = read(get(**job)["PREDICTORS"][0])[0]
    assert server.bytes_sent - headers == pytest.approx(stated, abs=40_000)
    assert server.bytes_sent < len(server.content(path)) / 4
    server.asked.clear()
    again = get(**job)
    assert (server.asked, again["DOWNLOAD_MB"]) == ([], 0)
    assert_array_equal(read(again["PREDICTORS"][0])[0], first)


@pytest.mark.parametrize(
    "options",
    [
        ["BIGTIFF=YES", "INTERLEAVE=BAND"],
        ["ENDIANNESS=BIG", "TILED=YES", "COMPRESS=LZW"],
        ["BLOCKYSIZE=1", "INTERLEAVE=BAND", "COMPRESS=DEFLATE", "PREDICTOR=3"],
    ],
)
def test_any_layout_is_read_as_the_cache_grows(get, server, options):
    values = server.layers(server.region, "30s")
    server.files[TILE] = geotiff(values, (14, 49), 1 / 120, options=options)
    for area in (STYRIA, "14.2,15.3,46.3,47.3", "14,17,46,49"):
        found, lon, lat = read(get(AREA=area, VARIABLES="bio19")["PREDICTORS"][0])
        assert_allclose(found, climate(19, lon, lat), atol=1e-3)


def test_a_cloud_optimised_tile_is_read_from_an_overview(get, server, tmp_path):
    path = dem("N47_00_E015")
    (tmp_path / "plain.tif").write_bytes(server.content(path))
    options = "-of COG -co BLOCKSIZE=128 -co OVERVIEWS=IGNORE_EXISTING -co RESAMPLING=AVERAGE"
    gdal.Translate(str(tmp_path / "cog.tif"), str(tmp_path / "plain.tif"), options=options)
    server.files[path] = (tmp_path / "cog.tif").read_bytes()
    found = get(SOURCE="copernicus", RESOLUTION="2.5min", AREA="15,16,47,48")
    values, lon, lat = read(found["PREDICTORS"][0])
    assert_allclose(values, height(lon, lat), atol=4)
    assert server.bytes_sent < len(server.files[path]) / 10


def test_a_file_of_the_globe_is_joined_at_the_date_line(get, server):
    server.region = -180, 60, 180, 72
    found = get(AREA="178,-177,66,68", RESOLUTION="10min", VARIABLES="1", PERIODS="2081-2100")
    scenario = scenarios_in(found["SCENARIOS"])[0].sources[0].path
    for path, warming in ((found["PREDICTORS"][0], 0), (scenario, WARMING)):
        values, lon, lat = read(path)
        assert values.shape == (12, 30)
        assert_allclose(values, climate(1, lon, lat, warming), atol=1e-4)


def test_an_area_around_a_pole_has_every_longitude(get, server):
    server.region = -180, 70, 180, 90
    found = get(AREA="-9e5,9e5,-9e5,9e5 [EPSG:3413]", RESOLUTION="10min", VARIABLES="1")
    _, lon, lat = read(found["PREDICTORS"][0])
    assert_allclose(span(lon, lat), (-180, 180, 78.3, 90), atol=0.2)


def test_monthly_layers_are_named_by_their_months(get, server):
    lon, lat = centres(14, 49, 1 / 120, 360, 360)
    months = (np.arange(1, 13)[:, None, None] + 0 * lon * lat).astype(np.float32)
    server.files[TILE.replace("_bio", "_tmin")] = geotiff(months, (14, 49), 1 / 120)
    found = {Path(p).stem: read(p)[0].mean() for p in get(VARIABLES="tmin")["PREDICTORS"]}
    assert found == {f"tmin{month:02}": month for month in range(1, 13)}


def test_a_download_over_the_limit_does_not_start(get, server, tmp_path):
    server.has_ranges = False
    with pytest.raises(QgsProcessingException, match=r"The download is \d.*LIMIT_MB"):
        get(LIMIT_MB=1)
    assert get(SIZE_ONLY=True)["DOWNLOAD_MB"] == len(server.content(TILE)) / 1e6
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("source", ["worldclim", "copernicus"])
def test_an_area_in_another_crs_crosses_the_date_line(get, server, source):
    server.region = 178, 66, 182, 68
    box = "POLYGON ((3310000 10100000, 3370000 10100000, 3370000 10130000, 3310000 10100000))"
    area = memory_layer("Polygon", 3832, [box])
    values, lon, lat = read(get(AREA=area, SOURCE=source)["PREDICTORS"][0])
    assert_allclose(span(lon, lat)[:2], (179.734, 180.273), atol=0.01)
    truth = climate(1, lon, lat) if source == "worldclim" else height(lon, lat)
    assert_allclose(values, truth, atol=1e-2)


@pytest.mark.parametrize("area", ["15.9,16,47,47.1", "14.9999,15.1,47.9,48.0001"])
def test_elevation_is_whole_where_an_area_ends_at_a_tiles_edge(get, area):
    values, lon, lat = read(get(SOURCE="copernicus", AREA=area)["PREDICTORS"][0])
    assert_allclose(values, height(lon, lat), atol=1e-2)


def test_an_empty_tile_on_land_is_refused(get, server):
    server.files[dem("N47_00_E016")] = geotiff(
        np.zeros((1200, 1200), np.float32), (16, 48), 1 / 1200
    )
    with pytest.raises(QgsProcessingException, match=r"E016.*no data in the area"):
        get(SOURCE="copernicus", AREA="15.8,16.5,47.2,47.3")


def test_chelsa_is_masked_at_sea(get, server):
    server.region = 12, 43, 15, 46
    job = {"SOURCE": "chelsa", "VARIABLES": "bio1", "AREA": "12.1,14.5,43.2,45.8"}
    values, lon, lat = read(get(**job)["PREDICTORS"][0])

    def at(x, y):
        return values[np.abs(lat - y).argmin(), np.abs(lon - x).argmin()]

    assert np.isnan(at(13.2, 44.5))  # The Adriatic.
    assert np.isfinite([at(12.45, 43.94), at(13.93, 45.24), at(13.51, 43.6)]).all()
    with pytest.raises(QgsProcessingException, match="MASK_SEA"):
        get(**{**job, "AREA": "13.1,13.3,44.4,44.6"})
    assert np.isfinite(read(get(**job, MASK_SEA=False)["PREDICTORS"][0])[0]).all()


def test_a_missing_sea_tile_is_sea_but_a_missing_source_is_an_error(get, server):
    server.files[dem("N38_00_W011")] = None
    job = {"SOURCE": "copernicus", "AREA": "-10.2,-9.1,38.8,38.9"}
    log = Log()
    values, lon, _ = read(get(log, **job)["PREDICTORS"][0])
    assert_array_equal(np.isnan(values).all(axis=0), lon[0] < -10.0001)
    assert "lacks tiles" not in log.text
    assert (read(get(**job, MASK_SEA=False)["PREDICTORS"][0])[0][:, 0] == 0).all()
    server.routes.clear()
    for source in ("copernicus", "worldcover", "worldclim", "chelsa"):
        with pytest.raises(QgsProcessingException, match=r"has no file.*may have moved"):
            get(SOURCE=source)


def test_a_missing_tile_on_land_is_never_at_sea_level(get, server):
    server.files[dem("N47_00_E016")] = None
    log = Log()
    found = get(log, SOURCE="copernicus", AREA="15.8,16.5,47.2,47.3", MASK_SEA=False)
    assert np.isnan(read(found["PREDICTORS"][0])[0][:, -1]).all()
    assert "lacks tiles on land" in log.text
    server.region = 28, 48, 30, 50
    with pytest.raises(QgsProcessingException, match=r"has no file.*tile_20_"):
        get(AREA="29.5,30.5,49,49.5")


def test_finer_sources_are_summarised_and_chain_into_a_model(get, run, tmp_path):
    area = "14.6,16.2,47.1,47.9"
    found = get(AREA=area, VARIABLES="bio1,bio12,elevation,landcover", PATHWAYS="126")
    heights, lon, lat = read(found["PREDICTORS"][2])
    assert_allclose(heights, height(lon, lat), atol=1)
    assert_array_equal(read(found["PREDICTORS"][3])[0], cover(lon, lat))
    assert raster_sources(found["PREDICTORS"][3])[0].categorical
    assert gdal.Open(found["PREDICTORS"][3]).GetMetadataItem("CLASS_40") == "Cropland"
    rng = np.random.default_rng(0)
    x, y = rng.uniform(14.6, 16.2, 400), rng.uniform(47.1, 47.9, 400)
    liked = np.argsort(climate(1, x, y))[:80]
    run(
        "modelspecies",
        OCCURRENCES=point_layer(x[liked], y[liked], 4326),
        PREDICTORS=found["PREDICTORS"],
        SCENARIOS=found["SCENARIOS"],
        METHOD="maxent",
        BACKGROUND_SIZE=500,
        OUTPUT=tmp_path / "map.tif",
        PACKAGE=tmp_path / "package",
    )
    assert len(list((tmp_path / "package/scenarios").glob("*/suitability.tif"))) == 3


def test_a_second_run_leaves_none_of_the_first_ones_scenarios(get):
    get(VARIABLES="bio1", CLIMATE_MODELS="MIROC6")
    found = get(VARIABLES="bio1", CLIMATE_MODELS="CanESM5")
    assert [s.name for s in scenarios_in(found["SCENARIOS"])] == ["CanESM5_ssp370_2041-2060"]


@pytest.mark.parametrize("has_ranges", [True, False])
def test_cut_connections_and_a_busy_server_change_nothing(get, server, has_ranges):
    server.has_ranges = has_ranges
    server.fail(cut(10), Answer(PAGE.body, 503), lambda answer: answer, cut(5000), cut(9000))
    values, lon, lat = read(get(VARIABLES="bio1")["PREDICTORS"][0])
    assert_allclose(values, climate(1, lon, lat), atol=1e-4)


def spoiled(server, fault):
    values = server.layers(server.region, "30s")
    if fault == "sorted as text":
        values = values[sorted(range(19), key=lambda index: str(index + 1))]
    elif fault == "all no data":
        values[:] = -3.4e38
    elif fault == "one band empty":
        values[4] = np.nan
    elif fault == "half empty":
        values[4, :, 180:] = np.nan
    elif fault == "zeros":
        values[:] = 0
    elif fault == "kelvin":
        values[[0, 4, 5]] += 273
    elif fault == "swapped":
        values[[4, 5]] = values[[5, 4]]
    elif fault == "12 bands":
        values = values[:12]
    data = geotiff(values, (-100, 49) if fault == "elsewhere" else (14, 49), 1 / 120)
    virtual = b'<VRTDataset rasterXSize="9" rasterYSize="9"></VRTDataset>'
    others = {"cut": data[: len(data) // 2], "empty": b"", "page": PAGE.body, "vrt": virtual}
    return others.get(fault, data)


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("sorted as text", "impossible|mislabelled"),
        ("all no data", "no data"),
        ("one band empty", "bio5 has no data"),
        ("half empty", "bio5 lacks 50%"),
        ("zeros", "bio1 has no data"),
        ("kelvin", "bio1 has impossible"),
        ("swapped", "bio5 is below bio1"),
        ("12 bands", "12 bands"),
        ("elsewhere", "another part"),
        ("cut", "GeoTIFF"),
        ("empty", "empty"),
        ("page", "GeoTIFF"),
        ("vrt", "GeoTIFF"),
    ],
)
def test_a_bad_file_is_refused_and_not_kept(get, server, cache, tmp_path, fault, cause):
    server.files[TILE] = spoiled(server, fault)
    with pytest.raises(QgsProcessingException, match=f"tile_19.*({cause})"):
        get(VARIABLES="bio1,bio5,bio6")
    assert cached(cache) == []
    assert not (tmp_path / "out").exists()
    del server.files[TILE]
    assert len(get(VARIABLES="bio1,bio5,bio6")["PREDICTORS"]) == 3


def test_bands_out_of_order_are_found_by_their_names_or_refused(get, server):
    order = sorted(range(1, 20), key=str)
    values = server.layers(server.region, "30s")[np.array(order) - 1]
    server.files[TILE] = geotiff(values, (14, 49), 1 / 120)
    with pytest.raises(QgsProcessingException, match="bio12 is below bio13"):
        get(VARIABLES="bio2")
    names = [f"wc2.1_30s_bio_{number}" for number in order]
    server.files[TILE] = geotiff(values, (14, 49), 1 / 120, names=names)
    found, lon, lat = read(get(VARIABLES="bio2")["PREDICTORS"][0])
    assert_allclose(found, climate(2, lon, lat), atol=1e-4)


def test_a_reply_cannot_name_another_file_as_its_overviews(get, server, tmp_path):
    path = dem("N47_00_E015")
    (tmp_path / "sent.tif").write_bytes(server.content(path))
    dataset = gdal.Open(str(tmp_path / "sent.tif"), gdal.GA_Update)
    dataset.SetMetadataItem("OVERVIEW_FILE", str(tmp_path / "sent.tif"), "OVERVIEWS")
    dataset = None
    server.files[path] = (tmp_path / "sent.tif").read_bytes()
    with pytest.raises(QgsProcessingException, match="points to another file"):
        get(SOURCE="copernicus")


def test_a_web_page_is_no_raster(get, server, cache):
    server.routes[CHELSA(1)] = PAGE
    with pytest.raises(QgsProcessingException, match="a web page"):
        get(SOURCE="chelsa")
    assert cached(cache) == []


def test_parts_of_two_versions_of_a_file_are_never_mixed(get, server):
    get(VARIABLES="bio1")
    server.files[TILE] = server.stack(server.region, "30s", warming=1)
    job = {"VARIABLES": "bio1", "AREA": "14,17,46,49"}
    with pytest.raises(QgsProcessingException, match="has changed"):
        get(**job)
    values, lon, lat = read(get(**job)["PREDICTORS"][0])
    assert_allclose(values, climate(1, lon, lat, 1), atol=1e-4)


def test_no_name_in_a_zip_becomes_a_path(get, server, tmp_path):
    packed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(server.content(ZIP))) as good:
        data = good.read("wc2.1_2.5m_bio_1.tif")
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("../wc2.1_2.5m_bio_1.tif", data)
        archive.writestr("../other.txt", "text")
    server.files[ZIP] = packed.getvalue()
    get(VARIABLES="bio1", RESOLUTION="2.5min")
    assert not [*tmp_path.rglob("wc2*"), *tmp_path.rglob("other*")]
    with pytest.raises(QgsProcessingException, match=r"lacks “wc2.1_2.5m_bio_2.tif”"):
        get(VARIABLES="bio2", RESOLUTION="2.5min")


def test_cancel_ends_a_silent_download_and_the_next_run_goes_on(get, server, tmp_path):
    class Impatient(Log):
        def isCanceled(self):
            return len(server.asked) > headers

    get(VARIABLES="bio1", SIZE_ONLY=True)
    headers = len(server.asked)
    server.fail(stall(100))
    with pytest.raises(QgsProcessingException, match="Cancelled"):
        get(Impatient(), VARIABLES="bio1")
    assert not (tmp_path / "out").exists()
    values, lon, lat = read(get(VARIABLES="bio1")["PREDICTORS"][0])
    assert_allclose(values, climate(1, lon, lat), atol=1e-4)


@pytest.mark.parametrize(
    ("job", "cause"),
    [
        ({"VARIABLES": "tmin 1"}, "no variable “tmin1”"),
        ({"VARIABLES": "bio5-bio1"}, "no variable “bio5-bio1”"),
        ({"VARIABLES": "bio20"}, "no variable “bio20”"),
        ({"SOURCE": "chelsa", "PATHWAYS": "ssp245"}, "choose among ssp126, ssp370, ssp585"),
        ({"CLIMATE_MODELS": "../x"}, "has no “../x”"),
        ({"SOURCE": "copernicus", "PERIODS": "2041-2060"}, "has no scenarios"),
        ({"RESOLUTION": "3s"}, "no cells finer than 30s"),
        ({"AREA": "-180,180,-90,90", "RESOLUTION": "30s"}, "the limit is 200,000,000"),
        ({"AREA": "-180,180,-90,90", "SOURCE": "copernicus"}, "the limit is 3,000"),
        ({"AREA": "500000,600000,5000000,5100000"}, "Check its CRS"),
    ],
)
def test_bad_input_is_refused_before_any_request(get, server, job, cause):
    with pytest.raises(QgsProcessingException, match=cause):
        get(**job)
    assert server.asked == []


@pytest.mark.parametrize(
    ("typed", "numbers"),
    [("BIO 1, BIO 12", [1, 12]), ("bio1 - bio3, 12", [1, 2, 3, 12]), ([5, "Bio_06"], [5, 6])],
)
def test_variables_as_people_write_them(get, typed, numbers):
    paths = get(VARIABLES=typed)["PREDICTORS"]
    assert [Path(path).stem for path in paths] == [f"bio{number}" for number in numbers]


@pytest.mark.parametrize(("pathway", "period"), [("SSP 585", 2050), ("SSP5 - 8.5", "2041 - 2060")])
def test_scenarios_as_people_write_them(get, pathway, period):
    got = get(VARIABLES="bio1", CLIMATE_MODELS="miroc6", PATHWAYS=pathway, PERIODS=period)
    assert [each.name for each in Path(got["SCENARIOS"]).iterdir()] == ["MIROC6_ssp585_2041-2060"]


def test_a_file_of_a_coarser_resolution_is_refused(get, server):
    server.files[TILE] = server.stack(server.region, "2.5m")
    with pytest.raises(QgsProcessingException, match="coarser than its name says"):
        get(VARIABLES="bio1", RESOLUTION="30s")
