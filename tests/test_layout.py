"""The rules that hold for the whole source tree."""

import ast
import doctest
import importlib
import subprocess
import sys

import pytest
from session import ROOT

LAYERS = ["plugin", "algorithms", "api", "workflows", "reports", "geodata", "core"]
LIBRARIES = {
    "core": {"numpy", "scipy"},
    "geodata": {"numpy", "scipy", "osgeo"},
    "reports": {"numpy", "scipy", "osgeo", "matplotlib", "jinja2"},
    "workflows": {"numpy", "scipy", "distributed"},
    "api": {"numpy", "osgeo"},
    "algorithms": {"numpy", "qgis"},
    "plugin": {"qgis", "processing"},
}
# Inside a layer, a part imports only from the rows above its own.
ORDER = {
    "core": [
        "messages defaults invariants arrays",
        "linalg longitudes threads",
        "data derive",
        "tables",
        "stats",
        "linear",
        "model",
        "scoring trees",
        "methods",
        "analysis",
        "simulation",
        "joint",
        "modelfile",
    ],
    "geodata": ["errors", "earth ascii_grids legends", "source", "vectors", "rasters", "files"],
    "reports": ["parts", "charts", "data models joint", "species"],
    "workflows": [
        "records",
        "predictors",
        "sampling derive",
        "mapping privacy",
        "fetch",
        "evaluation simulation fitting conservation",
        "package",
        "species",
        "batch",
    ],
    "api": [
        "arguments",
        "example tables",
        "records rasters",
        "samples",
        "model",
        "fitting mapping",
    ],
    "algorithms": [
        "libraries network styling run",
        "layers",
        "base",
        "parameters",
        "start derive prepare fit evaluate map conservation communities exchange",
        "catalogue",
    ],
    "plugin": ["translation workflows", "provider", "plugin"],
}
FILES = sorted(path.relative_to(ROOT) for layer in LAYERS for path in (ROOT / layer).rglob("*.py"))


def nodes(file):
    return ast.walk(ast.parse((ROOT / file).read_text("utf-8"), feature_version=(3, 9)))


@pytest.mark.skipif(sys.version_info < (3, 10), reason="it lists no standard modules")
def test_imports_point_down():
    faults = []
    for file in FILES:
        layer = file.parts[0]
        for node in nodes(file):
            if isinstance(node, ast.ImportFrom) and node.level:
                target = [*file.parts[: -node.level], *(node.module or "").split(".")][0]
                allowed, found = set(LAYERS[LAYERS.index(layer) :]), {target}
                if layer != "api":  # It stands beside the QGIS layers, which do not load it.
                    allowed.discard("api")
            elif isinstance(node, (ast.Import, ast.ImportFrom)):
                names = [node.module] if hasattr(node, "module") else [a.name for a in node.names]
                allowed = LIBRARIES[layer] | sys.stdlib_module_names
                found = {name.split(".")[0] for name in names}
            else:
                continue
            faults += [f"{file} imports {name}" for name in found - allowed]
    assert faults == []


def imported_modules(file):
    for node in nodes(file):
        if isinstance(node, ast.ImportFrom) and node.level:
            base = [*file.parts[: -node.level], *filter(None, (node.module or "").split("."))]
            yield from ([*base, alias.name] for alias in node.names)


@pytest.mark.parametrize("layer", ORDER)
def test_imports_point_up_the_rows_of_a_layer(layer):
    row_of = {part: row for row, parts in enumerate(ORDER[layer]) for part in parts.split()}
    own = [file for file in FILES if file.parts[0] == layer and file.parts[1] != "__init__.py"]
    assert {file.with_suffix("").parts[1] for file in own} == set(row_of)
    faults = []
    for file in own:
        part = file.with_suffix("").parts[1]
        others = {path[1] for path in imported_modules(file) if path[0] == layer} - {part}
        faults += [f"{file} imports {other}" for other in others if row_of[other] >= row_of[part]]
    assert faults == []


def test_the_package_works_under_any_folder_name():
    imports = (node for node in nodes("__init__.py") if isinstance(node, ast.ImportFrom))
    assert not [node.module for node in imports if (node.module or "").startswith("nichecast")]


def test_every_translated_string_is_a_literal():
    calls = [
        (file, node)
        for file in FILES
        for node in nodes(file)
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "tr"
    ]
    assert len(calls) > 100
    assert [file for file, call in calls if not isinstance(call.args[0], ast.Constant)] == []


@pytest.mark.parametrize(
    "file", [f for f in FILES if ">>>" in (ROOT / f).read_text("utf-8")], ids=str
)
def test_examples_in_docstrings(file):
    module = importlib.import_module(".".join(["nichecast", *file.with_suffix("").parts]))
    result = doctest.testmod(module)
    assert (result.failed, result.attempted > 0) == (0, True)


def test_the_main_job_runs_where_qgis_cannot_be_imported(tmp_path):
    script = f"""
import sys
sys.modules["qgis"] = None
sys.path.insert(0, {str(ROOT / "tools")!r})
from session import import_checkout
import_checkout()
from nichecast.geodata.source import raster_sources
from nichecast.workflows.simulation.example_data import write_example
from nichecast.workflows.records import Records
from nichecast.workflows.species import SpeciesOutputs, model_species
sources = [s for path in write_example(".").predictors for s in raster_sources(path)]
records = Records.from_points("frog", range(450_000, 470_000, 1000), [3_355_000] * 20)
print(model_species(records, sources, SpeciesOutputs("map.tif", report="r.html")).sampling.size)
"""
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True
    )
    assert done.stdout == "20\n", done.stderr
