"""The ready-made modeler workflows, as entries in the toolbox."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from qgis.core import QgsProcessingException, QgsProcessingModelAlgorithm
from qgis.PyQt.QtGui import QIcon

from ..algorithms.base import group_icon, group_icon_path, group_label
from ..algorithms.layers.preflight import check_outputs
from ..algorithms.layers.snapshots import close_all, with_snapshots
from ..core.messages import InputError, tr
from ..core.messages import tr as translate
from ..geodata.files.staging import Staging

FOLDER = Path(__file__).parents[1] / "models"


class Workflow(QgsProcessingModelAlgorithm):
    """A model file under a fixed id, its stem, in the user's language."""

    def __init__(self, stem: str, label: str) -> None:
        super().__init__()
        self._stem = stem
        self._label = label
        self.fromFile(str(FOLDER / f"{stem}.model3"))
        self.setSourceFilePath(str(FOLDER / f"{stem}.model3"))
        self._translate_texts()
        for output in self.destinationParameterDefinitions():
            if not output.flags() & output.Flag.FlagOptional:  # Its step may skip it by default.
                output.setCreateByDefault(True)

    def _translate_texts(self) -> None:
        """Change only what is shown. Ids and output keys are the same in every language."""
        self.setHelpContent({key: translate(text) for key, text in self.helpContent().items()})
        for parameter in self.parameterDefinitions():
            if not parameter.isDestination():
                parameter.setDescription(translate(parameter.description()))
                parameter.setHelp(translate(parameter.help()))
        for step_id in self.childAlgorithms():
            step = self.childAlgorithm(step_id)
            step.setDescription(translate(step.description()))
            outputs = step.modelOutputs()
            for output in outputs.values():
                output.setDescription(translate(output.description()))
            step.setModelOutputs(outputs)
        self.updateDestinationParameters()

    def createInstance(self) -> Workflow:
        return Workflow(self._stem, self._label)

    def checkParameterValues(self, parameters: Any, context: Any) -> tuple[bool, str]:
        """Leave the checks to the steps, which accept more files and explain more."""
        required = (p for p in self.parameterDefinitions() if not p.flags() & p.Flag.FlagOptional)
        if all(parameters.get(parameter.name()) for parameter in required):
            return True, ""
        accepted, message = super().checkParameterValues(parameters, context)
        return accepted, message

    def prepareAlgorithm(self, parameters: Any, context: Any, feedback: Any) -> bool:
        self._inputs = with_snapshots(self, parameters, context)
        close_all(self._inputs)  # Only their addresses are needed. Each step takes its own.
        return True

    def _refusal(self, context: Any) -> str:
        """A step knows only its own inputs, and a late one would find a lock too late."""
        try:
            check_outputs(self, self._inputs, context, Staging())
        except InputError as error:
            return str(error)
        return ""

    def processAlgorithm(self, parameters: Any, context: Any, feedback: Any) -> Any:
        """Name each layer by its label. QGIS would take its key, such as “OUTPUT”."""
        if message := self._refusal(context):
            raise QgsProcessingException(message)
        results = super().processAlgorithm(parameters, context, feedback)
        for output in self.destinationParameterDefinitions():
            layer = results.get(output.name())
            if isinstance(layer, str) and context.willLoadLayerOnCompletion(layer):
                context.layerToLoadOnCompletionDetails(layer).name = output.description()
        return results

    def name(self) -> str:
        return self._stem

    def displayName(self) -> str:
        return self._label

    def groupId(self) -> str:
        return "start"

    def group(self) -> str:
        return group_label(self.groupId())

    def icon(self) -> QIcon:
        return group_icon(self.groupId())

    def svgIconPath(self) -> str:
        return group_icon_path(self.groupId())


def shipped_workflows() -> list[Workflow]:
    return [
        Workflow("speciesworkflow", tr("Workflow: samples, fit, map and curves")),
        Workflow("replicatesworkflow", tr("Workflow: replicates, kappa and Boyce")),
        Workflow("climateworkflow", tr("Workflow: climate-change assessment")),
        Workflow("rareworkflow", tr("Workflow: rare-species assessment")),
        Workflow("jointworkflow", tr("Workflow: a joint model and its predictions")),
        Workflow("nameworkflow", tr("Workflow: from a name and an area to a package")),
    ]
