import numpy as np
from osgeo import gdal
from qgis.core import QgsRasterLayer

from nichecast.core.modelfile import load_model
from support.landscape import Landscape, smooth_field, write_raster
from support.qgis_tools import Log


def bands(path):
    dataset = gdal.Open(str(path))
    each = map(dataset.GetRasterBand, range(1, dataset.RasterCount + 1))
    return {band.GetDescription(): band.GetUnitType() for band in each}


def test_terrain_and_bioclim_are_predictors_under_their_band_names(run, tmp_path):
    land = Landscape(tmp_path)
    heights = (300 * smooth_field(0, (120, 160))).clip(0).astype("i2")  # With a flat sea.
    dem = write_raster(tmp_path / "dem.tif", heights, cell=500)
    season = np.cos(np.arange(12) * np.pi / 6)[:, None, None]
    tmin = (20 * smooth_field(1) - (80 + 9 * smooth_field(2)) * season).astype("i2")
    rain = (40 + 9 * smooth_field(3) + 40 * season).clip(0).astype("i2")
    tmax = (tmin + 90 + 9 * smooth_field(4)).astype("i2")
    # The months are in the layers' names, and not in their files'.
    monthly = [
        QgsRasterLayer(str(write_raster(tmp_path / f"{letter}.tif", rain[month])), f"p {month + 1}")
        for letter, month in zip("abcdefghijkl", reversed(range(12)))
    ]
    outputs = [tmp_path / "terrain.tif", tmp_path / "bio.tif"]
    log = Log()

    run("terrain", INPUT=dem, GRID=tmp_path / "a.tif", OUTPUT=outputs[0])
    run(
        "bioclim",
        log,
        TMIN=[write_raster(tmp_path / "tmin.tif", tmin)],
        TMAX=[write_raster(tmp_path / "tmax.tif", tmax)],
        PRECIPITATION=monthly,
        OUTPUT=outputs[1],
    )
    model = tmp_path / "model.json"
    job = {"PREDICTORS": outputs, "METHOD": "maxent", "MODEL": model}
    run("modelspecies", OCCURRENCES=land.csv, OUTPUT=tmp_path / "map.tif", **job)

    terrain, bio = map(bands, outputs)
    assert list(terrain) == ["slope", "northness", "eastness", "ruggedness", "position"]
    assert list(bio) == [f"bio{number}" for number in range(1, 20)]
    assert [terrain["slope"], bio["bio11"], bio["bio12"], bio["bio15"]] == [
        "degrees",
        "°C",
        "mm",
        "%",
    ]
    assert "TMIN is read in tenths of °C" in log.text
    assert "from “p 1” (January) to “p 12” (December)" in log.text
    predictors = load_model(model).predictors
    assert [predictor.name for predictor in predictors] == [*terrain, *bio]
    assert not any(predictor.is_categorical for predictor in predictors)
    assert QgsRasterLayer(str(outputs[1])).renderer().type() == "singlebandpseudocolor"
