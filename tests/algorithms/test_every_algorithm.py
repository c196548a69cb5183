"""What every algorithm owes its user when it is stopped, cannot write, or loses its layers."""

import errno
import os
import resource
import shutil
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest
from jobs import Size, toolbox_jobs, with_outputs
from osgeo import gdal
from qgis.core import (
    QgsApplication,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProject,
    QgsRasterLayer,
    QgsVectorLayer,
)

from nichecast.algorithms.catalogue import ALGORITHMS
from nichecast.workflows.package.files import safe_name
from support.agency import contents
from support.locks import locked
from support.qgis_tools import Log, columns_in

NAMES = [algorithm().name() for algorithm in ALGORITHMS]
WORKFLOWS = [
    f"{kind}workflow" for kind in ("species", "replicates", "climate", "rare", "joint", "name")
]
QUICKER = {
    "nullmodels": {"RUNS": 2},
    "tunemaxent": {"FEATURE_SETS": "l,lq", "MULTIPLIERS": "1,2"},
    "sampleexperiment": {"REPEATS": 2},
    "evaluatejoint": {"FOLDS": 2},
    "importance": {"JACKKNIFE": False},
}


class Canceller(Log):
    """Presses Cancel when it is asked for the nth time."""

    def __init__(self, at=0):
        super().__init__()
        self.at, self.asked = at, 0

    def isCanceled(self):
        self.asked += 1
        return 0 < self.at <= self.asked


@contextmanager
def disk_with_room_for(size):
    """No file may grow past this size, which fails writes as a full disk does."""
    limits, handler = resource.getrlimit(resource.RLIMIT_FSIZE), signal.getsignal(signal.SIGXFSZ)
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


@pytest.fixture(scope="module")
def jobs(plugin, tmp_path_factory):
    return toolbox_jobs(tmp_path_factory.mktemp("inputs"), Size(14_400, 60, 500, 80))


@pytest.fixture
def job(jobs, name, tmp_path):
    return with_outputs(algorithm_called(name), {**jobs[name], **QUICKER.get(name, {})}, tmp_path)


def algorithm_called(name):
    return QgsApplication.processingRegistry().algorithmById(f"nichecast:{name}")


def output_files(name, job):
    outputs = algorithm_called(name).destinationParameterDefinitions()
    paths = (job[output.name()] for output in outputs if output.type() != "folderDestination")
    return [Path(path) for path in paths if path]


def with_inputs(jobs, name, change):
    """Return a job's input files, each as `change` returns it."""

    def changed(value):
        if isinstance(value, list):
            return [changed(item) for item in value]
        return change(value) if isinstance(value, Path) and value.is_file() else value

    return {key: changed(value) for key, value in jobs[name].items()}


def test_every_algorithm_has_a_job(jobs):
    provider = QgsApplication.processingRegistry().providerById("nichecast")
    assert set(jobs) == {algorithm.name() for algorithm in provider.algorithms()}


