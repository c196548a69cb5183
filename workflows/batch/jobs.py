"""The work on one species of a batch, as a plain value that a thread or a worker can run."""

from __future__ import annotations

import hashlib
import os
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, fields, is_dataclass, replace
from pathlib import Path
from typing import Any, Optional

import numpy as np

from ...core.messages import SILENT, Cancelled, InputError, Progress, tr
from ...geodata.earth.datums import DatumChoice, using
from ...geodata.errors import Unwritable
from ...geodata.files.locks import InUse
from ...geodata.files.staging import Earlier, Staging, put_aside
from ...geodata.source import RasterSource
from ...reports.parts.wording import version
from ...reports.species.batch import FAILED, MODELLED, UNCHANGED
from ...reports.species.results import SpeciesRow
from ..package.files import own_files, read_summary, safe_name, whole_summary, write_summary
from ..records.records import Records
from ..sampling.effort import SearchedCells
from ..species import SpeciesOutputs, SpeciesSettings, model_species

SPECIES_FOLDER = "species"
PREVIOUS_FOLDER = "previous"


@dataclass(frozen=True)
class Job:
    name: str
    records: Records  # The species' own rows. Of the others, its settings hold only the cells.
    sources: Sequence[RasterSource]
    settings: SpeciesSettings
    batch_folder: str
    fingerprint: str
    version: str
    datums: tuple[DatumChoice, ...] = ()  # Another thread or a worker does not inherit them.

    @property
    def folder(self) -> Path:
        return Path(self.batch_folder, SPECIES_FOLDER, safe_name(self.name))

    @property
    def rasters(self) -> list[RasterSource]:
        return self.settings.rasters(self.sources)

    @property
    def paths(self) -> list[str]:
        """The folder and the rasters that a worker must be able to reach."""
        return [self.batch_folder, *dict.fromkeys(source.path for source in self.rasters)]

    def with_searched(self, searched: Optional[SearchedCells]) -> Job:
        sampling = replace(self.settings.sampling, searched=searched)
        return replace(self, settings=replace(self.settings, sampling=sampling))

    def finished(self, status: str = UNCHANGED) -> Optional[SpeciesRow]:
        """Return the species' row, if its folder is whole and was made from just these inputs."""
        summary = whole_summary(self.folder)
        if summary is None or summary.get("fingerprint") != self.fingerprint:
            return None
        return package_row(self.name, status, self.folder, summary)


def package_row(name: str, status: str, package: Path, summary: Mapping[str, Any]) -> SpeciesRow:
    facts = {k: summary[k] for k in ("verdict", "records", "test_auc", "p_value", "habitat_km2")}
    facts.update({k: summary.get(k) for k in ("beyond_reach_km2", "change_low", "change_high")})
    folder = f"{SPECIES_FOLDER}/{package.name}"
    return SpeciesRow(name, status, reason=summary["finding"], folder=folder, **facts)


def species_seed(seed: int, name: str) -> int:
    return int.from_bytes(hashlib.sha256(f"{seed} {name}".encode()).digest()[:4], "big") >> 1


def fingerprint_of(value: Any, checksums: dict[str, str]) -> str:
    """Hash all that decides a result. A raster counts by its content, and not by its path."""
    digest = hashlib.sha256()

    def take(item: Any) -> None:
        if isinstance(item, RasterSource):
            item = replace(item, path=checksums[item.path], decoded="")
        if is_dataclass(item):
            ignored = ("checksums", "versions")
            item = [getattr(item, f.name) for f in fields(item) if f.name not in ignored]
        if isinstance(item, dict):
            item = list(item.items())
        if isinstance(item, np.ndarray) and item.dtype != object:
            digest.update(item.tobytes())
        elif isinstance(item, (list, tuple, np.ndarray)):
            digest.update(b"[%d" % len(item))
            for part in item:
                take(part)
        else:
            digest.update(repr(item).encode())

    take([version(), value])
    return digest.hexdigest()


def worker_problem(wanted: str, paths: Sequence[str]) -> str:
    """Say why this process cannot take part in a batch, if it cannot."""
    if version() != wanted:
        message = tr("A worker has Nichecast {found}, and this batch needs {wanted}.")
        return message.format(found=version(), wanted=wanted)
    # A path that GDAL takes apart, such as NETCDF:"file":variable, is checked when it is opened.
    if missing := [p for p in paths if not re.match(r"\w{2,}:|/vsi", p) and not os.path.exists(p)]:
        message = tr(
            "A worker cannot see “{path}”. Every worker needs the rasters and the output "
            "folder at the same paths."
        )
        return message.format(path=missing[0])
    return ""


def run_job(job: Job, progress: Progress = SILENT) -> SpeciesRow:
    """Whatever goes wrong with one species becomes its row, so that the others finish."""
    if problem := worker_problem(job.version, job.paths):
        return SpeciesRow(job.name, FAILED, reason=problem)
    if row := job.finished(MODELLED):  # A worker may die between finishing and reporting.
        return row
    archive = Path(job.batch_folder, PREVIOUS_FOLDER, job.folder.name)
    earlier = Earlier(own_files(job.folder), archive)
    try:
        with using(job.datums), Staging() as staging:
            staged = staging.folder(job.folder, earlier)
            outputs = SpeciesOutputs(package=staged)
            model_species(job.records, job.sources, outputs, job.settings, progress)
            write_summary(staged, {**(read_summary(staged) or {}), "fingerprint": job.fingerprint})
    except (Cancelled, Unwritable):  # On a full disk, every other species would fail too.
        raise
    except InUse as error:
        return SpeciesRow(job.name, FAILED, reason=str(error))
    except Exception as error:
        with suppress(OSError, InUse):  # The index leaves it out in any case.
            put_aside(job.folder, earlier)  # An older result must not pass for this one.
        reason = str(error) if isinstance(error, InputError) else repr(error)
        return SpeciesRow(job.name, FAILED, reason=reason)
    reason = tr("Its folder was changed meanwhile.")
    return job.finished(MODELLED) or SpeciesRow(job.name, FAILED, reason=reason)
