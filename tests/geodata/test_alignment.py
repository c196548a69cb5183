import statistics

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from osgeo import gdal

from nichecast.core.messages import InputError
from nichecast.geodata.earth.grid import Bounds, Grid
from nichecast.geodata.rasters import align
from nichecast.geodata.rasters.align import commonest
from nichecast.geodata.rasters.common_grid import common_grid
from support.landscape import ORIGIN, read_stack, smooth_field, sources_of, wkt, write_raster

FINE = smooth_field(0, (60, 80), sigma=1)
WORLD = smooth_field(1, (90, 180), sigma=1)


def warped(path, grid, method):
    dataset = gdal.Warp(
        "",
        str(path),
        format="MEM",
        dstSRS=grid.crs,
        outputBounds=tuple(grid.bounds),
        width=grid.columns,
        height=grid.rows,
        resampleAlg=method,
        errorThreshold=0,
        dstNodata=np.nan,
    )
    return dataset.ReadAsArray()


def test_a_coarse_layer_is_read_on_the_finest_grid_whatever_the_order(tmp_path):
    coarse = smooth_field(2, (15, 40), sigma=1)
    paths = (
        write_raster(tmp_path / "c.tif", coarse, cell=(2000, 4000)),
        write_raster(tmp_path / "f.tif", FINE),
    )
    assert_array_equal(read_stack(sources_of(*paths)), [np.kron(coarse, np.ones((4, 2))), FINE])


def test_rounding_noise_causes_no_resampling(tmp_path):
    exact = write_raster(tmp_path / "a.tif", FINE, (10, 50), 1 / 120, 4326)
    noisy = write_raster(
        tmp_path / "b.tif", FINE, (10 - 0.000139, 50 - 0.000139), 0.0083333333, 4326
    )
    assert_array_equal(read_stack(sources_of(exact, noisy)), [FINE, FINE])
    assert_array_equal(read_stack(sources_of(noisy, exact)), [FINE, FINE])


def test_coarsening_averages_values_but_never_classes(tmp_path):
    values = FINE + 100
    values[:2, :6] = -9999  # Undeclared, so a warp of the file itself would smear it.
    classes = np.kron(np.random.default_rng(0).integers(1, 9, (15, 20)) * 10, np.ones((4, 4)))
    noisy = classes.copy()
    noisy[1:3, 1:3] = noisy[2::4, 2::4] = 250
    paths = (
        write_raster(tmp_path / "v.tif", values),
        write_raster(tmp_path / "c.tif", noisy.astype("u1")),
    )
    grid = Grid(wkt(32633), *ORIGIN, 4000, 4000, 20, 15)

    means, commonest = read_stack(sources_of(*paths, categorical=paths[1:]), grid)

    blocks = np.where(values < 0, np.nan, values).reshape(15, 4, 20, 4)
    assert_allclose(means, np.nanmean(blocks, axis=(1, 3)), rtol=1e-6)
    assert_array_equal(commonest, classes[::4, ::4])


@given(st.sampled_from([64, 1000, 1 << 20]), st.integers(1, 4))
def test_reprojection_is_gdals_exact_warp_on_any_blocks_and_threads(
    tmp_path_factory, cells, threads
):
    folder = tmp_path_factory.mktemp("warp")
    degrees = write_raster(folder / "d.tif", WORLD, (14.2, 45.9), (0.009, 0.0071), 4326)
    grid = Grid(wkt(32633), *ORIGIN, 700, 700, 150, 120)  # Partly off the raster.
    ours = read_stack(sources_of(degrees), grid, block_cells=cells, threads=threads)[0]
    assert 0 < np.isnan(ours).mean() < 0.8
    assert_array_equal(ours, warped(degrees, grid, "near"))


