import numpy as np
import pytest
from osgeo import ogr

from nichecast.core.messages import InputError
from nichecast.core.tables.table import Table
from nichecast.geodata.vectors.shapes import Footprint, Shapes
from nichecast.workflows.records.records import Records
from nichecast.workflows.sampling.study_area import draw_area, zones_with_records
from support.geodesy import geodesic_km
from support.landscape import box, wkb, wkt

WGS84 = wkt(4326)


def contains(area, lon, lat):
    assert ogr.CreateGeometryFromWkb(area.wkb).IsValid()
    return Footprint(Shapes("area", [area.wkb], WGS84), WGS84).contains(
        np.array(lon, float), np.array(lat, float)
    )


@pytest.mark.parametrize(
    ("lon", "lat"), [(10, 1), (20, 70), (179.9, -17), (-60, 89.5), (100, -89.2)]
)
@pytest.mark.parametrize("hull", [False, True])
def test_a_buffer_is_true_to_its_distance_anywhere(needs_qgis, lon, lat, hull):
    area = draw_area(Records.from_points("t", [lon], [lat], WGS84), distance_km=200, hull=hull)
    random = np.random.default_rng(0)
    x = lon + random.uniform(-1, 1, 500) * min(3 / np.cos(np.radians(lat)), 180)
    y = np.clip(lat + random.uniform(-3, 3, 500), -89.99, 89.99)
    distances, inside = geodesic_km([lon], [lat], x, y)[0], contains(area, x, y)
    assert distances[inside].max() < 201
    assert distances[~inside].min() > 199
    assert area.area_km2 == pytest.approx(np.pi * 200**2, rel=5e-3)
    west, east, _, _ = ogr.CreateGeometryFromWkb(area.wkb).GetEnvelope()
    assert -180 <= west < east <= 180


def test_a_hull_across_the_date_line_takes_the_short_way_and_buffers_leave_the_gap():
    records = Records.from_points("t", [175, -175, 185], [-20, -20, -12], WGS84)
    probes = [179.9, -179.9, 0, 175.2], [-19, -19, -19, -20]
    assert contains(draw_area(records, distance_km=50), *probes).tolist() == [
        True,
        True,
        False,
        True,
    ]
    assert contains(draw_area(records, distance_km=50, hull=False), *probes).tolist() == [
        False,
        False,
        False,
        True,
    ]


def test_a_hull_of_records_all_over_the_world_holds_them_all():
    lon, lat = np.random.default_rng(0).uniform((-180, -55), (180, 70), (300, 2)).T
    assert contains(
        draw_area(Records.from_points("t", lon, lat, WGS84), distance_km=100), lon, lat
    ).all()


def test_the_default_distance_follows_the_spread_and_bad_rows_do_not_count():
    records = Records.from_table(
        Table("t", {"lon": [10, 10, 0, 50], "lat": [40, 43.6, 0, 50], "presence": [1, 1, 1, 0]})
    )
    assert draw_area(records).distance_km == 100


def test_a_polygon_record_is_buffered_whole():
    shapes = {0: wkb(box(500_000, 5_000_000, 600_000, 5_100_000))}
    records = Records(Table("t", {}), np.full(1, np.nan), np.full(1, np.nan), wkt(32633), shapes)
    area = draw_area(records, distance_km=5, hull=False)
    assert area.area_km2 == pytest.approx(100**2 + 4 * 100 * 5 + np.pi * 25, rel=3e-3)


def test_zones_that_hold_a_point_or_part_of_a_shape():
    zones = Shapes("zones", [wkb(box(west, 45, west + 1, 46)) for west in (13, 14, 15, 16)], WGS84)
    line = {1: wkb("LINESTRING (560000 5040000, 600000 5040000)")}
    records = Records(
        Table("t", {}), np.array([380_000, np.nan]), np.array([5_040_000, np.nan]), wkt(32633), line
    )
    assert zones_with_records(records, zones).tolist() == [True, False, True, True]
    with pytest.raises(InputError, match="lies in a zone"):
        zones_with_records(Records.from_points("t", [1], [1], WGS84), zones)
