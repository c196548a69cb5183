"""A custodian tries to find the records in all that is called safe to share.

Each run is made twice, with the records at other places in the same cells of the stated
grid. What cannot tell the two runs apart cannot place a record within its cell.
"""

import base64
import io
import json
import re
from xml.etree import ElementTree

import numpy as np
import pytest
from matplotlib.image import imread
from osgeo import gdal
from scipy.ndimage import binary_fill_holes

from nichecast.geodata.earth.crs import WGS84, transform
from nichecast.geodata.earth.grid import Grid
from nichecast.geodata.earth.site_grid import SiteGrid
from nichecast.geodata.vectors.shapes import Shapes
from nichecast.reports.species import report
from nichecast.workflows.mapping.tags import REACH_TAG
from nichecast.workflows.package.public import PublicSettings, write_public_copy
from nichecast.workflows.package.settings import PackageSettings
from nichecast.workflows.privacy.outline import Coverage, revealing_distance
from nichecast.workflows.records.records import Records
from nichecast.workflows.sampling import study_area
from nichecast.workflows.sampling.settings import SamplingSettings
from nichecast.workflows.sampling.study_area import draw_area
from nichecast.workflows.species import SpeciesOutputs, SpeciesSettings, model_species
from support.landscape import (
    UTM,
    box,
    read_csv,
    read_raster,
    smooth_field,
    sources_of,
    wkb,
    wkt,
    write_raster,
)

WEST, NORTH, SIDE = 350_000, 5_200_000, 300  # Cells of 1 km.
X, Y = np.meshgrid(WEST + 1000 * (np.arange(SIDE) + 0.5), NORTH - 1000 * (np.arange(SIDE) + 0.5))
SIZES = {"extreme": 1.0, "high": 0.1, "medium": 0.01, "low": 0.001}
# The south-west corners of the occupied cells of 0.1°.
POPULATION = [(15.1, 45.5)]
ISOLATED = [(14.1, 45.1), (14.3, 46.2), (15.1, 45.5), (15.9, 46.1), (15.8, 44.9)]


def places(cells, seed, size=0.1):
    """Return the records in UTM: a tight group in a single cell, or one in each of several."""
    rng = np.random.default_rng(seed)
    if len(cells) == 1:
        shares = (0.25, 0.75)[seed % 2] + rng.uniform(-0.2, 0.2, (12, 2))
    else:
        shares = rng.uniform(0.02, 0.98, (len(cells), 2))
    return transform(*(np.array(cells) + size * shares).T, WGS84, wkt(UTM))


def distance_to(x, y):
    return np.hypot(X[..., None] - x, Y[..., None] - y).min(axis=2)


def in_box(x, y, margin):
    across = (x.min() - margin < X) & (x.max() + margin > X)
    return across & (y.min() - margin < Y) & (y.max() + margin > Y)


