import numpy as np
import pytest

from nichecast.geodata.earth.cell_areas import CellAreas
from nichecast.geodata.earth.grid import Grid, Window
from nichecast.geodata.vectors.shapes import Footprint, Shapes
from support.landscape import box, wkb, wkt

EARTH_KM2 = 510_065_621.7


def total(grid):
    areas = CellAreas(grid)(Window(0, 0, grid.columns, grid.rows))
    return np.broadcast_to(areas, grid.shape).sum()


def test_the_cells_of_the_globe_sum_to_its_area():
    assert total(Grid(wkt(4326), -180, 90, 1, 1, 360, 180)) == pytest.approx(EARTH_KM2)


def test_an_equal_area_grid_has_its_nominal_area():
    assert total(Grid(wkt(3035), 3e6, 4e6, 5e3, 5e3, 400, 300)) == pytest.approx(3e6, rel=1e-5)


def test_mercator_cells_shrink_towards_the_poles():
    half = 20_037_508.3428
    mercator = Grid(wkt(3857), -half, half, half / 400, half / 400, 800, 800)
    same_zone = Grid(wkt(4326), -180, 85.0511288, 360, 2 * 85.0511288, 1, 1)
    assert total(mercator) == pytest.approx(total(same_zone), rel=3e-4)


def test_a_projected_polygon_across_the_date_line_stays_whole():
    shapes = Shapes("fiji", [wkb(box(700_000, 8_000_000, 950_000, 8_200_000))], wkt(32760))
    footprint = Footprint(shapes, wkt(4326))
    covered = footprint.covers(Grid(wkt(4326), -180, 0, 0.5, 0.5, 720, 60))
    assert set(covered.nonzero()[1]) == {718, 719, 0, 1}
    assert footprint.contains(np.array([179.5, -179.5, 0]), np.full(3, -17.0)).tolist() == [
        True,
        True,
        False,
    ]
