"""A library that is installed, but fails to load."""

import sys

import pytest
from qgis.core import QgsProcessingException

from nichecast.algorithms.libraries import load_failure_message
from support.qgis_tools import point_layer

FAULTS = {
    "no system library": "raise ImportError('Library not loaded', name='_ckdtree')",
    "no DLL": "raise OSError(126, 'The specified module could not be found')",
    "another numpy": "raise ValueError('numpy.dtype size changed')",
    "a part is missing": "import a_part_that_is_missing",
    "not a program": "from . import _ckdtree",
}


@pytest.fixture
def break_library(tmp_path, monkeypatch):
    """Put a package in a library's place. Its top loads, and the named part runs `fault`."""

    def replace(library, part, fault):
        folder = tmp_path / "site" / library / part
        folder.mkdir(parents=True)
        (folder.parent / "__init__.py").touch()
        (folder / "__init__.py").write_text(fault)
        (folder / "_ckdtree.so").write_text("Built for another processor.")
        monkeypatch.syspath_prepend(tmp_path / "site")
        real.update({name: sys.modules.pop(name) for name in modules_of(library)})
        replaced.append(library)

    def modules_of(library):
        return [name for name in sys.modules if name.partition(".")[0] == library]

    real, replaced = {}, []
    yield replace
    for library in replaced:
        for name in modules_of(library):
            del sys.modules[name]
    sys.modules.update(real)


def thin(run, folder):
    points = point_layer([0, 10, 5000], [0, 10, 5000], 32633)
    run("thin", OCCURRENCES=points, DISTANCE=1, OUTPUT=folder / "thinned.gpkg")


@pytest.mark.parametrize("fault", FAULTS)
def test_a_broken_scipy_gets_the_plain_message(run, break_library, tmp_path, fault):
    break_library("scipy", "spatial", FAULTS[fault])
    with pytest.raises(QgsProcessingException) as caught:
        thin(run, tmp_path)
    assert str(caught.value).startswith("Nichecast needs the Python library scipy, which")
    assert "The error was: " in str(caught.value)
    assert "Traceback" not in str(caught.value)


def test_a_batch_stops_before_it_fails_every_species(run, land, break_library, tmp_path):
    break_library("scipy", "linalg", FAULTS["another numpy"])
    with pytest.raises(QgsProcessingException, match="needs the Python library scipy"):
        run("batch", **land.inputs, OUTPUT=tmp_path / "batch")


@pytest.mark.parametrize("library", ["scipy", "matplotlib", "jinja2"])
@pytest.mark.parametrize(("system", "advice"), [("darwin", "Update QGIS"), ("win32", "with pip")])
def test_the_advice_suits_the_system(break_library, monkeypatch, library, system, advice):
    break_library(library, "part", FAULTS["no system library"])
    with pytest.raises(ImportError) as caught:
        __import__(f"{library}.part")
    with monkeypatch.context() as patch:
        patch.setattr(sys, "prefix", "not conda")
        patch.setattr(sys, "platform", system)
        message = load_failure_message(caught.value)
    assert f"library {library}," in message
    assert advice in message


def test_an_error_in_a_library_that_loaded_is_not_blamed_on_the_install():
    from scipy.linalg import cholesky

    with pytest.raises(ValueError, match="infs or NaNs") as caught:
        cholesky([[float("nan")]])
    assert load_failure_message(caught.value) == ""
