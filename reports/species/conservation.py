"""The sections on scenarios and zones."""

from __future__ import annotations

from collections import defaultdict

import numpy as np

from ...core.messages import tr
from ...core.tables.table import Table
from ..parts import wording
from ..parts.figure import BLUE, GREEN, ORANGE, Chart, bar_chart
from ..parts.page import Block, Picture, Rows, Section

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
    rows = [
        (
            name,
            *(wording.figure(change.columns[key][row], style) for key, (_, style) in shown.items()),
        )
        for row, name in enumerate(change.columns["scenario"])
    ]
    caption = tr(
        "Habitat at the present's threshold. The truth lies between no "
        "dispersal and full dispersal. "
        "Where the model extrapolates, neither loss nor gain has been tested."
    )
    picture = Picture(_change_chart(change, unit), tr("Change by scenario"), caption)
    header = (tr("Scenario"), *(label for label, _ in shown.values()))
    return Section(tr("Scenarios"), [picture, Rows(header, rows, range(1, len(header)))])


def zone_habitat(zones: Table) -> dict[str, list[float]]:
    """Return each zone's km² on the first map: in all, suitable, extrapolated, and not modelled."""
    found: dict[str, list[float]] = defaultdict(lambda: [0.0] * 4)
    columns = (zones.columns[name] for name in ("map", "zone", "class", "extrapolated", "area_km2"))
    for name, zone, code, is_novel, area in zip(*columns):
        if name == zones.columns["map"][0]:
            for place, counts in enumerate((True, code > 0, is_novel == 1, np.isnan(code))):
                found[zone][place] += float(area) * bool(counts)
    return dict(found)


def zones_section(zones: Table) -> Section:
    found = sorted(zone_habitat(zones).items(), key=lambda item: -item[1][1])
    rows = [
        (
            zone,
            *(
                wording.amount(a) if n != 1 or areas[3] < areas[0] else "–"
                for n, a in enumerate(areas)
            ),
        )
        for zone, areas in found[:_MOST_ROWS]
    ]
    header = (tr("Zone"), tr("Area (km²)"), tr("Suitable"), tr("Extrapolated"), tr("Not modelled"))
    blocks: list[Block] = [
        Rows(header, rows, range(1, 5)),
        tr("These are the zones with most habitat today. zones.csv has all, under every scenario."),
    ]
    return Section(tr("Zones"), blocks)


def _change_chart(change: Table, unit: str) -> Chart:
    loss, stable, gain = (
        np.asarray(change.columns[name + unit]) for name in ("loss", "stable", "gain")
    )
    with bar_chart(list(change.columns["scenario"]), 0.3, 0.4) as (chart, axes):
        places = range(len(loss))
        axes.barh(places, -loss, 0.7, color=ORANGE, label=tr("Loss"))
        axes.barh(places, stable, 0.7, color=BLUE, label=tr("Stable"))
        axes.barh(places, gain, 0.7, stable, color=GREEN, label=tr("Gain"))
        axes.set_xlabel("km²" if unit == "_km2" else tr("Cells"))
        axes.locator_params(axis="x", nbins=5)
        chart.figure.legend(loc="upper center", ncol=3)
    return chart
