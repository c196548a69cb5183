"""Loading the translation for the user's language."""

from __future__ import annotations

from pathlib import Path

from qgis.PyQt.QtCore import QTranslator

from ..core.messages import install_translator

FOLDER = Path(__file__).parents[1] / "i18n"


class Translation:
    def __init__(self, locale: str, folder: Path = FOLDER) -> None:
        self._translator = QTranslator()
        # Qt falls back from es_MX to es by itself.
        if self._translator.load(f"nichecast_{locale}", str(folder)):
            install_translator(self._translate)

    def remove(self) -> None:
        install_translator(None)

    def _translate(self, text: str) -> str:
        # The extractor files a bare tr() under this context.
        return str(self._translator.translate("@default", text.encode())) or text
