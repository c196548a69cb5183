from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from numpy.testing import assert_allclose, assert_array_equal
from osgeo import gdal

from nichecast.core.derive.terrain import Ground, terrain
from nichecast.core.messages import InputError
from nichecast.geodata.earth.crs import WGS84, transform
from nichecast.geodata.earth.grid import Grid, Window
from nichecast.geodata.rasters import blocks, derived, stack
from nichecast.workflows.derive.terrain import write_terrain
from support.landscape import read_stack, smooth_field, sources_of, wkt, write_raster

HILLS = 1000 + 300 * smooth_field(0, (60, 80), sigma=2)
METRE_CELLS = Ground(*np.float32([1, 0, -1, 0, 1]))
TILES = ("TILED=YES", "BLOCKXSIZE=16", "BLOCKYSIZE=16")
A, E2 = 6378137.0, 0.00669437999014


def derive(folder, heights, template=None, **place):
    (source,) = sources_of(write_raster(folder / "dem.tif", heights, **place))
    write_terrain(source, folder / "terrain.tif", template)
    return bands_of(folder / "terrain.tif")


def bands_of(path):
    values = gdal.Open(str(path)).ReadAsArray()
    return np.where(values == -9999, np.nan, values)


def test_it_matches_gdaldem_where_the_projection_is_true(tmp_path):
    # UTM's scale is 0.9996 on its central meridian, and its north is true at the equator.
    ours = derive(tmp_path, HILLS, origin=(498_800, 900), cell=30)[:, 1:-1, 1:-1]

    def gdaldem(mode, **options):
        dem = str(tmp_path / "dem.tif")
        return gdal.DEMProcessing("", dem, mode, format="MEM", **options).ReadAsArray()[1:-1, 1:-1]

    aspect = np.radians(gdaldem("aspect"))
    assert_allclose(ours[0], gdaldem("slope", scale=1 / 0.9996), atol=1e-3)
    assert_allclose(ours[1:3], [np.cos(aspect), np.sin(aspect)], atol=1e-3)
    assert_allclose(ours[3:], [gdaldem("TRI", alg="Wilson"), gdaldem("TPI")], atol=1e-3)


@pytest.mark.parametrize(
    ("epsg", "lon", "lat", "cell"),
    [
        (4326, 20, 70, 0.001),
        (4326, 179.99, -45, (0.002, 0.001)),
        (3857, 20, 70, 100),
        (3413, 100, 75, 100),  # Its north is 145° from the top of the map.
        (3031, -60, -80, 100),
        (32633, 21, 65, 30),
        (2263, -74, 41, 100),  # In feet.
        (6933, 10, 60, 100),  # Stretched one way, and squeezed the other.
        (3035, 55, 65, 100),  # Sheared.
        (2053, 29.5, -26, 100),  # West and south are positive.
        (27572, 5, 45, 100),  # On a datum in grads.
    ],
)
def test_a_hill_has_its_true_slope_and_direction_in_any_crs(tmp_path, epsg, lon, lat, cell):
    x, y = transform(np.array([lon], float), np.array([lat], float), WGS84, wkt(epsg))
    grid = Grid(wkt(epsg), x[0], y[0], *np.broadcast_to(cell, 2), 30, 20)
    centres = np.meshgrid(grid.x_of(np.arange(30)), grid.y_of(np.arange(20)))
    lons, lats = np.radians(transform(*centres, grid.crs, WGS84))
    heights = 1e6 * (lons - lons.mean()) - 2e6 * (lats - lats.mean())
    bulge = 1 - E2 * np.sin(lats) ** 2
    east = 1e6 / (A / np.sqrt(bulge) * np.cos(lats))
    north = -2e6 / (A * (1 - E2) / bulge**1.5)
    rise = np.hypot(east, north)

    ours = derive(tmp_path, heights, origin=(x[0], y[0]), cell=cell, epsg=epsg)

    assert_allclose(ours[0], np.degrees(np.arctan(rise)), atol=0.01)
    assert_allclose(ours[1:3], [-north / rise, -east / rise], atol=5e-4)


