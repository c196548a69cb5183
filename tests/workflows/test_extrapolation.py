"""Land where MESS has no data is neither extrapolated nor known not to be."""

import numpy as np
import pytest

from nichecast.geodata.source import raster_sources
from nichecast.geodata.vectors.shapes import Shapes
from nichecast.workflows.conservation.change import Future, write_change
from nichecast.workflows.conservation.zonal import ClassedMap, zonal_areas
from support.landscape import box, wkb, wkt, write_raster

WEST, NORTH, EQUAL_AREA = 4_000_000, 3_000_000, 3035


@pytest.fixture
def source(tmp_path):
    def make(name, rows, columns=10):
        """Write a raster of 1 km cells, with one value along each row."""
        values = np.repeat(np.array(rows, "f4")[:, None], columns, axis=1)
        path = write_raster(tmp_path / f"{name}.tif", values, (WEST, NORTH), epsg=EQUAL_AREA)
        return raster_sources(path)[0]

    return make


HABITAT = [1, 1, 1, 1, 0, 0, 0, 0, 0, 0]
MESS = [np.nan, np.nan, -5, 5, np.nan, -5, 5, 5, 5, 5]


def test_shares_of_change_are_those_of_the_land_that_mess_covers(source, tmp_path):
    futures = [
        Future(name, source(name, HABITAT), mess and source(f"mess_{name}", mess))
        for name, mess in (("gaps", MESS), ("void", [np.nan] * 10), ("none", None))
    ]
    table, notes = write_change(source("now", HABITAT), futures, 0.5, tmp_path / "change.tif")
    for column, share in (("extrapolated_share", 2 / 7), ("habitat_extrapolated_share", 1 / 2)):
        assert table.columns[column] == pytest.approx([share, np.nan, np.nan], nan_ok=True)
    assert len(notes) == 2
    assert "“gaps” has no data on 30" in notes[0]


def test_zones_list_the_land_that_mess_does_not_cover(source):
    outline = wkb(box(WEST, NORTH - 10_000, WEST + 5_000, NORTH))
    maps = [
        ClassedMap("a", source("a", HABITAT), source("mess", MESS)),
        ClassedMap("narrow", source("narrow", HABITAT, columns=2)),
        ClassedMap("b", source("b", [1] * 10)),
    ]
    columns = zonal_areas(maps, [Shapes("park", [outline], wkt(EQUAL_AREA))]).columns
    areas = dict(zip(zip(columns["map"], columns["label"]), columns["area_km2"]))
    expected = {
        "a": {"0": 20, "0, extrapolated": 5, "0, novelty unknown": 5, "not modelled": 0}
        | {"1": 5, "1, extrapolated": 5, "1, novelty unknown": 10},
        "narrow": {"0": 12, "1": 8, "not modelled": 30},
        "b": {"1": 50, "not modelled": 0},
    }
    flat = {(name, label): km2 for name, own in expected.items() for label, km2 in own.items()}
    assert areas == pytest.approx(flat, abs=0.01)
    assert np.isnan(columns["extrapolated"][columns["label"].index("1, novelty unknown")])
