"""Where records came from. Each row carries it, so it survives any filter, merge or format."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import compress
from typing import Optional

from ...core.arrays import Mask
from ...core.tables.table import Table
from ...reports.species.citation import LICENCES, Credit, Dataset, Origin
from .columns import named
from .records import Records

SOURCE_COLUMN = "gbifSource"  # Short enough for a shapefile.
_DATASET_COLUMN = "datasetKey"
_LICENCE_COLUMN = "license"
_DOI = r"\b10\.\d{4,9}/d[ld]\.[a-z0-9]{1,32}\b"
_DOWNLOAD_KEY = r"(?<!\d)\d{7}-\d{15}(?!\d)"
_DATE = r"\b\d{4}-\d\d-\d\d(?!\d)"
# Searches give a URL, and downloads a name such as CC_BY_4_0.
_LICENCE_PATTERNS = (
    r".*publicdomain/zero/1\.0.*|cc0.1.0",
    r".*licenses/by/4\.0.*|cc.by.4.0",
    r".*licenses/by-nc/4\.0.*|cc.by.nc.4.0",
)


def citation_columns(columns: Sequence[str]) -> list[str]:
    """Return the columns to read for a citation. Other schemes have a licence column too."""
    marks = named(columns, SOURCE_COLUMN, _DATASET_COLUMN)
    is_from_gbif = named(columns, SOURCE_COLUMN, "gbifID")
    return marks + named(columns, _LICENCE_COLUMN) if marks and is_from_gbif else []


def origin_in(text: str) -> Origin:
    """Take only what has a known form, so that no other text can reach a public page.

    >>> origin_in("By the old oak (2026-01-08) doi:10.15468/dl.ab12").citation
    'GBIF.org (2026-01-08) GBIF Occurrence Download https://doi.org/10.15468/dl.ab12'
    """
    found = (re.search(pattern, text) for pattern in (_DATE, _DOI, _DOWNLOAD_KEY))
    date, doi, key = (match[0] if match else "" for match in found)
    return Origin(date, doi, "" if doi else key, "Occurrence Search" in text)


def with_source(records: Records, citation: str) -> Records:
    """Give every row a source. A blank one still marks the table as GBIF's."""
    columns = {**records.table.columns, SOURCE_COLUMN: [citation] * len(records)}
    return replace(records, table=Table(records.name, columns))


def credit_of(table: Table, role: str, rows: Optional[Mask] = None) -> Optional[Credit]:
    """Return the credit for some rows, or None if none is from GBIF."""
    names = (SOURCE_COLUMN, _DATASET_COLUMN, _LICENCE_COLUMN)
    columns = [next(iter(named(table.columns, name)), "") for name in names]
    if not columns[0]:
        return None
    cells = zip(*(table.words(column) if column else [""] * len(table) for column in columns))
    origins = set()
    datasets: Counter[tuple[str, str]] = Counter()
    kinds = Counter(cells if rows is None else compress(cells, rows.tolist()))
    for (source, dataset, licence), count in kinds.items():
        if source or dataset:  # The user's own rows may stand among GBIF's.
            origins.add(origin_in(source))
            key = dataset if re.fullmatch(r"\w[\w-]{0,63}", dataset, re.ASCII) else ""
            datasets[key, _licence(licence)] += count
    if not origins:
        return None
    return Credit(role, sorted(origins), [Dataset(*kind, n) for kind, n in datasets.most_common()])


def _licence(text: str) -> str:
    known = zip(LICENCES, _LICENCE_PATTERNS)
    return next((name for name, pattern in known if re.fullmatch(pattern, text, re.I)), "")
