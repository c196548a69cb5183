import tracemalloc
from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from osgeo import gdal

from nichecast.core.messages import Cancelled, InputError, Progress
from nichecast.core.methods.maxent import MaxentSettings, fit_maxent
from nichecast.core.model.members import TermSum
from nichecast.core.modelfile import model_hash
from nichecast.geodata.rasters.stack import Stack
from nichecast.geodata.vectors.shapes import Shapes
from nichecast.workflows.mapping.model_inputs import MapSettings
from nichecast.workflows.mapping.suitability import predict_map, write_map
from nichecast.workflows.sampling.build import build_samples
from nichecast.workflows.sampling.settings import SamplingSettings
from support import naive
from support.landscape import box, read_raster, smooth_field, sources_of, wkb, write_raster


@pytest.fixture(scope="module")
def model(land):
    return fit_maxent(build_samples(land.records, land.sources).samples(), MaxentSettings("lqpht"))


@pytest.fixture
def mapped(model, tmp_path):
    def make(sources, **settings):
        summary = predict_map(model, sources, tmp_path / "map.tif", MapSettings(**settings))
        return read_raster(tmp_path / "map.tif")[0], summary

    return make


def test_the_map_is_the_model_at_every_cell(land, model, mapped, tmp_path):
    values, summary = mapped(land.sources[::-1])
    expected = np.where(land.valid, naive.cloglog(model, land.variables()).reshape(60, 80), np.nan)
    assert_allclose(values, expected, atol=1e-5)
    assert summary.area == pytest.approx(land.valid.sum() / 0.9996**2, rel=1e-4)
    info = gdal.Info(str(tmp_path / "map.tif"), format="json")
    assert (info["bands"][0]["type"], info["bands"][0]["block"]) == ("Float32", [256, 256])
    assert info["metadata"]["IMAGE_STRUCTURE"]["COMPRESSION"] == "DEFLATE"
    assert info["metadata"][""]["NICHECAST_SCALE"] == "cloglog"
    assert info["metadata"][""]["NICHECAST_MODEL_SHA256"] == model_hash(model)


@pytest.mark.parametrize("options", [[], ["TILED=YES", "BLOCKXSIZE=64", "BLOCKYSIZE=48"]])
def test_blocks_and_threads_change_no_cell(land, model, tmp_path, options):
    tiled = {name: np.tile(values, (10, 9)) for name, values in land.layers.items()}
    paths = [write_raster(tmp_path / f"{n}.tif", v, options=options) for n, v in tiled.items()]
    sources = sources_of(*paths, categorical=paths[2:])
    maps = []
    for cells, threads in ((None, 1), (7000, 4)):
        stack = Stack(sources, sources[0].grid, None, threads, cells)
        summary = write_map(model, stack, tmp_path / "map.tif")
        maps.append(read_raster(tmp_path / "map.tif")[0])
        assert_array_equal(summary.preview.values[0], maps[-1])
    assert_array_equal(*maps)
    assert_array_equal(maps[0], np.tile(maps[0][:60, :80], (10, 9)))


def test_memory_does_not_follow_the_size_of_the_raster(land, model, tmp_path):
    def peak(rows):
        paths = [
            write_raster(tmp_path / f"{n}.tif", np.tile(v, (rows, 20)))
            for n, v in land.layers.items()
        ]
        tracemalloc.start()
        write_map(
            model, Stack(s := sources_of(*paths), s[0].grid, None, 2, 50_000), tmp_path / "m.tif"
        )
        used = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return used

    assert peak(100) < peak(10) + 10e6  # The larger map alone would take 38 MB.


def test_a_mask_cuts_the_map(land, mapped):
    whole, _ = mapped(land.sources)
    triangle = wkb("POLYGON ((510000 5040000, 520000 5040000, 510000 5050200, 510000 5040000))")
    part, _ = mapped(land.sources, mask=Shapes("park", [triangle]))
    inside = np.tri(11, 10, -1, dtype=bool)
    assert_array_equal(part, np.where(inside, whole[9:20, 10:20], np.nan))
    with pytest.raises(InputError, match="“far” covers no cell"):
        mapped(land.sources, mask=Shapes("far", [wkb(box(0, 0, 1, 1))]))


def test_an_unseen_class_has_no_effect_and_its_area_is_reported(land, model, mapped, tmp_path):
    cover = land.layers["cover"].copy()
    cover[:10, :10] = 70_000
    values, summary = mapped(land.variant(tmp_path, "cover", cover))
    *numeric, classes = land.variables()
    unseen = naive.cloglog(model, [*numeric, replace(classes, labels=("a", "b", "c"))])
    assert_allclose(values[:10, :10], unseen.reshape(60, 80)[:10, :10], atol=1e-5)
    assert "never saw, on 100 km²" in summary.notes[0]
    with pytest.raises(InputError, match="No value of “cover” is a class"):
        mapped(land.variant(tmp_path, "cover", cover + 1))


