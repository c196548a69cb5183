"""Every way of saying “no data” gives the clean file's cells."""

from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from osgeo import gdal
from scipy.ndimage import distance_transform_edt

from nichecast.core.messages import InputError
from support.landscape import read_stack, smooth_field, sources_of, write_raster

VALUES = np.round(800 + 150 * smooth_field(0))
HOLE = np.zeros(VALUES.shape, bool)
HOLE[5:9, 10:30] = True
CLEAN = np.where(HOLE, np.nan, VALUES)
FRAME = np.pad(np.zeros((54, 74), bool), 3, constant_values=True)


def read(path, **options):
    return read_stack(sources_of(path), **options)[0]


@pytest.mark.parametrize(
    ("kind", "fill", "declared"),
    [
        ("f4", -9999, -9999),
        ("f4", -9999, None),
        ("f4", -9999, -3.4e38),
        ("i2", -32768, None),
        ("i2", 32767, None),
        ("u2", 65535, -99999),
        ("i4", -2147483648, None),
        ("f4", -3.4e38, None),
        ("f4", -3.4028235e38, -3.4e38),
        ("f4", 3.4028235e38, None),
        ("f8", -1.7e308, None),
        ("f4", np.nan, -9999),
        ("f4", np.inf, None),
        ("f4", 1e20, None),
        ("f4", -9999.9, None),
        ("f4", -1e10, None),
        ("f4", -99.9, -99.9),
    ],
)
def test_declared_and_customary_fills(tmp_path, kind, fill, declared):
    values = np.where(HOLE, fill, VALUES.astype(float)).astype(kind)
    path = write_raster(tmp_path / "a.tif", values, nodata=declared)
    assert_array_equal(read(path), CLEAN)
    assert_array_equal(read(path, block_cells=100), CLEAN)


def test_two_fills_in_one_layer(tmp_path):
    values = np.where(HOLE, -9999, VALUES)
    values[5] = np.where(HOLE[5], -32768, VALUES[5])
    assert_array_equal(read(write_raster(tmp_path / "a.tif", values)), CLEAN)


def test_a_fill_below_a_layer_with_a_far_larger_range(tmp_path):
    distance = np.abs(smooth_field(1)) * 90_000
    path = write_raster(tmp_path / "a.tif", np.where(HOLE, -9999, distance))
    assert_array_equal(np.isnan(read(path)), HOLE)


@pytest.mark.parametrize(
    "values",
    [
        np.append(-9999, np.linspace(-10900, -10, 4799)),
        np.append(-9999, np.linspace(-9800, -10, 4799)),
        np.minimum(np.linspace(5000, 70000, 4800), 65535),
    ],
)
def test_real_values_that_look_like_fills_stay(tmp_path, values):
    values = values.reshape(60, 80).astype("f4")
    assert_array_equal(read(write_raster(tmp_path / "a.tif", values)), values)


@pytest.mark.parametrize("padding", [0, 255, -128, -9998])
def test_an_isolated_frame_is_asked_about_and_the_answer_is_used(tmp_path, padding):
    values = np.where(FRAME, padding, VALUES // 10).astype("i2")
    [source] = sources_of(write_raster(tmp_path / "clip.tif", values))
    with pytest.raises(InputError, match=f"“clip” is framed by the value {padding}"):
        read_stack([source])
    masked = read_stack([replace(source, nodata=((padding, padding),))])[0]
    assert_array_equal(np.isnan(masked), FRAME)


def test_a_frame_of_zeros_that_belongs_to_the_data_stays(tmp_path):
    values = np.where(FRAME, 0, np.maximum(smooth_field(0), 0) * 30).astype("u1")
    assert_array_equal(read(write_raster(tmp_path / "a.tif", values)), values)


def test_a_distance_to_the_coast_is_no_padding(tmp_path):
    values = distance_transform_edt(~FRAME).astype("f4") + ~FRAME * smooth_field(0) / 50
    assert_array_equal(read(write_raster(tmp_path / "a.tif", values)), values)


def test_a_mask_band(tmp_path):
    dataset = gdal.Open(str(write_raster(tmp_path / "a.tif", VALUES)), gdal.GA_Update)
    dataset.CreateMaskBand(gdal.GMF_PER_DATASET)
    dataset.GetRasterBand(1).GetMaskBand().WriteArray(np.where(HOLE, 0, 255).astype("u1"))
    del dataset
    assert_array_equal(read(tmp_path / "a.tif"), CLEAN)


def test_raw_values_are_masked_and_then_scaled_once(tmp_path):
    raw = np.where(HOLE, 65535, VALUES + 2000).astype("u2")
    raw[0, 0] = 2861
    [source] = sources_of(write_raster(tmp_path / "a.tif", raw, scale=(0.1, -273.15)))
    expected = np.where(HOLE, np.nan, raw * 0.1 - 273.15)
    assert_allclose(read_stack([source])[0], expected)
    # The user's no-data value is in the units that QGIS shows.
    masked = read_stack([replace(source, nodata=((12.95, 12.95),))])[0]
    assert_array_equal(np.isnan(masked), HOLE | (raw == 2861))


@pytest.mark.parametrize(
    ("code", "where", "is_missing"),
    [(255, FRAME, True), (-9999, HOLE, True), (255, HOLE, False), (999, FRAME, False)],
)
def test_fills_among_class_codes(tmp_path, code, where, is_missing):
    path = write_raster(tmp_path / "c.tif", np.where(where, code, VALUES // 100).astype("i2"))
    assert_array_equal(
        np.isnan(read_stack(sources_of(path, categorical=[path]))[0]), where & is_missing
    )


def test_smeared_class_codes_stop_the_run(tmp_path):
    path = write_raster(tmp_path / "cover.tif", np.full((4, 4), 2.37, "f4"))
    with pytest.raises(InputError, match=r"“cover” has values such as 2\.37.*nearest neighbour"):
        read_stack(sources_of(path, categorical=[path]))


def test_a_file_cut_short_is_named(tmp_path):
    path = write_raster(tmp_path / "cut.tif", smooth_field(0, (300, 300)))
    whole = gdal.Translate(str(tmp_path / "whole.tif"), str(path), options="-co COMPRESS=DEFLATE")
    del whole
    path.write_bytes((tmp_path / "whole.tif").read_bytes()[:100_000])
    with pytest.raises(InputError, match="“cut” cannot be read"):
        read(path)
