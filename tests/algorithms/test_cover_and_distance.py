"""Shares, distances and densities against brute force, far north and across the date line."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from osgeo import gdal, ogr
from qgis.core import QgsProcessingException, QgsProcessingFeatureSourceDefinition, QgsProject

from nichecast.geodata.earth.crs import WGS84, transform
from nichecast.geodata.earth.distance import earth_centred
from nichecast.geodata.source import raster_sources
from support.geodesy import geodesic_km
from support.landscape import box, smooth_field, wkt, write_raster
from support.qgis_tools import Log, memory_layer, point_layer, run_algorithm

pytestmark = pytest.mark.usefixtures("plugin")

# The CRS, corner and cell of grids of 40 × 60 cells. All but the last cross 180° at 70° N.
PLACES = {
    "degrees": (4326, (179.0, 70.3), (0.03, 0.015)),
    "utm": (32660, (585_000.0, 7_790_000.0), (1_000.0, 1_000.0)),
    "polar": (3413, (-1_580_000.0, 1_570_000.0), (1_000.0, 1_000.0)),
    "mercator": (3857, (19_950_000.0, 11_100_000.0), (3_000.0, 3_000.0)),
    "sheared": (6933, (1_000_000.0, 6_900_000.0), (3_000.0, 400.0)),
}
SHAPE = 40, 60
everywhere = pytest.mark.parametrize("place", PLACES)


def raster(path, place, values, split=1, margin=0, **options):
    """Write on a place's grid, with its cells split, and a margin counted in whole cells."""
    epsg, (west, north), (width, height) = PLACES[place]
    corner = west - margin * width, north + margin * height
    return write_raster(path, values, corner, (width / split, height / split), epsg, **options)


def blank(folder, place):
    return raster(folder / "grid.tif", place, np.ones(SHAPE, np.float32))


def lon_lat(path, rows=None, columns=None):
    grid = raster_sources(path)[0].grid
    if rows is None:
        rows, columns = np.indices(grid.shape)
    return transform(grid.x_of(columns), grid.y_of(rows), grid.crs, WGS84)


def bands(path):
    dataset = gdal.Open(str(path))
    values = dataset.ReadAsArray().reshape(-1, dataset.RasterYSize, dataset.RasterXSize)
    return np.where(values == -9999, np.nan, values)


def labels(path):
    dataset = gdal.Open(str(path))
    found = map(dataset.GetRasterBand, range(1, dataset.RasterCount + 1))
    return {band.GetDescription(): band.GetUnitType() for band in found}


def shares(folder, **job):
    return bands(run_algorithm("covershares", OUTPUT=folder / "shares.tif", **job)["OUTPUT"])


def distances(folder, **job):
    outputs = {"OUTPUT": folder / "metres.tif", "DENSITY": folder / "density.tif"}
    run_algorithm("distanceto", **outputs, **job)
    return bands(outputs["OUTPUT"])[0], bands(outputs["DENSITY"])[0]


def classes(shape, sigma, seed=0):
    """Return the codes 10, 20 and 40, and 0 for the sea."""
    codes = np.array([20, 10, 40], np.uint8)[
        np.digitize(smooth_field(seed, shape, sigma), [-0.4, 0.4])
    ]
    return codes * (smooth_field(seed + 1, shape, 3 * sigma) > -0.8)


def points_with_areas(path, split):
    """Return the middles of the parts of a raster's cells, in space, and the parts' areas."""
    rows, columns = raster_sources(path)[0].grid.shape
    down, across = np.indices((rows * split + 1, columns * split + 1)) / split - 0.5
    corners = earth_centred(*lon_lat(path, down, across))
    diagonals = corners[1:, 1:] - corners[:-1, :-1], corners[1:, :-1] - corners[:-1, 1:]
    areas = np.linalg.norm(np.cross(*diagonals), axis=-1) / 2
    return (corners[1:, 1:] + corners[:-1, :-1]).reshape(-1, 3) / 2, areas.ravel()


def assert_disc_shares(found, source, values, grid, km, *, split, tolerance):
    points, areas = points_with_areas(source, split)
    codes = values.repeat(split, 0).repeat(split, 1).ravel()
    centres = earth_centred(*lon_lat(grid))
    known = np.argwhere(~np.isnan(found[0]))
    assert len(known) > 0.5 * found[0].size
    for row, column in [known[0], known[-1], *np.random.default_rng(0).choice(known, 25)]:
        near = ((points - centres[row, column]) ** 2).sum(axis=1) <= km**2
        sums = np.bincount(codes[near], areas[near], 41)[[10, 20, 40]]
        assert_allclose(found[:, row, column], sums / sums.sum(), atol=tolerance)


