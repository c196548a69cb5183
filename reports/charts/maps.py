"""The picture of a map, for reports."""

from __future__ import annotations

from typing import Optional

import numpy as np

from ...core.arrays import Floats
from ...core.longitudes import wrap
from ...core.messages import tr
from ...core.model.scales import Scale
from ...geodata.earth.crs import in_degrees
from ...geodata.rasters.preview import Preview
from ..parts.figure import INK, Chart, new_chart

_MOST_WIDTH, _MOST_HEIGHT = 6.6, 5.4


def map_chart(
    preview: Preview, threshold: Optional[float], records: Optional[Floats] = None, label: str = ""
) -> Chart:
    label = label or Scale.CLOGLOG.label
    return _draw(preview, 0, label, "viridis", top=1, threshold=threshold, records=records)


def uncertainty_chart(preview: Preview) -> Chart:
    return _draw(preview, 1, tr("Uncertainty"), "OrRd", top=preview.nearly_highest(1))


def _draw(
    preview: Preview,
    layer: int,
    label: str,
    colours: str,
    *,
    top: float,
    threshold: Optional[float] = None,
    records: Optional[Floats] = None,
) -> Chart:
    west, south, east, north = preview.grid.bounds
    degrees = in_degrees(preview.grid.crs)
    x_scale = max(np.cos(np.radians((south + north) / 2)), 0.2) if degrees else 1
    aspect = float(np.clip((north - south) / ((east - west) * x_scale), 0.15, 6))
    width = min(_MOST_WIDTH, _MOST_HEIGHT / aspect)
    height = width * aspect
    with new_chart(width + 2.4, max(height, 2.4) + 0.7) as chart:
        axes = chart.add_axes(0.95, 0.15, width, height)
        image = axes.imshow(
            preview.values[layer],
            cmap=colours,
            vmin=0,
            vmax=top,
            extent=(west, east, south, north),
            aspect="auto",
            interpolation="nearest",
        )
        axes.set(
            facecolor="#eeeeee",
            xlim=(west, east),
            ylim=(south, north),
            xlabel=tr("Longitude") if degrees else "x",
            ylabel=tr("Latitude") if degrees else "y",
        )
        axes.locator_params(axis="x", nbins=max(1, int(width)))
        axes.locator_params(axis="y", nbins=5)
        if records is not None:
            x = wrap(records[:, 0], (west + east) / 2 - 180) if degrees else records[:, 0]
            axes.scatter(x, records[:, 1], 12, "white", edgecolors=INK, linewidths=0.6)
        bar = chart.figure.colorbar(image, cax=chart.add_axes(width + 1.15, 0.15, 0.18, 2.4))
        bar.set_label(label)
        if threshold is not None:
            bar.ax.axhline(threshold, color="white", linewidth=3)
            bar.ax.axhline(threshold, color=INK, linewidth=1)
    return chart
