import numpy as np
import pytest
from scipy.spatial import cKDTree
from scipy.spatial.distance import cdist

from nichecast.geodata.earth.distance import beyond_reach, cells_in_space, chord_km
from nichecast.geodata.earth.grid import Grid

GRIDS = {
    "projected": (Grid("EPSG:3035", 4e6, 3e6, 1000, 1000, 83, 61), 14),
    "date line": (Grid("EPSG:4326", 176, 60, 0.1, 0.1, 83, 61), 90),
    "globe": (Grid("EPSG:4326", -180, 90, 4, 4, 90, 45), 3000),
    "pole": (Grid("EPSG:3413", -2e6, 2e6, 5e4, 5e4, 80, 80), 700),
}


@pytest.mark.parametrize("name", GRIDS)
def test_cells_beyond_reach_are_those_that_brute_force_finds(name):
    (grid, km), random = GRIDS[name], np.random.default_rng(0)
    places = cells_in_space(grid, *np.indices(grid.shape).reshape(2, -1))
    points, asked = random.choice(places, 4), random.random(grid.shape) < 0.7
    expected = asked & (cdist(places, points).min(axis=1) > chord_km(km)).reshape(grid.shape)
    assert 0.1 < expected.mean() < 0.65
    assert (beyond_reach(cKDTree(points), km, grid, asked) == expected).all()
