"""The object that QGIS loads: a provider, and one toolbar button."""

from __future__ import annotations

from typing import Any, Optional

from qgis.core import QgsApplication
from qgis.PyQt.QtWidgets import QAction

from ..algorithms.base import icon
from ..core.messages import tr
from .provider import NichecastProvider
from .translation import Translation


class NichecastPlugin:
    def __init__(self, iface: Any) -> None:
        self._iface = iface
        self._translation = Translation(_language())
        self._provider: Optional[NichecastProvider] = None
        self._action: Optional[QAction] = None

    def initProcessing(self) -> None:
        if self._provider is None:
            provider = NichecastProvider()
            if QgsApplication.processingRegistry().addProvider(provider):
                self._provider = provider
                provider.refreshAlgorithms()  # Now that it is registered, it adds the workflows.

    def initGui(self) -> None:
        self.initProcessing()
        self._action = QAction(icon(), tr("Model a species…"), self._iface.mainWindow())
        self._action.setObjectName("nichecastModelSpecies")
        self._action.triggered.connect(_open_main_job)
        self._iface.addToolBarIcon(self._action)

    def unload(self) -> None:
        if self._action is not None:
            self._iface.removeToolBarIcon(self._action)
            self._action.deleteLater()
        if self._provider is not None:
            QgsApplication.processingRegistry().removeProvider(self._provider)
        self._action = self._provider = None
        self._translation.remove()


def _language() -> str:
    """`qgis --lang` sets the translation, and leaves the locale of the options as it is."""
    application = QgsApplication.instance()
    return str((application and application.translation()) or QgsApplication.locale())


def _open_main_job() -> None:
    import processing

    processing.execAlgorithmDialog("nichecast:modelspecies")
