"""Running the missing or changed jobs of a batch, or trying one of them."""

from __future__ import annotations

import tempfile
import time
from collections.abc import Generator, Sequence
from contextlib import closing, nullcontext, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, Callable

from ...core import defaults
from ...core.messages import SILENT, InputError, Progress, tr
from ...geodata.files.scratch import Scratch
from ...geodata.rasters.decoding import decoded_copies
from ...geodata.source import RasterSource
from ...reports.parts.wording import version
from ...reports.species.batch import FAILED, MODELLED, WAITING
from ...reports.species.results import SpeciesRow
from . import runners
from .folder import has_pages, locked, other_rows, write_index
from .jobs import Job, run_job

_FEWEST_TO_DECODE = 4  # With fewer species, decompressing the rasters first does not pay.
_MOST_TRIALS = 5


def run_batch(
    jobs: Sequence[Job],
    scheduler: str = "",
    progress: Progress = SILENT,
    on_row: Callable[[SpeciesRow], None] = lambda row: None,
) -> list[SpeciesRow]:
    """Return a row for every species in the folder, those of earlier runs too.

    A package is written whole or not at all, so a stopped run can be resumed.
    """
    folder = Path(jobs[0].batch_folder)
    cluster = runners.cluster(scheduler, version(), jobs[0].paths) if scheduler else nullcontext()
    with locked(folder), cluster as client:
        rows = {row.species: row for row in other_rows(folder, [job.name for job in jobs])}
        rows |= {job.name: job.finished() or SpeciesRow(job.name, WAITING) for job in jobs}
        rows = dict(sorted(rows.items()))
        left = [job for job in jobs if rows[job.name].status == WAITING]
        # If this run is killed, the index must show no score of a package that it replaced.
        write_index(folder, list(rows.values()), with_pages=has_pages(folder))
        try:
            with closing(_results(left, client, progress)) as results:
                for done, row in enumerate(results, start=1):
                    rows[row.species] = row
                    on_row(row)
                    progress.part(0.03, 1).update(done / len(left))
        except Exception:
            rows |= {job.name: job.finished(MODELLED) or rows[job.name] for job in left}
            with suppress(InputError):  # Report the first error, and not this one.
                write_index(folder, list(rows.values()))
            raise
        write_index(folder, list(rows.values()))
    return list(rows.values())


def _results(
    jobs: Sequence[Job], client: Any, progress: Progress
) -> Generator[SpeciesRow, None, None]:
    if client is not None:
        yield from runners.on_cluster(client, jobs, progress)
    elif len(jobs) < _FEWEST_TO_DECODE:
        yield from runners.on_threads(jobs, progress)
    else:
        scratch = Scratch.within(Path(jobs[0].batch_folder))
        try:
            decoded = _with_decoded_rasters(jobs, scratch.new, progress.part(0, 0.03))
            yield from runners.on_threads(decoded, progress)
        finally:
            scratch.remove()


def check_batch(
    jobs: Sequence[Job], progress: Progress = SILENT
) -> tuple[list[SpeciesRow], float, float]:
    """Try a typical species in a temporary folder. Return rows, and the total seconds and bytes."""
    fewest = defaults.FEWEST_RECORDS
    too_few = tr("Too few records: a model needs at least {fewest}.").format(fewest=fewest)
    rows = {job.name: job.finished() or SpeciesRow(job.name, WAITING) for job in jobs}
    for job in jobs:
        if rows[job.name].status == WAITING and len(job.records) < fewest:
            rows[job.name] = SpeciesRow(job.name, FAILED, reason=too_few)
    left = [job for job in jobs if rows[job.name].status == WAITING]
    left.sort(key=lambda job: len(job.records))
    for job in [*left[len(left) // 2 :], *left[: len(left) // 2]][:_MOST_TRIALS]:
        with tempfile.TemporaryDirectory() as trial:
            started = time.perf_counter()
            row = run_job(replace(job, batch_folder=trial), progress.unreported)
            if row.status != FAILED:
                size = sum(file.stat().st_size for file in Path(trial).rglob("*") if file.is_file())
                seconds = time.perf_counter() - started
                return list(rows.values()), seconds * len(left), size * len(left)
        rows[job.name] = row
    return list(rows.values()), 0.0, 0.0


def _with_decoded_rasters(jobs: Sequence[Job], scratch: Path, progress: Progress) -> list[Job]:
    """Decompress each raster once, for all the species."""
    copies = decoded_copies(jobs[0].rasters, scratch, progress)

    def decoded(sources: Sequence[RasterSource]) -> list[RasterSource]:
        return [replace(source, decoded=copies.get(source.path, "")) for source in sources]

    sources = decoded(jobs[0].sources)
    package = jobs[0].settings.package
    scenarios = [replace(each, sources=decoded(each.sources)) for each in package.scenarios]
    package = replace(package, scenarios=scenarios, static=decoded(package.static))
    return [
        replace(job, sources=sources, settings=replace(job.settings, package=package))
        for job in jobs
    ]
