"""GBIF's download service: order, wait, and read. It needs an account, and gives a DOI."""

from __future__ import annotations

import json
import re
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from ...core.messages import InputError, Progress, tr
from ...core.tables.table import Table
from ...reports.species.citation import Origin
from ..records.citation import origin_in
from ..records.gbif import Download
from .client import ServiceError, pause, plain_line
from .download import download
from .gbif_names import Gbif
from .gbif_search import COLUMNS, Query, cut_short
from .transport import Request

_PATH = "v1/occurrence/download"
_UNFINISHED = ("PREPARING", "RUNNING", "SUSPENDED")
_LONGEST_POLL_S = 30.0
_LONGEST_WAIT_S = 3 * 3600
_THIS_COMPUTER = ("localhost", "127.0.0.1", "::1")


class Account(NamedTuple):
    id: str  # In the transport's store.
    user: str


@dataclass(frozen=True)
class Order:
    gbif: Gbif
    query: Query
    key: str

    @classmethod
    def place(
        cls, gbif: Gbif, query: Query, account: Account, file_format: str, progress: Progress
    ) -> Order:
        address = urlsplit(gbif.server)
        if address.scheme != "https" and address.hostname not in _THIS_COMPUTER:
            message = tr("A password is sent only to an https:// address. Check “Server” (SERVER).")
            raise InputError(message)
        order = {
            "creator": account.user,
            "sendNotification": False,
            "format": file_format,
            "checklistKey": gbif.checklist,
            "predicate": _predicate(query, gbif.checklist),
        }
        headers = {"Content-Type": "application/json"}
        body = json.dumps(order).encode()
        request = Request(gbif.url(f"{_PATH}/request"), "POST", headers, body, account.id)
        try:
            key = gbif.client.read(request, progress).decode("ascii", "replace").strip()
        except ServiceError as error:
            if error.status not in (401, 403):
                raise
            message = tr(
                "GBIF refused the account. Check its password, and give its user name rather "
                "than the email address."
            )
            raise InputError(message) from None
        if not re.fullmatch(r"[0-9][0-9-]{0,63}", key):
            raise gbif.unexpected()
        return cls(gbif, query, key)

    @property
    def page(self) -> str:
        return f"https://www.gbif.org/occurrence/download/{self.key}"

    def read(self, cache: Path, progress: Progress) -> tuple[Table, Origin]:
        facts = self._wait(progress)
        # The reply has a link too, but only the server that the user chose is asked.
        url = self.gbif.url(f"{_PATH}/request/{self.key}.zip")
        file = download(self.gbif.client, url, cache, progress.part(0, 0.7), suffix=".zip")
        try:
            table = self._table(file, progress)
        finally:
            file.unlink(missing_ok=True)  # The next run places a new order.
        if isinstance(total := facts.get("totalRecords"), int) and len(table) < total:
            raise cut_short(len(table), total)
        found = origin_in(f"{facts.get('created')} {facts.get('doi')}")
        return table, Origin(found.date, found.doi, "" if found.doi else self.key)

    def _wait(self, progress: Progress) -> dict[str, Any]:
        start = time.monotonic()
        while True:
            facts = self.gbif.client.json(self.gbif.url(f"{_PATH}/{self.key}"), progress)
            status = facts.get("status")
            waited = time.monotonic() - start
            if status == "SUCCEEDED":
                return facts
            if status not in _UNFINISHED or waited > _LONGEST_WAIT_S:
                message = tr(
                    "GBIF's download is not ready: its status is {status}. See {page}. If it "
                    "finishes there, give its ZIP file to any tool as the records."
                )
                raise ServiceError(message.format(status=plain_line(status, 40), page=self.page))
            pause(min(1 + waited / 4, _LONGEST_POLL_S), progress)

    def _table(self, file: Path, progress: Progress) -> Table:
        source = Download.open(str(file))
        if source is None or not {"decimalLongitude", "decimalLatitude"} <= set(source.columns):
            raise self.gbif.unexpected()
        present = [name for name in COLUMNS if name in source.columns]
        table = source.read(present, progress, (), geometry=False)[0]
        blank = [""] * len(table)
        return Table(self.query.taxon.name, {n: table.columns.get(n, blank) for n in COLUMNS})


def _predicate(query: Query, checklist: str) -> dict[str, Any]:
    def test(key: str, value: object, kind: str = "equals") -> dict[str, Any]:
        return {"type": kind, "key": key, "value": str(value)}

    tests = [
        {**test("TAXON_KEY", query.taxon.key), "checklistKey": checklist},
        test("HAS_COORDINATE", "true"),
        test("HAS_GEOSPATIAL_ISSUE", "false"),
        test("OCCURRENCE_STATUS", "PRESENT"),
    ]
    if query.first_year:
        tests.append(test("YEAR", query.first_year, "greaterThanOrEquals"))
    if query.last_year:
        tests.append(test("YEAR", query.last_year, "lessThanOrEquals"))
    places = [{"type": "within", "geometry": outline} for outline in query.outlines]
    tests += [{"type": "or", "predicates": places}] if len(places) > 1 else places
    return {"type": "and", "predicates": tests}
