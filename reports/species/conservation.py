"""The sections on scenarios and zones."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ...core.messages import tr
from ...core.tables.table import Table
from ..parts import wording
from ..parts.figure import BLUE, GREEN, ORANGE, Chart, bar_chart
from ..parts.page import Picture, Rows, Section
from .results import ZoneHabitat

_MOST_ROWS = 60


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
        "Habitat at the present's threshold. The truth lies between no dispersal and full "
        "dispersal. Where the model extrapolates, neither loss nor gain has been tested."
    )
    picture = Picture(_change_chart(change, unit), tr("Change by scenario"), caption)
    header = (tr("Scenario"), *(label for label, _ in shown.values()))
    return Section(tr("Scenarios"), [picture, Rows(header, rows, range(1, len(header)))])


def zones_section(zones: Sequence[ZoneHabitat]) -> Section:
    rows = []
    for zone in sorted(zones, key=lambda zone: -zone.suitable)[:_MOST_ROWS]:
        suitable = wording.amount(zone.suitable) if zone.modelled > 0 else "–"
        others = map(wording.amount, (zone.extrapolated, zone.not_modelled))
        rows.append((zone.name, wording.amount(zone.total), suitable, *others))
    header = (tr("Zone"), tr("Area (km²)"), tr("Suitable"), tr("Extrapolated"), tr("Not modelled"))
    text = tr(
        "These are the zones with most habitat today. zones.csv has all, under every scenario."
    )
    return Section(tr("Zones"), [Rows(header, rows, range(1, 5)), text])


def _change_chart(change: Table, unit: str) -> Chart:
    loss, stable, gain = (np.asarray(change.columns[n + unit]) for n in ("loss", "stable", "gain"))
    with bar_chart(list(change.columns["scenario"]), 0.3, 0.4) as (chart, axes):
        places = range(len(loss))
        axes.barh(places, -loss, 0.7, color=ORANGE, label=tr("Loss"))
        axes.barh(places, stable, 0.7, color=BLUE, label=tr("Stable"))
        axes.barh(places, gain, 0.7, stable, color=GREEN, label=tr("Gain"))
        axes.set_xlabel("km²" if unit == "_km2" else tr("Cells"))
        axes.locator_params(axis="x", nbins=5)
        chart.figure.legend(loc="upper center", ncol=3)
    return chart
