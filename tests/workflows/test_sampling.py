import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from nichecast.core.messages import InputError
from nichecast.core.tables.table import Table
from nichecast.geodata.earth.crs import transform
from nichecast.geodata.rasters.stack import Stack
from nichecast.geodata.vectors.shapes import Shapes
from nichecast.workflows.records.filters import RecordRules
from nichecast.workflows.records.records import Records
from nichecast.workflows.sampling.build import build_samples
from nichecast.workflows.sampling.priority_draw import draw_background
from nichecast.workflows.sampling.settings import SamplingSettings
from support.landscape import ORIGIN, UTM, box, smooth_field, sources_of, wkb, wkt, write_raster


def cells_of(columns):
    return ((ORIGIN[1] - columns["y"]) // 1000).astype(int), (
        (columns["x"] - ORIGIN[0]) // 1000
    ).astype(int)


def with_columns(land, x=None, y=None, **columns):
    count = len(next(iter(columns.values())))
    return Records(
        Table("toad", columns),
        land.x[:count] if x is None else x,
        land.y[:count] if y is None else y,
    )


def reasons(sampling):
    return list(sampling.ledger.table().columns["reason"])


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    folder = tmp_path_factory.mktemp("world")
    fields = (smooth_field(seed, (360, 720)) for seed in (1, 2))
    return sources_of(
        *(write_raster(folder / f"{n}.tif", f, (-180, 90), 0.5, 4326) for n, f in zip("ab", fields))
    )


def test_rows_hold_their_cells_values_and_no_cell_comes_twice(land):
    columns = build_samples(
        land.records, land.sources, SamplingSettings(background_size=900)
    ).table.columns
    cells = cells_of(columns)
    assert np.bincount(columns["presence"]).tolist() == [900, 120]
    assert len(set(zip(*cells))) == 1020
    assert land.valid[cells].all()
    assert_array_equal(columns["heat"], land.layers["heat"][cells])
    assert columns["cover"] == [f"class {code:.0f}" for code in land.layers["cover"][cells]]
    assert_allclose([columns["lon"][0], columns["lat"][0]], [15.5, 45.4], atol=0.6)


def test_the_draw_depends_on_the_seed_but_not_on_blocks_or_threads(land):
    def draw(seed, **options):
        with Stack(land.sources, land.sources[0].grid, **options).open() as reader:
            drawn = draw_background(reader, 300, seed)
        return drawn.rows.tolist(), drawn.columns.tolist(), drawn.values.tolist()

    assert draw(0) == draw(0, block_cells=50, threads=4) == draw(0, threads=1)
    assert draw(0) != draw(1)


@pytest.mark.parametrize("size", [5_000, 200_000, 300_000])
def test_background_stands_for_area_even_when_it_takes_every_cell(world, size):
    with Stack(world, world[0].grid).open() as reader:
        drawn = draw_background(reader, size, 0)
    tropical = np.abs(world[0].grid.y_of(drawn.rows)) < 30
    assert np.average(tropical, weights=drawn.weights) == pytest.approx(
        0.498, abs=1.5 / np.sqrt(size)
    )
    assert (np.ptp(drawn.weights) == 0) == (size == 5_000)


def test_a_local_species_on_global_rasters_gets_a_local_study_area(world):
    x, y = np.random.default_rng(0).uniform((20.3, 40.7), (27.9, 44.1), (30, 2)).T
    sampling = build_samples(Records.from_points("local", x, y), world)
    assert tuple(sampling.stack.grid.bounds) == (14.5, 36, 34, 48.5)


def test_a_range_across_the_date_line_is_one_local_area(world):
    x, y = np.random.default_rng(0).uniform((172, -20), (188, -10), (40, 2)).T
    samplings = [
        build_samples(Records.from_points("fiji", lon, y), world)
        for lon in (x, (x + 180) % 360 - 180)
    ]
    for sampling in samplings:
        assert tuple(sampling.stack.grid.bounds)[::2] == (167.5, 192.5)
        assert np.ptp(sampling.samples().position[:, 0]) < 28
        assert np.abs(sampling.table.columns["lon"]).max() <= 180
    assert_array_equal(*(sampling.table.columns["a"] for sampling in samplings))


def test_a_study_area_in_another_crs_bounds_records_and_background(land):
    east, north = transform(np.array([540_000.0]), np.array([5_030_000.0]), wkt(UTM), wkt(4326))
    area = Shapes("west", [wkb(box(14, 44, east[0], 47))], wkt(4326))
    sampling = build_samples(land.records, land.sources, SamplingSettings(study_area=area))
    assert north[0] < 47
    assert sampling.table.columns["x"].max() == 539_500
    assert sampling.size == np.count_nonzero(land.x < 540_000)
    assert set(reasons(sampling)) == {"", "outside the study area"}


