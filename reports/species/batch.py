"""The index page of a batch, and its table."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import astuple, fields
from pathlib import Path

import numpy as np

from ...core.analysis.verdict import CAUTION, TOO_FEW, UNUSABLE, USABLE
from ...core.messages import listing, tr
from ...core.tables.table import Table
from ..parts import wording
from ..parts.page import Callout, Link, Rows, Section, render_page
from .conservation import range_in_words
from .results import SpeciesRow

MODELLED = "modelled"
UNCHANGED = "unchanged"
FAILED = "failed"
WAITING = "to do"
KEPT = "kept"  # From an earlier run, of a species that this one does not have.


def batch_table(rows: Sequence[SpeciesRow]) -> Table:
    cells = [[np.nan if value is None else value for value in astuple(row)] for row in rows]
    return Table.of_rows("species", [field.name for field in fields(SpeciesRow)], cells)


def batch_in_words(rows: Sequence[SpeciesRow]) -> str:
    verdicts = Counter(row.verdict for row in rows)
    counts = {name: verdicts[name] for name in (USABLE, CAUTION, UNUSABLE)}
    return tr(
        "{total:,} species: {usable:,} usable, {caution:,} to use with caution, {few:,} with too "
        "few records to test, {unusable:,} unusable, and {none:,} with no model."
    ).format(total=len(rows), none=verdicts[""], few=verdicts[TOO_FEW], **counts)


def kept_notes(names: Sequence[str]) -> list[str]:
    text = tr(
        "These species are from earlier runs, whose rasters and settings may differ: {names}."
    )
    return [text.format(names=listing(names))] if names else []


def batch_report(
    rows: Sequence[SpeciesRow], folder: Path, address: str, notes: Sequence[str] = ()
) -> str:
    """`address` leads from the page to the batch's folder."""
    labels = {
        USABLE: tr("usable"),
        CAUTION: tr("caution"),
        TOO_FEW: tr("too few to test"),
        UNUSABLE: tr("unusable"),
    }
    lines = []
    for row in rows:
        page = "report.html" if (folder / row.folder / "report.html").is_file() else ""
        name = Link(row.species, f"{address}{row.folder}/{page}") if row.folder else row.species
        figures = [(row.records, "{:,.0f}"), (row.test_auc, "{:.2f}")]
        figures += [(area, "{:,.0f}") for area in (row.habitat_km2, row.beyond_reach_km2)]
        cells = (wording.figure(np.nan if n is None else n, style) for n, style in figures)
        change = ""
        if row.change_low is not None and row.change_high is not None:
            change = range_in_words(row.change_low, row.change_high)
        lines.append((name, labels.get(row.verdict, tr("no model")), *cells, change, row.reason))
    numeric = tr("Records"), tr("Test AUC"), tr("Habitat (km²)"), tr("Suitable beyond reach (km²)")
    header = (tr("Species"), tr("Verdict"), *numeric, tr("Change in habitat"), tr("Reason"))
    tone = "good" if all(row.verdict == USABLE for row in rows) else "caution"
    meaning = tr(
        "The verdict comes from withheld records. An unusable map has not been shown to beat "
        "chance, and richness leaves it out. One with too few records to test stays in. "
        "This folder holds exact places: publish only what “Make a public copy” makes of it."
    )
    notes = [*notes, *kept_notes([row.species for row in rows if row.status == KEPT])]
    if any(row.change_low is not None for row in rows):
        notes.append(
            tr(
                "The change in habitat is the range that the data allow, over all scenarios, and "
                "from no dispersal to full dispersal. Each species' report gives its parts."
            )
        )
    if waiting := sum(row.status == WAITING for row in rows):
        notes = [*notes, tr("Species still to do: {count:,}.").format(count=waiting)]
    sections = [
        Section(tr("Finding"), [Callout(batch_in_words(rows), tone), *notes, meaning]),
        Section(tr("All species"), [Rows(header, lines, range(2, 7))]),
        Section(tr("Settings"), [Rows((), [(tr("Versions"), wording.versions({}))])]),
    ]
    return render_page(folder.name, tr("A batch of species, by Nichecast"), sections)
