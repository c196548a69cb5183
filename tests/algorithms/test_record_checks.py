"""The checks for gross errors, as the tools offer them."""

import numpy as np
import pytest
from qgis.core import QgsProcessingException

from nichecast.geodata.source import raster_sources
from support.landscape import read_csv, write_csv, write_raster


@pytest.fixture
def records(tmp_path):
    lon, lat = np.random.default_rng(0).uniform((-66, -18), (-64, -16), (40, 2)).T
    columns = {"lon": [*lon, 65], "lat": [*lat, -17], "countryCode": ["BO"] * 41}
    return write_csv(tmp_path / "r.csv", columns)


def test_review_lists_the_flagged_rows_with_their_own_columns(run, records, tmp_path):
    result = run("cleanrecords", OCCURRENCES=records, OUTPUT="memory:", REVIEW=tmp_path / "v.csv")
    review = read_csv(tmp_path / "v.csv")
    assert result["KEPT"] == 40
    assert [float(review[0][name]) for name in ("row", "proposed_lon", "_lon")] == [41, -65, 65]


def test_the_checks_can_be_chosen_or_switched_off(run, records):
    job = {"OCCURRENCES": records, "OUTPUT": "memory:"}
    for checks, kept in (("none", 41), ("zero, Equal", 41), ("strays", 40)):
        assert run("cleanrecords", CHECKS=checks, **job)["KEPT"] == kept
    assert run("thin", DISTANCE_KM=0, **job)["KEPT"] == 40
    assert run("thin", DISTANCE_KM=0, KEEP_STRAYS=True, **job)["KEPT"] == 41
    with pytest.raises(QgsProcessingException, match="stays"):
        run("cleanrecords", CHECKS="stays", **job)


def test_an_unusual_environment_is_flagged_and_kept(run, tmp_path):
    values = np.arange(100.0).reshape(10, 10)
    values[0, 0] = 900
    raster = write_raster(tmp_path / "heat.tif", values)
    grid = raster_sources(raster)[0].grid
    rows, columns = np.divmod(np.arange(100), 10)
    records = write_csv(tmp_path / "r.csv", {"x": grid.x_of(columns), "y": grid.y_of(rows)})
    job = {"OCCURRENCES": records, "PREDICTORS": [raster], "OUTPUT": "memory:"}
    assert run("cleanrecords", REVIEW=tmp_path / "v.csv", **job)["KEPT"] == 100
    assert [row["check"] for row in read_csv(tmp_path / "v.csv")] == ["environment"]
