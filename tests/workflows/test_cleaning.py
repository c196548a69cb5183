import numpy as np
import pytest

from nichecast.core.messages import InputError
from nichecast.core.tables.table import Table
from nichecast.geodata.earth.grid import Grid
from nichecast.workflows.records.cleaning import CleaningSettings, clean_records, thin_records
from nichecast.workflows.records.filters import RecordRules, crowded_places
from nichecast.workflows.records.records import Records
from support.geodesy import geodesic_km
from support.landscape import wkt


def table(**columns):
    count = len(next(iter(columns.values())))
    return Records.from_table(
        Table("t", {"lon": np.arange(count) + 1.0, "lat": [5.0] * count, **columns})
    )


def reasons(layer, **settings):
    return list(clean_records(layer, CleaningSettings(**settings)).table().columns["reason"])


def test_the_rules_of_a_gbif_download():
    records = table(
        lon=["1", "2", "3", "0", "", "400", "1", "1", "9", "-170", "190"],
        lat=["5", "5", "5", "0", "5", "5", "5", "5", "5", "5", "5"],
        species=["a"] * 7 + ["b", "", "a", "a"],
        occurrencestatus=["PRESENT", "ABSENT", ""] + ["PRESENT"] * 8,
        individualcount=["0", "", "0"] + [""] * 8,
    )
    same = "same coordinates as another record"
    assert reasons(records) == [
        *("", "absence", "absence", "coordinates are 0, 0", "no coordinates"),
        *("not a longitude and latitude, so check the CRS", same, "", "no species named", "", same),
    ]


def test_uncertainty_is_judged_by_a_limit_or_by_the_cells():
    records = table(coordinateUncertaintyInMeters=["", "301", "3036", "28000"])
    grid = Grid(wkt(32633), 0, 0, 1000, 1000, 1, 1)
    assert [bool(r) for r in reasons(records)] == [False] * 4
    assert [bool(r) for r in reasons(records, grid=grid)] == [False, False, True, True]
    assert [bool(r) for r in reasons(records, records=RecordRules(most_uncertainty_m=0))] == [
        False,
        True,
        True,
        True,
    ]


def test_years_come_from_a_year_or_from_any_date():
    dates = ["", "", "1969-12-31T10:00", "31.12.2021", "12/31/1999", "19650101", ""]
    records = table(year=[1970, "2020.0", "", "", "", "", None], eventDate=dates)
    expected = ["", "", "before 1970", "after 2020", "", "before 1970", ""]
    assert reasons(records, first_year=1970, last_year=2020) == expected
    assert reasons(records, first_year=1970, keep_undated=False)[-1] == "no year"
    with pytest.raises(InputError, match="“3/4/99” in row 1"):
        reasons(table(date=["3/4/99"]), first_year=1970)
    with pytest.raises(InputError, match="YEAR_FIELD"):
        reasons(table(when=["1999"]), first_year=1970)


def test_a_dropped_row_does_not_displace_its_good_duplicate():
    records = table(lon=[1, 1], year=[1900, 2000])
    assert reasons(records, first_year=1970) == ["before 1970", ""]


def test_the_more_precise_of_two_records_is_the_one_kept():
    lon = np.repeat(np.arange(1.0, 21), 2)
    metres = {"coordinateUncertaintyInMeters": [500_000, 10] * 20}
    assert clean_records(table(lon=lon, **metres)).used.tolist() == [False, True] * 20
    assert (
        thin_records(table(lon=lon + [0, 0.001] * 20, **metres), 10).used.tolist()
        == [False, True] * 20
    )


def test_latitudes_over_90_stop_the_run_as_a_swap():
    with pytest.raises(InputError, match="seem swapped"):
        reasons(table(lon=[20] * 6, lat=[85, 86, 87, 95, 96, 97]))


def test_a_year_that_stands_for_unknown_is_no_year():
    found = reasons(
        table(year=["0", "-9999", "9999", "unknown"]), first_year=1990, keep_undated=False
    )
    assert found == ["no year"] * 4


def test_a_crowded_coordinate_is_listed():
    records = table(lon=[7.5] * 40 + [1, 1])
    assert crowded_places(records, clean_records(records)) == [
        "40 rows lie at 7.5, 5, and count once. Is it a centroid?"
    ]


@pytest.mark.parametrize(("lon", "lat"), [(10, 0), (180, -17), (30, 89.7)])
def test_thinning_is_geodesic_anywhere_on_earth(needs_qgis, lon, lat):
    random = np.random.default_rng(0)
    x = (lon + random.normal(0, 0.25 / np.cos(np.radians(lat)), 150) + 180) % 360 - 180
    y = np.minimum(lat + random.normal(0, 0.25, 150), 90)
    kept = thin_records(Records.from_points("t", x, y, wkt(4326)), 12).used
    distances = geodesic_km(x, y, x[kept], y[kept])
    assert np.sort(distances[kept], axis=1)[:, 1].min() >= 12
    assert distances.min(axis=1).max() < 12.001


def test_each_species_is_thinned_alone_and_an_absence_displaces_nothing():
    records = table(lon=[1, 1.001, 1, 1.001, 1], species=list("aabbc"), presence=[0, 1, 1, 1, 1])
    kept = thin_records(records, 10).used
    assert (kept[:2].tolist(), kept[2:4].sum(), kept[4]) == ([False, True], 1, True)
    assert thin_records(records, 10, RecordRules(species="*")).used.sum() == 1


def test_kilometres_need_a_crs():
    with pytest.raises(InputError, match=r"no CRS.*\(CRS\)"):
        thin_records(Records.from_points("t", [1, 2], [1, 2]), 10)
