"""Each way to install, from a copy of the checkout and with no network."""

import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from configparser import ConfigParser
from pathlib import Path, PurePosixPath

import pytest
from gbif_service import SPECIES, GbifService, occurrences
from session import ROOT

from support.landscape import read_raster

REPOSITORY, EMAIL = "https://forge.example/team/nichecast", "team@forge.example"
MARK = "0.0.installed"
LAYERS = {"plugin", "algorithms", "api", "workflows", "reports", "geodata", "core"}
MAIN_JOB = """
import csv, sys
import nichecast
from nichecast.geodata.source import raster_sources
from nichecast.workflows.records import Records
from nichecast.workflows.species import SpeciesOutputs, model_species

table, heat, rain, cover = sys.argv[1:]
x, y = zip(*(map(float, row) for row in list(csv.reader(open(table)))[1:]))
sources = raster_sources(heat) + raster_sources(rain) + raster_sources(cover, categorical=True)
outputs = SpeciesOutputs("map.tif", report="report.html")
model_species(Records.from_points("toad", x, y), sources, outputs)
print(nichecast.__file__)
"""


def call(*command, cwd, check=True, **variables):
    """Run a command that has no way to the checkout. A conda QGIS needs the rest of PYTHONPATH."""
    given = os.environ.get("PYTHONPATH", "").split(os.pathsep)
    paths = [
        variables.pop("PYTHONPATH", ""),
        *(p for p in given if not Path(p, "nichecast").exists()),
    ]
    environment = {k: v for k, v in os.environ.items() if not k.startswith(("NICHECAST_", "GIT_"))}
    environment |= {**variables, "PYTHONPATH": os.pathsep.join(map(str, filter(None, paths)))}
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert done.returncode == 0 or not check, done.stdout + done.stderr
    return done


def pip(verb, *arguments, cwd):
    offline = "--no-index", "--no-build-isolation", "--no-cache-dir"
    call(sys.executable, "-m", "pip", verb, *offline, *arguments, cwd=cwd)


def build_zip(checkout, folder, *options, **settings):
    script = checkout / "tools" / "build_zip.py"
    return call(sys.executable, script, "--folder", folder, *options, cwd=folder, **settings)


def names_in(path):
    with zipfile.ZipFile(path) as archive:
        return set(archive.namelist())


def metadata_in(path):
    parser = ConfigParser()  # With interpolation, as in QGIS and its repository.
    with zipfile.ZipFile(path) as archive:
        parser.read_string(archive.read("nichecast/metadata.txt").decode())
    return parser["general"]


def mark(package):
    """Change an installed copy's version, so that a report shows which copy wrote it."""
    file = package / "metadata.txt"
    file.write_text(re.sub(r"(?m)^version=.*", f"version={MARK}", file.read_text("utf-8")), "utf-8")


def check_outputs(folder):
    report = (folder / "report.html").read_text("utf-8")
    assert ("Test AUC" in report, MARK in report) == (True, True)
    assert read_raster(folder / "map.tif")[0].shape == (60, 80)


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """The working tree as a repository of its own, with the litter of a used checkout."""
    folder = tmp_path_factory.mktemp("source") / "any-name"
    litter = shutil.ignore_patterns(".*", "__pycache__", "*.egg-info", "build", "dist")
    shutil.copytree(ROOT, folder, ignore=litter)
    shutil.copy(ROOT / ".gitignore", folder)

    def add(*names):
        for name in names:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).touch()

    add("i18n/nichecast_xx.ts", "docs/.hidden.md")
    author = "-c", "user.name=Test", "-c", f"user.email={EMAIL}", "-c", "commit.gpgsign=false"
    for command in (["init"], ["add", "."], [*author, "commit", "--no-verify", "-m", "Copy"]):
        call("git", *command, cwd=folder)
    add("build/lib/nichecast/core/stale.py", "core/__pycache__/model.cpython-39.pyc")
    return folder


@pytest.fixture(scope="module")
def plugin_zip(checkout, tmp_path_factory):
    folder = tmp_path_factory.mktemp("zip")
    done = build_zip(checkout, folder, NICHECAST_REPOSITORY=REPOSITORY, NICHECAST_EMAIL=EMAIL)
    assert "local install only" not in done.stderr
    return Path(done.stdout.strip())


@pytest.fixture(scope="module")
def wheel(checkout):
    pip("wheel", "--wheel-dir", "dist", ".", cwd=checkout)
    return next((checkout / "dist").glob("nichecast-*-py3-none-any.whl"))


def test_the_zip_holds_only_what_the_plugin_repository_allows(plugin_zip):
    assert plugin_zip.stat().st_size <= 25_000_000
    with zipfile.ZipFile(plugin_zip) as archive:
        assert archive.testzip() is None
        assert b"GNU GENERAL PUBLIC LICENSE" in archive.read("nichecast/LICENSE")
        assert b"def classFactory" in archive.read("nichecast/__init__.py")
        assert [e.filename for e in archive.infolist() if e.external_attr >> 16 & 0o111] == []
    allowed = {".py", ".txt", ".md", ".html", ".json", ".css", ".svg", ".png", ".model3", ".ts"}
    for path in map(PurePosixPath, names_in(plugin_zip)):
        assert path.parts[0] == "nichecast"
        assert path.suffix in allowed or path.name == "LICENSE"
        assert not re.search(r"/\.|\.\.|__pycache__|__MACOSX", str(path))


