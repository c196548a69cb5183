"""The chart of a joint model's response curves."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ...core.joint.curves import JointCurves
from ...core.messages import tr
from ...geodata.rasters.style import palette
from ..parts.figure import Chart, class_ticks, label, new_chart, title_panel

MOST_SPECIES = 12
_MOST_BANDS = 4
_MOST_CLASSES = 16


def joint_curves_chart(curves: Sequence[JointCurves]) -> Chart:
    """Bands of more than a few species would hide each other, so those are only in the table."""
    species = curves[0].species[:MOST_SPECIES]
    top = 0.45 + 0.22 * -(-len(species) // 4)
    with new_chart(9.15, top + 2.4 * -(-len(curves) // 3)) as chart:
        for index, curve in enumerate(curves):
            axes = chart.add_axes(0.7 + 2.8 * (index % 3), top + 2.4 * (index // 3), 2.5, 1.75)
            classes = curve.predictor.classes[:_MOST_CLASSES]
            lines = []
            for number, (mean, low, high) in enumerate(curve.probabilities[: len(species)]):
                style = "osD^"[number % 4] if classes else ("-", "--", "-.")[number % 3]
                places = curve.values + (0.7 * (number / len(species) - 0.5) if classes else 0)
                lines += axes.plot(places, mean, style, color=palette(number), markersize=4)
                if len(species) <= _MOST_BANDS:
                    band = axes.vlines if classes else axes.fill_between
                    band(places, low, high, color=palette(number), alpha=0.2)
            if classes:
                class_ticks(axes, classes, len(curve.values), room=36)
            else:
                axes.locator_params(axis="x", nbins=4)
            title = "" if index % 3 else tr("Probability of presence")
            axes.set(ylim=(0, 1), yticks=np.linspace(0, 1, 3), ylabel=title)
            axes.tick_params(labelleft=not index % 3)
            title_panel(axes, label(curve.predictor.name))
            if not index or not classes:
                handles = lines
        labels = [label(name, 26) for name in species]
        chart.figure.legend(handles, labels, loc="upper center", ncol=4)
    return chart
