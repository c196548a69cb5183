"""Start QGIS without a screen, with this checkout loaded as the plugin."""

from __future__ import annotations

import importlib.util
import os
import sys
from functools import cache
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]


def import_checkout() -> Any:
    """Import the checkout as `nichecast`, whatever its folder is called."""
    if "nichecast" not in sys.modules:
        spec = importlib.util.spec_from_file_location(
            "nichecast", ROOT / "__init__.py", submodule_search_locations=[str(ROOT)]
        )
        assert spec is not None
        assert spec.loader is not None
        sys.modules["nichecast"] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(sys.modules["nichecast"])
    return sys.modules["nichecast"]


@cache  # Which also keeps the application alive.
def start_processing() -> Any:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from qgis.core import QgsApplication

    application = QgsApplication([], False)
    application.initQgis()
    sys.path.append(os.path.join(QgsApplication.pkgDataPath(), "python", "plugins"))
    from processing.core.Processing import Processing

    Processing.initialize()
    return application


@cache
def start_qgis() -> tuple[Any, Any]:
    application, plugin = start_processing(), import_checkout().classFactory(None)
    from nichecast.core.messages import install_translator

    install_translator(None)  # The docs and the tests are English on any machine.
    plugin.initProcessing()
    return application, plugin


def leave() -> None:
    """End the process at once. QGIS can crash while Python takes it apart."""
    sys.stdout.flush()
    os._exit(0)
