"""Range change, zones, richness, range size and survey sites, against independent answers."""

import numpy as np
import pytest
from osgeo import gdal, ogr
from qgis.core import QgsDistanceArea, QgsGeometry, QgsProcessingException, QgsVectorLayer

from nichecast.geodata.earth.distance import chord_km, earth_centred
from support.geodesy import geodesic_km
from support.landscape import box, read_raster, smooth_field, write_csv, write_raster
from support.openfiles import open_file_limit
from support.qgis_tools import Log, columns_in, memory_layer, point_layer

A, E = 6378.137, 0.0818191908426215
TEMPORARY = "TEMPORARY_OUTPUT"
EQUAL = {"origin": (4_000_000, 3_000_000), "cell": 1000.0, "epsg": 3035}
DATE_LINE = {"origin": (179, 61), "cell": 0.05, "epsg": 4326}
GRIDS = {
    "degrees": ((10, 70), 0.5, 4326),
    "date line": ((170, -10), 0.5, 4326),
    "Mercator": ((1e6, 9e6), 50_000, 3395),
    "Mercator, date line": ((2.5e6, -1e6), 50_000, 3832),
    "equal-area": ((4e6, 3e6), 20_000, 3035),
}


def quadrangle_km2(width, south, north):
    sine = np.sin(np.radians([south, north]))
    zones = sine / (1 - (E * sine) ** 2) + np.log((1 + E * sine) / (1 - E * sine)) / (2 * E)
    return A**2 * (1 - E**2) / 2 * np.radians(width) * (zones[1] - zones[0])


def mercator_latitude(y):
    t, latitude = np.exp(-y / 1000 / A), 0.0
    for _ in range(10):
        sine = E * np.sin(latitude)
        latitude = np.pi / 2 - 2 * np.arctan(t * ((1 - sine) / (1 + sine)) ** (E / 2))
    return np.degrees(latitude)


def rectangle(grid, left, top, right, bottom):
    """Return the outline and the km² of a rectangle that is given in cells."""
    (x, y), cell, epsg = GRIDS[grid]
    west, south, east, north = x + left * cell, y - bottom * cell, x + right * cell, y - top * cell
    if epsg == 4326:
        area = quadrangle_km2(east - west, south, north)
    elif epsg == 3035:
        area = (east - west) * (north - south) / 1e6
    else:
        width = np.degrees((east - west) / 1000 / A)
        area = quadrangle_km2(width, mercator_latitude(south), mercator_latitude(north))
    return box(west, south, east, north), area


def bands(path):
    return gdal.Open(str(path)).ReadAsArray()


def tagged(path, **tags):
    dataset = gdal.Open(str(path), gdal.GA_Update)
    dataset.SetMetadata({f"NICHECAST_{key}": str(text) for key, text in tags.items()})
    dataset.FlushCache()
    return path


def suitability(seed, shape=(30, 40)):
    return 1 / (1 + np.exp(-smooth_field(seed, shape, 3)))


def date_line_cells():
    rows, columns = np.indices((30, 40))
    return 179 + 0.05 * (columns + 0.5), 61 - 0.05 * (rows + 0.5)


def change(run, present, futures, **more):
    found = run("rangechange", INPUT=present, FUTURE=futures, TABLE=TEMPORARY, **more)
    return found, columns_in(found["TABLE"])


def by_zone(run, maps, zones, **more):
    table = columns_in(
        run("zonalhabitat", INPUT=maps, ZONES=zones, TABLE=TEMPORARY, **more)["TABLE"]
    )
    found = {}
    for zone, label, area in zip(table["zone"], table["label"], table["area_km2"]):
        found.setdefault(zone, {})[label] = area
    return found


