"""Rasters as R, numpy and ArcGIS save them give the clean file's cells."""

import zipfile
from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from osgeo import gdal, ogr
from scipy.stats import circmean

from nichecast.core.messages import SILENT, InputError
from nichecast.geodata import ascii_grids
from nichecast.geodata.rasters.stack import Stack
from nichecast.geodata.source import raster_sources
from nichecast.workflows.package.checksums import checksums_of
from support.landscape import read_stack, smooth_field, sources_of, wkt, write_raster

FIELD = smooth_field(0).astype(float)
HOLE = np.zeros(FIELD.shape, bool)
HOLE[5:9, 10:30] = True


def read(path, **options):
    return read_stack(sources_of(path), **options)[0]


def notes_on(path):
    sources = sources_of(path)
    with Stack(sources, sources[0].grid).open() as reader:
        list(reader.map(lambda block: None))
        return " ".join(reader.notes())


def write_ascii(path, values, word, nodata="-9999", end="\n"):
    lines = ["ncols 80", "nrows 60", "xllcorner 0", "yllcorner 0", "cellsize 1000"]
    lines += [f"NODATA_value {nodata}"] if nodata else []
    lines += [" ".join(word if np.isnan(v) else f"{v:g}" for v in row) for row in values]
    path.write_bytes(end.join(lines).encode())
    return path


@pytest.mark.parametrize("word", ["NA", "nan", "NaN", "null", "-Inf", "-1.#IND", "#N/A", "*", "."])
@pytest.mark.parametrize("nodata", ["-9999", "NA", ""])
@pytest.mark.parametrize("place", [np.s_[0, 0], np.s_[:9], np.s_[30, 4:9], np.s_[-1, -1]])
def test_words_in_an_ascii_grid_are_missing(tmp_path, word, nodata, place):
    values = np.round(5 * FIELD)  # With real cells of 0.
    values[place] = np.nan
    assert_array_equal(read(write_ascii(tmp_path / "a.asc", values, word, nodata)), values)


def test_an_ascii_grid_keeps_its_crs_and_follows_edits(tmp_path, monkeypatch):
    monkeypatch.setattr(ascii_grids, "_CHUNK_BYTES", 301)
    values = np.where(HOLE, np.nan, np.round(40 * FIELD) / 4)
    path = write_ascii(tmp_path / "a.asc", values, "NA", end="\r\n")
    assert not sources_of(path)[0].grid.crs
    (tmp_path / "a.prj").write_text(wkt(32633))
    assert "33N" in sources_of(path)[0].grid.crs
    assert_array_equal(read(path), values)
    assert_array_equal(read(write_ascii(path, values + 100, "NA")), values + 100)
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.write(path, "a.asc")
    assert_array_equal(read(f"/vsizip/{tmp_path}/a.zip/a.asc"), values + 100)


def test_a_clean_ascii_grid_is_not_copied(tmp_path):
    path = str(write_ascii(tmp_path / "a.asc", np.where(HOLE, np.nan, FIELD * 1e-6), "-9999"))
    assert ascii_grids.readable_path(path) == path


def write_table(raster, **columns):
    dataset = ogr.GetDriverByName("ESRI Shapefile").CreateDataSource(f"{raster}.vat.dbf")
    table = dataset.CreateLayer("vat", geom_type=ogr.wkbNone)
    for name, cells in columns.items():
        kind = ogr.OFTString if isinstance(cells[0], str) else ogr.OFTInteger
        table.CreateField(ogr.FieldDefn(name, kind))
    for cells in zip(*columns.values()):
        row = ogr.Feature(table.GetLayerDefn())
        for name, cell in zip(columns, cells):
            row.SetField(name, cell)
        table.CreateFeature(row)


@pytest.mark.parametrize(
    ("columns", "is_legend"),
    [
        ({"Value": [1, 2], "Count": [9, 9], "Cover": ["wood", "fen"]}, True),
        ({"VALUE": [1, 2], "COUNT": [9, 9]}, False),
        ({"Value": ["1", "2"], "Count": ["9", "9"]}, False),
        ({"Value": [1, 2], "Red": [0, 255], "Class_name": ["", ""]}, False),
    ],
)
def test_the_table_that_arcgis_keeps_beside_a_raster(tmp_path, columns, is_legend):
    path = write_raster(tmp_path / "a.tif", (1 + (FIELD > 0)).astype("u1"))
    before = checksums_of(sources_of(path), SILENT)
    write_table(path, **columns)
    assert sources_of(path)[0].categorical == is_legend
    assert checksums_of(sources_of(path), SILENT) != before


