"""Write docs/algorithms.md from the algorithms' own labels and help."""

from __future__ import annotations

from typing import Any

from session import ROOT, leave, start_qgis

PAGE = ROOT / "docs" / "algorithms.md"
_INTRODUCTION = """# Algorithms

This page is generated from the code by `make docs`. Each id is called as `nichecast:id`.
Starred parameters are required. An optional output is not computed unless it is given a name.
"""


def reference_text(provider: Any) -> str:
    lines, group = [_INTRODUCTION], ""
    for algorithm in sorted(provider.algorithms(), key=lambda a: (a.group(), a.name())):
        if algorithm.group() != group:
            group = algorithm.group()
            lines.append(f"## {group}\n")
        is_workflow = hasattr(algorithm, "helpContent")
        about = algorithm.helpContent()["ALG_DESC"] if is_workflow else algorithm.shortHelpString()
        lines.append(f"### `{algorithm.name()}`: {algorithm.displayName()}\n")
        lines.append(about.replace("\n", "\n\n") + "\n")
        lines.append("| parameter | label | default | meaning |\n| --- | --- | --- | --- |")
        lines += map(_row, algorithm.parameterDefinitions())
        declared = {parameter.name() for parameter in algorithm.parameterDefinitions()}
        values = [o for o in algorithm.outputDefinitions() if o.name() not in declared]
        if values:
            returned = ", ".join(f"`{output.name()}` ({output.description()})" for output in values)
            lines.append(f"\nIt also returns {returned}.")
        lines.append("")
    return "\n".join(lines)


def _row(parameter: Any) -> str:
    star = "" if parameter.flags() & parameter.Flag.FlagOptional else "\\*"
    label = ("Output: " if parameter.isDestination() else "") + parameter.description()
    default, meaning = parameter.defaultValue(), parameter.help()
    if hasattr(parameter, "keys"):
        default = parameter.keys[default]
        meaning += " One of " + ", ".join(f"`{key}`" for key in parameter.keys) + "."
    shown = f"`{default}`" if isinstance(default, (str, int, float)) and default != "" else ""
    meaning = meaning.replace("*", "\\*")
    return f"| `{parameter.name()}`{star} | {label} | {shown} | {meaning} |"


if __name__ == "__main__":
    registry = start_qgis()[0].processingRegistry()
    PAGE.write_text(reference_text(registry.providerById("nichecast")), "utf-8")
    leave()