@pytest.mark.parametrize("grid", GRIDS)
def test_areas_match_the_closed_form(run, tmp_path, grid):
    now, later = np.zeros((2, 40, 40), np.float32)
    now[5:25, 10:30], later[15:38, 10:30] = 1, 1
    paths = [
        write_raster(tmp_path / f"{n}.tif", v, *GRIDS[grid]) for n, v in enumerate((now, later))
    ]
    found, _ = change(run, paths[0], paths[1:], VALUE=0.5, OUTPUT=tmp_path / "change.tif")
    for name, top, bottom in (("LOSS", 5, 15), ("STABLE", 15, 25), ("GAIN", 25, 38)):
        assert found[f"{name}_KM2"] == pytest.approx(rectangle(grid, 10, top, 30, bottom)[1], 1e-3)

    zone, whole = rectangle(grid, 12.3, 7.6, 27.9, 44.2)
    zones = memory_layer("Polygon", GRIDS[grid][2], [zone])
    areas = by_zone(run, [found["OUTPUT"]], zones)["row 1"]
    spans = {"loss": (7.6, 15), "stable": (15, 25), "gain": (25, 38), "not modelled": (40, 44.2)}
    for label, (top, bottom) in spans.items():
        assert areas[label] == pytest.approx(rectangle(grid, 12.3, top, 27.9, bottom)[1], 1e-3)
    assert sum(areas.values()) == pytest.approx(whole, 1e-3)


def test_change_matches_brute_force(run, tmp_path):
    now, later = suitability(0), np.array([suitability(seed) for seed in (1, 2, 3)])
    mess = np.array([smooth_field(seed, (30, 40)) for seed in (4, 5, 6)])
    later[0, :4] = np.nan
    names = ["a_ssp585_2050", "b_ssp585_2050", "a_ssp126_2050"]
    log = Log()
    found, table = change(
        run,
        write_raster(tmp_path / "now.tif", now, **DATE_LINE),
        [write_raster(tmp_path / f"{n}.tif", v, **DATE_LINE) for n, v in zip(names, later)],
        NOVELTY=[write_raster(tmp_path / "mess.tif", mess, **DATE_LINE)],
        VALUE=0.7,
        DISPERSAL_KM=12,
        OUTPUT=tmp_path / "change.tif",
        AGREEMENT=tmp_path / "agreement.tif",
        log=log,
    )
    lon, lat = date_line_cells()
    areas = np.array([[quadrangle_km2(0.05, y - 0.025, y + 0.025)] for y in lat[:, 0]]) + 0 * lon
    was, will, known = now >= 0.7, later >= 0.7, ~np.isnan(later)
    new, near = will.any(axis=0) & ~was, np.zeros(was.shape, bool)
    near[new] = geodesic_km(lon[new], lat[new], lon[was], lat[was]).min(axis=1) <= 12
    classes = np.select([~known, was & ~will, was & will, will & near, will], [255, 1, 2, 3, 4])
    assert set(classes.ravel()) == {0, 1, 2, 3, 4, 255}
    assert (bands(found["OUTPUT"]) == classes).all()

    def km2(cells):
        return (cells * areas).sum(axis=(1, 2))

    expected = {
        "loss_km2": km2(classes == 1),
        "no_dispersal_km2": km2(classes == 2),
        "limited_dispersal_km2": km2(will & (was | near)),
        "full_dispersal_km2": km2(will),
        "not_modelled_km2": km2(was & ~known),
        "full_dispersal_change": km2(will) / km2(was & known) - 1,
        "extrapolated_share": km2(known & (mess < 0)) / km2(known),
        "habitat_extrapolated_share": km2(will & (mess < 0)) / km2(will),
    }
    for column, values in expected.items():
        assert table[column][:3] == pytest.approx(values, 1e-6), column
    assert table["scenario"] == [*names, "mean of ssp585 2050"]
    assert table["loss_km2"][3] == pytest.approx(expected["loss_km2"][:2].mean())
    assert "neither loss nor stable" in log.text
    agreement = read_raster(found["AGREEMENT"])[0]
    np.testing.assert_array_equal(agreement, np.where(known[0], will[:2].mean(axis=0), np.nan))


@pytest.mark.parametrize(("now", "later", "code"), [(0, 1, 4), (1, 0, 1), (0, 0, 0)])
def test_dispersal_without_habitat_or_gain(run, tmp_path, now, later, code):
    paths = [
        write_raster(tmp_path / f"{n}.tif", np.full((5, 5), v, "f4"))
        for n, v in enumerate((now, later))
    ]
    found, table = change(run, paths[0], paths[1:], VALUE=0.5, DISPERSAL_KM=9, OUTPUT=TEMPORARY)
    assert (bands(found["OUTPUT"]) == code).all()
    assert table["extrapolated_share"] == [None]


