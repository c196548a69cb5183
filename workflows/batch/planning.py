"""Planning a batch: a job for each species, with its own rows, seed and fingerprint."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from ...core import defaults
from ...core.arrays import Array
from ...core.messages import SILENT, InputError, Progress, tr
from ...geodata.earth.datums import current_choices
from ...geodata.files.scratch import PREFIX
from ...geodata.source import RasterSource
from ...reports.parts.wording import version
from ..package.checksums import UNKNOWN, checksums_of, declared_nodata
from ..package.products import check_scenarios
from ..records import filters
from ..records.records import Records
from ..records.species_names import names_in, single_spaced, tidy_name
from ..species import SpeciesSettings
from .folder import is_batch
from .jobs import Job, fingerprint_of, species_seed


def plan_batch(
    records: Records,
    sources: Sequence[RasterSource],
    folder: Path,
    settings: SpeciesSettings,
    progress: Progress = SILENT,
) -> list[Job]:
    names = _species_names(records, settings.sampling.records)
    if not any(names):
        raise InputError(
            tr("“{layer}” names no species. Check “Species field” (SPECIES_FIELD).").format(
                layer=records.name
            )
        )
    is_used = any(not path.name.startswith(PREFIX) for path in folder.glob("*"))
    if is_used and not is_batch(folder):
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
    shared = Job(
        "", records, sources, settings, str(folder.resolve()), "", version(), current_choices()
    )
    checksums = checksums_of(shared.rasters, progress)
    settings = replace(
        settings, package=replace(settings.package, checksums=checksums, row_column="species_row")
    )
    common = fingerprint_of(
        [sources, settings, declared_nodata(shared.rasters), *shared.datums], checksums
    )
    if UNKNOWN in checksums.values():  # No earlier result can be shown to be up to date.
        common += secrets.token_hex()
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


def _species_names(records: Records, record_rules: filters.RecordRules) -> Array:
    """Return each row's species, in a spelling that the layer itself has.

    A name's bytes give its folder and seed, so composing its accents would move both.
    """
    if (column := filters.species_column(records.table, record_rules)) is None:
        return np.zeros(0, object)
    names = names_in(records.table, column, single_spaced)
    # Of several spellings, the composed one comes last and wins.
    spellings = sorted(set(names), key=lambda name: (name == tidy_name(name), name))
    chosen = {tidy_name(name): name for name in spellings}
    spelt = {name: chosen[tidy_name(name)] for name in spellings}
    return np.array([spelt[name] for name in names], object)
