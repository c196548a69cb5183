"""What every algorithm shares."""

from __future__ import annotations

from pathlib import Path
from typing import Any, ClassVar, Optional

from qgis.core import (
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingOutputNumber,
    QgsProcessingParameterDefinition,
)
from qgis.PyQt.QtGui import QIcon

from ..core.messages import Cancelled, InputError, tr
from ..geodata.earth.datums import using
from ..geodata.files.staging import Staging
from .layers.datums import datum_choices
from .layers.preflight import check_outputs
from .layers.snapshots import close_all, with_snapshots
from .libraries import load_failure_message, missing_libraries_message
from .run import Run
from .styling import style_when_loaded

ICON = Path(__file__).parents[1] / "icons" / "nichecast.svg"


def icon() -> QIcon:
    return QIcon(str(ICON))


def group_icon_path(group: str) -> str:
    return str(ICON.with_name(f"{group}.svg"))


def group_icon(group: str) -> QIcon:
    return QIcon(group_icon_path(group))


def group_label(group: str) -> str:
    """Groups are numbered, because the toolbox sorts them by label."""
    return {
        "start": tr("1 Start here"),
        "derive": tr("2 Get and derive data"),
        "prepare": tr("3 Prepare"),
        "fit": tr("4 Fit"),
        "evaluate": tr("5 Evaluate"),
        "map": tr("6 Map"),
        "conservation": tr("7 Conservation"),
        "communities": tr("8 Communities"),
        "exchange": tr("9 Simulate and exchange"),
    }[group]


class Algorithm(QgsProcessingAlgorithm):
    ID: ClassVar[str]  # Scripts and saved models call it by this.
    GROUP: ClassVar[str]
    NEEDS: ClassVar[tuple[str, ...]] = ()  # Libraries that QGIS may lack.

    def declare(self) -> None:
        """Add the parameters and outputs."""
        raise NotImplementedError

    def execute(self, run: Run) -> dict[str, Any]:
        """Do the job, and return the values other than output paths."""
        raise NotImplementedError

    def cancelled_message(self) -> str:
        return tr("Cancelled. This step wrote no output.")

    def add(
        self, parameter: QgsProcessingParameterDefinition, help: str, advanced: bool = False
    ) -> None:
        parameter.setHelp(help)
        if advanced:
            parameter.setFlags(
                parameter.flags() | QgsProcessingParameterDefinition.Flag.FlagAdvanced
            )
        self.addParameter(parameter)

    def add_number_output(self, name: str, label: str) -> None:
        self.addOutput(QgsProcessingOutputNumber(name, label))

    def createInstance(self) -> Algorithm:
        return type(self)()

    def name(self) -> str:
        return self.ID

    def groupId(self) -> str:
        return self.GROUP

    def group(self) -> str:
        return group_label(self.GROUP)

    def icon(self) -> QIcon:
        return group_icon(self.GROUP)

    def svgIconPath(self) -> str:
        return group_icon_path(self.GROUP)

    def canExecute(self) -> tuple[bool, str]:
        message = missing_libraries_message(self.NEEDS)
        return not message, message

    def initAlgorithm(self, config: Optional[dict[str, Any]] = None) -> None:
        self.declare()

    def prepareAlgorithm(
        self,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
    ) -> bool:
        """QGIS calls this on the main thread, where the layers live."""
        self._inputs = with_snapshots(self, parameters, context)
        self._datums = datum_choices(context.transformContext())
        return True

    def processAlgorithm(
        self,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
    ) -> dict[str, Any]:
        if message := missing_libraries_message(self.NEEDS):
            raise QgsProcessingException(message)
        try:
            with using(self._datums), Staging() as staging:
                check_outputs(self, self._inputs, context, staging)
                run = Run(self, self._inputs, context, feedback, staging)
                values = self.execute(run)
                run.progress.update(1)
            for output in run.outputs.values():
                style_when_loaded(context, output, run.styles.get(output))
            return {**run.outputs, **values}
        except InputError as error:
            message = load_failure_message(error) or str(error)
        except Cancelled:
            message = self.cancelled_message()
        except Exception as error:
            if not (message := load_failure_message(error)):
                raise
        finally:
            close_all(self._inputs)
        # Raised out here, it reaches the user with no traceback of its cause.
        raise QgsProcessingException(message)