@pytest.mark.parametrize("name", [name for name in NAMES if name != "batch"])
def test_cancel_a_full_disk_and_a_late_lock_leave_the_earlier_results(run, name, job, tmp_path):
    counted = Canceller()
    run(name, counted, **job)
    earlier = contents(tmp_path)
    largest = max(map(len, earlier.values()))
    if name == "publiccopy":  # It takes only an empty folder.
        job["OUTPUT"] += "2"
    for at in {1, (counted.asked + 1) // 2}:
        with pytest.raises(QgsProcessingException, match="Cancelled"):
            run(name, Canceller(at), **job)
        assert contents(tmp_path) == earlier
    for room in (0, largest // 2, largest - largest // 50):
        with pytest.raises(QgsProcessingException) as caught, disk_with_room_for(room):
            run(name, **job)
        assert "the disk has room" in str(caught.value), room
        assert "Traceback" not in str(caught.value)
        assert contents(tmp_path) == earlier
    if name != "publiccopy":
        last = tmp_path / max(file for file in earlier if not file.endswith(".qml"))
        with pytest.raises(QgsProcessingException, match="Layers panel"), locked(last, after=1):
            run(name, **job)
        assert contents(tmp_path) == earlier


@pytest.mark.parametrize("suffix", ["gpkg", "csv", "shp", "geojson", "xlsx", "sqlite"])
def test_no_table_is_cut_short_in_silence(run, jobs, suffix, tmp_path):
    job = {**jobs["folds"], "OUTPUT": tmp_path / f"folds.{suffix}"}
    run("folds", **job)
    earlier = contents(tmp_path)
    largest = max(map(len, earlier.values()))
    for room in (largest // 3, largest * 9 // 10, largest - 100):
        refusal = pytest.raises(QgsProcessingException, match="the disk has room")
        with refusal, disk_with_room_for(room):
            run("folds", **job)
        assert contents(tmp_path) == earlier


@pytest.mark.parametrize("name", NAMES)
def test_a_read_only_folder_is_named(run, name, job, tmp_path, monkeypatch):
    def refuse(*arguments, **options):
        raise PermissionError(errno.EACCES, "Permission denied")

    monkeypatch.setattr(os, "mkdir", refuse)  # Root would ignore the folder's own permissions.
    with pytest.raises(QgsProcessingException, match=r"\A[^\n]*the folder is writable") as caught:
        run(name, **job)
    assert str(tmp_path) in str(caught.value)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", ["batch"])
def test_a_batch_on_a_full_disk_keeps_what_it_has_done(run, job, tmp_path):
    run("batch", **job)
    earlier = contents(tmp_path)
    refusal = pytest.raises(QgsProcessingException, match="the disk has room")
    with refusal, disk_with_room_for(100):
        run("batch", **job, SEED=1)
    assert contents(tmp_path) == earlier


@pytest.mark.parametrize("name", ["batch"])
def test_a_batch_goes_on_where_only_one_folder_cannot_be_written(run, job, tmp_path):
    stray = tmp_path / "OUTPUT" / "species" / safe_name("name 1")
    run("batch", **job)
    shutil.rmtree(stray)
    stray.write_text("mine")
    found = run("batch", **job, SEED=1)
    assert (found["MODELLED"], found["FAILED"], stray.read_text()) == (2, 1, "mine")


@pytest.mark.parametrize("name", NAMES + WORKFLOWS)
def test_a_locked_output_is_found_before_the_work(run, name, job, tmp_path):
    for output in output_files(name, job):
        output.write_text("old")
        log = Log()
        with pytest.raises(QgsProcessingException, match="Layers panel") as caught, locked(output):
            run(name, log, **job)
        assert str(output) in str(caught.value)
        assert log.progress() == 0
        assert contents(tmp_path) == {output.name: b"old"}
        output.unlink()


@pytest.mark.parametrize("name", NAMES + WORKFLOWS)
def test_no_output_replaces_a_file_behind_an_input(run, jobs, name, job, tmp_path):
    """Each raster lies two virtual rasters deep, and the output is another name for its file."""
    files = []

    def hidden(path):
        files.append(path)
        for depth in ("inner", "outer") if path.suffix == ".tif" else ():
            virtual = tmp_path / depth / f"{path.parent.name}" / f"{path.stem}.vrt"
            virtual.parent.mkdir(parents=True, exist_ok=True)
            gdal.BuildVRT(str(virtual), [str(path)]).FlushCache()
            path = virtual
        return path

    inputs = with_inputs(jobs, name, hidden)
    for output in output_files(name, job)[:1]:
        for file in {files[0], files[-1]} if files else ():
            os.link(file, output)
            with pytest.raises(QgsProcessingException, match="would overwrite an input"):
                run(name, **{**job, **inputs})
            assert output.samefile(file)
            output.unlink()


@pytest.mark.parametrize("name", NAMES)
def test_a_run_does_not_notice_that_its_layers_are_gone(jobs, name, tmp_path):
    def results(folder, is_removed):
        project, context = QgsProject(), QgsProcessingContext()
        context.setProject(project)

        def loaded(path):
            kind = {".tif": QgsRasterLayer, ".gpkg": QgsVectorLayer}.get(path.suffix)
            return project.addMapLayer(kind(str(path), path.stem)).id() if kind else path

        algorithm = algorithm_called(name).create()
        wanted = {"LEDGER": True} if algorithm.parameterDefinition("LEDGER") else {}
        inputs = {**with_inputs(jobs, name, loaded), **QUICKER.get(name, {}), **wanted}
        job = with_outputs(algorithm, inputs, folder)
        log = Log()
        assert algorithm.prepare(job, context, log)
        if is_removed:
            project.removeAllMapLayers()
        with ThreadPoolExecutor(1) as worker:
            worker.submit(algorithm.runPrepared, job, context, log).result()
        return {
            file: columns_in(folder / file) if file.endswith(".gpkg") else data
            for file, data in contents(folder).items()
            if not file.endswith(".qml")  # QGIS gives its symbols random ids.
        }

    untouched = results(tmp_path / "run", is_removed=False)
    shutil.rmtree(tmp_path / "run")
    np.testing.assert_equal(results(tmp_path / "run", is_removed=True), untouched)
