"""Transformations that follow a user's choice. QGIS gives the right answers."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import numpy as np
import pytest
from numpy.testing import assert_allclose
from osgeo import ogr
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransformContext,
    QgsDatumTransform,
)

from nichecast.algorithms.layers.datums import datum_choices
from nichecast.algorithms.layers.snapshots import crs_text
from nichecast.core.messages import InputError
from nichecast.geodata.earth.crs import WGS84, reference, transform
from nichecast.geodata.earth.datums import DatumChoice, using
from nichecast.geodata.vectors.shapes import Footprint, Shapes
from support.datums import context_with, moved_by_qgis, shifted_operation

pytestmark = pytest.mark.usefixtures("qgis_app")

LON, LAT = np.array([15.1, 15.4, 15.9]), np.array([45.2, 45.6, 45.3])
CUSTOM = "PROJ:+proj=tmerc +lon_0=14.3 +x_0=1234 +ellps=krass +towgs84=20,-120,-80 +units=m"
PAIRS = {
    "degrees and degrees": ("EPSG:4179", WGS84),
    "degrees and metres": ("EPSG:4179", "EPSG:32633"),
    "north before east": ("EPSG:3333", WGS84),
    "metres and metres": ("EPSG:3333", "EPSG:32633"),
    "a custom CRS": (CUSTOM, WGS84),
}


def text_of(name):
    return crs_text(QgsCoordinateReferenceSystem(name))


def places_in(name):
    return moved_by_qgis(LON, LAT, WGS84, name, QgsCoordinateTransformContext())


def metre_in(name):
    return 1e-5 if QgsCoordinateReferenceSystem(name).isGeographic() else 1


@pytest.mark.parametrize("backwards", [False, True])
@pytest.mark.parametrize("pair", PAIRS)
def test_points_and_shapes_land_where_qgis_puts_them(pair, backwards):
    context = context_with(*PAIRS[pair])
    source, target = PAIRS[pair][::-1] if backwards else PAIRS[pair]
    x, y = places_in(source)
    expected = moved_by_qgis(x, y, source, target, context)
    corners = ", ".join(f"{x[n]} {y[n]}" for n in (0, 1, 2, 0))
    triangle = ogr.CreateGeometryFromWkt(f"POLYGON (({corners}))").ExportToWkb()
    with using(datum_choices(context)):
        found = transform(x, y, text_of(source), text_of(target))
        (shape,) = Footprint(Shapes("", [triangle], text_of(source)), text_of(target)).parts
    default = transform(x, y, text_of(source), text_of(target))
    metre = metre_in(target)
    assert_allclose(found, expected, rtol=0, atol=0.001 * metre)
    corner = shape.GetGeometryRef(0).GetPoint_2D()
    assert_allclose(corner, expected[:, 0], rtol=0, atol=0.001 * metre)
    assert np.hypot(*(default - expected)).min() > 100 * metre


def test_each_operation_that_qgis_offers_is_followed_both_ways():
    names = "EPSG:24878", WGS84  # PSAD56, in Peru, has no grid files.
    systems = [QgsCoordinateReferenceSystem(name) for name in names]
    x, y = np.array([280_000.0]), np.array([8_670_000.0])
    places = []
    for offered in QgsDatumTransform.operations(*systems):
        context = context_with(*names, offered.proj)
        expected = moved_by_qgis(x, y, *names, context)
        with using(datum_choices(context)):
            assert_allclose(transform(x, y, *names), expected, rtol=0, atol=1e-8)
            back = transform(*expected, *names[::-1])
        assert_allclose(back, moved_by_qgis(*expected, *names[::-1], context), rtol=0, atol=0.001)
        places.append(expected)
    assert np.ptp(places, axis=0).max() > 30 * metre_in(WGS84)


@pytest.mark.parametrize("form", ["WKT1", "WKT1_ESRI", "WKT2_2018"])
def test_a_choice_holds_however_a_file_describes_the_crs(form):
    context = context_with("EPSG:3333", WGS84)
    described = reference("EPSG:3333").ExportToWkt([f"FORMAT={form}"])
    with using(datum_choices(context)):
        found = transform(LON, LAT, WGS84, described)
    assert_allclose(found, moved_by_qgis(LON, LAT, WGS84, "EPSG:3333", context), rtol=0, atol=0.001)


def test_other_pairs_are_left_alone():
    default = transform(LON, LAT, "EPSG:4178", WGS84)  # Another datum on the same ellipsoid.
    with using(datum_choices(context_with("EPSG:4179", WGS84))):
        assert np.array_equal(transform(LON, LAT, "EPSG:4178", WGS84), default)


def test_each_direction_may_have_its_own_choice():
    there, back = ("EPSG:4179", WGS84), (WGS84, "EPSG:4179")
    context = context_with(*there)
    context.addCoordinateOperation(
        *map(QgsCoordinateReferenceSystem, back), shifted_operation(*back, metres=900)
    )
    with using(datum_choices(context)):
        for pair in (there, back):
            expected = moved_by_qgis(LON, LAT, *pair, context)
            assert_allclose(transform(LON, LAT, *pair), expected, rtol=0, atol=1e-8)


def test_two_runs_at_once_keep_their_own_choices():
    together = Barrier(2, timeout=30)

    def shift_in_run(degrees):
        with using([DatumChoice("EPSG:4179", WGS84, f"+proj=affine +xoff={degrees}")]):
            together.wait()
            lon = transform(LON, LAT, "EPSG:4179", WGS84)[0]
            together.wait()
        return lon[0] - LON[0]

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(shift_in_run, [1, 2])) == pytest.approx([1, 2])


@pytest.mark.parametrize("allowed", [True, False])
def test_the_default_takes_over_where_the_choice_does_not_reach(allowed):
    # Like a grid, this operation covers only a part of the world.
    near_side = "+proj=ortho +lon_0=15 +lat_0=45 +R=6371000"
    operation = (
        f"+proj=pipeline +step +proj=unitconvert +xy_in=deg +xy_out=rad +step {near_side} "
        f"+step +inv {near_side} +x_0=500 +step +proj=unitconvert +xy_in=rad +xy_out=deg"
    )
    context = context_with("EPSG:4179", WGS84, operation, allowed)
    lon, lat = np.array([15.0, -160.0]), np.array([45.0, -45.0])
    points = [ogr.CreateGeometryFromWkt(f"POINT ({a} {b})").ExportToWkb() for a, b in zip(lon, lat)]
    with using(datum_choices(context)):
        found = transform(lon, lat, "EPSG:4179", WGS84)[0]
        parts = Footprint(Shapes("", points, "EPSG:4179"), WGS84).parts
    assert found[0] == pytest.approx(15 - 0.00636, abs=1e-5)
    assert_allclose(found[1], -160 if allowed else np.nan, atol=0.01)
    assert_allclose([part.GetX() for part in parts], found[np.isfinite(found)])


def test_a_choice_whose_grid_is_missing_stops_the_run(tmp_path):
    choice = DatumChoice("EPSG:4179", WGS84, f"+proj=hgridshift +grids={tmp_path / 'gone.gsb'}")
    with using([choice]), pytest.raises(InputError, match="Install its grid file"):
        transform(LON, LAT, "EPSG:4179", WGS84)
