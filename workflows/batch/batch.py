"""Running the missing or changed jobs of a batch, or trying one of them."""

from __future__ import annotations

import tempfile
import time
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Callable

from ...core import defaults
from ...core.messages import SILENT, Progress, tr
from ...geodata.decoding import decoded_copies
from ...geodata.source import RasterSource
from ...reports.results import SpeciesRow
from ...reports.wording import version
from ..staging import PREFIX
from . import runners
from .folder import is_batch, without_leftovers, write_index
from .jobs import FAILED, WAITING, Job, run_job

_FEWEST_TO_DECODE, _MOST_TRIALS = 4, 5


def run_batch(
    jobs: Sequence[Job],
    scheduler: str = "",
    progress: Progress = SILENT,
    told: Callable[[SpeciesRow], None] = lambda row: None,
) -> list[SpeciesRow]:
    """Each species' folder appears whole, so a run that is stopped can go on from there."""
    folder, rows = Path(jobs[0].batch_folder), {job.name: job.finished() for job in jobs}
    left = [job for job in jobs if rows[job.name] is None]
    with ExitStack() as stack:
        if not is_batch(folder):
            write_index(folder, [])
        paths = [str(folder), *{source.path for source in jobs[0].rasters}]
        client = (
            stack.enter_context(runners.cluster(scheduler, version(), paths)) if scheduler else None
        )
        stack.enter_context(without_leftovers(folder))
        if client is None and len(left) >= _FEWEST_TO_DECODE:
            left = _with_decoded_rasters(
                left, Path(tempfile.mkdtemp(prefix=PREFIX, dir=folder)), progress.part(0, 0.03)
            )
        results = (
            runners.on_cluster(client, left, progress)
            if client
            else runners.on_threads(left, progress)
        )
        stack.callback(results.close)
        for done, row in enumerate(results, start=1):
            rows[row.species] = row
            told(row)
            progress.part(0.03, 1).update(done / len(left))
    found = [row for row in rows.values() if row]
    write_index(folder, found)
    return found


def check_batch(
    jobs: Sequence[Job], progress: Progress = SILENT
) -> tuple[list[SpeciesRow], float, float]:
    """Try a typical species in a temporary folder. Return rows, and seconds and bytes for all."""
    too_few = tr("Too few records: a model needs at least {fewest}.").format(
        fewest=defaults.FEWEST_RECORDS
    )
    rows = {
        job.name: job.finished()
        or (
            SpeciesRow(job.name, FAILED, reason=too_few)
            if len(job.records) < defaults.FEWEST_RECORDS
            else SpeciesRow(job.name, WAITING)
        )
        for job in jobs
    }
    left = sorted(
        (job for job in jobs if rows[job.name].status == WAITING), key=lambda job: len(job.records)
    )
    for job in [*left[len(left) // 2 :], *left[: len(left) // 2]][:_MOST_TRIALS]:
        with tempfile.TemporaryDirectory() as trial:
            started = time.perf_counter()
            row = run_job(replace(job, batch_folder=trial), progress.unreported)
            if row.status != FAILED:
                size = sum(file.stat().st_size for file in Path(trial).rglob("*") if file.is_file())
                return (
                    list(rows.values()),
                    (time.perf_counter() - started) * len(left),
                    size * len(left),
                )
        rows[job.name] = row
    return list(rows.values()), 0.0, 0.0


def _with_decoded_rasters(jobs: Sequence[Job], scratch: Path, progress: Progress) -> list[Job]:
    """Decompress each raster once, for all the species."""
    copies = decoded_copies(jobs[0].rasters, scratch, progress)

    def fast(sources: Sequence[RasterSource]) -> list[RasterSource]:
        return [replace(source, decoded=copies.get(source.path, "")) for source in sources]

    package, sources = jobs[0].settings.package, fast(jobs[0].sources)
    scenarios = [
        replace(scenario, sources=fast(scenario.sources)) for scenario in package.scenarios
    ]
    package = replace(package, scenarios=scenarios, static=fast(package.static))
    return [
        replace(job, sources=sources, settings=replace(job.settings, package=package))
        for job in jobs
    ]
