"""Scripts that users copy, each run in a new Python that cannot import QGIS."""

import re
import subprocess
import sys

import pytest
from session import ROOT

import nichecast

# The example in docs/scripting.md of release 0.3.0. Never edit it.
RELEASED = """
from nichecast.core.modelfile import load_model
from nichecast.geodata.source import raster_sources
from nichecast.workflows.mapping import predict_map
from nichecast.workflows.records import Records
from nichecast.workflows.species import SpeciesOutputs, model_species

cover = raster_sources("example/landcover.tif", categorical=True)
sources = raster_sources("example/temperature.tif") + cover
longitudes = [-27.52, -27.48, -27.44, -27.40, -27.36, -27.32, -27.28, -27.24]
latitudes = [30.30, 30.42, 30.20, 30.46, 30.18, 30.44, 30.24, 30.34]
records = Records.from_points("frog", longitudes, latitudes, "EPSG:4326")
run = model_species(records, sources, SpeciesOutputs("frog.tif", model="frog.json"))
print(run.validation.auc)

predict_map(load_model("frog.json"), sources, "island.tif")
"""
PAGE = (ROOT / "docs/scripting.md").read_text("utf-8").partition("## Python without QGIS")[2]
EXAMPLES = re.findall(r"(?s)```python\n(.*?)```", PAGE)
START = f"""
import sys
sys.modules["qgis"] = None
sys.path.insert(0, {str(ROOT / "tools")!r})
from session import import_checkout
import_checkout()
"""


def output_of(script, folder):
    command = [sys.executable, "-c", START + script]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_example_of_release_0_3_runs_unchanged(tmp_path):
    nichecast.example_data(tmp_path / "example")
    output_of(RELEASED, tmp_path)
    assert {"frog.tif", "frog.json", "island.tif"} <= {file.name for file in tmp_path.iterdir()}


@pytest.mark.parametrize("number", range(max(len(EXAMPLES), 2)))
def test_the_examples_of_the_manual_run(number, tmp_path):
    assert output_of(EXAMPLES[number], tmp_path)


def test_names_show_before_anything_is_loaded(tmp_path):
    script = """
import nichecast, pydoc
print("fit" in dir(nichecast), hasattr(nichecast, "fitt"), "numpy" in sys.modules)
print("cross_validate(model" in pydoc.render_doc(nichecast, renderer=pydoc.plaintext))
print("pandas" in sys.modules)
"""
    assert output_of(script, tmp_path).split() == ["True", "False", "False", "True", "False"]


def test_the_example_of_the_package_runs(tmp_path):
    script = "import doctest, nichecast; print(*doctest.testmod(nichecast))"
    assert output_of(script, tmp_path) == "0 5\n"
