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
from ..records.species_names import (
    has_named_species,
    one_name_each,
    single_spaced,
    tidy_name,
    written_species,
)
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
        message = tr("“{layer}” names no species. Check “Species field” (SPECIES_FIELD).")
        raise InputError(message.format(layer=records.name))
    is_used = any(not path.name.startswith(PREFIX) for path in folder.glob("*"))
    if is_used and not is_batch(folder):
        message = tr(
            "“{folder}” holds other files than a batch's. Choose an empty folder, or "
            "that of an earlier batch."
        )
        raise InputError(message.format(folder=folder))
    species, codes, counts = np.unique(names, return_inverse=True, return_counts=True)
    if len(species) > defaults.MOST_SPECIES:
        message = tr("“{layer}” has {count:,} species, and the limit is {most:,}.")
        raise InputError(
            message.format(layer=records.name, count=len(species), most=defaults.MOST_SPECIES)
        )
    check_scenarios(sources, settings.package)
    rasters = settings.rasters(sources)
    checksums = checksums_of(rasters, progress)
    package = replace(settings.package, checksums=checksums, row_column="species_row")
    # All jobs share one group, which the common fingerprint covers.
    settings = replace(settings, package=package).with_effort_from(records, sources)
    datums = current_choices()
    common = fingerprint_of([sources, settings, declared_nodata(rasters), *datums], checksums)
    if UNKNOWN in checksums.values():  # No earlier result can be shown to be up to date.
        common += secrets.token_hex()
    shared = settings.sampling.with_group_screened(records, sources, progress.unreported)
    rules = replace(settings.sampling.records, species="")
    if not has_named_species(records.table):  # One species' rows may not show which column it is.
        column = filters.species_column(records.table, settings.sampling.records)
        rules = replace(rules, species_field=column or "")
    batch_folder = str(folder.resolve())
    own_version = version()
    jobs = []
    for name, rows in zip(species, np.split(np.argsort(codes, kind="stable"), np.cumsum(counts))):
        if name:
            progress.check()
            own = records.take(rows)
            seed = species_seed(settings.sampling.seed, name)
            sampling = replace(shared, records=rules, seed=seed)
            inputs = [common, name, own.table.columns, own.x, own.y, own.crs, own.shapes]
            job = Job(
                name=name,
                records=own,
                sources=sources,
                settings=replace(settings, sampling=sampling),
                batch_folder=batch_folder,
                fingerprint=fingerprint_of(inputs, {}),
                version=own_version,
                datums=datums,
            )
            jobs.append(job)
    return jobs


def _species_names(records: Records, record_rules: filters.RecordRules) -> Array:
    """Return each row's species, in a spelling that the layer itself has, if one will do.

    A name's bytes decide its folder and seed, so normalising its accents would change both.
    """
    if (column := filters.species_column(records.table, record_rules)) is None:
        return np.zeros(0, object)
    names = written_species(records.table, column, single_spaced)
    # Of several spellings, the composed one comes last and wins.
    spellings = sorted(set(names), key=lambda name: (name == tidy_name(name), name))
    chosen = {tidy_name(name): name for name in spellings}
    shared = one_name_each(column, chosen)
    species = {name: shared[tidy_name(name)] for name in spellings}
    spelt = {name: chosen.get(own, own) for name, own in species.items()}
    return np.array([spelt[name] for name in names], object)
