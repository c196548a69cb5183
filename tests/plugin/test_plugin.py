import json
import os
import shutil
import subprocess
import sys
import zipfile
from configparser import ConfigParser

import pytest
from build_zip import build_zip
from qgis.core import QgsApplication
from reference import PAGE, reference_text
from session import ROOT

from nichecast.core.messages import tr
from nichecast.plugin.translation import Translation
from support.landscape import read_raster


def algorithms():
    return QgsApplication.processingRegistry().providerById("nichecast").algorithms()


def test_every_algorithm_and_parameter_has_help(plugin):
    assert len(algorithms()) >= 8
    for algorithm in algorithms():
        assert algorithm.shortHelpString()
        assert algorithm.group()[0].isdigit()
        inputs = [p for p in algorithm.parameterDefinitions() if ":" not in p.name()]
        assert [p.name() for p in inputs if not p.help()] == []


def test_the_reference_page_is_current(plugin):
    provider = QgsApplication.processingRegistry().providerById("nichecast")
    assert PAGE.read_text("utf-8") == reference_text(provider), "run `make docs`"


def test_the_plugin_loads_without_scipy_or_matplotlib():
    script = """
import sys
sys.modules["scipy"] = sys.modules["matplotlib"] = None
from reference import PAGE, reference_text
from session import leave, start_qgis
provider = start_qgis()[0].processingRegistry().providerById("nichecast")
print(len(provider.algorithms()) > 7, provider.warningMessage())
leave()
"""
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT / "tools", capture_output=True, text=True
    )
    assert done.stdout.startswith("True Nichecast needs the Python library scipy, matplotlib"), (
        done.stderr
    )


def test_the_zip_installs_and_runs_the_main_job_in_qgis_process(land, tmp_path):
    with zipfile.ZipFile(build_zip(tmp_path)) as archive:
        assert {name.split("/")[0] for name in archive.namelist()} == {"nichecast"}
        archive.extractall(tmp_path / "plugins")
    environment = {
        **os.environ,
        "QGIS_CUSTOM_CONFIG_PATH": str(tmp_path),
        "QGIS_PLUGINPATH": str(tmp_path / "plugins"),
    }
    command = (
        shutil.which("qgis_process.bin" if sys.base_prefix == "/usr" else "qgis_process")
        or "qgis_process"
    )

    def qgis_process(*arguments):
        done = subprocess.run(
            [command, *arguments], env=environment, cwd=tmp_path, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    qgis_process("plugins", "enable", "nichecast")
    printed = qgis_process(
        *("run", "nichecast:modelspecies", "--json", "--", f"OCCURRENCES={land.csv}"),
        *(f"PREDICTORS={land.paths[name]}" for name in ("heat", "rain")),
        *(f"CATEGORICAL={land.paths['cover']}", "OUTPUT=map.tif", "REPORT=report.html", "SEED=3"),
    )
    results = json.loads(printed)["results"]
    assert (results["PRESENCES"], results["TEST_AUC"] > 0.7) == (120, True)
    assert read_raster(tmp_path / "map.tif")[0].shape == (60, 80)
    assert "Test AUC" in (tmp_path / "report.html").read_text()


def test_the_packages_and_version_agree_everywhere():
    tomllib = pytest.importorskip("tomllib")
    project, metadata = tomllib.loads((ROOT / "pyproject.toml").read_text()), ConfigParser()
    metadata.read(ROOT / "metadata.txt")
    found = {
        ".".join(("nichecast", *path.relative_to(ROOT).parent.parts))
        for path in ROOT.glob("[!.tb]*/**/__init__.py")
    }
    assert set(project["tool"]["setuptools"]["packages"]) == found | {"nichecast"}
    assert project["project"]["version"] == metadata["general"]["version"]


@pytest.mark.skipif(not shutil.which("lrelease"), reason="Qt's lrelease is not installed")
def test_a_translation_reaches_the_lower_layers(qgis_app, tmp_path):
    (tmp_path / "nichecast_es.ts").write_text(
        '<TS version="2.1" language="es"><context><name>@default</name><message>'
        "<source>no value in “{name}”</source><translation>sin valor en «{name}»</translation>"
        "</message></context></TS>"
    )
    subprocess.run(["lrelease", tmp_path / "nichecast_es.ts"], check=True, capture_output=True)
    translation = Translation("es_MX", tmp_path)
    try:
        assert (tr("no value in “{name}”"), tr("fossil")) == ("sin valor en «{name}»", "fossil")
    finally:
        translation.remove()