def rasters(folder, kept=None, is_cropped=True):
    kept = np.ones(X.shape, bool) if kept is None else kept
    rows, columns = np.nonzero(kept | (not is_cropped))
    window = np.s_[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
    origin = WEST + 1000.0 * columns.min(), NORTH - 1000.0 * rows.min()
    paths = []
    for seed, name in enumerate(("heat", "rain")):
        values = np.where(kept, smooth_field(seed, X.shape), np.float32(-9999))[window]
        paths.append(write_raster(folder / f"{name}.tif", values, origin, nodata=-9999))
    return sources_of(*paths)


def buffered(x, y, km, hull):
    area = draw_area(Records.from_points("t", x, y, wkt(UTM)), distance_km=km, hull=hull)
    return Shapes("area", [area.wkb], wkt(4326))


def default_area(folder, x, y):
    return rasters(folder), None


def buffers(folder, x, y):
    return rasters(folder), buffered(x, y, 20, hull=False)


def hull(folder, x, y):
    return rasters(folder), buffered(x, y, 32, hull=True)


def cut_to_discs(folder, x, y):
    return rasters(folder, distance_to(x, y) < 8000), None


def cut_to_specks(folder, x, y):
    return rasters(folder, distance_to(x, y) < 1800, is_cropped=False), None


def cut_to_box(folder, x, y):
    return rasters(folder, in_box(x, y, 7000)), None


def cut_to_small_box(folder, x, y):
    return rasters(folder, in_box(x + 1000, y - 1000, 2000)), None


def whole_rasters(folder, x, y):
    everywhere = box(WEST, NORTH - 1000 * SIDE, WEST + 1000 * SIDE, NORTH)
    return rasters(folder), Shapes("all", [wkb(everywhere)], wkt(UTM))


CASES = [
    (POPULATION, default_area),
    (POPULATION, buffers),
    (POPULATION, cut_to_box),
    (POPULATION, cut_to_small_box),
    (ISOLATED, default_area),
    (ISOLATED, buffers),
    (ISOLATED, hull),
    (ISOLATED, cut_to_discs),
    (ISOLATED, cut_to_specks),
    (ISOLATED, cut_to_box),
]


def package_of(folder, x, y, sources, area=None, products=("report",), **options):
    package = folder / "package"
    package.mkdir()
    sampling = SamplingSettings(study_area=area)
    settings = SpeciesSettings(sampling, package=PackageSettings(list(products)), **options)
    records = Records.from_points("owl", x, y, sources[0].grid.crs)
    model_species(records, sources, SpeciesOutputs(package=package), settings)
    return package


@pytest.mark.parametrize("shape", ["disc", "square", "population"])
def test_a_small_patch_around_records_is_found_beside_natural_land(shape):
    rng = np.random.default_rng(0)
    land = smooth_field(3, X.shape) * 10_000 + X < 490_000
    x, y = rng.normal([430_000, 5_100_000], 12_000, (40, 2)).T
    far_x, far_y = np.array([590_300.0]), np.array([4_980_700.0])
    patch = in_box(far_x, far_y, 3000) if shape == "square" else distance_to(far_x, far_y) < 3000
    if shape == "population":
        patch = distance_to(far_x, far_y) < 30_000
        far_x, far_y = rng.normal([far_x[0], far_y[0]], 3000, (25, 2)).T
    grid = Grid(wkt(UTM), WEST, NORTH, 1000, 1000, SIDE, SIDE)
    sites = SiteGrid(WGS84, 0.1)
    assert revealing_distance(Coverage(grid, land, grid), x, y, sites) is None
    x, y = np.append(x, far_x), np.append(y, far_y)
    assert revealing_distance(Coverage(grid, land | patch, grid), x, y, sites) is not None


def outline_of(footprint):
    return tuple(part.ExportToWkt() for part in footprint.parts)


def case_id(case):
    return f"{len(case[0])}-{case[1].__name__}"


@pytest.fixture(scope="module", params=CASES, ids=case_id)
def twins(request, tmp_path_factory):
    cells, prepare = request.param
    packages = []
    for seed in (0, 1):
        folder, (x, y) = tmp_path_factory.mktemp("run"), places(cells, seed)
        packages.append(package_of(folder, x, y, *prepare(folder, x, y)))
    return packages


def picture_in(page, index=0):
    """Return where a picture has data, and its axes with their ticks."""
    svg = base64.b64decode(re.findall(r"svg\+xml;base64,([^\"]+)", page)[index]).decode()
    png = base64.b64decode(re.search(r"image/png;base64,([^\"]+)", svg)[1])
    axes = [
        re.sub(r'id="[^"]*"|href="[^"]*"', "", ElementTree.tostring(group, "unicode"))
        for group in ElementTree.fromstring(svg).iter()
        if group.get("id") in ("matplotlib.axis_1", "matplotlib.axis_2")
    ]
    assert len(axes) == 2
    return imread(io.BytesIO(png))[..., 3] > 0, axes


def extents_in(page):
    found = re.findall(r"(?:x|longitude) [-\d,.]+ to [-\d,.]+ and \w+ [-\d,.]+ to [-\d,.]+", page)
    assert len(found) == 2  # In the finding, and in the ODMAP protocol.
    return found + re.findall(r"widened by \S+|has data on \S+|of the \S+ km² mapped", page)


def assert_same_picture(first, second, index=0):
    (ours, our_axes), (theirs, their_axes) = picture_in(first, index), picture_in(second, index)
    assert our_axes == their_axes
    np.testing.assert_array_equal(ours, theirs)


def page_of(folder):
    return (folder / "report.html").read_text("utf-8")


def public_copy(package, level, **options):
    folder = package.parent / f"public-{level}-{len(options)}"
    folder.mkdir()
    write_public_copy([package], folder, PublicSettings(level, **options))
    return next(path for path in folder.iterdir() if path.is_dir())


def assert_same_copy(first, second):
    ours, theirs = (read_raster(copy / "suitability.tif") for copy in (first, second))
    assert ours[1] == theirs[1]
    assert np.isfinite(ours[0]).any()
    np.testing.assert_array_equal(np.isnan(ours[0]), np.isnan(theirs[0]))
    assert_same_picture(page_of(first), page_of(second))
    tags = [gdal.Open(str(copy / "suitability.tif")).GetMetadata() for copy in (first, second)]
    assert tags[0] == tags[1]
    tables = [[read_csv(path) for path in copy.glob("*.csv")] for copy in (first, second)]
    assert tables[0] == tables[1]


def test_a_report_cannot_tell_where_in_their_cells_the_records_lie(twins):
    first, second = map(page_of, twins)
    assert extents_in(first) == extents_in(second)
    assert_same_picture(first, second)
    assert_same_picture(first, second, 1)  # The band.
    assert "better than a grid of 0.1°" in first


# All five would lie in the middle of the rasters, which then count as a box around them.
@pytest.mark.parametrize("cells", [POPULATION, ISOLATED[:3]])
def test_nor_can_the_reach_on_a_wider_map(tmp_path_factory, monkeypatch, cells):
    hatched, outlines, draw = [], [], report.map_chart
    monkeypatch.setattr(
        report, "map_chart", lambda *given: hatched.append(given[-1]) or draw(*given)
    )
    for seed in (0, 1):
        folder, (x, y) = tmp_path_factory.mktemp("run"), places(cells, seed)
        package = package_of(folder, x, y, *whole_rasters(folder, x, y))
        outlines.append(gdal.Open(str(package / "suitability.tif")).GetMetadata()[REACH_TAG])
    assert outlines[0] == outlines[1]
    assert hatched[0].any()
    np.testing.assert_array_equal(*hatched)


@pytest.mark.parametrize("level", ["high", "extreme"])
def test_nor_can_a_public_copy(twins, level):
    assert_same_copy(*(public_copy(package, level) for package in twins))


@pytest.mark.parametrize("level", ["medium", "low"])
@pytest.mark.parametrize("radius", [None, 14.5])
def test_nor_can_a_public_copy_on_a_fine_grid(tmp_path, level, radius):
    size, copies = SIZES[level], []
    cell = size * 20_000  # In metres: under a fifth of the public grid.
    cells = np.array([(0, 0), (9, 2), (3, 11), (14, 13), (20, 4)]) * size + (15.1, 45.5)
    (west,), (north,) = transform(*(cells[:1] + size * np.array([-10, 25])).T, WGS84, wkt(UTM))
    for seed in (0, 1):
        folder, (x, y) = tmp_path / str(seed), places(cells, seed, size)
        values = smooth_field(0, (200, 200))
        if radius:
            rows, columns = np.indices(values.shape)[..., None] + 0.5
            gaps = np.hypot(columns - (x - west) / cell, rows - (north - y) / cell).min(axis=2)
            values[gaps > radius] = np.nan
        sources = sources_of(write_raster(folder / "heat.tif", values, (west, north), cell))
        copies.append(public_copy(package_of(folder, x, y, sources, products=()), level))
    assert_same_copy(*copies)


@pytest.mark.parametrize("level", ["high", "extreme"])
@pytest.mark.parametrize("cells", [POPULATION, ISOLATED], ids=len)
def test_the_box_of_an_older_package_does_not_show_through(tmp_path, cells, level):
    copies = []
    for seed in range(4):
        folder, (x, y) = tmp_path / str(seed), places(cells, seed)
        # As 0.3.0 drew it: around the records themselves, with its edges rounded outwards.
        margin = max(0.25 * max(np.ptp(x), np.ptp(y)), 10_000)
        step = 5000 if margin < 20_000 else 10_000
        low = [(v.min() - margin) // step * step for v in (x, y)]
        high = [-(-(v.max() + margin) // step) * step for v in (x, y)]
        area = Shapes("box", [wkb(box(*low, *high))])
        package = package_of(folder, x, y, rasters(folder), area, products=())
        summary = json.loads((package / "run.json").read_text())
        summary.update(nichecast="0.3.0", outlined=False)
        summary.pop("site_degrees", None)
        (package / "run.json").write_text(json.dumps(summary))
        copies.append(public_copy(package, level))
    for copy in copies[1:]:
        assert_same_copy(copies[0], copy)


def test_a_study_area_is_withheld_when_another_area_is_mapped(tmp_path):
    park, pages = Shapes("park", [wkb(box(360_000, 5_000_000, 640_000, 5_190_000))]), []
    for seed in (0, 1):
        folder, (x, y) = tmp_path / str(seed), places(POPULATION, seed)
        package = package_of(folder, x, y, *buffers(folder, x, y), projection_area=park)
        pages.append(page_of(package))
    assert extents_in(pages[0]) == extents_in(pages[1])
    assert "shows means" not in pages[0]


def test_a_small_range_is_not_mapped_as_its_occupied_cells_at_extreme(tmp_path):
    package = package_of(tmp_path, *places(POPULATION, 0), rasters(tmp_path), products=())
    values, geotransform = read_raster(public_copy(package, "extreme") / "suitability.tif")
    assert np.isfinite(values).sum() * geotransform[1] ** 2 >= 25


def test_predictors_that_were_cut_are_widened_unless_the_outline_is_public(tmp_path):
    x, y = places(ISOLATED, 0)
    package = package_of(tmp_path, x, y, *cut_to_discs(tmp_path, x, y), products=())
    copies = public_copy(package, "high"), public_copy(package, "high", is_outline_public=True)
    assert [read_raster(copy / "suitability.tif")[1][1] for copy in copies] == [1, 0.1]


@pytest.mark.parametrize(("cell", "north", "side"), [(3, 60, 3), (2.5, 60, 3), (0.1, 70, 0.1)])
def test_a_public_map_of_large_cells_has_no_holes(tmp_path, cell, north, side):
    path = write_raster(tmp_path / "heat.tif", smooth_field(0, (30, 40)), (0, north), cell, 4326)
    x, y = cell * np.random.default_rng(0).uniform((0, 0), (40, 30), (40, 2)).T
    package = package_of(tmp_path, x, north - y, sources_of(path), products=())
    values, geotransform = read_raster(public_copy(package, "high") / "suitability.tif")
    assert geotransform[1] == side
    mapped, (west, _, _, top, _, _) = read_raster(package / "suitability.tif")
    rows, columns = np.nonzero(np.isfinite(mapped))
    rows = (geotransform[3] - top + cell * (rows + 0.5)) // side
    columns = (west - geotransform[0] + cell * (columns + 0.5)) // side
    assert np.isfinite(values[rows.astype(int), columns.astype(int)]).all()


def test_a_public_map_has_no_holes_where_its_cells_are_narrow(tmp_path):
    package = package_of(tmp_path, *places(POPULATION, 0), rasters(tmp_path), products=())
    values = read_raster(public_copy(package, "medium") / "suitability.tif")[0]
    has_data = np.isfinite(values)
    assert has_data.mean() > 0.6  # The area is round.
    np.testing.assert_array_equal(has_data, binary_fill_holes(has_data))


@pytest.mark.parametrize("has_border", [False, True])
def test_a_coast_and_a_wide_border_stay_sharp(tmp_path, has_border):
    land = smooth_field(7, X.shape, 15) + 0.2 * smooth_field(8, X.shape, 2) > -0.4
    near = land & (distance_to(*places(POPULATION, 0)) < 40_000)
    cells = np.random.default_rng(0).choice(np.flatnonzero(near), 30, replace=False)
    country = Shapes("country", [wkb(box(360_000, 4_950_000, 620_000, 5_190_000))])
    pages = []
    for shown in (False, True):
        folder, area = tmp_path / str(shown), country if has_border else None
        sources = rasters(folder, land, is_cropped=False)
        package = package_of(
            folder, X.flat[cells], Y.flat[cells], sources, area, show_records=shown
        )
        pages.append(page_of(package))
    assert extents_in(pages[0]) == extents_in(pages[1])
    assert_same_picture(*pages)


@pytest.mark.parametrize(
    ("epsg", "west", "north", "cell", "cells"),
    [
        (32633, 400_000, 5_150_000, 30, [(15.1, 45.5)]),
        (2229, 6_000_000, 2_300_000, 100, [(-118.3, 34.1), (-118.1, 34.2)]),  # In feet.
        (4326, 10, 50, 0.001, [(15.1, 45.5)]),
        (4326, -180, 90, 0.025, [(179.9, -17.0), (-180, -16.8)]),
        (4326, 175, -10, 0.001, [(179.9, -17.0), (-180, -16.8)]),
        (3460, 1_900_000, 4_200_000, 30, [(179.9, -17.0), (-180, -16.8)]),
    ],
)
def test_the_default_area_depends_only_on_the_occupied_cells(epsg, west, north, cell, cells):
    grid, found = Grid(wkt(epsg), west, north, cell, cell, 14_400, 7200 * (1 + (cell > 1))), set()
    for seed in range(20):
        lon, lat = (cells + np.random.default_rng(seed).uniform(0, 0.1, (len(cells), 2))).T
        x, y = transform(lon, lat, WGS84, grid.crs)
        part, footprint, margin = study_area.default_area(x, y, grid)
        assert footprint.contains(x, y).all()
        assert (part.cell_numbers(x, y) >= 0).all()
        assert part.size < grid.size / 10
        found.add((part, margin, outline_of(footprint)))
    assert len(found) == 1


@pytest.mark.parametrize(("corner", "cell", "side"), [(500_000, 25, 20_000), (10, 0.001, 0.1)])
def test_so_does_the_area_where_there_is_no_crs(corner, cell, side):
    grid = Grid("", corner, corner + 8000 * cell, cell, cell, 8000, 8000)
    shares = np.random.default_rng(0).uniform(3, 4, (20, 2, 3))
    areas = [study_area.default_area(*(corner + side * share), grid) for share in shares]
    assert len({(part, outline_of(footprint)) for part, footprint, _ in areas}) == 1


@pytest.mark.parametrize(
    ("epsg", "west", "north", "cell", "side"),
    [(4326, 178, -15, 0.01, 0.1), (3460, 1_950_000, 4_150_000, 1000, 0.1), (0, 0, 1e6, 1000, 2e4)],
)
def test_discs_are_hidden_across_the_date_line_and_with_no_crs(
    tmp_path, epsg, west, north, cell, side
):
    cells = np.array([(179.4, -16.5), (179.9, -17.2), (-179.6, -16.4), (-179.5, -17.5)])
    if not epsg:
        cells = side * np.array([(3, 45), (9, 40), (14, 46), (15, 35)])
    grid, packages = Grid(wkt(epsg) if epsg else "", west, north, cell, cell, 400, 400), []
    for seed in (0, 1):
        shares = np.random.default_rng(seed).uniform(0.02, 0.98, (4, 2))
        x, y = transform(*(cells + side * shares).T, WGS84, grid.crs)
        rows, columns = np.indices(grid.shape)[..., None] + 0.5
        gaps = np.hypot(columns - grid.column_position(x), rows - grid.row_position(y)).min(axis=2)
        values = np.where(gaps < 8, smooth_field(0, grid.shape), np.nan)
        folder = tmp_path / str(seed)
        sources = sources_of(write_raster(folder / "heat.tif", values, (west, north), cell, epsg))
        packages.append(package_of(folder, x, y, sources))
    assert_same_picture(*map(page_of, packages))
    assert "shows means" in page_of(packages[0])
    if epsg:
        assert_same_copy(*(public_copy(package, "high") for package in packages))