@everywhere
@pytest.mark.parametrize("km", [2.5, 9])
def test_shares_of_a_disc_count_land_beyond_the_grid_and_no_sea(tmp_path, place, km):
    values = classes((2 * 64, 2 * 84), 3)
    source = raster(tmp_path / "cover.tif", place, values, split=2, margin=12, nodata=0)
    grid = blank(tmp_path, place)

    found = shares(tmp_path, INPUT=source, GRID=grid, RADIUS_KM=km)

    assert_disc_shares(found, source, values, grid, km, split=4, tolerance=0.02)
    has_land = values[24:-24, 24:-24].reshape(40, 2, 60, 2).any(axis=(1, 3))
    assert_allclose(found.sum(axis=0), np.where(has_land, 1, np.nan), atol=1e-4)


@pytest.mark.parametrize(
    ("corner", "cell", "km"),
    [((178.0, 75.0), 0.02, 12), ((178.0, 72.0), 0.01, 130), ((-180.0, 90.0), 0.6, 300)],
    ids=["many blocks", "joined cells", "the pole"],
)
def test_shares_on_their_own_grid(tmp_path, corner, cell, km):
    values = classes((40 if cell > 0.5 else 300, 600), 4)
    source = write_raster(tmp_path / "cover.tif", values, corner, cell, 4326, nodata=0)

    found = shares(tmp_path, INPUT=source, RADIUS_KM=km)

    assert_disc_shares(found, source, values, source, km, split=3, tolerance=0.012)


def test_blocks_leave_no_seam(tmp_path):
    values = classes((600, 600), 3)
    source = write_raster(tmp_path / "cover.tif", values, (170.0, 72.0), 0.01, 4326, nodata=0)
    part = write_raster(tmp_path / "part.tif", values[:200, :200], (171.5, 70.5), 0.01, 4326)
    whole = shares(tmp_path, INPUT=source, RADIUS_KM=8)

    found = shares(tmp_path, INPUT=source, GRID=part, RADIUS_KM=8)

    assert_allclose(found, whole[:, 150:350, 150:350], atol=2e-3)


def test_shares_of_cells_that_do_not_nest_are_exact(tmp_path):
    values = np.random.default_rng(0).integers(0, 4, (100, 100), np.uint8)
    source = write_raster(tmp_path / "cover.tif", values, (0.0, 3_000.0), 30.0, nodata=0)
    grid = write_raster(tmp_path / "grid.tif", np.ones((20, 20)), (10.0, 2_980.0), 100.0)
    tens = values.repeat(3, 0).repeat(3, 1)[2:202, 1:201].reshape(20, 10, 20, 10)
    counts = np.array([(tens == code).sum(axis=(1, 3)) for code in (1, 2, 3)])

    assert_allclose(shares(tmp_path, INPUT=source, GRID=grid), counts / counts.sum(0), atol=1e-6)


def test_a_fine_source_in_another_crs_is_summarised(tmp_path):
    values = np.random.default_rng(0).choice(np.uint8([1, 2]), (800, 800), p=[0.3, 0.7])
    values[:, 400:] = 2
    source = write_raster(tmp_path / "cover.tif", values, (595e3, 7_780e3), 50.0, 32660)
    grid = write_raster(tmp_path / "grid.tif", np.ones((8, 8)), (-180.3, 70.04), (0.08, 0.03), 4326)
    cells = raster_sources(grid)[0].grid.cell_numbers(*lon_lat(source))
    inside = cells >= 0
    truth = np.bincount(cells[inside], values[inside] == 1) / np.bincount(cells[inside])

    assert_allclose(shares(tmp_path, INPUT=source, GRID=grid)[0].ravel(), truth, atol=0.01)


def test_bands_are_named_from_the_legend(tmp_path):
    source = write_raster(tmp_path / "cover.tif", np.uint8([[3, 1], [2, 5]]))
    dataset = gdal.Open(str(source), gdal.GA_Update)
    dataset.GetRasterBand(1).SetCategoryNames(["", "Forest", "Crop", "crop"])
    del dataset

    shares(tmp_path, INPUT=source)

    assert list(labels(tmp_path / "shares.tif")) == ["Forest", "Crop_2", "crop_3", "share_5"]


