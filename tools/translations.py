"""Bring i18n/nichecast_LOCALE.ts up to date, and print the strings that it lacks as JSON.

Fill in that JSON and give it back with --merge, or translate the .ts file in Qt Linguist.
Python's own parser finds the strings, so they are exactly those that tr() gets.
"""

from __future__ import annotations

import argparse
import ast
import json
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

ROOT = Path(__file__).resolve().parents[1]
_PACKAGES = ("plugin", "algorithms", "api", "workflows", "reports", "geodata", "core")


def source_files() -> list[Path]:
    return [file for package in _PACKAGES for file in sorted((ROOT / package).rglob("*.py"))]


def tr_calls(tree: ast.AST) -> list[ast.Call]:
    calls = [n for n in ast.walk(tree) if isinstance(n, ast.Call)]
    calls = [call for call in calls if getattr(call.func, "id", "") == "tr"]
    return sorted(calls, key=lambda call: (call.lineno, call.col_offset))


def source_texts() -> dict[str, str]:
    """Return each text that users see, with the first file that has it."""
    found: dict[str, str] = {}
    for file in [*source_files(), *sorted(ROOT.glob("models/*.model3"))]:
        for text in _python_texts(file) if file.suffix == ".py" else _model_texts(file):
            found.setdefault(text, file.relative_to(ROOT).as_posix())
    found.pop("", None)
    return found


def _python_texts(file: Path) -> Iterator[str]:
    for call in tr_calls(ast.parse(file.read_text("utf-8"))):
        yield ast.literal_eval(call.args[0])


def _model_texts(file: Path) -> Iterator[str]:
    """Yield the texts that plugin/workflows.py translates."""
    model = ElementTree.parse(file).getroot()
    for path in (
        "*[@name='children']//*[@name='component_description']",
        "*[@name='parameterDefinitions']/*/*[@name='description']",
        "*[@name='help']/*",
    ):
        # QGIS saves a map's entries in no fixed order.
        yield from sorted(option.get("value", "") for option in model.findall(path))


def placeholders(text: str) -> list[tuple[str, str, str]]:
    fields = (field[1:] for field in Formatter().parse(text))
    return sorted((name, spec or "", how or "") for name, spec, how in fields if name is not None)


def translations_in(root: Element) -> dict[str, str]:
    """Return every entry of a .ts file, with a blank for one that is not finished."""
    return {
        message.findtext("source", ""): ""
        if message.find("translation[@type]") is not None
        else message.findtext("translation", "")
        for message in root.iter("message")
    }


def update(path: Path, merged: Mapping[str, str]) -> list[str]:
    """Rewrite a .ts file, and return the texts that it still lacks.

    Notes on the file and on its entries stay. Line numbers are left out, as they would churn.
    """
    texts = source_texts()
    for text, translation in merged.items():
        if text not in texts:
            raise ValueError(f"the plugin has no text “{text}”")
        if translation and placeholders(translation) != placeholders(text):
            raise ValueError(f"“{translation}” must have the placeholders of “{text}”")
    language = path.stem.partition("_")[2]
    root = (
        ElementTree.parse(path).getroot()
        if path.exists()
        else Element("TS", version="2.1", language=language, sourcelanguage="en")
    )
    known = {message.findtext("source"): message for message in root.iter("message")}
    root[:] = [child for child in root if child.tag != "context"]
    context = SubElement(root, "context")
    SubElement(context, "name").text = "@default"
    for text, file in texts.items():
        message = SubElement(context, "message")
        SubElement(message, "location", filename=f"../{file}")
        SubElement(message, "source").text = text
        message.extend(c for c in known.get(text, ()) if c.tag not in ("location", "source"))
        entry = message.find("translation")
        if entry is None:
            entry = SubElement(message, "translation", type="unfinished")
        if merged.get(text):
            entry.text, entry.attrib = merged[text], {}
    ElementTree.indent(root, "")
    body = ElementTree.tostring(root, "unicode")
    path.write_bytes(f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{body}\n'.encode())
    return [text for text, translation in translations_in(root).items() if not translation]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("locale", help="such as es, or pt_BR")
    parser.add_argument("--merge", type=Path, help="a JSON file of {English: translation}")
    options = parser.parse_args()
    try:
        merged = json.loads(options.merge.read_text("utf-8")) if options.merge else {}
        missing = update(ROOT / "i18n" / f"nichecast_{options.locale}.ts", merged)
    except (OSError, ValueError, ElementTree.ParseError) as error:
        parser.error(str(error))
    listed = json.dumps(dict.fromkeys(missing, ""), ensure_ascii=False, indent=0)
    sys.stdout.buffer.write(f"{listed}\n".encode())


if __name__ == "__main__":
    main()
