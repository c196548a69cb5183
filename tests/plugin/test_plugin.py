import subprocess
import sys
from configparser import ConfigParser
from itertools import combinations

import pytest
from qgis.core import QgsApplication, QgsProcessingModelAlgorithm, QgsRasterFileWriter
from qt6_names import qt_names
from reference import PAGE, reference_text
from session import ROOT

from nichecast.algorithms.base import group_icon_path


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


def test_each_algorithm_shows_the_icon_of_its_group(plugin):
    own = [a for a in algorithms() if not isinstance(a, QgsProcessingModelAlgorithm)]
    drawn = {}
    for algorithm in own:
        image = algorithm.icon().pixmap(16, 16).toImage()
        assert not image.isNull()
        assert image == drawn.setdefault(algorithm.groupId(), image)
        assert algorithm.svgIconPath() == group_icon_path(algorithm.groupId())
    assert len(drawn) == 9
    assert all(first != second for first, second in combinations(drawn.values(), 2))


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


def test_qgis_3_and_4_are_offered_the_same_raster_formats(plugin):
    provider = QgsApplication.processingRegistry().providerById("nichecast")
    formats, extensions = zip(*provider.supportedOutputRasterLayerFormatAndExtensions())
    assert list(extensions) == provider.supportedOutputRasterLayerExtensions()
    for name, extension in zip(formats, extensions):
        assert extension in QgsRasterFileWriter.extensionsForFormat(name)


def test_the_check_for_qt6_sees_every_way_to_name_a_class():
    source = """
from qgis.PyQt import QtGui
from qgis.PyQt.QtCore import Qt as Q
import qgis.PyQt.QtXml
Q.ISODate, QtGui.QIcon.Mode.Normal, qgis.PyQt.QtXml.QDomNode, Quite.other
"""
    names = {name for line, name in qt_names(source) if line == 5}
    assert names == {
        "QtCore.Qt.ISODate",
        "QtGui.QIcon",
        "QtGui.QIcon.Mode",
        "QtGui.QIcon.Mode.Normal",
        "QtXml.QDomNode",
    }
