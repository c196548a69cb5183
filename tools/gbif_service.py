"""A stand-in for GBIF's API on loopback, written from its docs and recorded replies."""

from __future__ import annotations

import base64
import difflib
import io
import json
import zipfile
from collections.abc import Iterable, Sequence
from typing import Any

from loopback import Answer, Asked, Server
from osgeo import ogr

CHECKLIST = "7ddf754f-d193-4cc9-b351-99906754a03b"
SPECIES, SYNONYM, RELATIVE = "Rana exempli", "Hyla exempli", "Rana altera"
DOI = "10.15468/dl.abc123"
LOGIN = ("ana", "loopback only")
DATASETS = {
    "11111111-1111-4111-8111-111111111111": "http://creativecommons.org/licenses/by/4.0/legalcode",
    "22222222-2222-4222-8222-222222222222": "http://creativecommons.org/licenses/by-nc/4.0/legalcode",
}
_LINEAGE = [("N", "Animalia", "KINGDOM"), ("PH", "Amphibia", "CLASS"), ("7Q3", "Rana", "GENUS")]
_TAXA = {
    name: {"key": key, "name": name, "canonicalName": name, "rank": rank}
    for key, name, rank in (
        *_LINEAGE,
        ("V2", "Aves", "CLASS"),
        ("4R7K2", SPECIES, "SPECIES"),
        ("4R7K9", RELATIVE, "SPECIES"),
        ("3NB01", SYNONYM, "SPECIES"),
    )
}
_DOWNLOADS = "/v1/occurrence/download/"


def occurrences(
    lon: Iterable[float], lat: Iterable[float], species: str = SPECIES, first_id: int = 1
) -> list[dict[str, Any]]:
    datasets = list(DATASETS.items())
    return [
        {
            "key": number,
            "gbifID": str(number),
            "species": species,
            "scientificName": f"{species} L., 1758",
            "decimalLongitude": float(x),
            "decimalLatitude": float(y),
            "year": 1981 + number % 40,
            "basisOfRecord": "HUMAN_OBSERVATION",
            "occurrenceStatus": "PRESENT",
            "issues": ["COORDINATE_ROUNDED"],
            "datasetKey": datasets[number % 3 == 0][0],
            "license": datasets[number % 3 == 0][1],
        }
        for number, (x, y) in enumerate(zip(lon, lat), first_id)
    ]


def archive(records: Sequence[dict[str, Any]], key: str, is_darwin_core: bool) -> bytes:
    names = list(dict.fromkeys(name for record in records for name in record))
    rows = [names, *([str(record.get(name, "")) for name in names] for record in records)]
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as file:
        table = "occurrence.txt" if is_darwin_core else f"{key}.csv"
        file.writestr(table, "".join("\t".join(row) + "\n" for row in rows))
        if is_darwin_core:
            about = f"<title>GBIF Occurrence Download {DOI}</title><pubDate>\n2026-01-08</pubDate>"
            file.writestr("metadata.xml", f"<eml><dataset>{about}</dataset></eml>")
    return buffer.getvalue()


