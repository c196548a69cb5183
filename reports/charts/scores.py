"""Charts of how well a model does, and of which predictors matter."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ...core.analysis.member_scores import MemberScore
from ...core.arrays import Floats
from ...core.data.samples import ABSENCE, BACKGROUND, PSEUDO_ABSENCE
from ...core.messages import tr
from ...core.stats.intervals import Estimate
from ..parts.figure import BLUE, GREY, MEMBER_LINES, Chart, bar_chart, new_chart

_MOST_BARS = 20


def roc_chart(
    background: Floats,
    presences: Floats,
    role: str = BACKGROUND,
    members: Sequence[MemberScore] = (),
) -> Chart:
    """`role` says what the presences are ranked against."""
    along = {
        BACKGROUND: tr("Share of background called suitable"),
        ABSENCE: tr("Share of absences called suitable"),
        PSEUDO_ABSENCE: tr("Share of pseudo-absences called suitable"),
    }
    with new_chart(4.2, 3.9) as chart:
        axes = chart.add_axes(0.65, 0.1, 3.3, 3.3)
        whole = tr("Ensemble") if members else tr("Model")
        axes.plot(background, presences, color=BLUE, linewidth=2, clip_on=False, label=whole)
        for member in members:
            if member.roc is not None:
                axes.plot(*member.roc, label=member.label, **MEMBER_LINES[member.key])
        axes.plot([0, 1], [0, 1], color=GREY, linestyle="--", label=tr("Chance"))
        axes.set(xlim=(0, 1), ylim=(0, 1))
        axes.set(xlabel=along[role], ylabel=tr("Share of test records found"))
        axes.legend(loc="lower right")
    return chart


def ratio_chart(centres: Floats, ratios: Floats, along: str) -> Chart:
    with new_chart(5.2, 3.2) as chart:
        axes = chart.add_axes(0.65, 0.1, 4.3, 2.6)
        marker = "o" if len(centres) < 20 else None
        axes.plot(centres, ratios, color=BLUE, linewidth=2, marker=marker)
        axes.axhline(1, color=GREY, linestyle="--")
        axes.set(ylim=(0, None), xlabel=along, ylabel=tr("Records found ÷ expected by chance"))
    return chart


def importance_chart(percents: Mapping[str, float]) -> Chart:
    names = sorted(percents, key=lambda name: -percents[name])[:_MOST_BARS]
    values = [percents[name] for name in names]
    with bar_chart(names) as (chart, axes):
        bars = axes.barh(range(len(names)), values, color=BLUE, height=0.7)
        axes.bar_label(bars, [f"{value:.0f}%" for value in values], padding=3)
        axes.set(xlim=(0, max(*values, 1) * 1.12), xlabel=tr("Permutation importance (%)"))
    return chart


def interval_chart(estimates: Mapping[str, Estimate], along: str, reference: float) -> Chart:
    with bar_chart(list(estimates), 0.32) as (chart, axes):
        places = range(len(estimates))
        found = estimates.values()
        axes.hlines(places, [e.low for e in found], [e.high for e in found], color=BLUE)
        axes.plot([e.value for e in found], places, "o", color=BLUE)
        axes.axvline(reference, color=GREY, linestyle="--")
        axes.set_xlabel(along)
    return chart


def calibration_chart(bins: Sequence[tuple[float, Estimate]]) -> Chart:
    means, found = zip(*bins)
    with new_chart(4.2, 3.9) as chart:
        axes = chart.add_axes(0.65, 0.1, 3.3, 3.3)
        lows = [share.low for share in found]
        highs = [share.high for share in found]
        axes.vlines(means, lows, highs, color=BLUE, linewidth=1)
        axes.plot(means, [share.value for share in found], "o-", color=BLUE, clip_on=False)
        if min(means) >= 0 and max(means) <= 1:
            axes.plot([0, 1], [0, 1], color=GREY, linestyle="--")
        axes.set(
            ylim=(0, 1), xlabel=tr("Mean prediction"), ylabel=tr("Share of sites with the species")
        )
    return chart
