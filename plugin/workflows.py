"""The ready-made modeler workflows, as entries in the toolbox."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from qgis.core import QgsProcessingModelAlgorithm

from ..algorithms.base import group_label
from ..core.messages import tr

FOLDER = Path(__file__).parents[1] / "models"


class Workflow(QgsProcessingModelAlgorithm):
    """A model file under a fixed id, its stem, with a label that can be translated."""

    def __init__(self, stem: str, label: str) -> None:
        super().__init__()
        self._stem, self._label = stem, label
        self.fromFile(str(FOLDER / f"{stem}.model3"))
        self.setSourceFilePath(str(FOLDER / f"{stem}.model3"))

    def createInstance(self) -> Workflow:
        return Workflow(self._stem, self._label)

    def checkParameterValues(self, parameters: Any, context: Any) -> tuple[bool, str]:
        """Leave the checks to the steps, which accept more files and explain more."""
        required = (p for p in self.parameterDefinitions() if not p.flags() & p.Flag.FlagOptional)
        if all(parameters.get(parameter.name()) for parameter in required):
            return True, ""
        accepted, message = super().checkParameterValues(parameters, context)
        return accepted, message

    def name(self) -> str:
        return self._stem

    def displayName(self) -> str:
        return self._label

    def groupId(self) -> str:
        return "start"

    def group(self) -> str:
        return group_label("start")


def shipped_workflows() -> list[Workflow]:
    return [
        Workflow("speciesworkflow", tr("Workflow: samples, fit, map and curves")),
        Workflow("replicatesworkflow", tr("Workflow: replicates, kappa and Boyce")),
        Workflow("climateworkflow", tr("Workflow: climate-change assessment")),
        Workflow("rareworkflow", tr("Workflow: rare-species assessment")),
        Workflow("jointworkflow", tr("Workflow: a joint model and its predictions")),
    ]