def test_the_zip_has_the_metadata_that_the_plugin_repository_needs(plugin_zip):
    metadata = dict(metadata_in(plugin_zip))
    needed = "name", "description", "about", "version", "author", "qgisminimumversion", "license"
    assert [key for key in needed if not metadata.get(key)] == []
    assert "/" not in metadata["author"]
    assert f"nichecast/{metadata['icon']}" in names_in(plugin_zip)
    assert all(name in metadata["about"] for name in ("scipy", "matplotlib", "Jinja2"))
    addresses = [metadata[key] for key in ("homepage", "repository", "tracker", "email")]
    assert addresses == [REPOSITORY, REPOSITORY, f"{REPOSITORY}/issues", EMAIL]


@pytest.mark.parametrize("options", [(), ("--email", EMAIL), ("--repository", REPOSITORY)])
def test_a_zip_that_lacks_an_address_says_that_it_is_local(checkout, tmp_path, options):
    done = build_zip(checkout, tmp_path, *options)
    assert "local install only" in done.stderr
    assert "nichecast.invalid" in " ".join(metadata_in(done.stdout.strip()).values())


def test_a_clone_url_and_a_tracker_of_its_own_reach_the_metadata(checkout, tmp_path):
    tracker = "https://bugs.example/?project=niche%20cast"
    done = build_zip(checkout, tmp_path, "--repository", f"{REPOSITORY}.git", "--tracker", tracker)
    metadata = metadata_in(done.stdout.strip())
    assert (metadata["homepage"], metadata["tracker"]) == (REPOSITORY, tracker)


@pytest.mark.parametrize(
    "options",
    [
        ("--repository", "git@forge.example:team/nichecast.git"),
        ("--repository", "https://someone@forge.example/nichecast"),
        ("--email", "nobody"),
    ],
)
def test_a_bad_address_builds_nothing(checkout, tmp_path, options):
    done = build_zip(checkout, tmp_path, *options, check=False)
    assert (done.returncode, "address" in done.stderr, list(tmp_path.iterdir())) == (2, True, [])


def test_the_wheel_and_the_zip_hold_the_whole_plugin_and_no_more(checkout, plugin_zip, wheel):
    tracked = call("git", "ls-files", cwd=checkout).stdout.splitlines()
    wanted = {
        f"nichecast/{name}"
        for name in tracked
        if name.split("/")[0] in {*LAYERS, "icons", "i18n", "models", "__init__.py"}
    } | {"nichecast/metadata.txt", "nichecast/LICENSE"}
    wanted.discard("nichecast/i18n/README.md")
    assert {name for name in names_in(wheel) if ".dist-info/" not in name} == wanted
    pages = re.compile(r"nichecast/(docs/.*|README\.md|CHANGELOG\.md)")
    assert {name for name in names_in(plugin_zip) if not pages.fullmatch(name)} == wanted


@pytest.mark.usefixtures("plugin_zip", "wheel")
def test_building_leaves_the_checkout_clean(checkout):
    assert call("git", "status", "--porcelain", cwd=checkout).stdout == ""


def test_the_zip_runs_the_main_job_in_qgis_process(plugin_zip, land, tmp_path):
    profile, work = tmp_path / "profile", tmp_path / "work"
    work.mkdir()
    shutil.unpack_archive(plugin_zip, profile / "plugins")
    mark(profile / "plugins" / "nichecast")
    # Debian's wrapper is broken.
    command = (sys.base_prefix == "/usr" and shutil.which("qgis_process.bin")) or "qgis_process"
    settings = {"QGIS_CUSTOM_CONFIG_PATH": profile, "QGIS_PLUGINPATH": profile / "plugins"}
    call(command, "plugins", "enable", "nichecast", cwd=work, **settings)
    done = call(
        *(command, "run", "nichecast:modelspecies", "--json", "--", f"OCCURRENCES={land.csv}"),
        *(f"PREDICTORS={land.paths[name]}" for name in ("heat", "rain")),
        *(f"CATEGORICAL={land.paths['cover']}", "OUTPUT=map.tif", "REPORT=report.html", "SEED=3"),
        cwd=work,
        **settings,
    )
    results = json.loads(done.stdout)["results"]
    assert (results["PRESENCES"], results["TEST_AUC"] > 0.7) == (120, True)
    check_outputs(work)
    with GbifService(occurrences(range(1, 6), range(41, 46))) as gbif:
        job = (f"SPECIES={SPECIES}", f"SERVER={gbif.url}", "OUTPUT=records.gpkg")
        done = call(
            command, "run", "nichecast:getrecords", "--json", "--", *job, cwd=work, **settings
        )
    assert json.loads(done.stdout)["results"]["RECORDS"] == 5


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_a_pip_install_runs_the_main_job(source, checkout, wheel, land, tmp_path):
    site, work = tmp_path / "site", tmp_path / "work"
    work.mkdir()
    requirement = wheel if source == "wheel" else f"git+{checkout.as_uri()}"
    pip("install", "--target", site, requirement, cwd=work)
    mark(site / "nichecast")
    done = call(
        sys.executable, "-c", MAIN_JOB, land.csv, *land.paths.values(), cwd=work, PYTHONPATH=site
    )
    assert Path(done.stdout.strip()) == site / "nichecast" / "__init__.py"
    check_outputs(work)
