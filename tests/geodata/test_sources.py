import numpy as np
import pytest
from numpy.testing import assert_allclose
from osgeo import gdal
from scipy.io import netcdf_file

from nichecast.core.messages import InputError
from nichecast.geodata.source import distinct, raster_sources
from support.landscape import read_stack, smooth_field, sources_of, write_raster

VALUES = smooth_field(0, (18, 36), 1)


def names(*paths):
    return [source.name for source in distinct(sources_of(*paths))]


def write_netcdf(path, variables=("tas",), steps=0):
    """Packed integers, rows from the south, longitudes from 0 to 360, and no CRS."""
    with netcdf_file(path, "w") as file:
        axes = {"lat": np.arange(-85, 90, 10), "lon": np.arange(5, 360, 10)}
        axes = {"time": np.arange(steps), **axes} if steps else axes
        units = {"lat": "degrees_north", "lon": "degrees_east", "time": "days since 2000-01-01"}
        for name, values in axes.items():
            file.createDimension(name, len(values))
            axis = file.createVariable(name, "d", (name,))
            axis[:], axis.units = values, units[name]
        for name in variables:
            variable = file.createVariable(name, "h", tuple(axes))
            variable[:] = np.round(np.roll(VALUES, 18, 1)[::-1] * 1000)
            variable.scale_factor, variable.add_offset = np.float64(0.001), np.float64(280)
    return path


def test_a_name_is_the_description_then_the_layer_name_then_the_stem(tmp_path):
    described = write_raster(tmp_path / "a.tif", VALUES, names=["température"])
    generic = write_raster(tmp_path / "wc2.1_10m_bio_1.tif", VALUES, names=["Band 1"])
    assert raster_sources(described, "layer")[0].name == "température"
    assert raster_sources(generic, "2020 forest")[0].name == "2020 forest"
    assert names(generic, write_raster(tmp_path / "s.tif", np.array([VALUES] * 2))) == [
        "wc2.1_10m_bio_1",
        "s_band1",
        "s_band2",
    ]


def test_layers_with_one_name_get_distinct_labels(tmp_path):
    twins = [write_raster(tmp_path / folder / "bio1.tif", VALUES) for folder in ("may", "june")]
    assert names(*twins, twins[0]) == ["bio1 (may)", "bio1 (june)"]
    assert names(twins[0], tmp_path / "june" / ".." / "may" / "bio1.tif") == ["bio1"]
    deep = [write_raster(tmp_path / month / "mean" / "t.tif", VALUES) for month in ("may", "june")]
    assert names(*deep[::-1]) == ["t (june/mean)", "t (may/mean)"]
    described = [
        write_raster(tmp_path / f"{n}.tif", VALUES, names=["mean"]) for n in ("heat", "rain")
    ]
    assert names(*described) == ["heat", "rain"]


def test_only_a_declaration_makes_integers_classes(tmp_path):
    path = write_raster(tmp_path / "a.tif", np.ones((3, 3), "u1"))
    assert not raster_sources(path)[0].categorical
    dataset = gdal.Open(str(path), gdal.GA_Update)
    dataset.GetRasterBand(1).SetCategoryNames(["water", "forest"])
    del dataset
    assert raster_sources(path)[0].categorical


def test_a_netcdf_variable_equals_its_geotiff_copy(tmp_path):
    container = write_netcdf(tmp_path / "c.nc", ("tas", "pr"))
    copy = write_raster(tmp_path / "copy.tif", VALUES + 280, (-180, 90), 10, 4326)
    sources = sources_of(copy, f'NETCDF:"{container}":tas')
    assert sources[1].name == "tas"
    assert_allclose(*read_stack(sources), atol=6e-4)


def test_a_container_lists_its_variables_and_time_steps_are_not_taken_unasked(tmp_path):
    with pytest.raises(InputError, match="“tas”, “pr”"):
        raster_sources(write_netcdf(tmp_path / "c.nc", ("tas", "pr")))
    with pytest.raises(InputError, match="365 steps of time"):
        raster_sources(write_netcdf(tmp_path / "t.nc", steps=365))


def test_a_file_that_is_no_raster_is_refused_by_name(tmp_path):
    (tmp_path / "notes.tif").write_text("hello")
    with pytest.raises(InputError, match="cannot open the raster “notes”"):
        raster_sources(tmp_path / "notes.tif")


def test_a_geotiff_made_from_a_netcdf_may_have_many_bands(tmp_path):
    gdal.Translate(str(tmp_path / "copy.tif"), str(write_netcdf(tmp_path / "t.nc", steps=25)))
    layers = read_stack(raster_sources(tmp_path / "copy.tif"))
    assert_allclose(layers, [np.roll(VALUES, 18, 1) + 280] * 25, atol=6e-4)
