"""Cleaning and thinning records. Each species of a layer is judged on its own."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Optional

import numpy as np

from ...core import defaults
from ...core.arrays import Indexes, Mask
from ...core.messages import SILENT, InputError, Progress, tr
from ...core.stats.thinning import thin
from ...geodata.earth.crs import WGS84, transform
from ...geodata.earth.distance import chord_km, earth_centred
from ...geodata.earth.grid import Grid
from . import filters
from .checks import CheckedLedger
from .columns import DATE_COLUMNS, date_columns, named
from .geometry import one_point_each, require_crs
from .gross_errors import screen_records
from .ledger import Ledger
from .records import Records

YEAR_COLUMNS = DATE_COLUMNS


@dataclass(frozen=True)
class CleaningSettings:
    records: filters.RecordRules = field(default_factory=filters.RecordRules)
    grid: Optional[Grid] = None  # Its cells set the default limit of uncertainty.
    first_year: Optional[float] = None
    last_year: Optional[float] = None
    year_field: str = ""
    keep_undated: bool = True


def clean_records(
    records: Records, settings: CleaningSettings = CleaningSettings()
) -> CheckedLedger:
    ledger = CheckedLedger(len(records))
    species = species_numbers(records, settings.records, ledger)
    screen_records(records, ledger, settings.records, species=species)
    filters.drop_uncertain(records, ledger, settings.records.uncertainty_limit(settings.grid))
    if settings.first_year is not None or settings.last_year is not None:
        _drop_by_year(records, settings, ledger)
    filters.merge_duplicates(records, ledger, species)
    return ledger


def thin_records(
    records: Records,
    distance_km: float,
    record_rules: filters.RecordRules = filters.RecordRules(),
    seed: int = defaults.SEED,
    progress: Progress = SILENT,
) -> CheckedLedger:
    """Keep as many records as possible that are at least a geodesic distance apart."""
    ledger = CheckedLedger(len(records))
    species = species_numbers(records, record_rules, ledger)
    screen_records(records, ledger, record_rules, species=species)
    crs = require_crs(records)
    points = earth_centred(*transform(*one_point_each(records), crs, WGS84))
    ledger.drop(np.isnan(points).any(axis=1), tr("impossible coordinates"))
    rows = np.flatnonzero(ledger.used)
    if distance_km > 0 and len(rows):
        chord = chord_km(distance_km)
        # A fourth coordinate keeps the species so far apart that none thins another.
        apart = np.column_stack([points[rows], species[rows] * 2.0 * chord])
        reason = tr("within {distance:g} km of a kept record").format(distance=distance_km)
        metres = records.uncertainty_m
        kept = thin(apart, chord, seed, progress, None if metres is None else metres[rows])
        ledger.drop(np.delete(rows, kept), reason)
    return ledger


def species_numbers(records: Records, record_rules: filters.RecordRules, ledger: Ledger) -> Indexes:
    """Number each row's species, after dropping any that were not asked for."""
    names = filters.keep_each_species(records, record_rules, ledger)
    numbers = {name: number for number, name in enumerate(sorted(set(names)))}
    return np.array([numbers[name] for name in names], np.intp)


def _drop_by_year(records: Records, settings: CleaningSettings, ledger: Ledger) -> None:
    first, last = settings.first_year, settings.last_year
    if first is not None and last is not None and first > last:
        raise InputError(tr("The first year is after the last year."))
    table = records.table
    picked = settings.year_field
    columns = named(table.columns, picked) if picked else date_columns(table)
    if not columns:
        message = tr("“{layer}” has no column of years. Pick one in “Year field” (YEAR_FIELD).")
        raise InputError(message.format(layer=records.name))
    years = np.full(len(records), np.nan)
    for column in columns:
        wanted = np.isnan(years) & ledger.used
        years[wanted] = _years(records, column, wanted)
    if first is not None:
        ledger.drop(years < first, tr("before {year:.0f}").format(year=first))
    if last is not None:
        ledger.drop(years > last, tr("after {year:.0f}").format(year=last))
    if not settings.keep_undated:
        ledger.drop(np.isnan(years), tr("no year"))


def _years(records: Records, column: str, wanted: Mask) -> list[float]:
    """Read the year from a year or a date, in whichever order the date is written."""
    words = np.array(records.table.words(column), object)
    years = {}
    for word in set(words[wanted]):
        if re.fullmatch(r"\D*|[-0./ ]+|-?9999(\.0)?", word):  # Ways of writing “unknown”.
            years[word] = np.nan
            continue
        found = re.search(r"(?<![\d.])\d{4}(?=(\d{4})?(?!\d))|(?<=\d\.)\d{4}(?!\d)", word)
        if found is None:
            message = tr(
                "Column “{column}” of “{layer}” has “{text}” in row {row}, which holds no "
                "four-digit year. Correct it, or leave it blank."
            )
            row = (words == word).argmax() + 1
            raise InputError(message.format(column=column, layer=records.name, text=word, row=row))
        years[word] = float(found[0])
    return [years[word] for word in words[wanted]]
