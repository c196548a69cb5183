"""A batch: plan a job for each species, run the missing or changed ones, and list them all."""

from __future__ import annotations

import shutil
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Callable

import numpy as np

from ...core import defaults
from ...core.messages import SILENT, InputError, Progress, tr
from ...geodata.decoding import decoded_copies
from ...geodata.source import RasterSource
from ...reports.batch import batch_report, batch_table
from ...reports.results import SpeciesRow
from ...reports.wording import version
from .. import rules
from ..csvfile import write_csv
from ..package.checksums import checksums_of, declared_nodata
from ..package.products import check_scenarios
from ..package.settings import read_summary, write_summary
from ..records import Records
from ..species import SpeciesSettings
from ..staging import PREFIX, Staging
from . import runners
from .jobs import FAILED, SPECIES_FOLDER, WAITING, Job, fingerprint_of, run_job, species_seed

INDEX_FILE, TABLE_FILE, SUMMARY_FILE = "index.html", "species.csv", "batch.json"
_FEWEST_TO_DECODE, _MOST_TRIALS = 4, 5


def plan_batch(
    records: Records,
    sources: Sequence[RasterSource],
    folder: Path,
    settings: SpeciesSettings,
    progress: Progress = SILENT,
) -> list[Job]:
    names = rules.species_of(records, settings.sampling.records)
    if names is None or not any(names):
        raise InputError(
            tr("“{layer}” names no species. Check “Species field” (SPECIES_FIELD).").format(
                layer=records.name
            )
        )
    is_used = any(not path.name.startswith(PREFIX) for path in folder.glob("*"))
    if is_used and not read_summary(folder, SUMMARY_FILE):
        message = tr(
            "“{folder}” holds other files than a batch's. Choose an empty folder, or "
            "that of an earlier batch."
        )
        raise InputError(message.format(folder=folder))
    species, places, counts = np.unique(names, return_inverse=True, return_counts=True)
    if len(species) > defaults.MOST_SPECIES:
        message = tr("“{layer}” has {count:,} species, and the limit is {most:,}.")
        raise InputError(
            message.format(layer=records.name, count=len(species), most=defaults.MOST_SPECIES)
        )
    check_scenarios([source.name for source in sources], settings.package)
    shared = Job("", records, sources, settings, str(folder.resolve()), "", version())
    checksums = checksums_of(shared.rasters, progress)
    settings = replace(
        settings, package=replace(settings.package, checksums=checksums, row_column="species_row")
    )
    common = fingerprint_of([sources, settings, declared_nodata(shared.rasters)], checksums)
    jobs = []
    for name, rows in zip(species, np.split(np.argsort(places, kind="stable"), np.cumsum(counts))):
        if name:
            progress.check()
            own = records.take(rows)
            sampling = replace(
                settings.sampling,
                records=replace(settings.sampling.records, species=""),
                seed=species_seed(settings.sampling.seed, name),
            )
            fingerprint = fingerprint_of(
                [common, name, own.table.columns, own.x, own.y, own.crs, own.shapes], {}
            )
            jobs.append(
                replace(
                    shared,
                    name=name,
                    records=own,
                    settings=replace(settings, sampling=sampling),
                    fingerprint=fingerprint,
                )
            )
    return jobs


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
        if not read_summary(folder, SUMMARY_FILE):
            _write_index(folder, [])
        paths = [str(folder), *{source.path for source in jobs[0].rasters}]
        client = (
            stack.enter_context(runners.cluster(scheduler, version(), paths)) if scheduler else None
        )
        stack.enter_context(_without_leftovers(folder))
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
    _write_index(folder, found)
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


def packages_in(folder: Path) -> list[Path]:
    """Return the folder if it is a package, or else those of the batch's last run."""
    if read_summary(folder):
        return [folder]
    listed = (read_summary(folder, SUMMARY_FILE) or {}).get("folders", [])
    if found := [
        path
        for path in (folder / SPECIES_FOLDER / Path(name).name for name in listed)
        if read_summary(path)
    ]:
        return found
    message = tr(
        "“{folder}” holds no finished run. Give the folder of a batch, or the "
        "package of “Model a species”."
    )
    raise InputError(message.format(folder=folder))


def unmodelled_in(folder: Path) -> list[str]:
    return list((read_summary(folder, SUMMARY_FILE) or {}).get("unmodelled", []))


def own_paths(folder: Path) -> list[Path]:
    """Return the files and folders that a batch may replace."""
    return [folder / name for name in (INDEX_FILE, TABLE_FILE, SUMMARY_FILE, SPECIES_FOLDER)]


def _write_index(folder: Path, rows: Sequence[SpeciesRow]) -> None:
    with Staging() as staging:
        summary = staging.path(folder / SUMMARY_FILE)
        write_summary(
            summary.parent,
            {
                "folders": [row.folder for row in rows if row.folder],
                "unmodelled": [row.species for row in rows if not row.folder],
            },
            summary.name,
        )
        if rows:
            write_csv(batch_table(rows), staging.path(folder / TABLE_FILE))
            staging.path(folder / INDEX_FILE).write_text(batch_report(rows, folder, ""), "utf-8")


@contextmanager
def _without_leftovers(folder: Path) -> Iterator[None]:
    """Clear what a killed run, or a killed worker, had half written."""

    def clear() -> None:
        for path in (*folder.glob(f"{PREFIX}*"), *folder.glob(f"{SPECIES_FOLDER}/{PREFIX}*")):
            if not (path / "new").is_dir() or path.parent != folder:  # That one is the caller's.
                shutil.rmtree(path, ignore_errors=True)

    clear()
    try:
        yield
    finally:
        clear()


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
