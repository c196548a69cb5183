"""The style file that QGIS applies whenever it loads the raster beside it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from html import escape
from pathlib import Path

# Nine even steps of viridis, which colour-blind readers and grey printers keep in order.
RAMP = (
    *("#440154", "#472d7b", "#3b528b", "#2c728e", "#21918c"),
    *("#28ae80", "#5ec962", "#addc30", "#fde725"),
)
# For where the model is less sure: the darker, the worse.
WARNING_RAMP = ("#fff7ec", "#fdd49e", "#fc8d59", "#d7301f", "#7f0000")
# From Paul Tol's and Okabe and Ito's colours. They are ordered so that the first few, and also
# every second one, stay far apart under protanopia and deuteranopia.
_PALETTE = (
    *("#56b4e9", "#332288", "#e69f00", "#cc6677", "#cc3311", "#ddcc77", "#882255", "#000000"),
    *("#ee8866", "#663333", "#cc79a7", "#aa4499", "#f0e442"),
)
NEUTRAL = "#e6e6e6"

_QML = """<!DOCTYPE qgis PUBLIC 'http://mrcc.com/qgis.dtd' 'SYSTEM'>
<qgis version="3.22.0" styleCategories="Symbology">
  <pipe>
    <rasterrenderer band="1" opacity="1" alphaBand="-1" {renderer}
    </rasterrenderer>
  </pipe>
</qgis>
"""
_RAMP = """type="singlebandpseudocolor" classificationMin="{low!r}" classificationMax="{high!r}">
      <rastershader>
        <colorrampshader colorRampType="INTERPOLATED" classificationMode="1" clip="0"
            minimumValue="{low!r}" maximumValue="{high!r}">
{items}
        </colorrampshader>
      </rastershader>"""
_CLASSES = """type="paletted">
      <colorPalette>
{items}
      </colorPalette>"""


def palette(index: int) -> str:
    return _PALETTE[index % len(_PALETTE)]


def styles_another_layer(raster: Path) -> bool:
    """Tell whether the style file of this name belongs to a vector layer."""
    style = raster.with_suffix(".qml")
    return style.is_file() and b"<renderer-v2" in style.read_bytes()


def write_ramp_style(raster: Path, top: float, colours: Sequence[str] = RAMP) -> None:
    """Colour a raster from 0 up to `top`."""
    top = float(f"{top:.3g}")  # The legend prints every digit of its ends.
    write_stops_style(raster, [(top * i / (len(colours) - 1), c) for i, c in enumerate(colours)])


def write_stops_style(raster: Path, stops: Sequence[tuple[float, str]]) -> None:
    """Blend between the colours of ascending values."""
    items = _items("item", ((value, f"{value:.3g}", colour) for value, colour in stops))
    _write(raster, _RAMP.format(low=stops[0][0], high=stops[-1][0], items=items))


def write_class_style(raster: Path, classes: Sequence[tuple[str, str]]) -> None:
    """Give the values from 0 upwards each a label and a colour."""
    write_legend_style(raster, dict(enumerate(classes)))


def write_legend_style(raster: Path, legend: Mapping[int, tuple[str, str]]) -> None:
    entries = ((value, label, colour) for value, (label, colour) in legend.items())
    _write(raster, _CLASSES.format(items=_items("paletteEntry", entries)))


def _items(tag: str, entries: Iterable[tuple[float, str, str]]) -> str:
    return "\n".join(
        f'          <{tag} value="{value!r}" label="{escape(label)}" color="{colour}" alpha="255"/>'
        for value, label, colour in entries
    )


def _write(raster: Path, renderer: str) -> None:
    raster.with_suffix(".qml").write_text(_QML.format(renderer=renderer), "utf-8")