def test_change_of_a_fitted_model(run, land, tmp_path):
    samples = run("samples", **land.inputs, OUTPUT=TEMPORARY)["OUTPUT"]
    model = run("fitmaxent", SAMPLES=samples, MODEL=tmp_path / "model.json")["MODEL"]
    now = run(
        "predict", MODEL=model, PREDICTORS=list(land.paths.values()), OUTPUT=tmp_path / "now.tif"
    )["OUTPUT"]
    habitat = run("threshold", INPUT=now, MODEL=model, OUTPUT=tmp_path / "habitat.tif")
    for more in ({}, {"MODEL": model}):
        found, _ = change(run, now, [now], OUTPUT=TEMPORARY, **more)
        assert found["STABLE_KM2"] == pytest.approx(habitat["AREA_KM2"])
        assert found["LOSS_KM2"] == found["GAIN_KM2"] == 0
    with pytest.raises(QgsProcessingException, match="not classed at one threshold"):
        change(run, habitat["OUTPUT"], [now], OUTPUT=TEMPORARY)
    with pytest.raises(QgsProcessingException, match="is no novelty map"):
        change(run, now, [now], NOVELTY=[now], OUTPUT=TEMPORARY)


def test_zones_count_unmodelled_and_extrapolated_land(run, tmp_path):
    classes, mess = np.ones((10, 10), np.uint8), np.ones((10, 10), np.float32)
    classes[:2], classes[8:], mess[:, :3] = 255, 0, -5
    x, y = EQUAL["origin"]
    shapes = [box(x, y - 10_000, x + 12_000, y), box(x - 9000, y, x - 4000, y + 1000)]
    found = by_zone(
        run,
        [write_raster(tmp_path / "habitat.tif", classes, nodata=255, **EQUAL)],
        memory_layer("Polygon", 3035, shapes, district=["over", "off"]),
        NOVELTY=[write_raster(tmp_path / "mess.tif", mess, **EQUAL)],
        ZONE_FIELD="district",
    )
    over = {"0": 14, "0, extrapolated": 6, "1": 42, "1, extrapolated": 18, "not modelled": 40}
    assert found["over"] == pytest.approx(over, 1e-4)
    assert found["off"] == pytest.approx({"not modelled": 5}, 1e-4)


def test_zones_that_are_scattered_overlapping_or_holed(run, tmp_path):
    classes = np.ones((1100, 1100), np.uint8)
    classes[:, 500:] = 0
    x, y = EQUAL["origin"]

    def at(west, north, side):
        return box(x + west, y - north - side, x + west + side, y - north)

    holed = ogr.CreateGeometryFromWkt(f"POINT ({x + 490_300} {y - 500_700})")
    holed = holed.Buffer(400_000).Difference(holed.Buffer(30_000))
    shapes = [at(100, 100, 300), at(1_090_100, 1_090_100, 200)]
    shapes += [at(-2000, 0, 4000), at(-1000, 0, 4000), holed.ExportToWkt()]
    found = by_zone(
        run,
        [write_raster(tmp_path / "habitat.tif", classes, **EQUAL)],
        memory_layer("Polygon", 3035, shapes, zone=["ponds", "ponds", "park", "park", "ring"]),
        ZONE_FIELD="zone",
    )
    assert found["ponds"] == pytest.approx({"0": 0.04, "1": 0.09, "not modelled": 0}, 1e-4)
    assert found["park"] == pytest.approx({"0": 0, "1": 12, "not modelled": 8}, 1e-4)
    west = holed.Intersection(ogr.CreateGeometryFromWkt(box(x, 0, x + 500_000, y))).GetArea() / 1e6
    ring = {"0": holed.GetArea() / 1e6 - west, "1": west, "not modelled": 0}
    assert found["ring"] == pytest.approx(ring, 1e-4)


