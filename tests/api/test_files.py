"""Records and rasters from files, without QGIS."""

import numpy as np
import pytest

import nichecast
from nichecast import InputError


@pytest.fixture(scope="module")
def example(tmp_path_factory):
    return nichecast.example_data(tmp_path_factory.mktemp("example"))


def test_records_are_counted_by_species_and_reason(tmp_path):
    path = tmp_path / "survey.csv"
    rows = ["Species;Lon;Lat;presence", "toad;8,5;47;1", "toad;8,6;47;0", "toad;;;1", "né;9;46;1"]
    path.write_text("\n".join(rows), "utf-8-sig")
    assert nichecast.read_records(path).species == ("né", "toad")
    toads = nichecast.read_records(path, species="toad")
    assert (len(toads), toads.x.tolist(), toads.y.tolist()) == (1, [8.5], [47])
    assert toads.dropped == {"another species, or none named": 1, "absence": 1, "no coordinates": 1}
    with pytest.raises(InputError, match="no record of “frog”"):
        nichecast.read_records(path, species="frog")


def test_categorical_takes_names_or_paths(example):
    heat, rain = example.predictors[:2]
    for rasters in (
        nichecast.read_rasters([heat, rain], categorical="Rainfall"),
        nichecast.read_rasters([heat, rain], categorical=["rainfall.tif"]),
        nichecast.read_rasters(iter([heat, rain]), categorical=[rain]),
        nichecast.read_rasters(str(heat), categorical=str(rain)),
    ):
        assert (rasters.names, rasters.categorical) == (("temperature", "rainfall"), ("rainfall",))


def test_records_may_be_a_path_or_columns_and_samples_a_table(example):
    records = nichecast.read_records(example.records)
    options = {"rasters": example.predictors, "background_size": 300}
    samples = nichecast.make_samples(records, **options)
    places = {"x": records.x, "y": records.y.tolist()}
    for same in (example.records, places):
        made = nichecast.make_samples(same, species=records.species[0], **options)
        np.testing.assert_equal(made.columns, samples.columns)
    models = [nichecast.fit(table, method="maxent") for table in (samples, samples.columns)]
    np.testing.assert_array_equal(models[0].predict(samples), models[1].predict(samples.columns))
    assert all(len(repr(value)) < 160 for value in (records, samples))


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"records": "nowhere.csv"}, "nowhere.csv"),
        ({"records": [1, 2]}, "“records” must be"),
        ({"records": {"east": [1], "north": [2]}}, "coordinates of “records” were not found"),
        ({"records": {"x": [1, 2], "y": [2]}}, "lengths differ"),
        ({"rasters": []}, "No predictor raster"),
        ({"rasters": "nowhere.tif"}, "nowhere"),
        ({"rasters": {"heat": [1]}}, "“rasters” must be a path"),
        ({"categorical": "soil"}, "No predictor is named “soil”"),
        ({"crs": "EPSG:1"}, "does not know the CRS"),
        ({"background_size": -1}, "“background_size” must be"),
        ({"background": 5}, "no argument “background”"),
        ({"study_area": {"a": [1]}}, "has no polygon"),
    ],
)
def test_bad_input_is_named(example, arguments, words):
    with pytest.raises(InputError, match=words):
        nichecast.make_samples(
            **{"records": example.records, "rasters": example.predictors, **arguments}
        )


def test_a_missing_layer_is_named_and_an_input_is_never_overwritten(example):
    with pytest.raises(InputError, match="one of “records”"):
        nichecast.read_records(f"{example.records}|layername=newts")
    samples = nichecast.make_samples(example.records, example.predictors[0], background_size=300)
    model = nichecast.fit(samples, method="maxent")
    with pytest.raises(InputError, match="overwrite an input"):
        nichecast.predict_map(model, example.predictors, example.predictors[0])


def test_geodataframes_give_records_and_polygons(example):
    geopandas = pytest.importorskip("geopandas")
    records = nichecast.read_records(example.records)
    points = geopandas.GeoSeries.from_xy(records.x, records.y, crs=records.crs)
    frame = geopandas.GeoDataFrame(geometry=points).to_crs(4326)
    area = geopandas.GeoDataFrame(geometry=points.buffer(2000))
    samples = nichecast.make_samples(frame, example.predictors, study_area=area, background_size=99)
    expected = nichecast.make_samples(records, example.predictors, background_size=99)
    np.testing.assert_equal(*(s.columns["slope"][s.presence] for s in (samples, expected)))
