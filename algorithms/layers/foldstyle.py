"""The style of samples with folds: a colour for each fold, and larger marks for records."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Optional

from qgis.core import (
    QgsCategorizedSymbolRenderer,
    QgsMarkerSymbol,
    QgsProperty,
    QgsRendererCategory,
)

from ...core.messages import tr
from ...geodata.rasters.style import palette
from ..run import Run
from ..styling import saved_style

_IS_RECORD = "lower(to_string(\"presence\")) IN ('1', '1.0', 'true')"
# A row of a repeated hold-out is shown by its first repeat.
_FOLD = "array_first(string_to_array(to_string(\"fold\"), ';'))"


def style_folds(run: Run, output: str, staged: Optional[Path], labels: Sequence[str]) -> None:
    categories = [
        QgsRendererCategory(label, _mark(palette(2 * n)), label) for n, label in enumerate(labels)
    ]
    categories.append(QgsRendererCategory("", _mark("#bbbbbb"), tr("other rows")))
    field = _FOLD if list(labels) == ["1"] else "fold"
    style = saved_style(QgsCategorizedSymbolRenderer(field, categories), "folds.qml")
    run.styles[run.outputs[output]] = style
    if staged is not None:
        final = Path(run.outputs[output])
        if final.exists() or not final.with_suffix(".qml").exists():  # Else it is another layer's.
            staged.with_suffix(".qml").write_bytes(style.read_bytes())


def _mark(colour: str) -> QgsMarkerSymbol:
    symbol = QgsMarkerSymbol.createSimple({"color": colour, "outline_style": "no", "size": "2"})
    symbol.setDataDefinedSize(QgsProperty.fromExpression(f"if({_IS_RECORD}, 3, 0.7)"))
    return symbol
