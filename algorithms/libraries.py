"""Libraries that some QGIS installs lack, and how to get them."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from importlib.util import find_spec

from ..core.messages import tr

OPTIONAL = ("scipy", "matplotlib", "jinja2")


def missing_libraries_message(needed: Sequence[str]) -> str:
    """Return what to install, or nothing. It imports none of them, which would be slow."""
    missing = [name for name in needed if not _is_installed(name)]
    return install_message(missing) if missing else ""


def install_message(missing: Sequence[str]) -> str:
    if os.path.isdir(os.path.join(sys.prefix, "conda-meta")):
        remedy = tr("Run “conda install -c conda-forge {names}” in the environment of QGIS.")
    elif sys.platform == "win32":
        remedy = tr("Run the OSGeo4W setup, choose Advanced Install, and add {packages}.")
    elif sys.platform == "darwin":
        remedy = tr("Install the QGIS build from qgis.org, or add {names} to the Python of QGIS.")
    elif "FLATPAK_ID" in os.environ:
        remedy = tr("Run “flatpak run --command=pip3 org.qgis.qgis install --user {names}”.")
    else:
        remedy = tr("Install your system's packages, as in “sudo apt install {packages}”.")
    return tr(
        "Nichecast needs the Python library {missing}, which this QGIS cannot load. {remedy} "
        "Then restart QGIS."
    ).format(
        missing=", ".join(missing),
        remedy=remedy.format(
            names=" ".join(missing), packages=" ".join(f"python3-{name}" for name in missing)
        ),
    )


def _is_installed(name: str) -> bool:
    try:
        return find_spec(name) is not None
    except (ImportError, ValueError):
        return False
