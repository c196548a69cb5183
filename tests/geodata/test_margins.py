import numpy as np
import pytest
from numpy.testing import assert_array_equal
from osgeo import gdal

from nichecast.geodata.earth.grid import Window
from nichecast.geodata.rasters.stack import Stack
from nichecast.geodata.rasters.writer import RasterFile, write_raster
from support import landscape

WORLD = landscape.smooth_field(1, (90, 180), sigma=1)
TILES = ("TILED=YES", "BLOCKXSIZE=16", "BLOCKYSIZE=16")


def world(folder, epsg):
    path = landscape.write_raster(folder / "w.tif", WORLD, (-180, 90), 2, epsg, options=TILES)
    return landscape.sources_of(path)


@pytest.mark.parametrize("margin", [(1, 1), (3, 20), (0, 2)])
@pytest.mark.parametrize("epsg", [4326, 32633])
@pytest.mark.parametrize("part", [Window(0, 0, 180, 90), Window(30, 20, 50, 40)])
def test_a_margin_holds_the_neighbours_and_wraps_only_on_the_globe(tmp_path, margin, epsg, part):
    (source,) = world(tmp_path, epsg)
    down, across = margin
    beside = {"mode": "wrap"} if epsg == 4326 else {"constant_values": np.nan}
    padded = np.pad(WORLD, ((0, 0), (across, across)), **beside)
    padded = np.pad(padded, ((down, down), (0, 0)), constant_values=np.nan)

    with Stack([source], source.grid.cut(part), block_cells=256, margin=margin).open() as reader:
        blocks = list(reader.map(lambda block: block))

    assert len(blocks) > 3
    assert sum(block.window.rows * block.window.columns for block in blocks) == part[2] * part[3]
    for block in blocks:
        column, row, columns, rows = block.window
        place = Window(part.column + column, part.row + row, columns, rows)
        around = place._replace(columns=columns + 2 * across, rows=rows + 2 * down)
        assert_array_equal(block.layers[0], padded[around.slices])
        assert_array_equal(block.layers[0][block.inner], WORLD[place.slices])


def test_bands_are_written_with_their_units(tmp_path):
    grid = world(tmp_path, 4326)[0].grid
    file = RasterFile(tmp_path / "out.tif", ["heat", "share"], units=["°C", ""])
    write_raster(file, grid, [(grid.whole, np.stack([WORLD, WORLD]))])
    dataset = gdal.Open(str(file.path))
    assert [dataset.GetRasterBand(number).GetUnitType() for number in (1, 2)] == ["°C", ""]
