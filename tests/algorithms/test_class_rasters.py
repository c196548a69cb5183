import numpy as np
import pytest
from osgeo import gdal
from scipy.ndimage import gaussian_filter

import nichecast
from nichecast.core.messages import InputError
from nichecast.core.tables.class_codes import Kind
from nichecast.geodata.rasters.band import Band
from nichecast.geodata.source import raster_sources
from nichecast.workflows.predictors.classes import kind_of_raster, recognise_classes
from support.qgis_tools import run_algorithm

RECORDS = {"lon": np.linspace(0.1, 1.9, 30), "lat": np.linspace(0.1, 1.9, 30) * 7 % 1.9 + 0.05}


def field(seed):
    values = gaussian_filter(np.random.default_rng(seed).normal(size=(200, 200)), 6)
    return values / values.std()


def cover(codes):
    patches = np.argmax([field(n) + 0.4 * (n % 2) for n in range(len(codes))], axis=0)
    return np.array(codes)[patches]


def written(path, values):
    dataset = gdal.GetDriverByName("GTiff").Create(str(path), *values.shape, 1, gdal.GDT_Int16)
    dataset.SetGeoTransform((0, 0.01, 0, 2, 0, -0.01))
    dataset.SetProjection("EPSG:4326")
    dataset.GetRasterBand(1).WriteArray(np.rint(values))
    dataset.FlushCache()
    return path


def measurements():
    rng = np.random.default_rng(9)
    percent = np.clip(50 + 90 * field(1) + rng.normal(0, 25, (200, 200)), 0, 100)
    aspect = np.degrees(np.arctan2(*np.gradient(field(2)))) % 360
    return {
        "degrees": 12 + 3 * field(0),
        "percent": percent,
        "tens of percent": percent.round(-1),
        "counts": rng.poisson(2 * np.exp(field(3) / 2)),
        "elevation": 900 + 300 * field(4),
        "aspect": aspect,
        "aspect in steps": aspect // 20 * 20,
        "percent of coarser cells": np.kron(percent[::5, ::5], np.ones((5, 5))),
        "score": np.clip(2 + field(5), 1, 3),
    }


@pytest.mark.parametrize("kind", measurements())
def test_whole_measurements_stay_numbers_whatever_their_name(tmp_path, kind):
    sources = raster_sources(written(tmp_path / "a.tif", measurements()[kind]))
    assert recognise_classes(sources) == (sources, [])


@pytest.mark.parametrize("codes", [range(1, 9), (10, 30, 40, 50, 80, 95), (111, 112, 211, 311)])
def test_classes_are_recognised_and_named(tmp_path, codes):
    path = written(tmp_path / "a.tif", cover(codes))
    with pytest.warns(UserWarning, match="“a” looks like a raster of classes"):
        samples = nichecast.make_samples(RECORDS, path, background_size=300)
    assert set(nichecast.fit(samples).classes) == {"a"}


def test_a_doubtful_raster_stops_the_run_and_takes_either_answer(tmp_path):
    path = written(tmp_path / "a.tif", cover((0, 25, 50, 75, 100)))
    with pytest.raises(InputError, match="not clear whether the values of “a”"):
        nichecast.make_samples(RECORDS, path)
    for answer, classes in (("categorical", {"a"}), ("continuous", set())):
        samples = nichecast.make_samples(RECORDS, path, background_size=300, **{answer: "a"})
        model = nichecast.fit(samples)
        assert set(model.classes) == classes
        nichecast.predict_map(model, path, tmp_path / f"{answer}.tif")


def zoned(codes):
    """Classes that are close in the legend lie close together."""
    ranks = field(40).argsort(axis=None).argsort().reshape(200, 200) / 200**2 * len(codes)
    strengths = [field(n) - abs(ranks - n - 0.5) / 2 for n in range(len(codes))]
    return np.array(codes)[np.argmax(strengths, axis=0)]


def three_classes_with_a_rare_last():
    return 1 + np.argmax([field(0), field(1), field(2) - 1.8], axis=0)


@pytest.mark.parametrize(
    "values",
    [
        zoned([100 * a + 10 * b + c for a in (1, 2, 3) for b in (1, 2, 3) for c in (1, 2, 3)]),
        three_classes_with_a_rare_last(),
        np.kron(cover(range(1, 9))[::5, ::5], np.ones((5, 5))),
    ],
    ids=["zoned", "three", "coarser cells"],
)
def test_classes_that_look_ordered_are_never_taken_for_numbers(tmp_path, values):
    (source,) = raster_sources(written(tmp_path / "a.tif", values))
    assert kind_of_raster(source) is not Kind.NUMBERS


def test_the_algorithms_recognise_classes_unless_told_otherwise(plugin, tmp_path):
    path = written(tmp_path / "a.tif", cover(range(1, 9)))
    for name, is_classes in (("PREDICTORS", True), ("CONTINUOUS", False)):
        given = {"PREDICTORS": [path], name: [path], "OUTPUT": tmp_path / f"{name}.tif"}
        (band,) = raster_sources(run_algorithm("alignpredictors", **given)["OUTPUT"])
        assert band.categorical == is_classes


def test_little_of_a_large_raster_is_read(tmp_path, monkeypatch):
    sources = raster_sources(written(tmp_path / "a.tif", np.tile(cover(range(1, 9)), (10, 10))))
    cells = []
    read = Band.read

    def counted(band, window):
        cells.append(window.rows * window.columns)
        return read(band, window)

    monkeypatch.setattr(Band, "read", counted)
    assert recognise_classes(sources)[0][0].categorical
    assert sum(cells) < 250_000
