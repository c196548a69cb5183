"""Shares and distances against brute force, on generated grids."""

import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from osgeo import gdal

from nichecast.geodata.earth.cell_positions import cell_positions
from nichecast.geodata.earth.crs import WGS84
from nichecast.geodata.earth.distance import along_surface_km, earth_centred
from nichecast.geodata.earth.grid import Grid
from nichecast.geodata.earth.nearest import NearestSegments
from nichecast.geodata.source import raster_sources
from nichecast.workflows.derive.cover import write_raster_shares
from nichecast.workflows.derive.layers_file import write_bands
from support.landscape import write_raster

seeds = st.integers(0, 2**32 - 1)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(seeds, st.sampled_from([1, 30, 6_000]), st.sampled_from([0.3, 1, 20]))
def test_a_distance_is_the_least_to_any_segment(seed, count, spread):
    rng = np.random.default_rng(seed)
    cell = 10 ** rng.uniform(-4, -2)
    columns, rows = rng.integers(1, 150, 2).tolist()
    grid = Grid(WGS84, 180 - 40 * cell, rng.uniform(-60, 70), cell, cell, columns, rows)
    first = (180, grid.north - 50 * cell) + spread * cell * rng.uniform(-50, 50, (count, 2))
    second = first + cell * rng.normal(size=(count, 2)) * rng.choice([0, 1, 10], (count, 1))
    starts, ends = earth_centred(*first.T), earth_centred(*second.T)
    positions = cell_positions(grid, grid.whole)

    found = NearestSegments(starts, ends, grid, lambda: None).km(positions).ravel()

    cells = rng.integers(0, grid.size, 200)
    offsets = positions.reshape(3, -1).T[cells, None] - starts
    steps = ends - starts
    along = (offsets * steps).sum(axis=2) / np.maximum((steps**2).sum(axis=1), 1e-30)
    chords = np.linalg.norm(offsets - along.clip(0, 1)[..., None] * steps, axis=2).min(axis=1)
    assert_allclose(found[cells], along_surface_km(chords), rtol=1e-5, atol=0.01 * cell)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(seeds, st.integers(1, 5), st.integers(1, 12))
def test_a_share_is_of_the_area_that_has_data(tmp_path_factory, seed, own_side, side):
    rng = np.random.default_rng(seed)
    folder = tmp_path_factory.mktemp("shares")
    values = rng.integers(0, 4, (30, 30), np.uint8)
    path = write_raster(folder / "cover.tif", values, (5e5, 5e6), 10.0 * own_side, nodata=0)
    (source,) = raster_sources(path)
    left, top = rng.integers(-5, 10, 2).tolist()
    corner = 5e5 + 10 * left, 5e6 - 10 * top
    grid = Grid(source.grid.crs, *corner, 10.0 * side, 10.0 * side, 12, 12)

    names, _ = write_raster_shares(source, folder / "shares.tif", template=grid)

    fine = np.pad(values.repeat(own_side, 0).repeat(own_side, 1), (5, 160))
    parts = fine[top + 5 :, left + 5 :][: 12 * side, : 12 * side].reshape(12, side, 12, side)
    counts = np.array([(parts == int(name[-1])).sum(axis=(1, 3)) for name in names])
    known = (parts > 0).sum(axis=(1, 3))
    found = gdal.Open(str(folder / "shares.tif")).ReadAsArray().reshape(counts.shape)
    assert_allclose(found, np.where(known, counts / known.clip(1), -9999), atol=1e-5)


@pytest.mark.parametrize(
    ("values", "ends"),
    [([0] * 999 + [3e-6], (0, 3e-6)), ([-12.0, -3.0] * 500, (-12, -3)), ([7.0] * 1_000, (7, 8))],
)
def test_the_style_spans_the_values(tmp_path, values, ends):
    grid = Grid(WGS84, 0, 0, 0.01, 0.01, 40, 25)
    blocks = [(grid.whole, np.float32(values).reshape(1, 25, 40))]

    write_bands(tmp_path / "band.tif", grid, {"band": "m"}, blocks)

    shown = re.findall('classificationM..="(.*?)"', (tmp_path / "band.qml").read_text())
    assert tuple(map(float, shown)) == ends