def test_a_cone_on_the_pole_faces_south_all_round(tmp_path):
    x, y = np.meshgrid(*[np.arange(-49.5, 50) * 1000] * 2)
    ours = derive(tmp_path, 4000 - np.hypot(x, y) / 20, origin=(-5e4, 5e4), epsg=3413)
    assert_allclose(ours[1][np.hypot(x, y) > 5000], -1, atol=1e-3)


def test_cells_near_the_rim_of_a_world_map_have_values(tmp_path):
    crs = gdal.osr.SpatialReference()
    crs.ImportFromProj4("+proj=ortho +R=6371000")
    x, y = np.meshgrid(6.2e6 + np.arange(0.5, 80) * 3000, 9e4 - np.arange(0.5, 60) * 3000)
    heights = np.where(np.hypot(x, y) < 6_370_000, HILLS, np.nan)
    (source,) = sources_of(write_raster(tmp_path / "dem.tif", heights, (6.2e6, 9e4), 3000))
    source = replace(source, grid=replace(source.grid, crs=crs.ExportToWkt()))
    write_terrain(source, tmp_path / "t.tif")
    assert_array_equal(np.isnan(bands_of(tmp_path / "t.tif")[0]), np.isnan(heights))


@given(arrays(bool, (3, 3)), st.integers(-9, 9), st.integers(-9, 9))
def test_a_plane_stays_a_plane_up_to_any_coast(is_sea, east, north):
    is_sea[1, 1] = False
    down, across = np.mgrid[-1:2, -1:2]
    plane = (500 + east * across - north * down).astype(np.float32)
    found = terrain(np.where(is_sea, np.nan, plane), METRE_CELLS).ravel()
    assert np.isfinite(found).all()
    if np.linalg.matrix_rank([across[~is_sea], down[~is_sea]]) == 2:
        rise = np.hypot(east, north)
        facing = np.array([-north, -east]) / (rise or 1)
        expected = [np.degrees(np.arctan(rise)), *facing, np.abs(plane - 500).sum() / 8, 0]
        assert_allclose(found, expected, atol=1e-4)


def test_flat_ground_and_a_lone_peak_face_no_way(tmp_path):
    heights = np.full((9, 9), 1234.567, np.float32)
    heights[4, 4] += 8
    ours = derive(tmp_path, heights)
    assert_array_equal(ours[:, 0], 0)
    assert_allclose(ours[:, 4, 4], [0, 0, 0, 8, 8], atol=1e-4)


def test_exactly_the_cells_with_a_height_have_values(tmp_path):
    is_sea = np.random.default_rng(0).random(HILLS.shape) < 0.5
    ours = derive(tmp_path, np.where(is_sea, -32768, HILLS).astype("i2"))  # Not declared.
    assert_array_equal(np.isnan(ours), [is_sea] * 5)
    assert np.nanmax(ours[0]) < 30


def test_the_date_line_is_no_edge(tmp_path):
    world = 1000 + 300 * smooth_field(1, (90, 180), sigma=1)
    place = {"origin": (-180, 90), "cell": 2, "epsg": 4326}
    turned = derive(tmp_path, np.roll(world, 90, axis=1), **place)
    assert_array_equal(derive(tmp_path, world, **place), np.roll(turned, -90, axis=2))
    across = Grid(wkt(4326), 170, 20, 2, 2, 10, 10)
    assert_array_equal(derive(tmp_path, world, across, **place), turned[:, 35:45, 85:95])


GRIDS = {
    "own": None,
    "coarser": Grid(wkt(32633), 300_000, 7_000_000, 4000, 4000, 20, 15),
    "finer": Grid(wkt(32633), 310_000, 6_990_000, 250, 250, 90, 70),
    "shifted and wider": Grid(wkt(32633), 290_300, 7_010_100, 2700, 2700, 40, 30),
    "in degrees": Grid(wkt(4326), 11, 63.2, 0.05, 0.05, 40, 16),
}


