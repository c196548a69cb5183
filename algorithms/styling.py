"""Styling outputs as they reach the canvas. Processing ignores the style file beside them."""

from __future__ import annotations

from pathlib import Path
from typing import Any, Optional

from qgis.core import QgsProcessingContext, QgsProcessingLayerPostProcessorInterface


class _StyleLoader(QgsProcessingLayerPostProcessorInterface):
    def __init__(self, style: Path) -> None:
        super().__init__()
        self._style = style

    def postProcessLayer(self, layer: Any, context: Any, feedback: Any) -> None:
        layer.loadNamedStyle(str(self._style))
        layer.triggerRepaint()


# QGIS does not keep the Python side of a post-processor alive.
_LOADERS: list[_StyleLoader] = []


def style_when_loaded(context: QgsProcessingContext, output: str, style: Optional[Path]) -> None:
    if style is None and output.lower().endswith((".tif", ".tiff")):
        style = Path(output).with_suffix(".qml")
    if style and style.is_file() and context.willLoadLayerOnCompletion(output):
        _LOADERS.append(_StyleLoader(style))
        context.layerToLoadOnCompletionDetails(output).setPostProcessor(_LOADERS[-1])