def test_every_row_has_one_fate_in_the_ledger(land):
    lake_x, lake_y = land.centres(22, 35)
    x = np.append(land.x[:8], [land.x[0], land.x[0] + 100, np.nan, 0, lake_x])
    y = np.append(land.y[:8], [land.y[0], land.y[0], np.nan, 0, lake_y])
    records = with_columns(
        land,
        x,
        y,
        occurrenceStatus=["PRESENT", "ABSENT"] + [""] * 11,
        basisOfRecord=["", "", "FOSSIL_SPECIMEN", "LIVING_SPECIMEN"] + ["OBSERVATION"] * 9,
        coordinateUncertaintyInMeters=[""] * 4 + ["28000", "301"] + [None] * 7,
    )
    sampling = build_samples(records, land.sources)
    assert reasons(sampling) == [
        *(
            "",
            "absence",
            "fossil",
            "living collection",
            "coordinate uncertainty over 3,000 m",
            "",
            "",
            "",
        ),
        *("same coordinates as another record", "same cell as another record", "no coordinates"),
        *("one coordinate is 0", "no value in “heat”"),
    ]
    assert sampling.size == 4
    assert sampling.ledger.table().columns["merged_into"][8:10].tolist() == [1, 1]


def test_several_species_are_never_fitted_as_one_by_accident(land):
    records = with_columns(land, **{"Scientific Name": ["Bufo bufo ", "Bufo bufo", "Rana"] * 10})

    def build(species):
        return build_samples(records, land.sources, SamplingSettings(RecordRules(species=species)))

    with pytest.raises(InputError, match="several species: “Bufo bufo”, “Rana”"):
        build("")
    with pytest.raises(InputError, match="no record of “Hyla”"):
        build("Hyla")
    assert (build("Bufo bufo").size, build("Rana").table.name, build("*").size) == (20, "Rana", 30)


@pytest.mark.parametrize(
    ("column", "found", "missed"),
    [
        ("presence", "Y", "N"),
        ("Presence", 1, -1),
        ("presence", True, False),
        ("PA", "P", "A"),
        ("occurrenceStatus", "detected", "not detected"),
        ("Presence_Absence", "present", "absent"),
        ("pres_abs", "1", "0"),
        ("status", "present", "Absent"),
    ],
)
def test_absences_are_known_however_they_are_coded(land, column, found, missed):
    assert (
        build_samples(with_columns(land, **{column: [found, missed] * 5}), land.sources).size == 5
    )


def test_a_blank_in_a_survey_is_neither_presence_nor_absence(land):
    survey = with_columns(land, presence=["1", "0", "", "NA"] * 5)
    assert build_samples(survey, land.sources, SamplingSettings(absences=survey)).sizes == {
        "record": 5,
        "absence": 5,
    }


def test_rasters_with_no_crs_take_the_records_if_that_can_be_theirs(land, tmp_path):
    sources = sources_of(write_raster(tmp_path / "heat.tif", land.layers["heat"], epsg=None))
    for epsg, has_crs in ((UTM, True), (4326, False)):
        sampling = build_samples(Records.from_points("t", land.x, land.y, wkt(epsg)), sources)
        assert (sampling.size, "lon" in sampling.table.columns) == (120, has_crs)


def test_other_columns_are_not_taken_for_a_status_unless_named(land):
    records = with_columns(land, PA=["yes", "no"] * 5, status=["0", "A"] * 5, v7=["y", "n"] * 5)
    assert build_samples(records, land.sources).size == 10
    assert (
        build_samples(records, land.sources, SamplingSettings(RecordRules(status_field="v7"))).size
        == 5
    )
    with pytest.raises(InputError, match="row 2 has “quizás”"):
        build_samples(with_columns(land, presence=["1", "quizás"]), land.sources)


def test_a_site_group_is_one_observation(land):
    records = with_columns(land, site=["a", "a", "a", "b", "", ""])
    samples = build_samples(
        records, land.sources, SamplingSettings(RecordRules(group_field="site"))
    ).samples()
    assert samples.size == 4
    assert_allclose(samples.weights[:6], [1 / 3] * 3 + [1] * 3)