def test_classes_of_a_predictor_with_no_term_do_not_matter(land, model, tmp_path):
    (member,) = model.members
    terms = tuple(pair for pair in member.function.terms if "cover" not in pair[0].predictors)
    plain = replace(model, members=(replace(member, function=TermSum(terms)),))
    expected = naive.cloglog(plain, land.variables()).reshape(60, 80)
    for cover in (land.layers["cover"] + 1, np.minimum(land.layers["cover"], 25)):
        summary = predict_map(plain, land.variant(tmp_path, "cover", cover), tmp_path / "map.tif")
        values = read_raster(tmp_path / "map.tif")[0]
        assert_allclose(values[land.valid], expected[land.valid], atol=1e-5)
        assert summary.notes == []


@pytest.mark.parametrize(
    "origin", [(500_000, 5_060_000), (300_000, 2_000_000)], ids=["here", "elsewhere"]
)
class TestUnits:
    def scenario(self, land, folder, origin, **changed):
        layers = {**land.layers, **changed}
        return sources_of(
            *(write_raster(folder / f"{n}.tif", v, origin) for n, v in layers.items())
        )

    @pytest.mark.parametrize(
        ("name", "factor", "shift"),
        [
            ("heat", 10, 0),
            ("heat", 0.1, 0),
            ("heat", 1, 273.15),
            ("heat", 10, 2731.5),
            ("heat", 1.8, 32),
            ("rain", 1 / 86400 / 365, 0),
        ],
    )
    def test_other_units_stop_the_run(self, land, mapped, tmp_path, origin, name, factor, shift):
        converted = (land.layers[name] + 2) * factor + shift
        sources = self.scenario(land, tmp_path, origin, **{name: converted})
        with pytest.raises(
            InputError, match=f"other units than the predictor “{name}”.*CHECK_UNITS"
        ):
            mapped(sources)
        assert not (tmp_path / "map.tif").exists()
        assert mapped(sources, check_units=False)[0].shape == (60, 80)

    def test_strong_warming_and_drying_run(self, land, mapped, tmp_path, origin):
        heat, rain = land.layers["heat"] + 6, land.layers["rain"] * 0.4
        _, summary = mapped(self.scenario(land, tmp_path, origin, heat=heat, rain=rain))
        assert "+6" in summary.pairs[0]


def test_other_units_are_caught_under_a_small_mask(land, mapped, tmp_path):
    sources = land.variant(tmp_path, "rain", land.layers["rain"] / 10)
    with pytest.raises(InputError, match="other units than the predictor “rain”"):
        mapped(sources, mask=Shapes("park", [wkb(box(510_000, 5_010_000, 516_000, 5_016_000))]))


def test_the_training_rasters_pass_whatever_the_shape_of_the_study_area(land, tmp_path):
    rows, columns = np.indices((60, 80))
    sources = land.variant(tmp_path, "rain", (np.abs(rows - 0.75 * columns) + 0.1).astype("f4"))
    sources[1] = replace(sources[1], name="to_river")
    river = (
        "POLYGON ((500000 5064000, 580000 5004000, 580000 4996000, 500000 5056000, 500000 5064000))"
    )
    samples = build_samples(
        land.records, sources, SamplingSettings(study_area=Shapes("river", [wkb(river)]))
    ).samples()
    assert predict_map(fit_maxent(samples), sources, tmp_path / "m.tif").area > 4000


def test_unnamed_bands_in_another_order_are_caught(land, tmp_path):
    bands = np.array([land.layers["heat"], land.layers["rain"] / 80])
    now, later, mixed = (
        sources_of(write_raster(tmp_path / name / "env.tif", values))
        for name, values in (("now", bands), ("later", bands + 2), ("mixed", bands[::-1]))
    )
    model = fit_maxent(build_samples(land.records, now).samples())
    predict_map(model, later, tmp_path / "m.tif")
    with pytest.raises(InputError, match="in another order"):
        predict_map(model, mixed, tmp_path / "m.tif")
    by_hand = MapSettings(pairing={"env_band1": "env_band2", "env_band2": "env_band1"})
    assert predict_map(model, mixed, tmp_path / "m.tif", by_hand).area > 4000


def test_landmarks_are_background_cells_and_never_a_target_groups(land, model):
    cells = np.array(model.landmarks.cells)
    assert_array_equal(model.landmarks.values["heat"], land.layers["heat"].ravel()[cells])
    assert not set(cells) & set(land.rows * 80 + land.columns)
    group = replace(land.records, x=land.x + 1000)
    assert (
        build_samples(land.records, land.sources, SamplingSettings(target_group=group))
        .samples()
        .landmarks
        is None
    )


def test_a_transfer_to_a_desert_runs(land, mapped, tmp_path):
    layers = {**land.layers, "heat": 33 + smooth_field(5), "rain": 120 + 25 * smooth_field(6)}
    paths = [
        write_raster(tmp_path / f"{n}.tif", v, (300_000, 2_000_000)) for n, v in layers.items()
    ]
    assert np.isfinite(mapped(sources_of(*paths))[0]).all()


def test_cancelling_leaves_the_earlier_map_and_nothing_else(land, model, tmp_path):
    (tmp_path / "map.tif").write_text("earlier")
    with pytest.raises(Cancelled):
        predict_map(
            model, land.sources, tmp_path / "map.tif", progress=Progress(is_cancelled=lambda: True)
        )
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {"map.tif": "earlier"}
