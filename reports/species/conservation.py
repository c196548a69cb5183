"""The sections on scenarios and zones."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Union

import numpy as np

from ...core.analysis.change_range import FULL_DISPERSAL, LIMITED_DISPERSAL, NO_DISPERSAL
from ...core.arrays import Floats
from ...core.messages import tr
from ...core.tables.table import Table
from ..parts import wording
from ..parts.figure import BLUE, GREEN, GREY, INK, ORANGE, Chart, bar_chart
from ..parts.page import Picture, Rows, Section
from .results import ZoneHabitat

_MOST_ROWS = 60
_MOST_SENTENCES = 4


def range_in_words(low: float, high: float) -> str:
    """Word a range of change.

    >>> range_in_words(-0.304, 0.05)
    '-30% to +5%'
    """
    if np.isnan(low):
        return "–"
    ends = [wording.figure(end, "{:+.0%}") for end in (low, high)]
    return tr("{low} to {high}").format(low=ends[0], high=ends[1])


def change_in_words(change: Table) -> list[str]:
    """Give the range of each future, over its climate models. Many futures share one sentence."""
    ranges = _ranges(change)
    if not ranges:
        return []
    families = list(change.columns["family"])
    rows = {
        tr("Under “{name}”").format(name=name): [name == own for own in families]
        for name in families
    }
    if len(rows) > _MOST_SENTENCES:
        rows = {tr("Over all scenarios"): [True] * len(families)}
    text = tr(
        "{future}, the data allow a change in habitat of {full} if the species can reach all new "
        "habitat, and of {none} if it cannot move."
    )

    def words(dispersal: str, own: Sequence[bool]) -> str:
        low, high = ranges[dispersal][:, own]
        return range_in_words(low.min(), high.max())

    return [
        text.format(future=name, full=words(FULL_DISPERSAL, own), none=words(NO_DISPERSAL, own))
        for name, own in rows.items()
    ]


def change_section(change: Table) -> Section:
    unit = "_km2" if "loss_km2" in change.columns else "_cells"
    suffix = " (km²)" if unit == "_km2" else ""
    columns = {
        "loss" + unit: (tr("Loss") + suffix, "{:,.0f}"),
        "stable" + unit: (tr("Stable") + suffix, "{:,.0f}"),
        "gain" + unit: (tr("Gain") + suffix, "{:,.0f}"),
        "no_dispersal_change": (tr("Change, no dispersal"), "{:+.0%}"),
        "limited_dispersal_change": (tr("Change, limited dispersal"), "{:+.0%}"),
        "full_dispersal_change": (tr("Change, full dispersal"), "{:+.0%}"),
        "extrapolated_share": (tr("Land extrapolated"), "{:.0%}"),
        "habitat_extrapolated_share": (tr("Habitat extrapolated"), "{:.0%}"),
    }
    shown = {name: form for name, form in columns.items() if name in change.columns}
    cells = [
        [wording.figure(value, style) for value in change.columns[name]]
        for name, (_, style) in shown.items()
    ]
    rows = list(zip(change.columns["scenario"], *cells))
    caption = tr(
        "Habitat as it is mapped, at the present's threshold. These areas are one outcome of "
        "many. Where the model extrapolates, neither loss nor gain has been tested."
    )
    picture = Picture(_change_chart(change, unit), tr("Change by scenario"), caption)
    header = (tr("Scenario"), *(label for label, _ in shown.values()))
    mapped = picture, Rows(header, rows, range(1, len(header)))
    return Section(tr("Scenarios"), [*_range_blocks(change), *mapped])


def zones_section(zones: Sequence[ZoneHabitat]) -> Section:
    has_far_land = any(zone.beyond_reach for zone in zones)
    kinds = [tr("Habitat"), tr("Suitable, beyond reach")] if has_far_land else [tr("Suitable")]
    rows = []
    for zone in sorted(zones, key=lambda zone: (-zone.suitable, -zone.beyond_reach))[:_MOST_ROWS]:
        areas = (zone.suitable, zone.beyond_reach)[: len(kinds)]
        suitable = [wording.amount(area) if zone.modelled > 0 else "–" for area in areas]
        others = map(wording.amount, (zone.extrapolated, zone.not_modelled))
        rows.append((zone.name, wording.amount(zone.total), *suitable, *others))
    header = (tr("Zone"), tr("Area (km²)"), *kinds, tr("Land extrapolated"), tr("Not modelled"))
    text = tr(
        "These are the zones with most habitat today. zones.csv has all, under every scenario."
    )
    return Section(tr("Zones"), [Rows(header, rows, range(1, len(header))), text])


def _dispersal_labels() -> dict[str, str]:
    return {
        NO_DISPERSAL: tr("No dispersal"),
        LIMITED_DISPERSAL: tr("Limited dispersal"),
        FULL_DISPERSAL: tr("Full dispersal"),
    }


def _ranges(change: Table) -> dict[str, Floats]:
    """Return the low and high ends for each dispersal that has any."""
    return {
        name: np.array([change.columns[f"{name}_change_{end}"] for end in ("low", "high")])
        for name in _dispersal_labels()
        if np.isfinite(change.columns.get(f"{name}_change_low", np.nan)).any()
    }


def _range_blocks(change: Table) -> list[Union[Picture, Rows]]:
    ranges = _ranges(change)
    if not ranges:
        return []
    caption = tr(
        "Each bar is the change that the data allow, and its dot is the change as mapped. The "
        "bar allows for error in the responses and the threshold. Where conditions are new to "
        "the model, it runs from all habitat lost to all kept. In tests with virtual species, "
        "it held the true change about nine times in ten. It takes the scenario as given."
    )
    header = (tr("Scenario"), *map(_dispersal_labels().__getitem__, ranges))
    cells = [map(range_in_words, *ends) for ends in ranges.values()]
    rows = list(zip(change.columns["scenario"], *cells))
    picture = Picture(_range_chart(change, ranges), tr("Range of change in habitat"), caption)
    return [picture, Rows(header, rows, range(1, len(header)))]


def _range_chart(change: Table, ranges: Mapping[str, Floats]) -> Chart:
    names = list(change.columns["scenario"])
    colours = {NO_DISPERSAL: ORANGE, LIMITED_DISPERSAL: BLUE, FULL_DISPERSAL: GREEN}
    pitch = 0.8 / len(ranges)
    with bar_chart(names, 0.22 * len(ranges), 0.4) as (chart, axes):
        axes.use_sticky_edges = False
        axes.axvline(0, color=GREY, linewidth=0.8)
        for number, (name, (low, high)) in enumerate(ranges.items()):
            places = np.arange(len(names)) - 0.4 + pitch * (number + 0.5)
            style = {"color": colours[name], "label": _dispersal_labels()[name]}
            axes.barh(places, 100 * (high - low), 0.8 * pitch, 100 * low, **style)
            mapped = 100 * np.asarray(change.columns[f"{name}_change"])
            axes.plot(mapped, places, "o", color=INK, markersize=4)
        axes.set_xlabel(tr("Change in habitat (%)"))
        chart.figure.legend(loc="upper center", ncol=3)
    return chart


def _change_chart(change: Table, unit: str) -> Chart:
    loss, stable, gain = (np.asarray(change.columns[n + unit]) for n in ("loss", "stable", "gain"))
    with bar_chart(list(change.columns["scenario"]), 0.3, 0.4) as (chart, axes):
        places = range(len(loss))
        axes.barh(places, -loss, 0.7, color=ORANGE, label=tr("Loss"))
        axes.barh(places, stable, 0.7, color=BLUE, label=tr("Stable"))
        axes.barh(places, gain, 0.7, stable, color=GREEN, label=tr("Gain"))
        axes.set_xlabel("km²" if unit == "_km2" else tr("Cells"))
        axes.locator_params(axis="x", nbins=4)
        axes.xaxis.set_major_formatter(lambda area, _: wording.amount(abs(area)))
        axes.margins(x=0.1)
        chart.figure.legend(loc="upper center", ncol=3)
    return chart
