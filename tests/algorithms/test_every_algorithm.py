"""What every algorithm owes its user when it is stopped, or cannot write."""

import errno
import os
import resource
import shutil
import signal
from contextlib import contextmanager

import pytest
from jobs import Size, toolbox_jobs, with_outputs
from qgis.core import QgsApplication, QgsProcessingException

from nichecast.algorithms.catalogue import ALGORITHMS
from nichecast.workflows.package.files import safe_name
from support.agency import contents
from support.qgis_tools import Log

NAMES = [algorithm().name() for algorithm in ALGORITHMS]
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
    algorithm = QgsApplication.processingRegistry().algorithmById(f"nichecast:{name}")
    return with_outputs(algorithm, {**jobs[name], **QUICKER.get(name, {})}, tmp_path)


def test_every_algorithm_has_a_job(jobs):
    provider = QgsApplication.processingRegistry().providerById("nichecast")
    assert set(jobs) == {algorithm.name() for algorithm in provider.algorithms()}


@pytest.mark.parametrize("name", [name for name in NAMES if name != "batch"])
def test_cancel_and_a_full_disk_leave_the_earlier_results(run, name, job, tmp_path):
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
