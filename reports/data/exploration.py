"""The report that shows each predictor against the records, before any model."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from ...core.invariants import required
from ...core.messages import Progress, tr
from ...core.methods.selection.exploration import Exploration
from ...core.model.design import Design
from ..parts import figure, wording
from ..parts.figure import BLUE, GREEN, GREY, INK, ORANGE, Chart, new_chart
from ..parts.page import Block, Picture, Rows, Section, render_page

_MOST_CLASSES = 40


def exploration_report(
    design: Design, explored: Sequence[Exploration], versions: Mapping[str, str], progress: Progress
) -> str:
    samples = design.samples
    likelihood = design.likelihood
    overall = likelihood.found / likelihood.total

    header = (tr("Predictor"), tr("Records are most frequent at"), tr("Best spline"), tr("Its V"))
    summary: list[Block] = [
        tr(
            "Of {rows:,.0f} observations, {count:,} are presences. These charts show where along "
            "each predictor that share is higher. They show the sampling as well as the species, "
            "and a bin with few rows says little."
        ).format(rows=likelihood.total, count=samples.size),
        Rows(header, [_row(each) for each in explored], numeric=(3,)),
    ]
    guide = tr(
        "Left: the share of presences in each bin, with larger dots for more rows, a smoother, and "
        "the overall share dashed. A steady rise or fall suggests L or M, and a hump D. Right: the "
        "variation (V) that one hinge or threshold accounts for, against the place of its knot. "
        "Selection tries the ringed knots."
    )
    pictures = []
    for done, each in enumerate(explored):
        progress.update(done / len(explored))
        pictures.append(Picture(_chart(each, overall), each.predictor.name, ""))
    facts = [(tr("Samples"), samples.name), (tr("Versions"), wording.versions(versions))]
    sections = [
        Section(tr("Finding"), summary),
        Section(tr("Predictors"), [guide, *pictures]),
        Section(tr("Settings"), [Rows((), facts)]),
    ]
    return render_page(samples.name, tr("Frequency of observed presence, by Nichecast"), sections)


def _row(explored: Exploration) -> tuple[str, ...]:
    predictor = explored.predictor
    optimum = explored.frequency.optimum
    where = predictor.classes[int(optimum)] if predictor.is_categorical else wording.amount(optimum)
    if not explored.peaks:
        return predictor.name, where, "–", "–"
    return predictor.name, where, explored.peaks[0][0], f"{explored.peaks[0][1]:.4f}"


def _chart(explored: Exploration, overall: float) -> Chart:
    predictor = explored.predictor
    with new_chart(9.0, 2.6) as chart:
        axes = chart.add_axes(0.75, 0.3, 8.1 if predictor.is_categorical else 3.6, 1.75)
        draw = _draw_classes if predictor.is_categorical else _draw_bins
        draw(axes, explored)
        axes.axhline(overall, color=INK, linestyle="--", linewidth=0.8)
        axes.set(ylim=(0, None), ylabel=tr("Share of presences"))
        figure.title_panel(axes, figure.label(predictor.name))
        axes.locator_params(axis="y", nbins=4)
        if explored.profiles:
            _draw_profiles(chart.add_axes(5.25, 0.3, 3.6, 1.75), explored)
    return chart


def _draw_bins(axes: Any, explored: Exploration) -> None:
    bins = explored.frequency
    sizes = 2 + 26 * np.sqrt(bins.rows / bins.rows.max())
    # A sparse bin's mean could be one record's own value.
    step = (explored.predictor.high - explored.predictor.low) / 200
    places = np.round(bins.values / step) * step
    axes.scatter(places, bins.share, sizes, GREY, linewidths=0)
    axes.plot(places, required(bins.smooth).clip(0, 1), color=BLUE, linewidth=1.8)
    axes.locator_params(axis="x", nbins=4)


def _draw_classes(axes: Any, explored: Exploration) -> None:
    bins = explored.frequency
    shown = np.sort(np.argsort(-bins.rows, kind="stable")[:_MOST_CLASSES])
    bars = axes.bar(range(len(shown)), bins.share[shown], 0.7, color=BLUE)
    axes.bar_label(bars, [f"{rows:.0f}" for rows in bins.rows[shown]], fontsize=6.5)
    axes.margins(y=0.12)
    names = [explored.predictor.classes[int(index)] for index in bins.values[shown]]
    figure.class_ticks(axes, names, len(bins.rows), room=115)
    axes.set_xlabel(tr("Class, with its number of rows above the bar"), fontsize=7.5)


def _draw_profiles(axes: Any, explored: Exploration) -> None:
    styles = zip((BLUE, ORANGE, GREEN), ("-", "--", ":"))
    for (code, profile), (colour, dashes) in zip(explored.profiles.items(), styles):
        axes.plot(profile.knots, profile.variation, dashes, color=colour, label=code)
        peaks = profile.knots[profile.peaks], profile.variation[profile.peaks]
        axes.plot(*peaks, "o", color=colour, fillstyle="none", markersize=8)
    axes.margins(y=0.1)
    axes.set(ylim=(0, None), xlabel=tr("Knot"), ylabel=tr("V"))
    axes.locator_params(nbins=4)
    axes.legend(loc="lower center", bbox_to_anchor=(0.5, 0.97), ncol=3)
