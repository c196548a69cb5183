import numpy as np
import pytest

from nichecast.geodata.earth.crs import WGS84, transform
from nichecast.geodata.earth.grid import Grid
from nichecast.geodata.source import RasterSource
from nichecast.geodata.vectors.shapes import Footprint, Shapes
from nichecast.workflows.conservation import beyond_reach
from nichecast.workflows.mapping.map_reach import reach_of, reach_tags
from nichecast.workflows.records.records import Records
from nichecast.workflows.sampling.reach import Reach
from nichecast.workflows.sampling.study_area import default_area
from nichecast.workflows.species import SpeciesOutputs, SpeciesSettings, model_species
from support.landscape import box as rectangle
from support.landscape import sources_of, wkb, wkt, write_raster

WORLD = Grid(wkt(4326), -180, 90, 0.05, 0.05, 7200, 3600)


def scattered(west, south, east, north, count=300):
    return np.random.default_rng(0).uniform((west, south), (east, north), (count, 2)).T


def holds(footprint, *places):
    return footprint.contains(*np.array(places, float).T).tolist()


def test_a_range_around_the_pole_stays_in_the_north():
    grid, footprint, margin = default_area(*scattered(-180, 50, 180, 75, 3000), WORLD)
    assert margin == 500
    assert grid.columns == WORLD.columns
    assert 44 < grid.bounds.south < 46
    assert holds(footprint, (179.9, 60), (-179.9, 60), (0, 88)) == [True, True, False]


def test_the_area_follows_a_bent_range():
    x, y = np.hstack([scattered(0, 0, 40, 3), scattered(0, 0, 3, 40)])
    assert holds(default_area(x, y, WORLD)[1], (20, 6), (25, 25)) == [True, False]


def test_each_part_of_a_range_has_its_own_margin():
    x, y = np.hstack([scattered(0, 0, 15, 15), scattered(50, 0, 51, 1)])
    found = holds(default_area(x, y, WORLD)[1], (18, 7), (30, 3), (51.3, 0.5), (53, 0.5))
    assert found == [True, False, True, False]


def test_the_margin_is_as_wide_in_km_in_every_direction():
    grid = default_area(np.array([20.05]), np.array([60.05]), WORLD)[0]
    assert grid.columns / grid.rows == pytest.approx(2, rel=0.1)


@pytest.mark.parametrize(
    "grid",
    [
        WORLD,
        Grid(wkt(4326), 0, 90, 3, 3, 120, 60),
        Grid(wkt(3413), -4e6, 4e6, 1e4, 1e4, 800, 800),
        Grid(wkt(3857), -2.004e7, 2e7, 2e4, 2e4, 2004, 1000),
    ],
)
@pytest.mark.parametrize("box", [(170, 62, 190, 70), (-180, 75, 180, 84)])
def test_the_outline_holds_the_records_and_the_cells_in_reach(grid, box):
    x, y = transform(*scattered(*box), WGS84, grid.crs)
    part, footprint, _ = default_area(x, y, grid)
    covered = footprint.covers(part)
    rows, columns = part.cells_of(x, y)
    assert (rows >= 0).all()
    assert covered[rows, columns].all()
    assert covered.sum() == Reach.around(x, y, grid).covers(grid).sum()


def test_the_same_climate_far_away_is_given_apart(tmp_path):
    rows, columns = np.indices((40, 120))
    heat = np.hypot(rows - 19.5, columns % 60 - 29.5).astype(np.float32)
    sources = sources_of(write_raster(tmp_path / "heat.tif", heat, (0, 10), 0.5, 4326))
    records = Records.from_points("bat", *scattered(13, -2, 17, 2, 60), WGS84)
    outputs = SpeciesOutputs(report=tmp_path / "report.html")
    near = model_species(records, sources, outputs)
    assert near.beyond_reach.area == pytest.approx(near.map.habitat_area, rel=0.01)
    assert "neither mapped nor counted" in outputs.report.read_text("utf-8")
    everywhere = SpeciesSettings(projection_area=Shapes("all", [wkb(rectangle(0, -10, 60, 10))]))
    wide = model_species(records, sources, outputs, everywhere)
    assert wide.map.habitat_area == pytest.approx(near.map.habitat_area)
    assert wide.beyond_reach.area == pytest.approx(near.beyond_reach.area)
    assert "not counted as habitat" in outputs.report.read_text("utf-8")


def test_distant_land_in_novel_conditions_is_not_called_suitable(tmp_path):
    rows, columns = np.indices((40, 120))
    heat = np.where(columns < 60, np.hypot(rows - 19.5, columns - 29.5), 55 - columns).astype(
        np.float32
    )
    sources = sources_of(write_raster(tmp_path / "heat.tif", heat, (0, 10), 0.5, 4326))
    records = Records.from_points("bat", *scattered(13, -2, 17, 2, 60), WGS84)
    run = model_species(records, sources, SpeciesOutputs(report=tmp_path / "report.html"))
    assert run.map.habitat_area > 0
    assert run.beyond_reach.area == 0


@pytest.mark.parametrize("most_read", [1 << 23, 1 << 20])
def test_on_large_rasters_the_rest_is_estimated(tmp_path, monkeypatch, most_read):
    monkeypatch.setattr(beyond_reach, "_MOST_READ", most_read)
    rows, columns = np.indices((1200, 2400))
    heat = np.hypot(rows % 300 - 149.5, columns % 300 - 149.5).astype(np.float32)
    sources = sources_of(write_raster(tmp_path / "heat.tif", heat, (0, 6), 0.01, 4326))
    records = Records.from_points("bat", *scattered(1, 4, 2, 5, 60), WGS84)
    outputs = SpeciesOutputs(report=tmp_path / "report.html")
    near = model_species(records, sources, outputs)
    assert "That area is approximate." in outputs.report.read_text("utf-8")
    everywhere = SpeciesSettings(projection_area=Shapes("all", [wkb(rectangle(0, -6, 24, 6))]))
    exact = model_species(records, sources, SpeciesOutputs(map=tmp_path / "map.tif"), everywhere)
    assert near.beyond_reach.area == pytest.approx(exact.beyond_reach.area, rel=0.1)


def test_an_intricate_reach_fits_in_a_geotiff_and_loses_no_land():
    x, y = np.tile(scattered(-170, -55, 170, 70, 300), 2)
    shapes = Reach.around(x + np.repeat([0, 0.2], 300), y, WORLD).outline(WORLD)  # 300 colonies.
    outline = Footprint(shapes, WORLD.crs)
    tags = reach_tags({"reach": shapes})
    assert sum(map(len, tags.values())) < 28_000
    kept = reach_of(RasterSource("", 1, "map", WORLD), WORLD.crs, tags)
    coarse = Grid(WORLD.crs, -180, 90, 0.25, 0.25, 1440, 720)
    assert kept.covers(coarse)[outline.covers(coarse)].mean() > 0.999
    assert kept.covers(coarse).sum() < 1.5 * outline.covers(coarse).sum()