@pytest.mark.parametrize("grid", GRIDS.values(), ids=GRIDS)
def test_any_grid_gets_the_mean_of_the_fine_values_with_no_seam(tmp_path, monkeypatch, grid):
    heights = np.where(smooth_field(3) > 1, np.nan, HILLS)
    place = {"origin": (300_000, 7_000_000), "options": TILES}
    fine = derive(tmp_path, heights, **place)
    expected = read_stack(sources_of(tmp_path / "terrain.tif"), grid)
    if grid == GRIDS["coarser"]:
        means = np.ma.masked_invalid(fine).reshape(5, 15, 4, 20, 4).mean(axis=(2, 4))
        assert_allclose(expected, means.filled(np.nan), atol=1e-4)
    monkeypatch.setattr(blocks, "_MOST_BLOCK_CELLS", 256)
    for module in (derived, stack):
        monkeypatch.setattr(module, "MOST_VALUES", 2000)
    assert_array_equal(derive(tmp_path, heights, grid, **place), expected)


def test_a_part_of_the_raster_uses_the_cells_around_it(tmp_path):
    whole = derive(tmp_path, HILLS)
    window = Window(10, 20, 30, 15)
    part = sources_of(tmp_path / "dem.tif")[0].grid.cut(window)
    assert_array_equal(derive(tmp_path, HILLS, part), whole[:, 20:35, 10:40])


@pytest.mark.parametrize(("epsg", "column"), [(4326, 195), (32633, 195), (32646, 273)])
def test_a_small_fine_raster_fills_one_cell_of_a_world_grid(tmp_path, epsg, column):
    origin, cell = ((15.4, 45.6), 0.0003) if epsg == 4326 else ((530_000, 5_050_000), 30)
    place = {"origin": origin, "cell": cell, "epsg": epsg}
    fine = derive(tmp_path, HILLS / 20, **place)
    world = derive(tmp_path, HILLS / 20, Grid(wkt(4326), -180, 90, 1, 1, 360, 180), **place)
    assert np.argwhere(~np.isnan(world[0])).tolist() == [[44, column]]
    assert_allclose(world[0, 44, column], fine[0].mean(), rtol=0.05)


@pytest.mark.parametrize(("epsg", "west", "north"), [(3413, -2e6, 2e6), (32660, 2e5, 7e6)])
def test_a_world_raster_fills_a_local_grid(tmp_path, epsg, west, north):
    world = 1000 + 300 * smooth_field(1, (90, 180), sigma=1)
    place = {"origin": (-180, 90), "cell": 2, "epsg": 4326}
    grid = Grid(wkt(epsg), west, north, 2e4, 2e4, 200, 200)
    derive(tmp_path, world, **place)
    expected = read_stack(sources_of(tmp_path / "terrain.tif"), grid)
    assert not np.isnan(expected).any()
    assert_array_equal(derive(tmp_path, world, grid, **place), expected)


def test_declared_feet_are_converted(tmp_path):
    metres = derive(tmp_path, HILLS)
    path = write_raster(tmp_path / "feet.tif", HILLS / 0.3048)
    dataset = gdal.Open(str(path), gdal.GA_Update)
    dataset.GetRasterBand(1).SetUnitType("US survey foot")
    del dataset
    _, notes = write_terrain(sources_of(path)[0], tmp_path / "t.tif")
    assert_allclose(bands_of(tmp_path / "t.tif"), metres, atol=1e-3)
    assert "converted to metres" in notes[0]


@pytest.mark.parametrize(
    ("heights", "options", "message"),
    [
        (HILLS, {"epsg": None}, "“dem” has no CRS"),
        (HILLS, {"epsg": 4326}, "“dem” reaches beyond the poles"),
        (HILLS, {"origin": (15, 70), "cell": 0.001}, "“dem” look like degrees"),
        (HILLS * np.nan, {}, "“dem” has no value in any cell"),
        (HILLS, {"template": GRIDS["in degrees"]}, "“dem” has no value in any cell"),
    ],
)
def test_bad_input_is_named_and_leaves_no_file(tmp_path, heights, options, message):
    with pytest.raises(InputError, match=message):
        derive(tmp_path, heights, **options)
    assert [path.name for path in tmp_path.iterdir()] == ["dem.tif"]