@pytest.mark.parametrize("grid", ["date line", "Mercator, date line", "globe"])
def test_zones_in_degrees_across_the_date_line(run, tmp_path, grid):
    shape, place = (
        ((180, 360), ((-180, 90), 1, 4326)) if grid == "globe" else ((40, 40), GRIDS[grid])
    )
    shapes = [box(178.2, -18, 180, -14.5), box(-180, -18, -177, -14.5), box(178.2, -18, 183, -14.5)]
    shapes += [box(-40, -20, -20, -12), box(-180, -90, 180, 90)]
    found = by_zone(
        run,
        [write_raster(tmp_path / "habitat.tif", np.ones(shape, np.uint8), *place)],
        memory_layer("Polygon", 4326, shapes, zone=["split", "split", "whole", "far", "world"]),
        ZONE_FIELD="zone",
    )
    expected = {"1": quadrangle_km2(4.8, -18, -14.5), "not modelled": 0}
    assert found["split"] == pytest.approx(expected, 1e-4)
    assert found["whole"] == pytest.approx(expected, 1e-4)
    far = found["far"]["1" if grid == "globe" else "not modelled"]
    assert far == pytest.approx(quadrangle_km2(20, -20, -12), 1e-4)
    world = 510_065_622
    mapped = world if grid == "globe" else rectangle(grid, 0, 0, 40, 40)[1]
    assert found["world"]["1"] == pytest.approx(mapped, 1e-3)
    assert sum(found["world"].values()) == pytest.approx(world, 1e-6)


def test_a_zone_across_the_edge_of_a_world_map(run, tmp_path):
    half = np.pi * A * 1000
    classes = np.ones((200, 400), np.uint8)
    path = write_raster(tmp_path / "world.tif", classes, (-half, half / 2), half / 200, 3857)
    found = by_zone(run, [path], memory_layer("Polygon", 4326, [box(170, -20, 195, 30)]))
    expected = {"1": quadrangle_km2(25, -20, 30), "not modelled": 0}
    assert found["row 1"] == pytest.approx(expected, 1e-3)


def test_a_zone_round_the_pole(run, tmp_path):
    path = write_raster(tmp_path / "pole.tif", np.ones((20, 20), np.uint8), (-1e5, 1e5), 1e4, 6931)
    found = by_zone(run, [path], memory_layer("Polygon", 6931, [box(-2e5, -2e5, 2e5, 2e5)]))
    assert found["row 1"] == pytest.approx({"1": 40_000, "not modelled": 120_000}, 1e-3)


@pytest.mark.parametrize(
    "codes", [(111, 255, 523, 999), (-5, 0, 70_000, 2_000_000_001)], ids=["CORINE", "wide"]
)
def test_class_codes_may_be_any_whole_numbers(run, tmp_path, codes):
    classes = np.random.default_rng(0).choice(codes, (30, 40)).astype(np.int32)
    classes[:2] = -1
    path = write_raster(tmp_path / "cover.tif", classes, nodata=-1, **EQUAL)
    zones = memory_layer("Polygon", 3035, [box(4e6, 2.98e6, 4.03e6, 3e6)], name="zones")
    (found,) = by_zone(run, [path], zones).values()
    expected = {str(code): (classes[:20, :30] == code).sum() for code in codes}
    assert found == pytest.approx({**expected, "not modelled": 60}, 1e-4)
    assert list(found) == [*expected, "not modelled"]


def test_a_map_has_up_to_2000_classes_in_all_zones_together(run, tmp_path):
    path = write_raster(tmp_path / "a.tif", np.arange(1, 2501, dtype="i2").reshape(50, 50), **EQUAL)
    outlines = [box(4e6, 2.96e6, 4.05e6, 3e6), box(4e6, 2.95e6, 4.05e6, 2.96e6)]
    (found,) = by_zone(run, [path], memory_layer("Polygon", 3035, outlines[:1])).values()
    assert len(found) == 2000 + 1
    with pytest.raises(QgsProcessingException, match="more than 2,000 different values"):
        by_zone(run, [path], memory_layer("Polygon", 3035, outlines))


def test_a_suitability_map_has_no_classes(run, tmp_path):
    zones = memory_layer("Polygon", 4326, [box(179, 60, 180, 61)])
    with pytest.raises(QgsProcessingException, match="not a map of classes"):
        by_zone(run, [write_raster(tmp_path / "map.tif", suitability(0), **DATE_LINE)], zones)


