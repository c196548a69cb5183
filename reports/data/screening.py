"""The report on correlated predictors."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Optional

import numpy as np

from ...core.data.samples import Samples
from ...core.messages import grouped, tr
from ...core.stats.collinearity import Screening, ScreeningSettings
from ..parts import wording
from ..parts.figure import GREY, INK, Chart, label, name_ticks, new_chart
from ..parts.page import Callout, Picture, Rows, Section, render_page

_MOST_NUMBERED = 20  # With more predictors, the squares are too small for figures.


def correlation_chart(screening: Screening) -> Chart:
    count = len(screening.names)
    labels = [label(name, 26) for name in screening.names]
    side = min(max(0.42 * count, 2.2), 7.5)
    font = min(9, 380 / max(count, 1))
    margin = 0.3 + font / 110 * max(map(len, labels), default=0)
    with new_chart(margin + side + 1.1, margin + side + 0.15) as chart:
        axes = chart.add_axes(margin, 0.15, side, side)
        values = screening.correlation if count else np.full((1, 1), np.nan)
        image = axes.imshow(values, cmap="RdBu_r", vmin=-1, vmax=1, interpolation="nearest")
        name_ticks(axes.xaxis, range(count), labels, rotation=90, fontsize=font)
        name_ticks(axes.yaxis, range(count), labels, fontsize=font)
        for ticks in (axes.get_xticklabels(), axes.get_yticklabels()):
            for tick, name in zip(ticks, screening.names):
                kept = name in screening.kept
                tick.set(color=INK if kept else GREY, fontweight="bold" if kept else "normal")
        for (row, column), r in np.ndenumerate(values if 0 < count <= _MOST_NUMBERED else []):
            if column < row:
                colour = "white" if abs(r) > 0.6 else INK
                axes.text(
                    column, row, f"{r:.2f}", ha="center", va="center", color=colour, fontsize=7
                )
        bar = chart.add_axes(margin + side + 0.2, 0.15, 0.18, 2.2)
        chart.figure.colorbar(image, cax=bar, label=tr("Correlation"), ticks=[-1, -0.5, 0, 0.5, 1])
    return chart


def screening_report(
    screening: Screening,
    samples: Samples,
    settings: ScreeningSettings,
    chart: Chart,
    versions: Mapping[str, str],
) -> str:
    finding = tr("Keep {kept} of the {count} predictors: {names}.").format(
        kept=len(screening.kept), count=len(screening.verdicts), names=", ".join(screening.kept)
    )
    advice = tr(
        "Of two predictors that say the same, the choice here is by redundancy alone, not by "
        "what matters to the species. Name the ones that you have reason to keep in “Always "
        "keep”. A smaller set makes curves easier to read and scenarios safer; it seldom makes "
        "the present map better."
    )
    caption = tr("Correlation between the continuous predictors. The kept ones are in bold.")
    inflation = tr(
        "The variance inflation factor (VIF) is 1 / (1 − R²) of a predictor on the others. "
        "It is 1 for a predictor that adds wholly new information."
    )
    rows = [
        (v.name, tr("keep") if v.is_kept else tr("drop"), _vif(v.vif), _vif(v.vif_kept), v.reason)
        for v in screening.verdicts
    ]
    header = tr("Predictor"), tr("Advice"), tr("VIF among all"), tr("VIF among kept"), tr("Reason")
    facts = [
        (tr("Rows"), grouped(len(samples))),
        (tr("Correlation"), "Spearman" if settings.by_rank else "Pearson"),
        (tr("Largest correlation"), f"{settings.most_correlation:g}"),
        (tr("Largest VIF"), f"{settings.most_vif:g}"),
        (tr("Versions"), wording.versions(versions)),
    ]
    sections = [
        Section(tr("Finding"), [Callout(finding, "good"), advice]),
        Section(tr("Correlation"), [Picture(chart, tr("Correlation"), caption)]),
        Section(tr("Variance inflation"), [inflation, Rows(header, rows, (2, 3))]),
        Section(tr("Settings"), [Rows((), facts)]),
    ]
    return render_page(samples.name, tr("Screening of predictors, by Nichecast"), sections)


def _vif(value: Optional[float]) -> str:
    if value is None:
        return ""
    return tr("infinite") if math.isinf(value) else grouped(value, ",.1f")
