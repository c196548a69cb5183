"""Sampling effort, and the rows that records are compared with."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.spatial.distance import cdist
from scipy.stats import spearmanr

from nichecast.core.messages import InputError
from nichecast.core.methods.maxent import fit_maxent
from nichecast.core.model.prediction import predict
from nichecast.core.tables.table import Table
from nichecast.workflows.records.filters import RecordRules
from nichecast.workflows.records.records import Records
from nichecast.workflows.sampling.bias_surface import write_effort
from nichecast.workflows.sampling.build import build_samples
from nichecast.workflows.sampling.settings import SamplingSettings
from support.geodesy import geodesic_km
from support.landscape import read_raster, sources_of, wkb, wkt, write_raster


def drawn(land, chance, count, seed=0, replace=False):
    chance = (chance * land.valid).ravel().astype(float)
    cells = np.random.default_rng(seed).choice(chance.size, count, replace, chance / chance.sum())
    return Records.from_points("drawn", *land.centres(*np.divmod(cells, 80)))


def sample(land, records=None, **settings):
    return build_samples(
        land.records if records is None else records, land.sources, SamplingSettings(**settings)
    )


def rows_of(sampling, role):
    columns = sampling.table.columns
    chosen = np.array(columns["role"]) == role
    return {name: np.asarray(cells)[chosen] for name, cells in columns.items()}


@pytest.mark.parametrize("bandwidth", [3, 9])
def test_effort_is_the_kernel_density_per_area_of_land(land, tmp_path, bandwidth):
    write_effort(land.records, land.sources[0], tmp_path / "e.tif", bandwidth)
    cells = np.argwhere(land.valid)

    def near(places):
        return np.exp(-cdist(cells, places, "sqeuclidean") / (2 * bandwidth**2)).sum(axis=1)

    expected = np.maximum(
        near(np.column_stack([land.rows, land.columns])) / near(cells), 0.01 * 120 / len(cells)
    )
    values = read_raster(tmp_path / "e.tif")[0]
    assert_array_equal(np.isnan(values), ~land.valid)
    assert_allclose(values[land.valid], expected / expected.max(), atol=0.04)
    assert 0 < np.nanmin(values) < np.nanmax(values) <= 1


def test_the_kernel_is_round_in_kilometres_and_crosses_the_date_line(needs_qgis, tmp_path):
    [north] = sources_of(
        write_raster(tmp_path / "g.tif", np.ones((40, 720), "f4"), (-180, 70), 0.5, 4326)
    )
    write_effort(
        Records.from_points("t", [179.75], [60.25], wkt(4326)), north, tmp_path / "e.tif", 150
    )
    values = read_raster(tmp_path / "e.tif")[0]
    rows, columns = np.array([19, 19, 16, 22]), np.array([713, 5, 719, 719])
    distances = geodesic_km([179.75], [60.25], north.grid.x_of(columns), north.grid.y_of(rows))[0]
    assert_allclose(values[rows, columns], np.exp(-0.5 * (distances / 150) ** 2), atol=0.04)


@pytest.mark.parametrize("size", [600, 10_000])
def test_the_background_follows_a_bias_raster_on_another_grid(land, tmp_path, size):
    bias = sources_of(
        write_raster(tmp_path / "b.tif", np.array([[9, 1]], "f4"), cell=(40_000, 60_000))
    )[0]
    background = rows_of(sample(land, bias=bias, background_size=size), "background")
    assert np.average(background["x"] < 540_000, weights=background.get("weight")) == pytest.approx(
        0.9, abs=0.03
    )


def test_both_corrections_undo_a_bias_that_fools_the_plain_background(land, tmp_path):
    effort = np.exp((land.layers["rain"] - 1200) / 200)
    records, group = (
        drawn(land, np.exp(land.layers["heat"] / 5) * effort, 200),
        drawn(land, effort, 3000, 1, True),
    )
    bias = sources_of(write_raster(tmp_path / "b.tif", effort))[0]

    def agreement(**settings):
        model = fit_maxent(sample(land, records, **settings).samples())
        return spearmanr(predict(model, land.variables()), land.layers["heat"].ravel())[0]

    assert min(agreement(bias=bias), agreement(target_group=group)) > agreement() + 0.15


@pytest.mark.parametrize(
    ("value", "message"), [(-1, "negative values"), (0, "is 0, or has no value, under")]
)
def test_a_bias_raster_that_cannot_be_effort_is_refused(land, tmp_path, value, message):
    bias = sources_of(
        write_raster(tmp_path / "b.tif", np.array([[1, value]], "f4"), cell=(40_000, 60_000))
    )[0]
    with pytest.raises(InputError, match=message):
        sample(land, bias=bias)


def test_each_cell_of_a_target_group_comes_once_and_never_a_records(land):
    group = drawn(land, np.ones((60, 80)), 900, replace=True)
    both = Records.from_points("all", np.append(group.x + 200, land.x), np.append(group.y, land.y))
    sampling = sample(land, target_group=both)
    rows = rows_of(sampling, "target group")
    assert sorted(zip(rows["x"], rows["y"])) == sorted(
        set(zip(group.x, group.y)) - set(zip(land.x, land.y))
    )
    assert set(sampling.sizes) == {"record", "target group"}
    assert sample(land, target_group=both, background_size=50).sizes["target group"] == 50
    with pytest.raises(InputError, match="other than those of the species"):
        sample(land, target_group=land.records)


def test_a_multipoint_target_group_gives_all_its_cells(land, tmp_path):
    x, y = land.centres(np.zeros(40), np.arange(40))
    shape = wkb("MULTIPOINT (" + ", ".join(f"{a} {b}" for a, b in zip(x, y)) + ")")
    group = Records(Table("group", {}), np.full(1, np.nan), np.full(1, np.nan), "", {0: shape})
    assert sample(land, target_group=group).sizes["target group"] == 40 - np.sum(
        (land.rows == 0) & (land.columns < 40)
    )
    assert write_effort(group, land.sources[0], tmp_path / "e.tif").sites == 40


def test_a_bias_raster_that_misses_much_of_the_study_area_is_refused(land, tmp_path):
    effort = np.full((60, 80), np.nan, "f4")
    effort[land.rows, land.columns] = effort[:20] = 1
    with pytest.raises(InputError, match="has no value in 6"):
        sample(land, bias=sources_of(write_raster(tmp_path / "b.tif", effort))[0])


def test_one_survey_gives_presences_and_absences(land):
    x, y = np.append(land.x[:20], land.x[0]), np.append(land.y[:20], land.y[0])
    survey = Records(Table("survey", {"Presence-Absence": [1] * 8 + [0] * 13}), x, y)
    sampling = sample(land, survey, absences=survey)
    assert sampling.sizes == {"record": 8, "absence": 13}
    sampling = sample(land, Records.from_points("found", x[:8], y[:8]), absences=survey)
    assert sampling.sizes == {"record": 8, "absence": 12}
    assert_array_equal(
        rows_of(sampling, "absence")["heat"], land.layers["heat"][land.rows, land.columns][8:20]
    )
    assert "in the cell of a record: 1" in sampling.notes[0]
    assert sample(land, survey, absences=survey, background_size=30).sizes["background"] == 30


def test_a_site_links_its_presences_and_absences(land):
    survey = Records(
        Table("s", {"presence": [1, 0] * 4, "site": list("aabbccdd")}), land.x[:8], land.y[:8]
    )
    sampling = build_samples(
        survey, land.sources, SamplingSettings(RecordRules(group_field="site"), absences=survey)
    )
    assert sampling.table.columns["group"].tolist() == [1, 2, 3, 4] * 2


def test_a_layer_of_absences_needs_no_status_column(land):
    empty = Records.from_points("empty", *land.centres(np.zeros(5), np.arange(5)))
    assert sample(land, absences=empty).sizes["absence"] == 5


def test_pseudo_absences_lie_beyond_the_distance_from_every_record(needs_qgis, land):
    sampling = sample(land, pseudo_absence_km=6, background_size=200)
    found, far = rows_of(sampling, "record"), rows_of(sampling, "pseudo-absence")
    assert sampling.sizes == {"record": 120, "background": 200, "pseudo-absence": 120}
    assert 6 < geodesic_km(far["lon"], far["lat"], found["lon"], found["lat"]).min() < 6.5
    assert len(set(zip(sampling.table.columns["x"], sampling.table.columns["y"]))) == 440
    with pytest.raises(InputError, match="Shorten the distance"):
        sample(land, pseudo_absence_km=90)
