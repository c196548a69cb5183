"""Loading the translation for the user's language.

The .ts file is read as it is, so that no way of installing needs a build step.
"""

from __future__ import annotations

import re
from pathlib import Path
from xml.etree import ElementTree

from qgis.core import QgsMessageLog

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
        root = ElementTree.parse(path).getroot()  # nosec: the plugin's own file.
    except FileNotFoundError:
        return {}
    except (OSError, ElementTree.ParseError) as error:
        QgsMessageLog.logMessage(f"{path}: {error}", "Nichecast")
        return {}
    return {
        message.findtext("source", ""): translation.text
        for message in root.iter("message")
        if (translation := message.find("translation")) is not None
        and translation.text
        and not translation.get("type")
    }