@pytest.mark.parametrize("method", ["sum", "count", "rarity"])
def test_richness_matches_brute_force(run, tmp_path, method):
    layers, limits, paths = np.full((3, 30, 60), np.nan), np.array([0.4, 0.6, 0.75]), []
    for number, (column, west) in enumerate([(0, 179), (10, 179.5), (20, -180), (0, 179)]):
        values = suitability(number)
        values[:3, :25] = np.nan
        path = write_raster(tmp_path / f"{number}.tif", values, (west, 61), 0.05, 4326)
        if number < 3:
            layers[number, :, column : column + 40] = values
            verdict = ("usable", "caution", "too few to test")[number]
            paths.append(tagged(path, DEFAULT_THRESHOLD=limits[number], VERDICT=verdict))
        else:
            paths.append(tagged(path, VERDICT="unusable", MODEL="Bufo bufo"))
    log = Log()
    found = run("richness", log, INPUT=paths, METHOD=method, OUTPUT=tmp_path / "richness.tif")
    areas = np.array([[quadrangle_km2(0.05, y - 0.05, y)] for y in 61 - 0.05 * np.arange(30)])
    habitat, modelled = layers >= limits[:, None, None], (~np.isnan(layers)).sum(axis=0)
    shares = habitat * areas / (habitat * areas).sum(axis=(1, 2), keepdims=True)
    expected = np.nansum({"sum": layers, "count": habitat, "rarity": shares}[method], axis=0)
    richness = read_raster(found["OUTPUT"])[0]
    np.testing.assert_allclose(richness, np.where(modelled, expected, np.nan), 1e-5)
    assert (bands(found["OUTPUT"])[1] == modelled)[modelled > 0].all()
    assert (found["STACKED"], found["LEFT_OUT"]) == (3, 1)
    assert "Bufo bufo" in log.text
    assert "too few records to test" in log.text


@pytest.mark.parametrize("method", ["sum", "count", "rarity"])
def test_richness_stacks_more_maps_than_can_be_open(run, tmp_path, method):
    generator = np.random.default_rng(0)
    expected, modelled = np.zeros((2, 600, 600))
    corners = [(0, 0), (592, 592), *generator.integers(0, 593, (848, 2)).tolist()]
    paths = []
    for number, (row, column) in enumerate(corners):
        values = generator.uniform(size=(8, 8)).astype(np.float32)
        origin = (4e6 + 1000 * column, 3e6 - 1000 * row)
        paths.append(write_raster(tmp_path / f"{number}.tif", values, origin, epsg=3035))
        habitat = values >= 0.5
        added = {"sum": values, "count": habitat, "rarity": habitat / habitat.sum()}[method]
        expected[row : row + 8, column : column + 8] += added
        modelled[row : row + 8, column : column + 8] += 1
    with open_file_limit(256):
        found = run("richness", INPUT=paths, METHOD=method, VALUE=0.5, OUTPUT=tmp_path / "r.tif")
    expected = np.where(modelled > 0, [expected, modelled], -9999)
    np.testing.assert_allclose(bands(found["OUTPUT"]), expected, 1e-5)


def test_range_change_takes_more_futures_than_can_be_open(run, tmp_path):
    layers = np.random.default_rng(0).uniform(size=(301, 6, 6)).astype(np.float32)
    paths = [write_raster(tmp_path / f"m{n}.tif", v, **EQUAL) for n, v in enumerate(layers)]
    with open_file_limit(256):
        _, table = change(run, paths[0], paths[1:], VALUE=0.5, OUTPUT=tmp_path / "change.tif")
    gain = ((layers[1:] >= 0.5) & (layers[0] < 0.5)).sum(axis=(1, 2))
    np.testing.assert_allclose(table["gain_km2"][:300], gain, 1e-4)


def test_richness_refuses_what_it_cannot_stack(run, tmp_path):
    percent = write_raster(tmp_path / "percent.tif", 100 * suitability(0))
    with pytest.raises(QgsProcessingException, match="does not run from 0 to 1"):
        run("richness", INPUT=[percent], OUTPUT=TEMPORARY)
    with pytest.raises(QgsProcessingException, match="does not know its threshold"):
        run("richness", INPUT=[percent], METHOD="count", OUTPUT=TEMPORARY)
    found = run("richness", INPUT=[percent], METHOD="count", VALUE=50, OUTPUT=TEMPORARY)
    assert (bands(found["OUTPUT"])[0] == (suitability(0) >= 0.5)).all()


