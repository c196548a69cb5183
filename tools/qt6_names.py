"""Find the names that source files take from qgis.PyQt, and that PyQt6 does not have."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

_PREFIX = "qgis.PyQt."
# Qt6 moved this class, and qgis.PyQt offers it in its old place too.
_MOVED = {"QtWidgets.QAction": "QtGui.QAction"}


def missing_names(folder: Path) -> list[str]:
    return [
        f"{file.relative_to(folder)}:{line}: PyQt6 has no {name}"
        for file in sorted(folder.rglob("*.py"))
        for line, name in sorted(set(qt_names(file.read_text("utf-8"))))
        if not _exists(name)
    ]


def qt_names(source: str) -> Iterator[tuple[int, str]]:
    """Yield each line and name, such as “QtCore.Qt.DateFormat.ISODate”."""
    nodes = list(ast.walk(ast.parse(source)))
    imported = {}
    for node in nodes:
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            package = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            for alias in node.names:
                if (name := package + alias.name).startswith(_PREFIX):
                    imported[alias.asname or alias.name] = name.removeprefix(_PREFIX)
                    yield node.lineno, name.removeprefix(_PREFIX)
    for node in nodes:
        if isinstance(node, ast.Attribute):
            text = ast.unparse(node)
            for local, name in imported.items():
                if text.startswith(f"{local}.") and text.replace(".", "").isidentifier():
                    yield node.lineno, name + text.removeprefix(local)


def _exists(name: str) -> bool:
    for old, new in _MOVED.items():
        if f"{name}.".startswith(f"{old}."):
            name = new + name.removeprefix(old)
    module, *attributes = name.split(".")
    try:
        found = import_module(f"PyQt6.{module}")
        for attribute in attributes:
            found = getattr(found, attribute)
    except (ModuleNotFoundError, AttributeError):
        return False
    return True
