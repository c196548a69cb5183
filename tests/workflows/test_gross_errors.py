"""Gross errors of position are found, and honest records are left alone."""

import pickle

import numpy as np
import pytest
from numpy.testing import assert_allclose

import nichecast
from nichecast.core.messages import SILENT
from nichecast.core.tables.table import Table
from nichecast.geodata.earth.crs import WGS84
from nichecast.geodata.vectors import world
from nichecast.workflows.batch.jobs import fingerprint_of
from nichecast.workflows.conservation.range_size import range_sizes
from nichecast.workflows.records import Records
from nichecast.workflows.records.checks import Checks
from nichecast.workflows.records.cleaning import CleaningSettings, clean_records
from nichecast.workflows.records.filters import RecordRules
from nichecast.workflows.records.gross_errors import screen_target_group

BOLIVIA = (-65, -17)


def cloud(centre, count=60, spread=1.0, seed=0):
    return np.add(centre, np.random.default_rng(seed).uniform(-spread, spread, (count, 2)))


def records(*parts, crs=WGS84, **columns):
    return Records(Table("t", columns), *np.vstack(parts).astype(float).T, crs)


def flagged(*parts, checks=Checks(), **others):
    settings = CleaningSettings(RecordRules(checks=checks))
    rows, table = clean_records(records(*parts, **others), settings).review()
    return dict(zip(rows.tolist(), table.columns["check"]))


@pytest.mark.parametrize("name", ["BO", "bol", "Bolivia", "Bolivia (Plurinational State of)"])
def test_a_slip_is_dropped_and_its_cure_is_only_proposed(name):
    slips = [(65, -17), (-65, 17), (65, 17), (-17, -65), (-58, -12)]
    given = records(cloud(BOLIVIA), slips, country=[name] * 65)
    ledger = clean_records(given)
    rows, table = ledger.review()
    assert rows.tolist() == np.flatnonzero(~ledger.used).tolist() == [60, 61, 62, 63, 64]
    proposed = np.column_stack([table.columns["proposed_lon"], table.columns["proposed_lat"]])
    assert_allclose(proposed, [BOLIVIA] * 4 + [(np.nan, np.nan)])
    assert given.x[60] == 65
    assert "61, 62, 63, 64." in ledger.check_notes("t")[0]


@pytest.mark.parametrize(
    ("country", "place"),
    [
        ("France", (165.5, -21.5)),  # New Caledonia.
        ("GF", (-53, 4)),
        ("US", (-66.5, 18.2)),  # Puerto Rico.
        ("UA", (34, 45)),
        ("RU", (34, 45)),
        ("Chile", (-109.35, -27.1)),
        ("PT", (-12, 39)),  # In its waters.
        ("FJ", (-179.99, -16.8)),
        ("CH", (7.6, 47.68)),  # Just over the border.
        ("Congo, Democratic Republic of the", (23, -3)),
        ("NA", (10, 50)),
        ("Atlantis", (10, 50)),
    ],
)
def test_overseas_parts_margins_and_unknown_names_pass(country, place):
    assert flagged([place], country=[country]) == {}


def test_a_column_that_most_rows_contradict_drops_nothing():
    ledger = clean_records(records(cloud(BOLIVIA), country=["Germany"] * 60))
    assert ledger.used.all()
    assert "kept" in ledger.check_notes("t")[0]


@pytest.mark.parametrize(
    ("centre", "error", "check"),
    [
        (BOLIVIA, (0, -17), "zero"),
        (BOLIVIA, (-65, 0), "zero"),
        (BOLIVIA, (-65, -65), "equal"),
        ((-68, -20), (-72, -21), "sea"),
        ((-14, 40), (-6, 40), "sea"),
        (BOLIVIA, (-45, -10), "strays"),
    ],
)
def test_each_kind_of_error_is_named(centre, error, check):
    assert flagged(cloud(centre), [error]) == {60: check}
    assert flagged(cloud(centre), [error], checks=Checks(())) == {}


