"""The Processing provider."""

from __future__ import annotations

from qgis.core import QgsApplication, QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from ..algorithms.base import ICON, icon
from ..algorithms.catalogue import ALGORITHMS
from ..algorithms.libraries import OPTIONAL, missing_libraries_message
from .workflows import shipped_workflows


class NichecastProvider(QgsProcessingProvider):
    def id(self) -> str:
        return "nichecast"

    def name(self) -> str:
        return "Nichecast"

    def icon(self) -> QIcon:
        return icon()

    def svgIconPath(self) -> str:
        return str(ICON)

    def warningMessage(self) -> str:
        return missing_libraries_message(OPTIONAL)

    def supportedOutputRasterLayerExtensions(self) -> list[str]:
        return ["tif", "tiff"]

    def supportedOutputRasterLayerFormatAndExtensions(self) -> list[tuple[str, str]]:
        """QGIS 4 calls this, and ignores the method above. A format is a GDAL driver's name."""
        return [("GTiff", extension) for extension in self.supportedOutputRasterLayerExtensions()]

    def loadAlgorithms(self) -> None:
        for algorithm in ALGORITHMS:
            self.addAlgorithm(algorithm())
        # A workflow finds its steps, and so its outputs, only through the registry.
        if QgsApplication.processingRegistry().providerById(self.id()) is self:
            for workflow in shipped_workflows():
                self.addAlgorithm(workflow)
