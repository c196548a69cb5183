"""The job of getting a species' records from GBIF, and those of its target group."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import NamedTuple, Optional, Protocol

import numpy as np

from ...core.messages import InputError, Progress, tr
from ...core.tables.table import Cells, Table
from ...geodata.earth.crs import WGS84, on_earth
from ...geodata.vectors.outlines import Area
from ...geodata.vectors.shapes import Shapes
from ...reports.species.citation import RECORDS, TARGET_GROUP, Credit, Origin
from ..records.citation import credit_of, with_source
from ..records.records import Records
from .gbif_names import Gbif, Match, match_group, match_species
from .gbif_orders import Account, Order
from .gbif_search import Query, Search

MOST_RECORDS = 1_000_000  # They are held in memory.
_LONGEST_OUTLINE = 1000  # Characters. GBIF refuses a much longer address.
_NUMBERS = ("decimalLongitude", "decimalLatitude", "coordinateUncertaintyInMeters", "year")
# Only the larger format says which records are of captive or cultivated organisms.
_FORMATS = ("DWCA", "SIMPLE_CSV")


class Log(Protocol):
    def inform(self, lines: Iterable[str]) -> None: ...

    def warn(self, lines: Iterable[str]) -> None: ...


@dataclass(frozen=True)
class Wanted:
    species: str
    area: Optional[Shapes] = None
    first_year: Optional[int] = None
    last_year: Optional[int] = None
    target_taxon: str = ""
    account: Optional[Account] = None

    def __post_init__(self) -> None:
        if not self.species:
            raise InputError(tr("Give a scientific name in “Species” (SPECIES)."))
        if self.first_year and self.last_year and self.first_year > self.last_year:
            message = tr("The first year, {first}, is after the last, {last}. Swap them.")
            raise InputError(message.format(first=self.first_year, last=self.last_year))
        if self.area and not on_earth(self.area.crs):
            message = tr("“{layer}” (AREA) has no CRS that places it on Earth. Set its CRS.")
            raise InputError(message.format(layer=self.area.name))


class Fetched(NamedTuple):
    records: Records
    group: Optional[Records]

    @property
    def credits(self) -> list[Credit]:
        roles = ((self.records, RECORDS), (self.group, TARGET_GROUP))
        return list(filter(None, (credit_of(own.table, role) for own, role in roles if own)))


def get_records(gbif: Gbif, wanted: Wanted, cache: Path, log: Log, progress: Progress) -> Fetched:
    matches = _matches(gbif, wanted, log, progress)
    area = Area(wanted.area) if wanted.area else None
    outlines = area.outlines(_LONGEST_OUTLINE) if area else []
    queries = [Query(m.taxon, outlines, wanted.first_year, wanted.last_year) for m in matches]
    searches = [Search(gbif, query, progress) for query in queries]
    for search in searches:
        _check_count(search, gbif.largest_search, wanted.account is not None)
    share = searches[0].count / sum(search.count for search in searches)
    steps = progress.part(0, share), progress.part(share, 1)
    if wanted.account:
        orders = _orders(gbif, queries, wanted.account, log, progress)
        replies = (order.read(cache, step) for order, step in zip(orders, steps))
    else:
        today = Origin(date.today().isoformat(), is_search=True)
        replies = ((search.read(step), today) for search, step in zip(searches, steps))
    found: list[Records] = []
    for table, origin in replies:
        if not found:  # Synonyms and subspecies are all the one taxon that was asked for.
            table = Table(table.name, {**table.columns, "species": [table.name] * len(table)})
        records = with_source(_placed(table, area, progress), origin.citation)
        message = tr("{name}: {count:,} records.")
        log.inform([message.format(name=records.name, count=len(records))])
        found.append(records)
    return Fetched(found[0], found[1] if wanted.target_taxon else None)


def _matches(gbif: Gbif, wanted: Wanted, log: Log, progress: Progress) -> list[Match]:
    matches = [match_species(gbif, wanted.species, progress)]
    if wanted.target_taxon:
        matches.append(match_group(gbif, wanted.target_taxon, matches[0], progress))
    for match in matches:
        log.inform([match.description])
        log.warn(match.notes)
    species, group = matches[0], matches[-1]
    lineage = [species.taxon, *species.lineage]
    if species.lineage and group.taxon.key not in (taxon.key for taxon in lineage):
        message = tr("{species} is not in {group}. Check that both are searched for in one way.")
        log.warn([message.format(species=species.taxon.name, group=group.taxon.name)])
    return matches


def _check_count(search: Search, largest_search: int, has_account: bool) -> None:
    facts = {"name": search.query.taxon.name, "count": search.count}
    if not search.count:
        raise _none_found(search.query.taxon.name)
    if search.count > MOST_RECORDS:
        message = tr(
            "GBIF has {count:,} records of {name} in and around the area, and the limit is "
            "{most:,}. Choose a smaller area, fewer years or a smaller taxon."
        )
        raise InputError(message.format(most=MOST_RECORDS, **facts))
    if search.count > largest_search and not has_account:
        message = tr(
            "GBIF has {count:,} records of {name} in and around the area. A search gives only the "
            "first {most:,}, which would be a biased sample. To use GBIF's download service, "
            "make a free account at GBIF.org, and add it in “GBIF account” (ACCOUNT) as “Basic "
            "authentication”. Or choose a smaller area or fewer years."
        )
        raise InputError(message.format(most=largest_search, **facts))


def _orders(
    gbif: Gbif, queries: Sequence[Query], account: Account, log: Log, progress: Progress
) -> list[Order]:
    """Place all before waiting for any, so that GBIF prepares them side by side."""
    orders = []
    for query, file_format in zip(queries, _FORMATS):
        orders.append(Order.place(gbif, query, account, file_format, progress))
        message = tr(
            "GBIF is preparing the records of {name}, which often takes 15 minutes. If you "
            "cancel, you can still get them at {page}"
        )
        log.inform([message.format(name=query.taxon.name, page=orders[-1].page)])
    return orders


def _placed(table: Table, area: Optional[Area], progress: Progress) -> Records:
    """Keep the records in the true area, in an order that does not depend on GBIF's."""
    numbers = {}
    for name in _NUMBERS:
        progress.check()
        numbers[name] = np.fromiter(map(_number, table.columns[name]), float)
    lon, lat = numbers["decimalLongitude"], numbers["decimalLatitude"]
    rows = np.flatnonzero((np.abs(lon) <= 180) & (np.abs(lat) <= 90))
    kept = []
    for batch in np.array_split(rows, len(rows) // 20_000 + 1):
        progress.check()
        kept.append(batch[area.contains(lon[batch], lat[batch])] if area else batch)
    if not len(rows := np.concatenate(kept)):
        raise _none_found(table.name)
    ids = np.fromiter(map(_number, table.columns["gbifID"]), float)
    rows = rows[np.argsort(ids[rows], kind="stable")]
    columns: dict[str, Cells] = {}
    for name, cells in table.columns.items():
        progress.check()
        columns[name] = (
            numbers[name][rows] if name in numbers else np.array(cells, object)[rows].tolist()
        )
    return Records(Table(table.name, columns), lon[rows], lat[rows], WGS84)


def _number(text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        return np.nan
    return np.nan if abs(value) == np.inf else value


def _none_found(name: str) -> InputError:
    message = tr(
        "GBIF has no records of {name} with coordinates in this area and these years. Choose a "
        "larger area or more years."
    )
    return InputError(message.format(name=name))
