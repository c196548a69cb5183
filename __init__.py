"""Nichecast: species distribution modelling for QGIS Processing."""

from typing import Any


def classFactory(iface: Any) -> Any:
    """QGIS's entry point. The import waits, so that the lower layers work without QGIS."""
    from nichecast.plugin.plugin import NichecastPlugin

    return NichecastPlugin(iface)