class GbifService(Server):
    def __init__(self, records: Sequence[dict[str, Any]]) -> None:
        super().__init__()
        self.records = list(records)
        self.statuses = ["SUCCEEDED"]  # Each poll takes the next, and the last stays.
        self.orders: list[dict[str, Any]] = []
        self.routes["/v2/species/match"] = self._match
        self.routes["/v1/occurrence/search"] = self._search
        self.routes[_DOWNLOADS + "request"] = self._order

    def _match(self, asked: Asked) -> Answer:
        if asked.query.get("checklistKey") != [CHECKLIST]:
            return Answer(b"These keys are of another checklist", 400)
        name = asked.query["scientificName"][0]
        close = difflib.get_close_matches(name, _TAXA, 1, 0.9)
        kind = "EXACT" if name in _TAXA else "VARIANT" if close else "HIGHERRANK"
        usage = _TAXA.get(close[0] if close else name.split()[0])
        if usage is None:
            return Answer.json({"diagnostics": {"matchType": "NONE"}, "synonym": False})
        accepted = _TAXA[SPECIES] if usage["name"] == SYNONYM else usage
        higher = [_TAXA[name] for _, name, _ in _LINEAGE] if usage["rank"] == "SPECIES" else []
        reply = {
            "usage": usage,
            "classification": [*higher, accepted],
            "diagnostics": {"matchType": kind, "confidence": 98},
            "synonym": accepted is not usage,
        }
        return Answer.json({**reply, "acceptedUsage": accepted} if reply["synonym"] else reply)

    def _search(self, asked: Asked) -> Answer:
        query = {name: values[0] for name, values in asked.query.items()}
        offset, limit = int(query.get("offset", 0)), min(int(query.get("limit", 20)), 300)
        outline = query.get("geometry", "")
        if offset + limit > 100_000 or len(outline) > 1500 or query["checklistKey"] != CHECKLIST:
            return Answer(b"Invalid request", 400)
        years = [int(year) for year in query.get("year", "0,9999").split(",")]
        found = self._found(query["taxonKey"], [outline] if outline else [], years)
        page = {"offset": offset, "limit": limit, "endOfRecords": offset + limit >= len(found)}
        return Answer.json({**page, "count": len(found), "results": found[offset : offset + limit]})

    def _found(self, key: str, outlines: Sequence[str], years: Sequence[int]) -> list[Any]:
        is_higher = key in (own for own, _, _ in _LINEAGE)
        polygons = [ogr.CreateGeometryFromWkt(outline) for outline in outlines]
        return [
            record
            for record in self.records
            if (is_higher or _TAXA.get(record["species"], _TAXA[SPECIES])["key"] == key)
            and years[0] <= record["year"] <= years[1]
            and (not polygons or any(_is_left_of(polygon, record) for polygon in polygons))
        ]

    def _order(self, asked: Asked) -> Answer:
        login = base64.b64encode(":".join(LOGIN).encode()).decode()
        if asked.headers.get("authorization") != f"Basic {login}":
            return Answer(status=401, headers={"WWW-Authenticate": 'Basic realm="GBIF"'})
        self.orders.append(order := json.loads(asked.body))
        tests = order["predicate"]["predicates"]
        tests = tests + [inner for test in tests for inner in test.get("predicates", ())]
        years = {test["type"]: int(test["value"]) for test in tests if test.get("key") == "YEAR"}
        found = self._found(
            next(test["value"] for test in tests if test.get("checklistKey") == CHECKLIST),
            [test["geometry"] for test in tests if test["type"] == "within"],
            [years.get("greaterThanOrEquals", 0), years.get("lessThanOrEquals", 9999)],
        )
        key = f"{len(self.orders):07}-260108223611665"
        facts = {"doi": DOI, "created": "2026-01-08T10:00:00.000+00:00", "totalRecords": len(found)}

        def poll(_: Asked) -> Answer:
            status = self.statuses.pop(0) if len(self.statuses) > 1 else self.statuses[0]
            return Answer.json({**facts, "key": key, "status": status})

        self.routes[_DOWNLOADS + key] = poll
        moved = Answer(status=302, headers={"Location": f"/files/{key}.zip"})
        self.routes[f"{_DOWNLOADS}request/{key}.zip"] = moved
        self.routes[f"/files/{key}.zip"] = archive(found, key, order["format"] == "DWCA")
        return Answer(key.encode(), 201, {"Content-Type": "application/json"})


def _is_left_of(polygon: Any, record: dict[str, Any]) -> bool:
    """To GBIF, a clockwise ring means all that is outside it."""
    ring = polygon.GetGeometryRef(0).GetPoints()
    is_anticlockwise = sum(a[0] * b[1] - a[1] * b[0] for a, b in zip(ring, ring[1:])) > 0
    point = ogr.Geometry(ogr.wkbPoint)
    point.AddPoint_2D(record["decimalLongitude"], record["decimalLatitude"])
    return bool(polygon.Intersects(point) == is_anticlockwise)
