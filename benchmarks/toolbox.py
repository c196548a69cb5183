"""Every algorithm through every interface, at two sizes, beside its floor."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any, Callable
from unittest.mock import patch

import peers
from build_zip import build_zip
from floors import plain_work
from interfaces import by_qgis_process, in_modeler, qgis_process
from jobs import USUAL, Job, run, toolbox_jobs, with_outputs
from measure import sample_columns, seconds, show, write_csv
from qgis.core import QgsApplication, QgsProcessingFeedback
from session import ROOT

from nichecast.core.model.design import Design

_TIMES = ("run", "modeler", "qgis_process", "files")
_HEADER = ("", *_TIMES, "fits", "÷ files", "÷ files and elapid", "Cancel waits")


class _Watch(QgsProcessingFeedback):
    """Finds the longest time that a press of Cancel would go unnoticed."""

    def __init__(self) -> None:
        super().__init__()
        self.asked, self.longest = time.perf_counter(), 0.0

    def isCanceled(self) -> bool:
        now = time.perf_counter()
        self.asked, self.longest = now, max(self.longest, now - self.asked)
        return False


def toolbox(folder: Path) -> None:
    """Set NICHECAST_ONLY to some ids, parted by spaces, to time those alone."""
    start = seconds(partial(qgis_process, folder, "help", "nichecast:predict"))
    for factor in (1, 10):
        size = USUAL.times(factor)
        jobs = toolbox_jobs(folder / f"inputs{factor}", size, seed=2)
        columns = sample_columns(jobs["samples"]["PREDICTORS"], **jobs["samples"])
        peer_fit = peers.elapid(write_csv(folder / "samples.csv", columns))
        names = os.environ.get("NICHECAST_ONLY", "").split() or list(jobs)
        show(
            f"{size}; elapid fits in {peer_fit:.2f} s; qgis_process starts in {start:.2f} s",
            _HEADER,
            (_row(name, jobs[name], folder, peer_fit, factor == 1) for name in names),
        )


def _row(name: str, inputs: Job, folder: Path, peer_fit: float, is_small: bool) -> list[object]:
    algorithm = QgsApplication.processingRegistry().algorithmById(f"nichecast:{name}")
    outputs, waits = folder / "outputs", []
    job = with_outputs(algorithm, inputs, outputs)

    def afresh(work: Callable[[], Any]) -> float:
        shutil.rmtree(outputs, ignore_errors=True)  # A batch would skip what is done.
        return seconds(work, 1)

    def watched() -> None:
        watch = _Watch()
        run(name, watch, **job)
        watch.isCanceled()  # The stretch after the last check counts too.
        waits.append(watch.longest)

    command_line = afresh(partial(by_qgis_process, folder, name, job))
    # Each design is one set of training rows, which a peer would fit at least once.
    with patch.object(Design, "of", _Counted(Design.of)) as designs:
        times = [afresh(watched)]
    times += [afresh(watched) for _ in range(2 if is_small and times[0] < 2 else 0)]
    files = plain_work(job, outputs, folder)
    modeler = afresh(partial(in_modeler, algorithm, job)) if "workflow" not in name else ""
    return [
        name,
        median(times),
        modeler,
        command_line,
        files,
        designs.calls,
        median(times) / files,
        median(times) / (files + designs.calls * peer_fit) if designs.calls else "",
        max(waits) if modeler else "",  # A workflow's steps ask a feedback of their own.
    ]


class _Counted:
    def __init__(self, function: Callable[..., Any]) -> None:
        self._function, self.calls = function, 0

    def __call__(self, *arguments: Any) -> Any:
        self.calls += 1
        return self._function(*arguments)


def loading(folder: Path) -> None:
    script = """
import sys, time
from session import leave, start_processing
application = start_processing()
sys.path.insert(0, sys.argv[1])
started = time.perf_counter()
import nichecast
plugin = nichecast.classFactory(None)
plugin.initProcessing()
print(time.perf_counter() - started)
leave()
"""
    shutil.unpack_archive(build_zip(folder), folder)
    command = [sys.executable, "-c", script, str(folder)]
    first, *later = (float(subprocess.check_output(command, cwd=ROOT / "tools")) for _ in range(8))
    rows = [["once, on installing", first], ["at each start of QGIS", median(later)]]
    show("Loading the plugin, after Processing", ["", "seconds"], rows)