def test_a_centroid_is_flagged_unless_the_land_around_it_was_searched():
    centroids = np.array(world.installed_world().centroids)
    centre = centroids[np.linalg.norm(centroids - (-64.7, -16.7), axis=1).argmin()]
    assert flagged(cloud(centre, spread=2), [centre]) == {60: "centroid"}
    assert flagged(cloud(centre, 300, spread=0.05)) == {}


@pytest.mark.parametrize("corner", [(-0.05, 51.45), (-3, -3), (8, 8), (10, 40), (175, -20)])
@pytest.mark.parametrize("step", [0.01, 1])
def test_a_grid_of_sites_may_cross_any_line_or_coast(corner, step):
    sites = np.round(np.mgrid[:11, :11].reshape(2, -1).T * step + corner, 6)
    assert flagged(sites) == {}


@pytest.mark.parametrize("crs", [WGS84, ""])
@pytest.mark.parametrize("count", [200, 50_000])
def test_a_small_group_strays_and_a_population_does_not(crs, count):
    main = cloud(BOLIVIA, count)
    found = flagged(main, cloud((-45, -10), 8, 0.3), [(25, 5)] * 30, crs=crs)
    assert list(found) == list(range(count, count + 38))
    assert flagged(main, cloud((-45, -10), 20, 0.3), crs=crs) == {}


def test_one_busy_site_does_not_make_strays_of_a_thinly_recorded_range():
    assert flagged(cloud(BOLIVIA, 900, 0.01), cloud(BOLIVIA, 60, 3)) == {}


def test_sparse_records_are_seldom_strays():
    rng = np.random.default_rng(0)
    draws = (rng.normal((20, 5), 1, (rng.integers(5, 16), 2)) for _ in range(200))
    assert sum(bool(flagged(places)) for places in draws) <= 2


def test_species_are_judged_apart_and_a_target_group_has_no_strays():
    parts = cloud(BOLIVIA), cloud((-45, -10), 5), [(-45, -10)]
    assert flagged(*parts, species=["a"] * 60 + ["b"] * 5 + ["a"]) == {65: "strays"}
    assert screen_target_group(records(*parts), Checks(), "").used.all()


def test_range_size_is_given_with_and_without_the_flagged_records():
    main = cloud(BOLIVIA)
    given = records(main, [(65, 17)])
    (size,), _ = range_sizes(given, RecordRules(), SILENT)
    (clean,), _ = range_sizes(records(main), RecordRules(), SILENT)
    (unchecked,), _ = range_sizes(given, RecordRules(checks=Checks(())), SILENT)
    assert size.eoo_km2 == pytest.approx(clean.eoo_km2)
    assert size.with_flagged.eoo_km2 == pytest.approx(unchecked.eoo_km2)
    assert unchecked.eoo_km2 > 20 * clean.eoo_km2


def test_the_borders_travel_with_the_settings_and_their_lack_is_said(monkeypatch):
    sent = pickle.loads(pickle.dumps(Checks(world=world.installed_world())))
    monkeypatch.setattr(world, "installed_world", lambda: None)
    assert flagged(cloud((-68, -20)), [(-72, -21)], checks=sent) == {60: "sea"}
    assert fingerprint_of(sent, {}) != fingerprint_of(Checks(), {})
    assert "not found" in clean_records(records(cloud(BOLIVIA))).check_notes("t")[0]


def test_a_script_is_warned_and_can_keep_strays():
    lon, lat = np.vstack([cloud(BOLIVIA), [(-45, -10)]]).T
    with pytest.warns(UserWarning, match="likely errors") as said:
        assert len(nichecast.read_records({"lon": lon, "lat": lat})) == 60
    assert "61" in str(said[0].message)
    assert len(nichecast.read_records({"lon": lon, "lat": lat}, keep_strays=True)) == 61
