"""The chart of response curves."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from ...core.analysis.member_scores import MemberScore
from ...core.analysis.response_curves import Curve
from ...core.arrays import Indexes
from ...core.data.predictors import Predictor
from ...core.messages import SILENT, Progress, tr
from ...core.model.model import Model
from ...core.model.scales import Scale
from ..parts import figure
from ..parts.figure import BLUE, GREY, INK, MEMBER_LINES, ORANGE, Chart, new_chart

_MOST_CLASSES = 16
_PANEL_WIDTH, _PANEL_HEIGHT = 2.5, 1.5  # Inches.
_GAP_X, _GAP_Y = 0.3, 0.62
_LEFT, _TOP = 0.75, 0.65
_LEGEND_ROW = 0.2
_RUG = 0.06  # The height of each rug, as a share of the scale.


def curves_chart(
    model: Model,
    curves: Sequence[Curve],
    scale: Scale = Scale.CLOGLOG,
    progress: Progress = SILENT,
    members: Sequence[MemberScore] = (),
) -> Chart:
    columns = 3 if len(curves) <= 24 else 5
    rows = -(-len(curves) // columns)
    top = _top_of_axis(curves, scale)
    step_x, step_y = _PANEL_WIDTH + _GAP_X, _PANEL_HEIGHT + _GAP_Y
    margin = _TOP + _LEGEND_ROW if members else _TOP
    with new_chart(_LEFT + columns * step_x, margin + rows * step_y) as chart:
        for index, curve in enumerate(curves):
            progress.update(index / len(curves))
            row, column = divmod(index, columns)
            axes = chart.add_axes(
                _LEFT + column * step_x, margin + row * step_y, _PANEL_WIDTH, _PANEL_HEIGHT
            )
            draw = _draw_classes if curve.predictor.is_categorical else _draw_lines
            draw(axes, curve, top)
            for member in members:
                _draw_member(axes, member.curves[index], MEMBER_LINES[member.key])
            figure.title_panel(axes, figure.label(curve.predictor.name))
            axes.set_ylim(-2.4 * _RUG * top, 1.03 * top)
            ticks = [0, top / 2, top]
            labels = [f"{tick:.2g}" if tick < 100 else f"{tick:.0f}" for tick in ticks]
            figure.name_ticks(axes.yaxis, ticks, labels)
            axes.tick_params(labelleft=column == 0)
            if column == 0:
                axes.set_ylabel(model.output_label(scale).replace(" (", "\n("), fontsize=8)
        has_single = any(curve.single is not None for curve in curves)
        _draw_legend(chart, has_single, model.is_discriminative, members)
    return chart


def _top_of_axis(curves: Sequence[Curve], scale: Scale) -> float:
    if scale.top is not None:
        return scale.top
    lines = [
        line for curve in curves for line in (curve.marginal, curve.single) if line is not None
    ]
    return float(np.nanmax(np.concatenate(lines))) or 1.0


def _draw_lines(axes: Any, curve: Curve, top: float) -> None:
    predictor = curve.predictor
    if curve.single is not None:
        axes.plot(curve.values, curve.single, color=ORANGE, linewidth=1.3, linestyle="--")
    axes.plot(curve.values, curve.marginal, color=BLUE, linewidth=1.8)
    edges = np.linspace(predictor.low, predictor.high, len(predictor.presence_bins) + 1)
    if len(edges) > 1:
        _draw_rugs(axes, edges, predictor.presence_bins, predictor.background_bins, top)
    axes.set_xlim(predictor.low, predictor.high)
    axes.locator_params(axis="x", nbins=3 if max(-predictor.low, predictor.high) >= 1e5 else 4)


def _draw_classes(axes: Any, curve: Curve, top: float) -> None:
    predictor = curve.predictor
    shown = _shown_classes(predictor)
    places = np.arange(len(shown))
    axes.bar(places, curve.marginal[shown], color=BLUE, width=0.7)
    if curve.single is not None:
        marker = {"markersize": 4, "markeredgecolor": "white", "markeredgewidth": 0.5}
        axes.plot(places, curve.single[shown], "D", color=ORANGE, **marker)
    if predictor.presence_bins:
        rugs = np.array([predictor.presence_bins, predictor.background_bins])[:, shown]
        _draw_rugs(axes, np.arange(len(shown) + 1) - 0.5, rugs[0], rugs[1], top)
    figure.class_ticks(axes, [predictor.classes[i] for i in shown], len(predictor.classes), room=36)


def _shown_classes(predictor: Predictor) -> Indexes:
    if not predictor.presence_bins:
        return np.arange(min(len(predictor.classes), _MOST_CLASSES))
    usage = np.add(predictor.presence_bins, predictor.background_bins)
    return np.sort(np.argsort(-usage, kind="stable")[:_MOST_CLASSES])


def _draw_member(axes: Any, curve: Curve, line: dict[str, Any]) -> None:
    if curve.predictor.is_categorical:
        values = curve.marginal[_shown_classes(curve.predictor)]
        places = np.arange(len(values))
        axes.hlines(values, places - 0.45, places + 0.45, **line)
    else:
        axes.plot(curve.values, curve.marginal, zorder=1.5, **line)


def _draw_rugs(axes: Any, edges: Any, presences: Any, background: Any, top: float) -> None:
    """Draw both rugs as small histograms below zero. Bins reveal no record's own value."""
    for level, (shares, colour) in enumerate(((presences, INK), (background, GREY)), start=1):
        shares = np.asarray(shares)
        floor = -1.2 * _RUG * level * top
        heights = _RUG * top * np.where(shares > 0, 0.2 + 0.8 * shares / (shares.max() or 1), 0)
        outline = np.concatenate([[0], heights.repeat(2), [0]])
        axes.fill(edges.repeat(2), floor + outline, color=colour, linewidth=0)


def _draw_legend(
    chart: Chart, has_single: bool, has_absences: bool, members: Sequence[MemberScore]
) -> None:
    from matplotlib.lines import Line2D
    from matplotlib.patches import Patch

    whole = tr("Ensemble") if members else tr("Marginal: others held typical")
    handles: list[Any] = [Line2D([], [], color=BLUE, label=whole)]
    handles += [Line2D([], [], label=m.label, **MEMBER_LINES[m.key]) for m in members]
    if has_single:
        handles.append(
            Line2D([], [], color=ORANGE, linestyle="--", label=tr("This predictor alone"))
        )
    others = tr("Absences") if has_absences else tr("Background")
    handles += [Patch(color=INK, label=tr("Records")), Patch(color=GREY, label=others)]
    chart.figure.legend(handles=handles, loc="upper center", ncol=4)
