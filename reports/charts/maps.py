"""The picture of a map, for reports."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Optional

import numpy as np

from ...core.arrays import Floats, Mask
from ...core.longitudes import wrap
from ...core.messages import tr
from ...core.model.band import Band
from ...core.model.scales import Scale
from ...geodata.earth.crs import in_degrees
from ...geodata.earth.grid import Grid
from ...geodata.rasters.preview import Preview
from ..parts.figure import INK, Chart, new_chart

_MOST_WIDTH, _MOST_HEIGHT = 6.6, 5.4
_GAP = 0.2
_TITLE_HEIGHT = 0.25
_HATCH_DOTS_PER_INCH = 150
_HATCH_PITCH = 9  # In dots.


def map_chart(
    preview: Preview,
    threshold: Optional[float],
    records: Optional[Floats] = None,
    label: str = "",
    hatched: Optional[Mask] = None,
) -> Chart:
    label = label or Scale.CLOGLOG.label
    maps = {"": preview.values[0]}
    marks: dict[str, Any] = {"threshold": threshold, "records": records, "hatched": hatched}
    return _draw(preview.grid, maps, label, "viridis", top=1, **marks)


def band_chart(preview: Preview, band: Band, threshold: float, label: str) -> Chart:
    values = preview.values[0]
    maps = {tr("Lower bound"): band.lower(values), tr("Upper bound"): band.upper(values)}
    return _draw(preview.grid, maps, label, "viridis", top=1, threshold=threshold)


def spread_chart(preview: Preview) -> Chart:
    maps = {"": preview.values[1]}
    return _draw(preview.grid, maps, tr("Spread"), "OrRd", top=preview.nearly_highest(1))


def _draw(
    grid: Grid,
    maps: Mapping[str, Floats],
    label: str,
    colours: str,
    *,
    top: float,
    threshold: Optional[float] = None,
    records: Optional[Floats] = None,
    hatched: Optional[Mask] = None,
) -> Chart:
    """Draw maps side by side, each under its title, with one colour scale."""
    west, south, east, north = grid.bounds
    degrees = in_degrees(grid.crs)
    x_scale = max(np.cos(np.radians((south + north) / 2)), 0.2) if degrees else 1
    aspect = float(np.clip((north - south) / ((east - west) * x_scale), 0.15, 6))
    width = min(_MOST_WIDTH / len(maps), _MOST_HEIGHT / aspect)
    height = width * aspect
    whole_width = len(maps) * (width + _GAP) - _GAP
    title_height = _TITLE_HEIGHT if any(maps) else 0
    above = 0.15 + title_height
    with new_chart(whole_width + 2.4, max(height, 2.4) + 0.7 + title_height) as chart:
        for index, (title, values) in enumerate(maps.items()):
            axes = chart.add_axes(0.95 + index * (width + _GAP), above, width, height)
            image = axes.imshow(
                values,
                cmap=colours,
                vmin=0,
                vmax=top,
                extent=(west, east, south, north),
                aspect="auto",
                interpolation="nearest",
            )
            if hatched is not None:
                lines = _hatching(hatched, width, height)
                axes.imshow(lines, extent=(west, east, south, north), aspect="auto")
            axes.set(
                facecolor="#eeeeee",
                xlim=(west, east),
                ylim=(south, north),
                xlabel=tr("Longitude") if degrees else "x",
                ylabel=tr("Latitude") if degrees else "y",
            )
            axes.set_title(title, fontsize="medium")
            axes.locator_params(axis="x", nbins=max(1, int(width)))
            axes.locator_params(axis="y", nbins=5)
            axes.yaxis.set_visible(index == 0)
        if records is not None:
            x = wrap(records[:, 0], (west + east) / 2 - 180) if degrees else records[:, 0]
            axes.scatter(x, records[:, 1], 12, "white", edgecolors=INK, linewidths=0.6)
        bar = chart.figure.colorbar(image, cax=chart.add_axes(whole_width + 1.15, above, 0.18, 2.4))
        bar.set_label(label)
        if threshold is not None:
            bar.ax.axhline(threshold, color="white", linewidth=3)
            bar.ax.axhline(threshold, color=INK, linewidth=1)
    return chart


def _hatching(cells: Mask, width: float, height: float) -> Floats:
    """Return an image of white lines over the cells, which is clear elsewhere."""
    from scipy.ndimage import binary_erosion

    down, across = (round(inches * _HATCH_DOTS_PER_INCH) for inches in (height, width))
    rows, columns = np.ogrid[:down, :across]
    dots = cells[rows * cells.shape[0] // down, columns * cells.shape[1] // across]
    is_rim = ~binary_erosion(dots, border_value=1)
    image = np.ones((down, across, 4))
    image[..., 3] = dots & (is_rim | ((rows + columns) % _HATCH_PITCH < 2))
    return image