@pytest.mark.parametrize(
    ("middle", "spread", "unsigned", "kind"),
    [
        (20, 60, "u2", "u2"),
        (20, 60, "u2", "f4"),
        (20, 60, "u2", "i4"),
        (-300, 40, "u2", "u2"),
        (500, 1500, "u2", "u2"),
        (20, 60, "u4", "u4"),
        (4, 8, "u1", "u1"),
    ],
)
def test_wrapped_negatives_get_their_sign_back(tmp_path, middle, spread, unsigned, kind):
    values = np.round(middle + spread * FIELD).astype(int)
    path = write_raster(tmp_path / "a.tif", values.astype(unsigned).astype(kind))
    assert_array_equal(read(path), values)
    assert_array_equal(read(path, block_cells=100), values)
    assert "without their sign" in notes_on(path)


@pytest.mark.parametrize("fill", [-9999, -32768])
@pytest.mark.parametrize("middle", [20, 900])
def test_wrapped_fills_are_missing(tmp_path, fill, middle):
    values = np.round(middle + 60 * FIELD).astype(int)
    path = write_raster(tmp_path / "a.tif", np.where(HOLE, fill, values).astype("u2"))
    assert_array_equal(read(path), np.where(HOLE, np.nan, values))


@pytest.mark.parametrize(
    "values",
    [
        np.interp(FIELD, (FIELD.min(), FIELD.max()), (0, 65534)).astype("u2"),
        np.interp(FIELD, (FIELD.min(), FIELD.max()), (0, 254)).astype("u1"),
        np.minimum(np.exp(3 + 3 * FIELD), 65000).astype("u2"),
        np.where(HOLE, 60000, 300 * np.abs(FIELD)).astype("u2"),
        np.where(HOLE, 253 + (FIELD > 0), 25 * np.abs(FIELD)).astype("u1"),
        np.where(FIELD < -1, 253 + HOLE, 6 * (FIELD + 1).clip(0)).astype("u1"),
        (55000 + 300 * FIELD).astype("u2"),
        (230 + 5 * FIELD).astype("u1"),
    ],
)
def test_large_values_that_are_real_stay(tmp_path, values):
    assert_array_equal(read(write_raster(tmp_path / "a.tif", values)), values)


def test_a_few_wrapped_cells_in_a_large_raster(tmp_path):
    values = np.tile(np.round(200 + 30 * FIELD).astype("i2"), (30, 20))
    values[901, 700:703] = -40, -2, -15
    path = write_raster(tmp_path / "a.tif", values.astype("u2"), options=["TILED=YES"])
    assert_array_equal(read(path), values)


def coarsened(path):
    (source,) = sources_of(path)
    grid = replace(source.grid, cell_width=2000, cell_height=2000, columns=40, rows=30)
    return read_stack([source], grid)[0]


@pytest.mark.parametrize(("name", "turn"), [("Aspect", 360), ("b7", 360), ("asp_rad", 2 * np.pi)])
def test_aspect_is_averaged_as_a_direction(tmp_path, name, turn):
    aspect = np.arctan2(*np.gradient(FIELD)) * turn / (2 * np.pi) % turn
    aspect[:2, :3] = -1
    aspect[10, 10] = np.nan
    parts = np.where(aspect < 0, np.nan, aspect).reshape(30, 2, 40, 2).transpose(0, 2, 1, 3)
    expected = [circmean(p[p >= 0], turn) if (p >= 0).any() else -1 for p in parts.reshape(-1, 4)]
    path = write_raster(tmp_path / f"{name}.tif", aspect)
    assert_allclose(coarsened(path).ravel(), expected, atol=1e-6)


def test_aspect_as_a_predictor_gets_a_note(tmp_path):
    aspect = np.degrees(np.arctan2(*np.gradient(FIELD))) % 360
    assert "northness" in notes_on(write_raster(tmp_path / "aspect.tif", aspect))
    assert not notes_on(write_raster(tmp_path / "aspect_cos.tif", np.cos(np.radians(aspect))))


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("frost_days", np.clip(180 + 120 * FIELD, 0, 360)),
        ("noise", np.random.default_rng(0).uniform(0, 360, FIELD.shape)),
        ("aspect_folded", np.clip(90 + 60 * FIELD, 0, 180)),
    ],
)
def test_other_layers_keep_their_plain_mean(tmp_path, name, values):
    path = write_raster(tmp_path / f"{name}.tif", values)
    assert_allclose(coarsened(path), values.reshape(30, 2, 40, 2).mean(axis=(1, 3)))


def test_a_virtual_raster_cannot_turn_missing_cells_into_zeros(tmp_path):
    header = "ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 1\nNODATA_value -9999\n"
    for name, cells in (("clean", "1 2\n3 -9999\n"), ("words", "1 2\n3 NA\n")):
        (tmp_path / f"{name}.asc").write_text(header + cells)
        gdal.BuildVRT(str(tmp_path / f"{name}.vrt"), [str(tmp_path / f"{name}.asc")]).FlushCache()

    assert [source.name for source in raster_sources(tmp_path / "clean.vrt")] == ["clean"]
    with pytest.raises(InputError, match=r"words\.asc"):
        raster_sources(tmp_path / "words.vrt")
