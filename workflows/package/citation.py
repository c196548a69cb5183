"""The citation of a package's records and predictors, and what a public copy may keep of it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from ...core.tables.table import Table
from ...geodata.vectors.csv_files import write_csv
from ...reports.species import citation
from ...reports.species.citation import Credit, Dataset, Origin, Terms
from ..records.citation import credit_of
from ..records.ledger import Ledger
from ..records.records import Records
from ..sampling.settings import SamplingSettings

CITATION_FILE = "citation.txt"
DATASETS_FILE = "datasets.csv"


def credits_of(records: Records, ledger: Ledger, settings: SamplingSettings) -> list[Credit]:
    """Credit the records that were used, and all rows of the layers that they are compared with."""
    others = {citation.TARGET_GROUP: settings.target_group, citation.ABSENCES: settings.absences}
    credits = [credit_of(records.table, citation.RECORDS, ledger.used)]
    credits += [credit_of(own.table, role) for role, own in others.items() if own]
    return list(filter(None, credits))


def write_citation(folder: Path, credits: Sequence[Credit], archives: Sequence[Terms]) -> None:
    if not (credits or archives):
        return
    (folder / CITATION_FILE).write_text(citation.citation_text(credits, archives), "utf-8")
    if rows := [(c.role, *dataset) for c in credits for dataset in c.datasets if dataset.key]:
        header = ("role", "datasetKey", "license", "records")
        write_csv(Table.of_rows("datasets", header, rows), folder / DATASETS_FILE)


def summary_entries(credits: Sequence[Credit], archives: Sequence[str]) -> dict[str, Any]:
    entries = [
        {
            "role": credit.role,
            "origins": [origin._asdict() for origin in credit.origins],
            "datasets": credit.datasets,
        }
        for credit in credits
    ]
    both = {"credits": entries, "archives": archives}
    return {name: value for name, value in both.items() if value}


def credits_in(summary: Mapping[str, Any]) -> list[Credit]:
    return [
        Credit(
            entry["role"],
            [Origin(**origin) for origin in entry["origins"]],
            [Dataset(*dataset) for dataset in entry["datasets"]],
        )
        for entry in summary.get("credits", ())
    ]


def without_links(credit: Credit) -> Credit:
    """Keep GBIF's name and the licences. A DOI or a dataset's key leads to the exact records."""
    licences = sorted({dataset.licence for dataset in credit.datasets})
    totals = [
        Dataset("", licence, sum(d.records for d in credit.datasets if d.licence == licence))
        for licence in licences
    ]
    origins = sorted({Origin(origin.date) for origin in credit.origins})
    return replace(credit, origins=origins, datasets=totals, is_withheld=True)
