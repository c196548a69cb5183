"""Libraries that some QGIS installs lack or cannot load, and what to do then."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.util import find_spec
from traceback import walk_tb
from typing import Optional

from ..core.messages import tr

OPTIONAL = ("scipy", "matplotlib", "jinja2")


def missing_libraries_message(needed: Sequence[str]) -> str:
    """Return what to install, or nothing. It imports none of them, which would be slow."""
    missing = [name for name in needed if not _is_installed(name)]
    return _message(missing, _install_advice()) if missing else ""


def load_libraries() -> None:
    """Fail now, and once, where a job would otherwise fail for each of its species."""
    for module in ("scipy.linalg", "scipy.special", "scipy.spatial", "matplotlib.figure", "jinja2"):
        import_module(module)


def load_failure_message(error: Optional[BaseException]) -> str:
    """Return what to do if a library that failed to load caused this error, or nothing."""
    while error is not None:
        if library := _library_being_loaded(error):
            cause = str(error).strip().partition("\n")[0] or type(error).__name__
            detail = tr("The error was: {cause}").format(cause=cause)
            return f"{_message([library], _repair_advice())}\n{detail}"
        if isinstance(error, ImportError):
            library = (error.name or "").partition(".")[0]
            if library in OPTIONAL:
                advice = _repair_advice() if _is_installed(library) else _install_advice()
                return _message([library], advice)
        # An OSError from an import may since have been reported as a failed write.
        error = error.__cause__ or error.__context__
    return ""


def _library_being_loaded(error: BaseException) -> str:
    """The error may be of any type, and names only a compiled part. Its traceback tells more."""
    for frame, _ in walk_tb(error.__traceback__):
        library = str(frame.f_globals.get("__name__")).partition(".")[0]
        if library in OPTIONAL and frame.f_code.co_name == "<module>":
            return library
    return ""


def _message(libraries: Sequence[str], advice: str) -> str:
    return tr(
        "Nichecast needs the Python library {missing}, which this QGIS cannot load. {remedy} "
        "Then restart QGIS."
    ).format(
        missing=", ".join(libraries),
        remedy=advice.format(
            names=" ".join(libraries), packages=" ".join(f"python3-{name}" for name in libraries)
        ),
    )


def _install_advice() -> str:
    if _in_conda():
        return tr("Run “conda install -c conda-forge {names}” in the environment of QGIS.")
    if sys.platform == "win32":
        return tr("Run the OSGeo4W setup, choose Advanced Install, and add {packages}.")
    if sys.platform == "darwin":
        return _macos_advice()
    if "FLATPAK_ID" in os.environ:
        return tr("Run “flatpak run --command=pip3 org.qgis.qgis install --user {names}”.")
    return tr("Install your system's packages, as in “sudo apt install {packages}”.")


def _repair_advice() -> str:
    if _in_conda():
        return tr("Run “conda update -c conda-forge numpy {names}” in the environment of QGIS.")
    if sys.platform == "darwin":
        return _macos_advice()
    return tr(
        "It is installed, but it is damaged or was built for another numpy. If you added numpy "
        "or {names} with pip, remove that copy. If not, update or reinstall QGIS and {names}."
    )


def _macos_advice() -> str:
    return tr(
        "Update QGIS from qgis.org: some builds for macOS lack this library or cannot load it."
    )


def _in_conda() -> bool:
    return os.path.isdir(os.path.join(sys.prefix, "conda-meta"))


def _is_installed(name: str) -> bool:
    try:
        return find_spec(name) is not None
    except (ImportError, ValueError):
        return False
