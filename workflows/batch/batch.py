"""Running the missing or changed jobs of a batch, or trying one of them."""

from __future__ import annotations

import tempfile
import time
from collections.abc import Generator, Sequence
from contextlib import AbstractContextManager, closing, nullcontext, suppress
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
from .folder import has_pages, other_rows, sole_use, write_index
from .jobs import Job, run_job

_FEWEST_TO_DECODE, _MOST_TRIALS = 4, 5


def run_batch(
    jobs: Sequence[Job],
    scheduler: str = "",
    progress: Progress = SILENT,
    told: Callable[[SpeciesRow], None] = lambda row: None,
) -> list[SpeciesRow]:
    """Return a row for every species in the folder, those of earlier runs too.

    Each package appears whole, so a run that is stopped can go on from there.
    """
    folder = Path(jobs[0].batch_folder)
    with sole_use(folder), _cluster(scheduler, jobs[0]) as client:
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
                    told(row)
                    progress.part(0.03, 1).update(done / len(left))
        except Exception:
            rows |= {job.name: job.finished(MODELLED) or rows[job.name] for job in left}
            with suppress(InputError):  # The first fault is the one to tell.
                write_index(folder, list(rows.values()))
            raise
        write_index(folder, list(rows.values()))
    return list(rows.values())


def _cluster(scheduler: str, job: Job) -> AbstractContextManager[Any]:
    if not scheduler:
        return nullcontext()
    paths = [job.batch_folder, *{source.path for source in job.rasters}]
    return runners.cluster(scheduler, version(), paths)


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