@pytest.mark.parametrize("cell", [30, 1000])
def test_twelve_polygons_are_a_sample_of_twelve_on_any_grid(tmp_path, cell):
    side = 30_000 // cell
    sources = sources_of(
        write_raster(tmp_path / "a.tif", smooth_field(0, (side, side), 2), cell=cell)
    )
    corners = [(503_000 + 2000 * i, 5_035_000 + 1500 * i, 100 + 160 * i) for i in range(12)]
    shapes = {row: wkb(box(x, y, x + size, y + size)) for row, (x, y, size) in enumerate(corners)}
    shapes[12] = shapes[0]
    records = Records(
        Table("plots", {}), np.full(13, np.nan), np.full(13, np.nan), wkt(UTM), shapes
    )

    sampling = build_samples(records, sources)

    samples, columns = sampling.samples(), sampling.table.columns
    assert samples.size == sampling.size == 12
    assert samples.presence.sum() > 12
    assert_allclose(np.bincount(samples.observation, samples.weights * samples.presence).max(), 1)
    x, y, size = corners[-1]
    inside = (
        (columns["x"] > x)
        & (columns["x"] < x + size)
        & (columns["y"] > y)
        & (columns["y"] < y + size)
    )
    assert samples.presence[inside].all()
    assert reasons(sampling)[12] == "same shape as another record"


def test_lines_and_multipoints_cover_their_cells(land):
    shapes = {
        0: wkb("LINESTRING (501500 5058500, 505500 5058500)"),
        1: wkb("MULTIPOINT (510100 5050100, 520100 5050100, 0 0)"),
    }
    records = Records(Table("t", {}), np.full(2, np.nan), np.full(2, np.nan), "", shapes)
    sampling = build_samples(records, land.sources)
    assert np.bincount(sampling.record[sampling.record >= 0]).tolist() == [5, 2]


def test_records_in_degrees_find_the_same_cells(land):
    lon, lat = transform(land.x, land.y, wkt(UTM), wkt(4326))
    records = Records.from_table(Table("t", {"LATITUDE": lat, "Longitude": lon}))
    moved, plain = (build_samples(r, land.sources).table.columns for r in (records, land.records))
    assert_array_equal(moved["rain"], plain["rain"])


def test_rasters_with_no_crs_are_used_in_plain_coordinates(land, tmp_path):
    sources = sources_of(write_raster(tmp_path / "heat.tif", land.layers["heat"], epsg=None))
    sampling = build_samples(land.records, sources)
    assert "lon" not in sampling.table.columns
    assert (sampling.size, sampling.census.area_km2) == (120, None)


def test_swapped_coordinates_are_named_even_if_a_few_land_by_chance(tmp_path):
    sources = sources_of(
        write_raster(tmp_path / "a.tif", smooth_field(0), (0, 60), (0.5, 0.5), 4326)
    )
    lon, lat = np.random.default_rng(0).uniform((1, 31), (39, 59), (200, 2)).T
    with pytest.raises(InputError, match=r"Only [1-9]\d?% of the records .* swapped"):
        build_samples(Records.from_points("t", lat, lon), sources)
    area = SamplingSettings(study_area=Shapes("all", [wkb(box(0, 30, 40, 60))]))
    with pytest.raises(InputError, match="swapped"):
        build_samples(Records.from_points("t", lat, lon), sources, area)


def test_records_that_miss_the_rasters_get_both_extents(land):
    with pytest.raises(InputError, match=r"No record of “far”.*x 500000 to 580000.*x 1 to 2"):
        build_samples(Records.from_points("far", [1, 2], [3, 4]), land.sources)


def test_metres_in_a_longitude_column_are_not_wrapped_onto_the_globe(world):
    records = Records.from_points("t", [500_010, 500_020, 500_030], [10, 20, 30], wkt(4326))
    with pytest.raises(InputError, match="No record"):
        build_samples(records, world)


def test_an_empty_layer_and_layers_that_never_meet_are_named(land, tmp_path):
    empty = land.variant(tmp_path, "rain", np.full((60, 80), np.nan, "f4"))
    with pytest.raises(InputError, match="“rain” has no data"):
        build_samples(land.records, empty)
    only_lake = land.variant(tmp_path, "rain", np.where(land.valid, np.nan, 1).astype("f4"))
    with pytest.raises(InputError, match="share no cell: nowhere"):
        build_samples(land.records, only_lake)


def test_an_undeclared_fill_gives_the_clean_samples_and_a_note(land, tmp_path):
    values = np.where(land.valid, land.layers["rain"], np.float32(-9999))
    sampling = build_samples(land.records, land.variant(tmp_path, "rain", values))
    assert_array_equal(
        sampling.table.columns["rain"],
        build_samples(land.records, land.sources).table.columns["rain"],
    )
    assert sampling.notes == ["In “rain”, the value -9999 is taken to mean “no data”."]
    assert sampling.census.missing == [60, 60, 60]
