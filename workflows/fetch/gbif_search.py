"""GBIF's search of occurrences, page by page. It needs no account, and gives no DOI."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any, Optional

from ...core.messages import Progress, tr
from ...core.tables.table import Table
from .client import ServiceError
from .gbif_names import Gbif, Taxon, taxa_in

# All that the record checks read, and what a citation needs.
COLUMNS = (
    *("gbifID", "species", "scientificName", "decimalLongitude", "decimalLatitude"),
    *("coordinateUncertaintyInMeters", "countryCode", "year", "eventDate", "basisOfRecord"),
    *("occurrenceStatus", "individualCount", "organismQuantity", "establishmentMeans"),
    *("degreeOfEstablishment", "identificationVerificationStatus", "informationWithheld"),
    *("dataGeneralizations", "issue", "datasetKey", "license"),
)
_PAGE = 300
_FIRST_YEAR = 1000
_MOST_MISSED = 0.01  # GBIF's index changes while the pages are read.
_LONGEST_CELL = 1000


@dataclass(frozen=True)
class Query:
    taxon: Taxon
    outlines: Sequence[str] = ()  # WKT. A record may be in any of them.
    first_year: Optional[int] = None
    last_year: Optional[int] = None


class Search:
    """Making one reads the first page for each outline, which tells how many records there are."""

    def __init__(self, gbif: Gbif, query: Query, progress: Progress) -> None:
        self.query = query
        self._gbif = gbif
        self._outlines = query.outlines or [""]
        self._first_pages = [self._page(outline, 0, progress) for outline in self._outlines]
        self.count: int = sum(page["count"] for page in self._first_pages)

    def read(self, progress: Progress) -> Table:
        rows: dict[str, list[str]] = {}
        for outline, page in zip(self._outlines, self._first_pages):
            expected = page["count"]
            own: dict[str, list[str]] = {}
            offset = 0
            while True:
                for record in page["results"]:
                    row = self._row(record)
                    own[row[0]] = row
                offset += len(page["results"])
                progress.update(min((len(rows) + offset) / max(self.count, 1), 1))
                is_last = page.get("endOfRecords") or not page["results"]
                if is_last or offset >= min(page["count"], self._gbif.largest_search):
                    break
                page = self._page(outline, offset, progress)
            if len(own) < expected * (1 - _MOST_MISSED):
                raise cut_short(len(own), expected)
            rows.update(own)
        columns = {name: [row[i] for row in rows.values()] for i, name in enumerate(COLUMNS)}
        return Table(self.query.taxon.name, columns)

    def _page(self, outline: str, offset: int, progress: Progress) -> dict[str, Any]:
        query = self.query
        filters = {
            "taxonKey": query.taxon.key,
            "hasCoordinate": "true",
            "hasGeospatialIssue": "false",
            "occurrenceStatus": "PRESENT",
            "limit": min(_PAGE, self._gbif.largest_search - offset),
            "offset": offset,
        }
        if outline:
            filters["geometry"] = outline
        if query.first_year or query.last_year:
            last = query.last_year or max(date.today().year, query.first_year or 0)
            filters["year"] = f"{query.first_year or min(_FIRST_YEAR, last)},{last}"
        page = self._gbif.get("v1/occurrence/search", filters, progress)
        results = page.get("results")
        is_page = isinstance(results, list) and all(isinstance(each, dict) for each in results)
        if not (is_page and isinstance(page.get("count"), int)):
            raise self._gbif.unexpected()
        return page

    def _row(self, record: dict[str, Any]) -> list[str]:
        cells = {**record, "gbifID": record.get("gbifID") or record.get("key")}
        if cells["gbifID"] is None:
            raise self._gbif.unexpected()
        cells["issue"] = record.get("issues")
        # The record's own “species” is by GBIF's default checklist, which may be another.
        by_checklist = record.get("classifications")
        own = by_checklist.get(self._gbif.checklist) if isinstance(by_checklist, dict) else None
        for taxon in taxa_in(own.get("classification")) if isinstance(own, dict) else ():
            if taxon.rank == "SPECIES":
                cells["species"] = taxon.name
        return [_text(cells.get(name)) for name in COLUMNS]


def cut_short(received: int, expected: int) -> ServiceError:
    message = tr(
        "GBIF sent {received:,} of its {expected:,} records. A part of them would be a biased "
        "sample, so none is kept. Try again later."
    )
    return ServiceError(message.format(received=received, expected=expected))


def _text(value: object) -> str:
    if value is None:
        return ""
    text = ";".join(map(str, value)) if isinstance(value, list) else str(value)
    # JSON can hold half of a character, which no file can.
    return text[:_LONGEST_CELL].encode("utf-8", "replace").decode()