@pytest.mark.parametrize(
    ("values", "words"),
    [
        (smooth_field(0), "continuous values"),
        ((8 * smooth_field(0)).astype(np.int16), "continuous values"),
        (np.random.default_rng(0).integers(0, 101, (60, 80), np.int16), "more than 100"),
    ],
)
def test_a_raster_of_no_classes_is_refused(tmp_path, values, words):
    with pytest.raises(QgsProcessingException, match=f"“height” has {words}"):
        shares(tmp_path, INPUT=write_raster(tmp_path / "height.tif", values))


@pytest.mark.parametrize(("gap", "expected"), [(0, [1 / 3, 2 / 3]), (100, [0.25, 0.4])])
def test_gaps_are_sea_beside_a_map_and_land_between_patches(tmp_path, gap, expected):
    grid = write_raster(tmp_path / "grid.tif", np.ones((1, 2)), (0.0, 1_000.0))
    boxes = [box(0, 0, 500 - gap, 1_000), box(500, 0, 750, 1_000)]
    layer = memory_layer("Polygon", 32633, boxes, cover=["wood", "heath"])

    found = shares(tmp_path, INPUT=layer, GRID=grid)

    assert list(labels(tmp_path / "shares.tif")) == ["heath", "wood"]
    assert_allclose(found[:, 0, 0], expected, atol=1e-6)
    assert_allclose(found[:, 0, 1], 0 if gap else np.nan)


@everywhere
@pytest.mark.parametrize("km", [None, 4])
def test_polygons_give_the_shares_of_their_raster(tmp_path, place, km):
    values = classes((60, 90), 3)
    (west,), (north,) = lon_lat(blank(tmp_path, place), np.array([20]), np.array([30]))
    corner = west - 1.8, north + 0.6
    source = write_raster(tmp_path / "cover.tif", values, corner, (0.04, 0.02), 4326, nodata=0)
    store = ogr.GetDriverByName("GPKG").CreateDataSource(str(tmp_path / "cover.gpkg"))
    dataset = gdal.Open(str(source))
    layer = store.CreateLayer("cover", dataset.GetSpatialRef(), ogr.wkbPolygon)
    layer.CreateField(ogr.FieldDefn("code", ogr.OFTInteger))
    gdal.Polygonize(dataset.GetRasterBand(1), dataset.GetRasterBand(1).GetMaskBand(), layer, 0)
    del layer, store
    job = {"GRID": tmp_path / "grid.tif", "RADIUS_KM": km}
    expected = shares(tmp_path, INPUT=source, **job)

    found = shares(tmp_path, INPUT=tmp_path / "cover.gpkg", **job)

    assert np.mean(np.isnan(found) != np.isnan(expected)) < 0.01
    assert np.nanmean(abs(found - expected)) < 0.002


@everywhere
def test_distances_to_points_are_geodesics(tmp_path, place):
    grid = blank(tmp_path, place)
    lon, lat = lon_lat(grid, *np.random.default_rng(0).uniform(-15, 70, (2, 12)))
    points = point_layer((lon + 180) % 360 - 180, lat, 4326, "huts")
    truth = geodesic_km(*(v.ravel() for v in lon_lat(grid)), lon, lat).reshape(*SHAPE, -1)

    metres, density = distances(tmp_path, INPUT=points, GRID=grid, RADIUS_KM=15)

    assert_allclose(metres, 1000 * truth.min(axis=2), atol=0.1, rtol=1e-6)
    is_clear = (abs(truth - 15) > 1).all(axis=2)
    counts = (truth <= 15).sum(axis=2)
    assert_allclose(density[is_clear], counts[is_clear] / (np.pi * 15**2), rtol=3e-3)
    assert labels(tmp_path / "metres.tif") == {"distance_huts": "m"}
    assert labels(tmp_path / "density.tif") == {"density_huts_15km": "1/km2"}


def test_a_far_feature_is_measured_along_the_surface(tmp_path):
    grid = blank(tmp_path, "polar")
    truth = geodesic_km(*(v.ravel() for v in lon_lat(grid)), [-150], [55])

    metres, _ = distances(tmp_path, INPUT=point_layer([-150], [55], 4326), GRID=grid)

    assert_allclose(metres.ravel(), 1000 * truth[:, 0], rtol=1e-4)


