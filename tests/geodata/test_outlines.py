import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from osgeo import ogr

from nichecast.geodata.earth.crs import WGS84, transform
from nichecast.geodata.vectors.outlines import Area
from nichecast.geodata.vectors.shapes import Shapes, point_geometry


def check_star(centre, radius, crs):
    """The outlines of a long, clockwise ring are short and anticlockwise, and cover it."""
    turns = np.linspace(2 * np.pi, 0, 1500)[:-1]
    rays = radius * (0.8 + 0.2 * np.sin(9 * turns)) * np.exp(1j * turns)
    ring = centre + np.append(rays, rays[0])
    polygon = ogr.CreateGeometryFromWkt(
        f"POLYGON(({','.join(f'{p.real} {p.imag}' for p in ring)}))"
    )
    area = Area(Shapes("star", [bytes(polygon.ExportToWkb())], crs))
    texts = area.outlines(1000)
    outlines = [ogr.CreateGeometryFromWkt(text) for text in texts]
    assert max(map(len, texts)) <= 1000
    for outline in outlines:
        x, y = np.array(outline.GetGeometryRef(0).GetPoints()).T
        assert outline.IsValid()
        assert x[:-1] @ y[1:] > x[1:] @ y[:-1]
        assert np.abs(x).max() <= 180
        assert np.abs(y).max() <= 90
        assert np.abs(np.diff(x)).max() < 180
    inner = centre + np.outer([0.01, 0.5, 0.999], rays[::10]).ravel()
    lon, lat = transform(inner.real, inner.imag, crs, WGS84)
    lon = (lon + 180) % 360 - 180
    assert area.contains(lon, lat).all()
    for point in map(point_geometry, lon.tolist(), lat.tolist()):
        assert any(outline.Intersects(point) for outline in outlines)
    outer = centre + 1.01 * rays[::10]
    assert not area.contains(*transform(outer.real, outer.imag, crs, WGS84)).any()


@given(st.floats(-180, 360), st.floats(-45, 45), st.floats(0.001, 40))
def test_in_degrees(lon, lat, radius):
    check_star(complex(lon, lat), radius, WGS84)


@pytest.mark.parametrize(
    ("centre", "radius", "epsg"),
    [(1e5j, 2e6, 3413), (0, 2e6, 3031), (3.3e6 - 2e6j, 1e6, 3832), (4e6 + 3e6j, 2e6, 3035)],
)
def test_around_a_pole_and_across_the_date_line(centre, radius, epsg):
    check_star(centre, radius, f"EPSG:{epsg}")


def test_an_outline_does_not_give_a_site_away():
    def around(lon, lat):
        circle = point_geometry(lon, lat).Buffer(0.002)
        return Area(Shapes("site", [bytes(circle.ExportToWkb())], WGS84)).outlines(1000)

    assert around(10.321, 45.678) == around(10.377, 45.622)
