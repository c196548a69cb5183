"""The report of a public copy. It is given nothing but what may be published."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Optional

from ...core.messages import grouped, tr
from ...geodata.rasters.preview import Preview
from ..charts.maps import map_chart
from ..models.null_models import TONES
from ..parts.page import Callout, Picture, Rows, Section, render_page
from .citation import Credit, Terms, citation_section


@dataclass(frozen=True)
class PublicFacts:
    name: str
    finding: str
    verdict: str
    test_auc: Optional[float]
    records: int
    cell_degrees: float
    withheld: str
    review_date: str
    preview: Preview
    credits: Sequence[Credit]
    archives: Sequence[Terms]


def public_report(facts: PublicFacts) -> str:
    caption = tr(
        "Mean suitability in cells of {size:g}°. It is modelled habitat, and "
        "not the occupied range."
    ).format(size=facts.cell_degrees)
    picture = Picture(map_chart(facts.preview, None), tr("Suitability map"), caption)
    rows = [
        (tr("Records"), grouped(facts.records)),
        (tr("Test AUC"), "–" if facts.test_auc is None else f"{facts.test_auc:.2f}"),
        (tr("Information withheld"), facts.withheld),
        (tr("Review date"), facts.review_date or "–"),
    ]
    sections = [
        Section(tr("Finding"), [Callout(facts.finding, TONES.get(facts.verdict, "caution"))]),
        Section(tr("Map"), [picture]),
        Section(tr("About this copy"), [Rows((), rows)]),
    ]
    if facts.credits or facts.archives:
        sections.append(citation_section(facts.credits, facts.archives, lists_datasets=True))
    return render_page(facts.name, tr("Public copy of a habitat model, by Nichecast"), sections)
