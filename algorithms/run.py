"""One run of an algorithm: its parameters as plain values, its log and its outputs."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import Any, Optional

from qgis.core import (
    Qgis,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingOutputLayerDefinition,
    QgsProperty,
)
from qgis.PyQt.QtCore import QVariant

from ..core.invariants import required
from ..core.linear.term_notation import split_terms
from ..core.messages import InputError, Progress, tr
from ..geodata.files.staging import Staging
from ..reports.parts.page import Callout


def evaluated(value: Any, context: QgsProcessingContext) -> Any:
    """Return a parameter's value, or None if it is unset."""
    if isinstance(value, QgsProperty):
        value = value.value(context.expressionContext())[0]
    unset = isinstance(value, QVariant) or (isinstance(value, (str, list)) and not value)
    return None if unset else value


class Run:
    def __init__(
        self,
        algorithm: QgsProcessingAlgorithm,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        staging: Staging,
    ) -> None:
        self.algorithm = algorithm
        self.parameters = parameters
        self.context = context
        self.staging = staging
        self._feedback = feedback
        self.progress = Progress(
            lambda share: feedback.setProgress(100 * share), feedback.isCanceled
        )
        self.outputs: dict[str, Any] = {}
        self.styles: dict[str, Path] = {}  # For outputs that have no style file beside them.

    def raw(self, name: str) -> Any:
        """Return the value as it was given, or None if it was not."""
        return self.evaluated(self.parameters.get(name))

    def has(self, name: str) -> bool:
        """Tell whether a parameter was given a value."""
        return self.raw(name) is not None

    def evaluated(self, value: Any) -> Any:
        return evaluated(value, self.context)

    def only(self, name: str) -> dict[str, Any]:
        """Return one parameter for QGIS to read. It would convert all the others too."""
        return {name: self.parameters[name]} if name in self.parameters else {}

    def text(self, name: str) -> str:
        return str(self.algorithm.parameterAsString(self.only(name), name, self.context)).strip()

    def flag(self, name: str) -> bool:
        if self.raw(name) is None:
            return bool(self.algorithm.parameterDefinition(name).defaultValue())
        return bool(self.algorithm.parameterAsBool(self.only(name), name, self.context))

    def optional_number(self, name: str) -> Optional[float]:
        """Return the number, or its default. QGIS would read an unset one as 0."""
        definition = self.algorithm.parameterDefinition(name)
        value = self.raw(name)
        if value is None:
            return self.evaluated(definition.defaultValue())
        # A running model does not check its steps' values.
        if not definition.checkValueIsAcceptable(value):
            message = tr("“{label}” ({name}) must be a number from {low:g} to {high:g}.")
            limits = {"low": definition.minimum(), "high": definition.maximum()}
            raise InputError(message.format(label=definition.description(), name=name, **limits))
        return float(value)

    def optional_integer(self, name: str) -> Optional[int]:
        value = self.optional_number(name)
        return None if value is None else round(value)

    def number(self, name: str) -> float:
        return float(self.optional_number(name) or 0)

    def integer(self, name: str) -> int:
        return round(self.number(name))

    def names(self, name: str) -> list[str]:
        """Return a list of names, given as a list or joined by semicolons."""
        value = self.raw(name) or []
        items = map(self.evaluated, value if isinstance(value, list) else [value])
        joined = ";".join(str(item) for item in items if item is not None)
        return [part for part in joined.split(";") if part.strip()]

    def items(self, name: str) -> list[str]:
        """Return a list of words or numbers, separated by commas, semicolons or spaces."""
        given = self.names(name) or [self.algorithm.parameterDefinition(name).defaultValue() or ""]
        return " ".join(given).replace(",", " ").split()

    def terms(self, name: str) -> list[str]:
        """Return a list of such items as “L(heat)”, which may hold commas and semicolons."""
        value = self.raw(name) or ""
        return split_terms(";".join(map(str, value)) if isinstance(value, list) else str(value))

    def input_file(self, name: str) -> str:
        path = str(self.algorithm.parameterAsFile(self.only(name), name, self.context))
        self.staging.protect_file(path)
        return path

    def is_temporary(self, name: str) -> bool:
        """Tell whether an output is asked for, but given no name."""
        value = self.raw(name)
        if isinstance(value, QgsProcessingOutputLayerDefinition):
            value = self.evaluated(value.sink)
        return bool(value == "TEMPORARY_OUTPUT")

    def output_file(self, name: str, is_main: bool = False) -> Optional[Path]:
        """Return where to write an output, or None if it is skipped."""
        if self.raw(name) is None and not is_main:
            return None
        parameters = {name: self.raw(name) or "TEMPORARY_OUTPUT"}
        if self.algorithm.parameterDefinition(name).type() == "rasterDestination":
            path = self.algorithm.parameterAsOutputLayer(parameters, name, self.context)
        else:
            path = self.algorithm.parameterAsFileOutput(parameters, name, self.context)
        if not path:
            return None
        self.outputs[name] = path
        return self.staging.path(path)

    def main_file(self, name: str) -> Path:
        """Return where to write an output that is made even if it is given no name."""
        return required(self.output_file(name, is_main=True))

    def folder(self, name: str) -> Path:
        """Return an output folder, which is a temporary one if it is given no name."""
        parameters = {name: self.raw(name) or "TEMPORARY_OUTPUT"}
        self.outputs[name] = self.algorithm.parameterAsFileOutput(parameters, name, self.context)
        folder = Path(self.outputs[name]).resolve()
        if folder.exists() and not folder.is_dir():
            raise InputError(
                tr("The output “{path}” is a file, and must be a folder.").format(path=folder)
            )
        return folder

    def load_with_the_others(self, output: str) -> None:
        """Add an output that nobody asked for to the project, if the other outputs are added."""
        if any(map(self.context.willLoadLayerOnCompletion, self.outputs.values())):
            label = self.algorithm.parameterDefinition(output).description()
            details = QgsProcessingContext.LayerDetails(label, self.context.project(), output)
            self.context.addLayerToLoadOnCompletion(self.outputs[output], details)

    def name_layer(self, output: str, name: str) -> None:
        path = self.outputs.get(output)
        if path and self.context.willLoadLayerOnCompletion(path):
            self.context.layerToLoadOnCompletionDetails(path).name = name

    @property
    def versions(self) -> dict[str, str]:
        return {"QGIS": Qgis.QGIS_VERSION.partition("-")[0]}

    def inform(self, lines: Iterable[str]) -> None:
        for line in lines:
            self._feedback.pushInfo(line)

    def conclude(self, finding: Callout) -> None:
        log = self.inform if finding.tone == "good" else self.warn
        log([finding.text])

    def warn(self, lines: Iterable[str]) -> None:
        for line in lines:
            self._feedback.pushWarning(line)