def test_a_habitat_map_on_other_cells_keeps_its_area(run, tmp_path):
    habitat = np.zeros((10, 10), np.uint8)
    habitat[2:5, 2:5] = habitat[7, 7] = 1
    paths = [
        write_raster(tmp_path / "fine.tif", np.zeros((40, 40), np.uint8), cell=250),
        write_raster(tmp_path / "coarse.tif", habitat),
    ]
    paths = [tagged(path, RULE="value", THRESHOLD=0.5) for path in paths]
    found = run("richness", INPUT=paths, METHOD="count", OUTPUT=TEMPORARY)
    assert bands(found["OUTPUT"])[0].sum() == 160
    assert change(run, paths[0], paths[1:], OUTPUT=TEMPORARY)[0]["GAIN_KM2"] == pytest.approx(
        10, 2e-3
    )


def test_a_finer_habitat_map_takes_its_commonest_class(run, tmp_path):
    habitat = np.ones((40, 40), np.uint8)
    habitat[2::4], habitat[20:] = 0, 0
    paths = [
        write_raster(tmp_path / "coarse.tif", np.zeros((10, 10), np.uint8)),
        write_raster(tmp_path / "fine.tif", habitat, cell=250),
    ]
    paths = [tagged(path, RULE="value", THRESHOLD=0.5) for path in paths]
    found = run("richness", INPUT=paths, METHOD="count", OUTPUT=TEMPORARY)
    assert bands(found["OUTPUT"])[0].sum() == 50
    found, _ = change(run, paths[0], paths[1:], OUTPUT=TEMPORARY)
    assert found["GAIN_KM2"] == pytest.approx(50, 2e-3)


@pytest.mark.parametrize("west", [10, 178])
def test_eoo_is_the_area_of_the_geodesic_hull(run, tmp_path, west):
    lon, lat = (
        west + np.array([0.1, 4.2, 3.3, 0.4, 2.2, 2.2001]),
        [40.1, 40.6, 44.2, 43.3, 42.1, 42.1],
    )
    records = write_csv(tmp_path / "records.csv", {"lon": (lon + 180) % 360 - 180, "lat": lat})
    found = run("rangesize", OCCURRENCES=records, TABLE=TEMPORARY, OUTPUT=tmp_path / "hull.gpkg")
    # The hull, with each side as 100 steps along a great circle.
    x, y = np.radians([[*lon[:4] - west, lon[0] - west], [*lat[:4], lat[0]]])
    corners = np.column_stack([np.cos(y) * np.cos(x), np.cos(y) * np.sin(x), np.sin(y)])
    ring = np.vstack([np.linspace(a, b, 100) for a, b in zip(corners, corners[1:])]).T
    x, y = np.degrees([np.arctan2(ring[1], ring[0]), np.arctan2(ring[2], np.hypot(*ring[:2]))])
    ruler = QgsDistanceArea()
    ruler.setEllipsoid("EPSG:7030")
    outline = ", ".join(f"{a} {b}" for a, b in zip(x, y))
    area = ruler.measureArea(QgsGeometry.fromWkt(f"POLYGON (({outline}))")) / 1e6
    assert found["EOO_KM2"] == pytest.approx(area, 1e-4)
    assert found["AOO_KM2"] == 20
    assert QgsVectorLayer(found["OUTPUT"]).extent().width() == pytest.approx(4.1, 1e-3)


def test_each_species_gets_its_range_size(run):
    rows = [("octant", 0.0, 90), ("octant", 10, 0), ("octant", 100, 0), ("one", 5.5, 5.5)]
    rows += [("line", 20.3, y) for y in (1.1, 1.2, 1.3)]
    rows += [("world", x, 1) for x in (0, 120, -120)]
    names, lon, lat = zip(*rows, ("one", 7, 7))
    records = point_layer(lon, lat, 4326, species=names, presence=[1] * len(rows) + [0])
    found = run("rangesize", OCCURRENCES=records, TABLE=TEMPORARY)
    table = columns_in(found["TABLE"])
    assert table["species"] == ["line", "octant", "one", "world"]
    assert table["eoo_km2"][:3] == pytest.approx([12, 510_065_622 / 8, 4], 1e-3)
    assert table["aoo_km2"][:3] == [12, 12, 4]
    assert table["aoo_under_limit"][:3] == ["EN", "EN", "CR"]
    assert table["eoo_km2"][3] is None
    assert "hemisphere" in table["note"][3]
    assert found["EOO_KM2"] is None


