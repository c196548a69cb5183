"""The raster loop, on more files than a process may have open."""

import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from nichecast.geodata.earth.grid import Grid
from nichecast.geodata.rasters.stack import Stack
from support.landscape import read_stack, smooth_field, sources_of, wkt, write_raster
from support.openfiles import open_file_limit

TILES = ("TILED=YES", "BLOCKXSIZE=16", "BLOCKYSIZE=16")


def test_several_readers_of_200_files_share_a_limit_of_256(tmp_path):
    layers = np.random.default_rng(0).uniform(1, 2, (200, 32, 64))
    paths = [write_raster(tmp_path / f"{n}.tif", v, options=TILES) for n, v in enumerate(layers)]
    sources = sources_of(*paths)
    with open_file_limit(256), ThreadPoolExecutor(3) as jobs:
        found = list(jobs.map(lambda _: read_stack(sources, threads=8, block_cells=256), range(3)))
    assert_array_equal(found, [layers] * 3)


@pytest.mark.parametrize("block_cells", [256, 5_000, None])
@pytest.mark.parametrize("west", [-180, 100])
def test_parts_hold_every_cell_that_whole_blocks_do(tmp_path, block_cells, west):
    places = [
        {"origin": (170, 60), "cell": 1, "epsg": 4326, "options": TILES},  # Over the date line.
        {"origin": (-179.7, 10.2), "cell": 0.3, "epsg": 4326},
        {"origin": (90, 95), "cell": 2.5, "epsg": 4326},
        {"origin": (-3e6, 3e6), "cell": 150_000, "epsg": 3413},  # Around the pole.
        {"origin": (2e6, 5e6), "cell": 70_000, "epsg": 3035},
        {"origin": (0, -70), "cell": 0.1, "epsg": 4326},  # Off the grid.
    ]
    paths = [
        write_raster(tmp_path / f"{n}.tif", smooth_field(n, (40, 40)), **place)
        for n, place in enumerate(places)
    ]
    sources = sources_of(*paths)
    grid = Grid(wkt(4326), west, 90, 1, 1, 360, 120)
    found = np.full((len(sources), *grid.shape), np.nan)

    def gather(window, parts):
        for part in parts:
            found[part.number][window.slices][part.place] = part.values

    with Stack(sources, grid, block_cells=block_cells).open() as reader:
        list(reader.map_parts(gather))
    assert_array_equal(found, read_stack(sources, grid, block_cells=block_cells))
    assert np.isfinite(found).any(axis=(1, 2)).tolist() == [True] * 5 + [False]


def test_parts_take_the_memory_of_a_few_layers(tmp_path):
    layer = np.full((256, 256), 0.5, np.float32)
    sources = sources_of(write_raster(tmp_path / "a.tif", layer)) * 300
    with Stack(sources, sources[0].grid).open() as reader:
        tracemalloc.start()
        total = sum(reader.map_parts(lambda _, parts: sum(float(p.values.sum()) for p in parts)))
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    assert total == 300 * 0.5 * layer.size
    assert peak < 10 * layer.nbytes
