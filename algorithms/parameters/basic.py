"""Short ways to make the plain kinds of parameter.

All are optional: QGIS 3.22 marks a modeler step invalid if a required one is unset,
even where it has a default.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Optional

from qgis.core import (
    QgsProcessing,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterEnum,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterField,
    QgsProcessingParameterFileDestination,
    QgsProcessingParameterNumber,
    QgsProcessingParameterRasterDestination,
    QgsProcessingParameterRasterLayer,
    QgsProcessingParameterString,
)

from ...core import defaults
from ...core.messages import InputError, tr
from ..base import Algorithm
from ..run import Run

ANY_TABLE = QgsProcessing.SourceType.TypeVector
POINTS = QgsProcessing.SourceType.TypeVectorPoint
POLYGONS = QgsProcessing.SourceType.TypeVectorPolygon


def number(name: str, label: str, default: Optional[float], low: float, high: float) -> Any:
    kind = QgsProcessingParameterNumber.Type.Double
    return QgsProcessingParameterNumber(name, label, kind, default, True, low, high)


def integer(name: str, label: str, default: Optional[int], low: int, high: int) -> Any:
    kind = QgsProcessingParameterNumber.Type.Integer
    return QgsProcessingParameterNumber(name, label, kind, default, True, low, high)


def text(name: str, label: str, default: Optional[str] = None) -> Any:
    return QgsProcessingParameterString(name, label, default, optional=True)


def flag(name: str, label: str, default: bool) -> Any:
    return QgsProcessingParameterBoolean(name, label, default, optional=True)


def field(name: str, label: str, layer: str, several: bool = False) -> Any:
    """A picker of any type of field: in a CSV file, numbers are text."""
    return QgsProcessingParameterField(
        name, label, parentLayerParameterName=layer, allowMultiple=several, optional=True
    )


def polygons(name: str, label: str) -> Any:
    return QgsProcessingParameterFeatureSource(name, label, [POLYGONS], optional=True)


def raster(name: str, label: str, optional: bool = True) -> Any:
    return QgsProcessingParameterRasterLayer(name, label, optional=optional)


def main_layer(name: str, label: str, kind: Any = ANY_TABLE) -> Any:
    """A vector output that is always made. The `extra_` outputs can be skipped."""
    return QgsProcessingParameterFeatureSink(name, label, kind)


def main_raster(name: str, label: str) -> Any:
    return QgsProcessingParameterRasterDestination(name, label)


def main_file(name: str, label: str, file_filter: str) -> Any:
    return QgsProcessingParameterFileDestination(name, label, file_filter)


def extra_file(name: str, label: str, file_filter: str, by_default: bool = True) -> Any:
    return QgsProcessingParameterFileDestination(
        name, label, file_filter, optional=True, createByDefault=by_default
    )


def extra_layer(name: str, label: str, kind: Any = ANY_TABLE) -> Any:
    return QgsProcessingParameterFeatureSink(
        name, label, kind, optional=True, createByDefault=False
    )


def extra_raster(name: str, label: str, by_default: bool = False) -> Any:
    return QgsProcessingParameterRasterDestination(
        name, label, optional=True, createByDefault=by_default
    )


def add_report(algorithm: Algorithm, meaning: str) -> None:
    algorithm.add(extra_file("REPORT", tr("Report"), report_filter()), meaning)


def add_table(algorithm: Algorithm, meaning: str) -> None:
    algorithm.add(extra_layer("TABLE", tr("Table")), meaning)


def chart_filter() -> str:
    return tr("PNG images (*.png);;SVG images (*.svg)")


def report_filter() -> str:
    return tr("HTML files (*.html)")


def add_seed(algorithm: Algorithm) -> None:
    algorithm.add(
        integer("SEED", tr("Random seed"), defaults.SEED, 0, 2**31 - 1),
        tr("The same inputs and seed give the same result. 0 is an ordinary seed."),
        advanced=True,
    )


class Choice(QgsProcessingParameterEnum):
    """A choice with translated labels, given by index or by key. Only append options."""

    def __init__(
        self, name: str, label: str, options: Mapping[str, str], default: str = ""
    ) -> None:
        index = list(options).index(default) if default else 0
        super().__init__(name, label, list(options.values()), defaultValue=index, optional=True)
        self.keys = list(options)

    @classmethod
    def with_keys(
        cls, name: str, label: str, options: Mapping[str, str], default: str = ""
    ) -> Choice:
        """Show each key after its label, because scripts give the key."""
        return cls(name, label, {key: f"{text} ({key})" for key, text in options.items()}, default)

    def checkValueIsAcceptable(self, value: Any, context: Any = None) -> bool:
        return True  # `read` refuses what it does not know, and lists what it does.

    def read(self, run: Run) -> str:
        value = run.raw(self.name())
        typed = (
            str(self.defaultValue() if value is None else value).strip().lower().removesuffix(".0")
        )
        if typed.isdecimal() and int(typed) < len(self.keys):
            return self.keys[int(typed)]
        if typed not in self.keys:
            message = tr("“{value}” is no choice for {name}. Give one of {keys}.")
            raise InputError(
                message.format(value=value, name=self.name(), keys=", ".join(self.keys))
            )
        return typed


def choice(run: Run, name: str) -> str:
    return str(run.algorithm.parameterDefinition(name).read(run))