@everywhere
@pytest.mark.parametrize("epsg", [4326, 3995])
def test_lines_match_their_densest_points(tmp_path, place, epsg):
    from scipy.spatial import cKDTree

    grid = blank(tmp_path, place)
    lon, lat = lon_lat(grid, *np.random.default_rng(1).uniform(-15, 70, (2, 10, 3)))
    x, y = transform(lon % 360 if place != "sheared" else lon, lat, WGS84, wkt(epsg))
    texts = [",".join(f"{a} {b} 7" for a, b in zip(*line)) for line in zip(x, y)]
    roads = memory_layer("LineStringZ", epsg, [f"LINESTRING Z ({text})" for text in texts])
    along = np.linspace(0, 2, 8_001)
    dense = (np.array([np.interp(along, range(3), line) for line in v]) for v in (x, y))
    points = earth_centred(*transform(*dense, wkt(epsg), WGS84))
    lengths = np.linalg.norm(np.diff(points, axis=1), axis=2).ravel()
    centres = earth_centred(*lon_lat(grid)).reshape(-1, 3)
    tree = cKDTree((points[:, 1:] + points[:, :-1]).reshape(-1, 3) / 2)

    metres, density = distances(tmp_path, INPUT=roads, GRID=grid, RADIUS_KM=8)

    assert_allclose(metres.ravel(), 1000 * tree.query(centres)[0], atol=600 * lengths.max())
    sums = np.array([lengths[near].sum() for near in tree.query_ball_point(centres[::7], 8)])
    assert np.abs(density.ravel()[::7] * np.pi * 64 - sums).mean() < 0.01 * sums.mean()


@pytest.mark.parametrize("place", ["degrees", "utm", "polar", "mercator"])
def test_polygons_are_zero_inside_and_count_once(tmp_path, place):
    grid = blank(tmp_path, place)
    _, lat = lon_lat(grid)
    edge = np.median(lat).round(2) + 0.001
    halves = [box(0, edge, 180, 80), box(-180, edge, 0, 80), box(170, edge + 0.05, 180, 75)]
    layer = memory_layer("Polygon", 4326, [*halves, box(-10, -60, 10, -50)])
    km = (edge - lat) * 111.56

    metres, share = distances(tmp_path, INPUT=layer, GRID=grid, RADIUS_KM=10)

    assert_allclose(metres, 1000 * km.clip(0), rtol=2e-4, atol=0.5)
    cut = (km / 10).clip(-1, 1)
    assert_allclose(share, (np.arccos(cut) - cut * np.sqrt(1 - cut**2)) / np.pi, atol=0.004)


def test_a_polygon_around_the_pole_keeps_its_hole(tmp_path):
    grid = write_raster(tmp_path / "grid.tif", np.ones((20, 72)), (-180.0, 90.0), (5, 1), 4326)
    rings = (
        "(-9e5 -9e5,9e5 -9e5,9e5 9e5,-9e5 9e5,-9e5 -9e5),(1e5 1e5,5e5 1e5,5e5 5e5,1e5 5e5,1e5 1e5)"
    )
    x, y = transform(*lon_lat(grid), WGS84, wkt(3413))
    inside = (np.maximum(abs(x), abs(y)) < 9e5) & (np.maximum(abs(x - 3e5), abs(y - 3e5)) > 2e5)

    metres, _ = distances(
        tmp_path, INPUT=memory_layer("Polygon", 3413, [f"POLYGON ({rings})"]), GRID=grid
    )

    assert ((metres == 0) == inside).all()


@pytest.mark.parametrize(
    ("epsg", "bounds"), [(32648, (1e5, -1e6, 9e5, 1e6)), (6933, (9e6, -3e6, 11e6, 3e6))]
)
def test_a_far_polygon_in_another_projection_does_not_cover_the_grid(tmp_path, epsg, bounds):
    grid = write_raster(tmp_path / "grid.tif", np.ones((5, 5)), (5e5, 7.8e6))
    layer = memory_layer("Polygon", epsg, [box(*bounds)])
    x, y = np.linspace(bounds[0], bounds[2], 200), np.full(200, bounds[3])
    truth = geodesic_km(*(v.ravel() for v in lon_lat(grid)), *transform(x, y, wkt(epsg), WGS84))

    metres, share = distances(tmp_path, INPUT=layer, GRID=grid)

    assert_allclose(metres.ravel(), 1000 * truth.min(axis=1), rtol=3e-3)
    assert not share.any()


