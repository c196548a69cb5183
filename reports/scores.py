"""Charts of how well a model does, and of what it leans on."""

from __future__ import annotations

from collections.abc import Mapping

from ..core.arrays import Array
from ..core.messages import tr
from .figure import BLUE, GREY, Chart, label, new_chart

_MOST_BARS = 20


def roc_chart(background: Array, presences: Array, has_absences: bool = False) -> Chart:
    with new_chart(4.2, 3.9) as chart:
        axes = chart.add_axes(0.65, 0.1, 3.3, 3.3)
        axes.plot(background, presences, color=BLUE, linewidth=2, clip_on=False, label=tr("Model"))
        axes.plot([0, 1], [0, 1], color=GREY, linestyle="--", label=tr("Chance"))
        axes.set(
            xlim=(0, 1),
            ylim=(0, 1),
            xlabel=tr("Share of absences called suitable")
            if has_absences
            else tr("Share of background called suitable"),
            ylabel=tr("Share of test records found"),
        )
        axes.legend(loc="lower right")
    return chart


def ratio_chart(centres: Array, ratios: Array, along: str) -> Chart:
    with new_chart(5.2, 3.2) as chart:
        axes = chart.add_axes(0.65, 0.1, 4.3, 2.6)
        axes.plot(
            centres, ratios, color=BLUE, linewidth=2, marker="o" if len(centres) < 20 else None
        )
        axes.axhline(1, color=GREY, linestyle="--")
        axes.set(ylim=(0, None), xlabel=along, ylabel=tr("Records found ÷ expected by chance"))
    return chart


def importance_chart(percents: Mapping[str, float]) -> Chart:
    names = sorted(percents, key=lambda name: -percents[name])[:_MOST_BARS]
    labels, values = [label(name) for name in names], [percents[name] for name in names]
    left, height = 0.25 + 0.078 * max(map(len, labels)), 0.26 * len(names)
    with new_chart(left + 4.6, height + 0.6) as chart:
        axes = chart.add_axes(left, 0.1, 4.4, height)
        bars = axes.barh(range(len(names)), values, color=BLUE, height=0.7)
        axes.bar_label(bars, [f"{value:.0f}%" for value in values], padding=3)
        axes.set_yticks(range(len(names)), labels)
        axes.set(
            xlim=(0, max(*values, 1) * 1.12),
            ylim=(len(names) - 0.5, -0.5),
            xlabel=tr("Permutation importance (%)"),
        )
    return chart
