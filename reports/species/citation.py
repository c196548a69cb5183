"""How to cite records from GBIF and fetched predictors, and their licences."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ...core.messages import grouped, tr
from ..parts.page import Block, Lines, Rows, Section

NON_COMMERCIAL = "CC BY-NC 4.0"
LICENCES = ("CC0 1.0", "CC BY 4.0", NON_COMMERCIAL)
RECORDS, TARGET_GROUP, ABSENCES = "records", "target_group", "absences"


class Origin(NamedTuple):
    """One search or download. What is not known is empty."""

    date: str = ""
    doi: str = ""
    key: str = ""  # Of a download. Its page at GBIF gives the DOI.
    is_search: bool = False

    @property
    def citation(self) -> str:
        """In GBIF's own form, which is not translated."""
        words = ["GBIF.org", f"({self.date})" if self.date else ""]
        if self.is_search:
            words.append("GBIF Occurrence Search")
        elif self.doi:
            words.append(f"GBIF Occurrence Download https://doi.org/{self.doi}")
        elif self.key:
            page = f"https://www.gbif.org/occurrence/download/{self.key}"
            words.append(f"GBIF Occurrence Download {page}")
        return " ".join(filter(None, words))


class Dataset(NamedTuple):
    key: str
    licence: str  # One of LICENCES, or empty for any other.
    records: int


@dataclass(frozen=True)
class Credit:
    role: str
    origins: Sequence[Origin]
    datasets: Sequence[Dataset]
    is_withheld: bool = False  # Whether the DOIs and the datasets' keys were taken out.


class Terms(NamedTuple):
    """Those of an archive of predictors."""

    title: str
    licence: str
    citation: str
    period: str

    @classmethod
    def of(cls, entries: Mapping[str, str]) -> Terms:
        return cls(*(entries[field] for field in cls._fields))

    @property
    def lines(self) -> list[str]:
        return [
            tr("Source: {title}").format(title=self.title),
            tr("Licence: {licence}").format(licence=self.licence),
            tr("Cite: {citation}").format(citation=self.citation),
        ]


def citation_section(
    credits: Sequence[Credit], archives: Sequence[Terms], lists_datasets: bool
) -> Section:
    blocks: list[Block] = []
    for credit in credits:
        blocks += [_heading(credit), Lines(_citations(credit)), " ".join(_terms(credit))]
        if lists_datasets and (counts := _counts_by_dataset(credit)):
            datasets = [(key, grouped(count)) for key, count in counts]
            blocks.append(Rows((tr("Dataset key"), tr("Records")), datasets, (1,)))
    if any(origin.doi or origin.key for credit in credits for origin in credit.origins):
        blocks.append(tr("A download's link leads to its records, at the places that GBIF gives."))
    if archives:
        rows = [(terms.title, terms.licence, terms.citation) for terms in archives]
        blocks.append(Rows((tr("Source of predictors"), tr("Licence"), tr("Citation")), rows))
    return Section(tr("Citation and licences"), blocks)


def citation_text(
    credits: Sequence[Credit], archives: Sequence[Terms] = (), *, lists_datasets: bool = True
) -> str:
    parts = []
    for credit in credits:
        lines = [_heading(credit), *_citations(credit), "", *_terms(credit)]
        if lists_datasets and (counts := _counts_by_dataset(credit)):
            lines += ["", "datasetKey,count", *(f"{key},{count}" for key, count in counts)]
        parts.append("\n".join(lines))
    parts += ["\n".join(terms.lines) for terms in archives]
    return "\n\n".join(parts) + "\n"


def citation_line(credits: Sequence[Credit]) -> str:
    return "; ".join(dict.fromkeys(text for credit in credits for text in _citations(credit)))


def archives_line(archives: Sequence[Terms]) -> str:
    return "; ".join(f"{terms.title} ({terms.period})" for terms in archives)


def licence_line(credits: Sequence[Credit]) -> str:
    licences = {dataset.licence for credit in credits for dataset in credit.datasets}
    return "; ".join(_licence_name(licence) for licence in (*LICENCES, "") if licence in licences)


def _heading(credit: Credit) -> str:
    return {
        TARGET_GROUP: tr("Cite the target group's records as:"),
        ABSENCES: tr("Cite the absences as:"),
    }.get(credit.role, tr("Cite the records as:"))


def _citations(credit: Credit) -> list[str]:
    return list(dict.fromkeys(origin.citation for origin in credit.origins))


def _terms(credit: Credit) -> list[str]:
    lines = []
    if credit.is_withheld:
        lines.append(
            tr(
                "Any DOI and the list of datasets are withheld, as they lead to exact places. "
                "The author of the model has them."
            )
        )
    elif any(origin.is_search for origin in credit.origins):
        lines.append(
            tr(
                "A search has no DOI, and GBIF asks you to cite one. Before you publish, register "
                "a derived dataset at https://www.gbif.org/derived-dataset with the counts by "
                "dataset, or get the records again with a GBIF account."
            )
        )
    elif not all(origin.doi for origin in credit.origins):
        lines.append(
            tr(
                "The file does not give its DOI, and GBIF asks you to cite it. It is on the "
                "download's page at GBIF.org."
            )
        )
    counts: Counter[str] = Counter()
    for dataset in credit.datasets:
        counts[dataset.licence] += dataset.records
    shares = [f"{_licence_name(name)}: {grouped(count)}" for name, count in counts.most_common()]
    lines.append(tr("Records by licence: {counts}.").format(counts="; ".join(shares)))
    if counts[NON_COMMERCIAL]:
        lines.append(tr("Records under CC BY-NC may not be used for commercial purposes."))
    return lines


def _licence_name(licence: str) -> str:
    return licence or tr("other or not stated")


def _counts_by_dataset(credit: Credit) -> list[tuple[str, int]]:
    counts: Counter[str] = Counter()
    for dataset in credit.datasets:
        if dataset.key:
            counts[dataset.key] += dataset.records
    return counts.most_common()