@pytest.mark.parametrize("epsg", [3995, 3574])
def test_a_polygon_around_the_pole_covers_a_grid_in_another_projection(tmp_path, epsg):
    grid = write_raster(tmp_path / "grid.tif", np.ones((41, 41)), (-1.025e6, 1.025e6), 5e4, 3413)
    x, y = transform(*lon_lat(grid), WGS84, wkt(epsg))
    layer = memory_layer("Polygon", epsg, [box(-7e5, -6e5, 8e5, 5e5)])
    gap = np.maximum(abs(x - 5e4) - 7.5e5, abs(y + 5e4) - 5.5e5)

    metres, share = distances(tmp_path, INPUT=layer, GRID=grid)

    assert ((metres == 0) == (gap < 0)).all()
    assert_allclose(share[abs(gap) > 4e4], gap[abs(gap) > 4e4] < 0, atol=1e-3)


def test_a_polar_grid_has_no_seam_inside_a_polygon_in_degrees(tmp_path):
    grid = write_raster(tmp_path / "grid.tif", np.ones((21, 21)), (-5.25e5, 5.25e5), 5e4, 3413)
    cap = memory_layer("Polygon", 4326, [box(-180, 70, 180, 90)])

    metres, share = distances(tmp_path, INPUT=cap, GRID=grid)

    assert_allclose(metres, 0, atol=0.1)
    assert_allclose(share, 1, atol=1e-4)


def test_the_sea_does_not_dilute_a_density(tmp_path):
    land = np.where(np.indices((40, 40))[1] < 20, 1.0, -9999)
    grid = write_raster(tmp_path / "grid.tif", land, nodata=-9999)
    x, y = np.indices((60, 120)).reshape(2, -1) * 500.0 + [[490_250], [5_010_250]]

    _, density = distances(tmp_path, INPUT=point_layer(x, y, 32633), GRID=grid, RADIUS_KM=6)

    assert_allclose(density, np.where(land > 0, 4, np.nan), rtol=0.02)


def test_a_selection_and_a_filter_are_honoured(tmp_path):
    grid = write_raster(tmp_path / "grid.tif", np.ones((1, 3)))
    layer = point_layer([500_500, 501_500, 502_500], [5_059_500] * 3, 32633, size=[1, 2, 3])
    QgsProject.instance().addMapLayer(layer)
    layer.selectByIds([1, 3])
    selected, _ = distances(
        tmp_path, INPUT=QgsProcessingFeatureSourceDefinition(layer.id(), True), GRID=grid
    )
    layer.setSubsetString("size = 3")
    filtered, _ = distances(tmp_path, INPUT=layer, GRID=grid)
    QgsProject.instance().removeMapLayer(layer)

    assert_allclose([selected[0], filtered[0]], [[0, 1000.4, 0], [2000.8, 1000.4, 0]], atol=0.1)


def test_the_results_are_plain_predictors(tmp_path):
    values = np.full((240, 320), 1, np.uint8)
    values[40:200, 40:280] = np.digitize(smooth_field(0, (160, 240), 12), [-0.4, 0.4]) + 2
    source = write_raster(tmp_path / "cover.tif", values, cell=250.0)
    grid = write_raster(tmp_path / "grid.tif", np.ones((60, 80)))
    x, y = np.random.default_rng(0).uniform((505e3, 5_005e3), (575e3, 5_055e3), (60, 2)).T
    lakes = memory_layer(
        "Polygon", 32633, [box(490e3, 5_000e3, 520e3, 5_070e3), box(550e3, 5_020e3, 560e3, 5_030e3)]
    )
    distances(tmp_path, INPUT=lakes, GRID=grid)
    shares(tmp_path, INPUT=source, GRID=grid)
    run_algorithm("covershares", INPUT=source, OUTPUT=tmp_path / "own.tif", RADIUS_KM=0.1)
    predictors = [tmp_path / f"{name}.tif" for name in ("shares", "own", "metres", "density")]
    log = Log()

    job = {"OCCURRENCES": point_layer(x, y, 32633), "PREDICTORS": predictors, "METHOD": "maxent"}
    result = run_algorithm("modelspecies", log, **job, GRID=grid, OUTPUT=tmp_path / "map.tif")

    assert "raster of classes" not in log.text
    assert "taken to mean" not in log.text
    assert not np.isnan(bands(result["OUTPUT"])[0, 10:50, 10:70]).any()


def test_degrees_that_are_labelled_as_metres_are_refused(tmp_path):
    job = {"GRID": blank(tmp_path, "utm"), "OUTPUT": tmp_path / "metres.tif"}
    run_algorithm("distanceto", INPUT=memory_layer("Point", 4326, ["POINT (179.8 70)"]), **job)
    with pytest.raises(QgsProcessingException, match="Assign the right one"):
        run_algorithm("distanceto", INPUT=memory_layer("Point", 32660, ["POINT (179.8 70)"]), **job)