@pytest.mark.parametrize(
    "grid",
    [
        Grid(wkt(32633), *ORIGIN, 3000, 3000, 14, 10),
        Grid(wkt(4326), 15.001, 45.7, 0.0151, 0.02, 30, 20),
    ],
)
def test_coarsening_onto_cells_that_do_not_nest_is_gdals_average(tmp_path, monkeypatch, grid):
    degrees = write_raster(
        tmp_path / "d.tif", smooth_field(1, (90, 180), 3), (14.8, 45.8), 0.006, 4326
    )
    whole = read_stack(sources_of(degrees), grid)[0]
    assert np.abs(whole - warped(degrees, grid, "average")).mean() < 0.02
    monkeypatch.setattr(align, "_MOST_CELLS", 900)
    assert_array_equal(read_stack(sources_of(degrees), grid)[0], whole)


@given(st.lists(st.sampled_from([1.0, 2.0, 7.0, np.nan]), min_size=24, max_size=24))
def test_the_commonest_class_is_the_first_of_those_that_tie(values):
    parts = np.array(values).reshape(2, 2, 2, 3)
    cells = [parts[row, :, column].ravel() for row in (0, 1) for column in (0, 1)]
    expected = [statistics.mode([v for v in cell if v > 0] or [np.nan]) for cell in cells]
    assert_array_equal(commonest(parts).ravel(), expected)


@pytest.mark.parametrize("cell", [2, 4])
def test_longitudes_from_0_to_360_and_the_date_line(tmp_path, cell):
    usual = write_raster(tmp_path / "a.tif", WORLD, (-180, 90), 2, 4326)
    pacific = write_raster(tmp_path / "b.tif", np.roll(WORLD, 90, 1), (0, 90), 2, 4326)
    globe = Grid(wkt(4326), -180, 90, cell, cell, 360 // cell, 180 // cell)
    step = cell // 2
    whole = WORLD.reshape(90 // step, step, 180 // step, step).mean(axis=(1, 3))
    assert_allclose(read_stack(sources_of(usual, pacific), globe), [whole, whole], atol=1e-6)

    across = globe.crop(Bounds(160, -10, 200, 10))
    expected = np.roll(whole, 20 // cell, 1)[80 // cell : 100 // cell, : 40 // cell]
    assert_allclose(read_stack(sources_of(usual, pacific), across), [expected] * 2, atol=1e-6)


def test_a_world_layer_beside_a_local_one_keeps_the_local_grid_whole(tmp_path):
    world = write_raster(tmp_path / "w.tif", WORLD, (-180, 90), 2, 4326)
    local = sources_of(write_raster(tmp_path / "l.tif", FINE))
    assert common_grid(sources_of(world) + local) == local[0].grid


def test_a_south_up_raster_equals_its_north_up_copy(tmp_path):
    path = write_raster(
        tmp_path / "a.tif", FINE[::-1], (ORIGIN[0], ORIGIN[1] - 60_000), (1000, -1000)
    )
    usual = write_raster(tmp_path / "b.tif", FINE)
    assert_array_equal(read_stack(sources_of(path, usual), block_cells=500), [FINE, FINE])


@pytest.mark.parametrize(
    "options", [{"origin": (0, 0)}, {"origin": (-60, 0), "cell": 0.1, "epsg": 4326}]
)
def test_rasters_that_lie_apart_are_refused(tmp_path, options):
    paths = (
        write_raster(tmp_path / "a.tif", FINE),
        write_raster(tmp_path / "far.tif", FINE, **options),
    )
    with pytest.raises(InputError, match="share no cell: “far”"):
        common_grid(sources_of(*paths))


def test_a_position_within_rounding_of_an_edge_is_on_it():
    grid = Grid("", 0, 10, 0.1, 0.1, 100, 100)
    rows, columns = grid.cells_of(
        np.array([0.3, 0.3 - 1e-9, 10, 10.01]), np.array([9.7, 9.7 + 1e-9, 0, 5])
    )
    assert (rows.tolist(), columns.tolist()) == ([3, 3, 99, -1], [3, 3, 99, -1])
