"""Loading the translation for the user's language.

The .ts file is read as it is, so that no way of installing needs a build step.
"""

from __future__ import annotations

import re
from pathlib import Path

from qgis.core import QgsMessageLog
from qgis.PyQt.QtCore import QByteArray, QXmlStreamReader

from ..core.messages import install_translator

FOLDER = Path(__file__).parents[1] / "i18n"


class Translation:
    def __init__(self, locale: str, folder: Path = FOLDER) -> None:
        texts: dict[str, str] = {}
        parts = re.findall(r"[A-Za-z0-9]+", locale)
        for count in range(len(parts)):  # es, and then es_MX over it.
            texts.update(_read(folder / f"nichecast_{'_'.join(parts[: count + 1])}.ts"))
        if texts:
            install_translator(texts)

    def remove(self) -> None:
        install_translator(None)


def _read(path: Path) -> dict[str, str]:
    """Return the finished translations. A damaged file must not stop the plugin."""
    try:
        return _finished_texts(path.read_bytes())
    except FileNotFoundError:
        return {}
    except (OSError, ValueError) as error:
        QgsMessageLog.logMessage(f"{path}: {error}", "Nichecast")
        return {}


def _finished_texts(content: bytes) -> dict[str, str]:
    # The plugin repository refuses Python's own XML readers.
    reader = QXmlStreamReader(QByteArray(content))
    children = QXmlStreamReader.ReadElementTextBehaviour.SkipChildElements
    texts = {}
    source = ""
    while not reader.atEnd():
        if reader.readNext() != QXmlStreamReader.TokenType.StartElement:
            continue
        if reader.name() == "source":
            source = reader.readElementText(children)
        elif reader.name() == "translation":
            is_finished = not reader.attributes().value("type")
            text = reader.readElementText(children)
            if is_finished and text.strip():
                texts[source] = text
    if reader.hasError():
        raise ValueError(f"line {reader.lineNumber()}: {reader.errorString()}")
    return texts