def test_a_polygon_occupies_every_cell_that_it_touches(run):
    # The grid starts at 0°, 0°, and the box reaches 5.6 km from there.
    records = memory_layer("Polygon", 4326, [box(-0.05, -0.05, 0.05, 0.05)])
    assert run("rangesize", OCCURRENCES=records, TABLE=TEMPORARY)["AOO_KM2"] == 36 * 4


def test_survey_sites_match_a_greedy_search(run, tmp_path):
    values, (lon, lat) = suitability(0), date_line_cells()
    known = [179.4, -179.7, 179.98], [60.2, 60.6, 59.8]
    log = Log()
    found = run(
        "surveysites",
        log,
        INPUT=write_raster(tmp_path / "map.tif", values, **DATE_LINE),
        OCCURRENCES=point_layer(*known, 4326),
        COUNT=100,
        SPACING_KM=21,
        DISTANCE_KM=30,
        OUTPUT=TEMPORARY,
    )
    order = np.argsort(-values.ravel(), kind="stable")
    left = np.column_stack([lon.ravel(), lat.ravel(), values.ravel()])[order]
    left, expected = left[geodesic_km(*left.T[:2], *known).min(axis=1) >= 30], []
    while len(left):
        expected.append(left[0])
        left = left[geodesic_km(*left[:1].T[:2], *left.T[:2])[0] >= 21]
    sites = columns_in(found["OUTPUT"])
    np.testing.assert_allclose(np.transpose([sites[n] for n in ("x", "y", "value")]), expected)
    assert np.abs(sites["lon"]).max() <= 180
    assert f"Only {len(expected)} sites" in log.text


def test_survey_sites_are_spaced_on_a_large_map_with_one_peak(run, tmp_path):
    rows, columns = np.indices((600, 600))
    values = -np.hypot(rows - 300, columns - 300).astype("f4")
    path = write_raster(tmp_path / "map.tif", values, **EQUAL)
    sites = columns_in(
        run("surveysites", INPUT=path, COUNT=6, SPACING_KM=100, OUTPUT=TEMPORARY)["OUTPUT"]
    )
    apart = geodesic_km(sites["lon"], sites["lat"], sites["lon"], sites["lat"])
    assert apart[np.triu_indices(6, 1)].min() >= 100
    assert sites["value"] == pytest.approx([0] + [-100] * 5, abs=2)


def test_survey_sites_among_ties_on_a_map_of_many_blocks(run, tmp_path):
    values = np.random.default_rng(0).integers(0, 3, (700, 700)).astype("f4")
    values[:400] = np.minimum(values[:400], 1)
    path = write_raster(tmp_path / "map.tif", values, (10, 1), 0.002, 4326)
    sites = columns_in(run("surveysites", INPUT=path, SPACING_KM=45, OUTPUT=TEMPORARY)["OUTPUT"])
    order = np.argsort(-values.ravel(), kind="stable")
    lon, lat = 10 + (order % 700 + 0.5) * 0.002, 1 - (order // 700 + 0.5) * 0.002
    left, expected = np.column_stack([lon, lat, earth_centred(lon, lat)]), []
    while len(left):
        expected.append(left[0, :2])
        left = left[np.linalg.norm(left[:, 2:] - left[0, 2:], axis=1) >= chord_km(45)]
    np.testing.assert_allclose(np.transpose([sites["x"], sites["y"]]), expected, atol=1e-9)
    assert set(sites["value"]) >= {1, 2}


def test_survey_sites_stay_in_the_mask_and_out_of_a_known_polygon(run, tmp_path):
    given = {
        "INPUT": write_raster(tmp_path / "map.tif", suitability(0), (10, 61), 0.05, 4326),
        "OCCURRENCES": memory_layer("Polygon", 4326, [box(9, 59, 11, 62)]),
        "OUTPUT": TEMPORARY,
    }
    found = run("surveysites", MASK=memory_layer("Polygon", 4326, [box(10, 60, 12, 61)]), **given)
    sites = columns_in(found["OUTPUT"])
    assert found["SITES"] == 20
    assert min(sites["lon"]) > 11.09
    assert min(sites["lat"]) > 60
    inside = memory_layer("Polygon", 4326, [box(10, 60, 10.5, 61)])
    assert run("surveysites", MASK=inside, **given)["SITES"] == 0
