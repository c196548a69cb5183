"""Coordinates as people type them give the places that they mean."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from nichecast.api.tables import MemoryTable, read_columns
from nichecast.core.messages import InputError
from nichecast.core.tables.read_samples import read_samples
from nichecast.core.tables.table import Table
from nichecast.geodata.earth.crs import WGS84, in_degrees, transform
from nichecast.workflows.records.filters import RecordRules
from nichecast.workflows.records.reading import Coordinates, records_in


def read(columns, crs=""):
    return records_in(MemoryTable("ponds", columns), RecordRules(), Coordinates(crs=crs))


@pytest.mark.parametrize(
    "text",
    [
        "47°33'36\"S",
        "47º 33′ 36″ s",
        "S 47°33’36,0”",
        "-47 33 36",
        "47:33:36 South",
        "47-33-36S",
        "47d33m36sS",
        "47°33'36''S",
        "S47 33.600",
        "47° 33,6' Sur",
        "47.56S",
        "\u221247,56°",
        "-47.56 S",
        "47\ufffd33'36\"S",
    ],
)
def test_spellings_of_one_latitude(text):
    records = read({"x": ["10°E", 11.5, None], "y": [text, "-0°30'", ""]})
    assert_allclose(records.y, [-47.56, -0.5, np.nan])
    assert in_degrees(records.crs)


@pytest.mark.parametrize(
    "text", ["47°73'N", "47.5°30'", "-47.5 N", "47.5 E", "12-05-20", "N47S", "47.33.36", "473336N"]
)
def test_what_is_no_latitude_is_named(text):
    with pytest.raises(InputError, match=r"“lat” of “ponds”.*row 2"):
        read({"lon": [10, 10], "lat": ["47N", text]})


@pytest.mark.parametrize(
    ("columns", "expected"),
    [
        ({"lon": ["3 O", "1 E"]}, [-3, 1]),
        ({"lon": ["3 O", "1 W"]}, [3, -1]),
        ({"lon": ["3 Oeste", "1 Ost"]}, [-3, 1]),
        ({"lon": ["3 O", "1 O"], "especie": ["a", "a"]}, [-3, -1]),
        ({"lon": [3, 1], "lon_dir": ["W", "E"]}, [-3, 1]),
        ({"lon": [-3, 1], "E/W": ["W", "W"]}, [-3, -1]),
        ({"Longitude (°W)": [3, 1]}, [-3, -1]),
        ({"lon": [3, 1], "aspect": ["W", "W"]}, [3, 1]),
    ],
)
def test_east_and_west(columns, expected):
    assert read({**columns, "lat": [40, 41]}).x.tolist() == expected


def test_an_o_alone_is_not_guessed():
    with pytest.raises(InputError, match="Oeste"):
        read({"lon": ["3 O"], "lat": ["40 N"]})


def test_letters_count_for_more_than_names_or_a_projected_crs():
    records = read({"x": ["40 N"], "y": ["3 W"]}, "EPSG:32630")
    assert (records.x[0], records.y[0], in_degrees(records.crs)) == (-3, 40, True)


def test_metres_stay_metres():
    records = read({"x": ["716 312 m", "716312mE"], "y": ["5270293,5 m", "5270293 m N"]})
    assert (records.x.tolist(), records.y[0], records.crs) == ([716312] * 2, 5270293.5, "")


@pytest.mark.parametrize("mark", ",.")
def test_thousands_separators_in_metres(mark):
    columns = {"x": ["592,277", "512,970"], "y": ["5,281,652", "5,200,000"]}
    records = read({axis: [c.replace(",", mark) for c in cells] for axis, cells in columns.items()})
    assert (records.x.tolist(), records.y.tolist()) == ([592277, 512970], [5281652, 5200000])


def test_slips_of_the_keyboard_make_no_new_class_or_predictor():
    columns = {
        "presence": [1, 0, 0],
        "cover": ["fen", "fen.", "\uff46en"],
        "heat": ["\uff0d\uff11\uff0e\uff15", "2", "3"],
        "Remarks": ["wet", "dry", "dry"],
    }
    cover, heat = read_samples(Table("samples", columns))[0].variables
    assert (cover.labels, heat.values[0]) == (("fen",), -1.5)


def in_zones(latitude):
    codes = [(32600 if latitude > 0 else 32700) + zone for zone in (32, 33)]
    points = [
        transform(np.array([lon]), np.array([latitude]), WGS84, f"EPSG:{code}")
        for lon, code in zip((11.5, 12.5), codes)
    ]
    return dict(zip(("easting", "northing"), np.array(points)[..., 0].T))


@pytest.mark.parametrize(
    ("latitude", "columns", "crs"),
    [
        (47, {"utm_zone": ["32T", "33 t"]}, ""),
        (47, {"zone": ["32T", "33T"]}, "EPSG:32632"),
        (47, {"zone": ["32N", "33N"]}, ""),
        (47, {"zone": [32, 33]}, "EPSG:25832"),
        (47, {"huso": [32, 33], "band": ["T", "T"]}, ""),
        (-20, {"UTM Zone": ["32S", "33S"]}, ""),
        (-20, {"zone": ["32K", "33K"]}, ""),
        (-20, {"utm_zone": [32, 33], "hemisphere": ["S", "S"]}, ""),
        (36, {"utm_zone": ["32S", "33S"]}, "EPSG:32633"),
        (-54, {"utm_zone": ["32S", "33S"]}, "EPSG:32733"),
    ],
)
def test_each_row_is_in_its_own_zone(latitude, columns, crs):
    records = read({**in_zones(latitude), **columns}, crs)
    assert_allclose([records.x, records.y], [[11.5, 12.5], [latitude] * 2], atol=1e-6)


@pytest.mark.parametrize("zones", [["32S", "33S"], [32, 33]])
def test_a_hemisphere_is_not_guessed(zones):
    with pytest.raises(InputError, match="north from south"):
        read({**in_zones(36), "utm_zone": zones})


@pytest.mark.parametrize("zones", [[1, 2], ["1C", "2D"], ["core", "buffer"], ["1N", "1S"]])
@pytest.mark.parametrize("crs", ["", "EPSG:32632"])
def test_the_zones_of_a_park_move_nothing(zones, crs):
    columns = in_zones(47)
    assert_allclose(read({**columns, "zone": zones}, crs).x, columns["easting"])


@pytest.mark.parametrize(
    "places",
    [
        {"lon": ["11°30'E", "12°30'E"], "lat": ["47N", "47N"]},
        {**dict(zip("xy", in_zones(47).values())), "utm_zone": ["32T", "33T"]},
    ],
)
def test_samples_are_placed_as_records_are(places):
    source = MemoryTable("samples", {**places, "presence": [1, 0], "heat": [3, 4]})
    samples, _ = read_samples(read_columns(source, source.columns, ()))
    assert_allclose(samples.position, [[11.5, 47], [12.5, 47]], atol=1e-6)
    assert [variable.name for variable in samples.variables] == ["heat"]
