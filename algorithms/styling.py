"""Styling outputs as they reach the canvas. Processing ignores the style file beside them."""

from __future__ import annotations

from pathlib import Path
from typing import Any, Optional

from qgis.core import (
    QgsCategorizedSymbolRenderer,
    QgsMapLayer,
    QgsMarkerSymbol,
    QgsProcessingContext,
    QgsProcessingLayerPostProcessorInterface,
    QgsProcessingUtils,
    QgsRendererCategory,
    QgsVectorLayer,
)

from ..core.messages import tr


class _StyleLoader(QgsProcessingLayerPostProcessorInterface):
    def __init__(self, style: Path) -> None:
        super().__init__()
        self._style = style

    def postProcessLayer(self, layer: Any, context: Any, feedback: Any) -> None:
        layer.loadNamedStyle(str(self._style))
        layer.triggerRepaint()


# QGIS does not keep the Python side of a post-processor alive.
_LOADERS: list[_StyleLoader] = []


def samples_style() -> Path:
    """Return a style that draws the records over the background, which would hide them."""
    found = QgsMarkerSymbol.createSimple({"color": "#d55e00", "outline_color": "white"})
    found.symbolLayer(0).setRenderingPass(1)
    other = QgsMarkerSymbol.createSimple({"color": "#777777", "outline_style": "no", "size": "0.8"})
    categories = [
        QgsRendererCategory(1, found, tr("Records")),
        QgsRendererCategory("", other, tr("other rows")),
    ]
    renderer = QgsCategorizedSymbolRenderer("presence", categories)
    renderer.setUsingSymbolLevels(True)
    return saved_style(renderer, "samples.qml")


def saved_style(renderer: Any, name: str) -> Path:
    """Write a renderer of points to a temporary style file."""
    layer = QgsVectorLayer("Point?crs=EPSG:4326", "", "memory")
    layer.setRenderer(renderer)
    style = Path(QgsProcessingUtils.generateTempFilename(name))
    layer.saveNamedStyle(str(style), categories=QgsMapLayer.StyleCategory.Symbology)
    return style


def style_when_loaded(context: QgsProcessingContext, output: str, style: Optional[Path]) -> None:
    if style is None and output.lower().endswith((".tif", ".tiff")):
        style = Path(output).with_suffix(".qml")
    if style and style.is_file() and context.willLoadLayerOnCompletion(output):
        _LOADERS.append(_StyleLoader(style))
        context.layerToLoadOnCompletionDetails(output).setPostProcessor(_LOADERS[-1])
