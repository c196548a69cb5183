"""The style file that QGIS applies whenever it loads the raster beside it."""

from __future__ import annotations

from pathlib import Path

# Nine even steps of viridis, which colour-blind readers and grey printers keep in order.
RAMP = (
    *("#440154", "#472d7b", "#3b528b", "#2c728e", "#21918c"),
    *("#28ae80", "#5ec962", "#addc30", "#fde725"),
)

_QML = """<!DOCTYPE qgis PUBLIC 'http://mrcc.com/qgis.dtd' 'SYSTEM'>
<qgis version="3.22.0" styleCategories="Symbology">
  <pipe>
    <rasterrenderer type="singlebandpseudocolor" band="1" opacity="1" alphaBand="-1"
        classificationMin="0" classificationMax="{top!r}">
      <rastershader>
        <colorrampshader colorRampType="INTERPOLATED" classificationMode="1" clip="0"
            minimumValue="0" maximumValue="{top!r}">
{items}
        </colorrampshader>
      </rastershader>
    </rasterrenderer>
  </pipe>
</qgis>
"""


def styles_another_layer(raster: Path) -> bool:
    """Tell whether the style file of this name belongs to a vector layer."""
    style = raster.with_suffix(".qml")
    return style.is_file() and b"<renderer-v2" in style.read_bytes()


def write_ramp_style(raster: Path, top: float) -> None:
    """Colour a raster from 0 up to `top`."""
    item = '          <item value="{0!r}" label="{0:.3g}" color="{1}" alpha="255"/>'
    items = [item.format(top * i / (len(RAMP) - 1), colour) for i, colour in enumerate(RAMP)]
    raster.with_suffix(".qml").write_text(_QML.format(top=top, items="\n".join(items)), "utf-8")
