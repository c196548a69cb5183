"""Bad input gets one clear message, and leaves no output."""

import sys

import numpy as np
import pytest
from qgis.core import QgsApplication, QgsProcessingException

from support.landscape import write_csv, write_raster
from support.qgis_tools import Log


@pytest.fixture
def out(tmp_path):
    folder = tmp_path / "out"
    folder.mkdir()
    (folder / "map.tif").write_text("earlier")
    yield folder
    assert {file.name: file.read_text() for file in folder.iterdir()} == {"map.tif": "earlier"}


@pytest.fixture
def main(run, land, out):
    files = {
        "OUTPUT": "map.tif",
        "MODEL": "m.json",
        "REPORT": "r.html",
        "CURVES": "c.png",
        "SAMPLES": "s.gpkg",
    }
    defaults = {**land.inputs, **{key: out / name for key, name in files.items()}}
    return lambda log=None, **changes: run("modelspecies", log, **{**defaults, **changes})


def refused(message):
    return pytest.raises(QgsProcessingException, match=f"^(?!Traceback).*{message}")


def test_no_record_on_the_rasters(main, tmp_path):
    with refused("No record of “far”"):
        main(OCCURRENCES=write_csv(tmp_path / "far.csv", {"x": [1, 2, 3], "y": [1, 2, 3]}))


def test_no_rows(main, tmp_path):
    with refused("“none” has no features"):
        main(OCCURRENCES=write_csv(tmp_path / "none.csv", {"x": [], "y": []}))


def test_forty_records_in_two_cells(main, land, tmp_path):
    few = {"x": np.tile(land.x[:2], 20) + np.arange(40), "y": np.tile(land.y[:2], 20)}
    with refused("Too few records.*at least 3, and 2 can be used"):
        main(OCCURRENCES=write_csv(tmp_path / "few.csv", few))


def test_rasters_that_share_no_cell(main, land, tmp_path):
    far = write_raster(tmp_path / "far.tif", land.layers["rain"], (0, 0))
    with refused("share no cell: “far”"):
        main(PREDICTORS=[land.paths["heat"], far])


def test_a_raster_that_does_not_exist(main, tmp_path):
    with refused("cannot open the raster “typo”"):
        main(PREDICTORS=[tmp_path / "typo.tif"])


def test_an_output_over_an_input(main, land):
    with refused("overwrite an input"):
        main(OUTPUT=land.paths["heat"])


def test_a_model_whose_predictors_are_missing(run, land, out):
    fit = run("modelspecies", **land.inputs, OUTPUT="TEMPORARY_OUTPUT", MODEL="TEMPORARY_OUTPUT")
    with refused("needs the predictors “rain”, “cover”"):
        run("predict", MODEL=fit["MODEL"], PREDICTORS=[land.paths["heat"]], OUTPUT=out / "map.tif")
    with refused("lacks predictors that the model needs: “heat”"):
        run("predictpoints", MODEL=fit["MODEL"], INPUT=land.csv, OUTPUT=out / "p.gpkg")


def test_sites_in_other_units(run, land, out, tmp_path):
    fit = run("modelspecies", **land.inputs, OUTPUT="TEMPORARY_OUTPUT", MODEL="TEMPORARY_OUTPUT")
    sites = {name: values.ravel()[::50] for name, values in land.layers.items()}
    table = write_csv(tmp_path / "s.csv", {**sites, "heat": sites["heat"] + 273.15})
    with refused("other units than the predictor “heat”"):
        run("predictpoints", MODEL=fit["MODEL"], INPUT=table, OUTPUT=out / "p.gpkg")


def test_files_that_the_user_did_not_name_are_safe(run, main, tmp_path):
    (tmp_path / "elevation.tif").write_text("mine")
    with refused("already holds “elevation.tif”"):
        run("exampledata", OUTPUT=tmp_path)
    (tmp_path / "toad.qml").write_text("<qgis><renderer-v2/></qgis>")
    with refused("would replace that of a vector layer"):
        main(OUTPUT=tmp_path / "toad.tif")


def test_a_damaged_model(run, land, out, tmp_path):
    (tmp_path / "m.json").write_text('{"format": 1, "ty')
    with refused("is damaged"):
        run(
            "predict",
            MODEL=tmp_path / "m.json",
            PREDICTORS=[land.paths["heat"]],
            OUTPUT=out / "map.tif",
        )


def test_records_given_as_samples(run, land, out):
    with refused("“toad” is not a samples table"):
        run("fitmaxent", SAMPLES=land.csv, MODEL=out / "m.json")


@pytest.mark.parametrize("percent", [20, 60, 96])
def test_cancel(main, percent):
    log = Log()
    log.progressChanged.connect(lambda reached: reached >= percent and log.cancel())
    with refused("Cancelled"):
        main(log)


@pytest.mark.parametrize("library", ["scipy", "matplotlib"])
def test_a_missing_library_is_explained(main, monkeypatch, library):
    monkeypatch.setitem(sys.modules, library, None)
    runnable, message = (
        QgsApplication.processingRegistry().algorithmById("nichecast:modelspecies").canExecute()
    )
    assert not runnable
    assert "install" in message
    with refused(f"needs the Python library {library}"):
        main()
