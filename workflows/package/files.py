"""Where a package keeps its files, and the summary that marks a folder as a finished run."""

from __future__ import annotations

import hashlib
import json
import re
import unicodedata
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Optional

from ...reports.parts.wording import version

SUMMARY_FILE = "run.json"
MAP_FILE = "suitability.tif"
HABITAT_FILE = "habitat.tif"
RECORDS_FILE = "records.csv"
NOVELTY_FILE = "novelty.tif"
UNCERTAINTY_FILE = "uncertainty.tif"
BAND_FILES = ("suitability_lower90.tif", "suitability_upper90.tif")


def scenario_folder(package: Path, name: str) -> Path:
    return package / "scenarios" / safe_name(name)


def safe_name(name: str) -> str:
    """Return a file name that stays in its folder, and that no other name shares.

    >>> safe_name("../a"), safe_name("Bufo × bufo")[:-9]
    ('a-61b4c98b', 'Bufo_bufo')
    """
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    stem = "_".join(re.findall(r"[A-Za-z0-9]+", letters))[:48] or "x"
    return f"{stem}-{hashlib.sha256(name.encode()).hexdigest()[:8]}"


def read_summary(folder: Path, file: str = SUMMARY_FILE) -> Optional[dict[str, Any]]:
    """Return the summary of a finished run, or None."""
    try:
        summary = json.loads((folder / file).read_bytes())
    except (OSError, ValueError):
        return None
    return summary if isinstance(summary, dict) and "nichecast" in summary else None


def own_files(package: Path, summary_file: str = SUMMARY_FILE) -> list[Path]:
    """Return the files that a run wrote there, with its summary last. Any other is the user's."""
    if (summary := read_summary(package, summary_file)) is None:
        return []
    names = [name for name in summary.get("files", ()) if name != summary_file]
    files = [package / name for name in (*names, summary_file)]
    return [file for file in files if file.is_relative_to(package) and ".." not in file.parts]


def whole_summary(package: Path) -> Optional[dict[str, Any]]:
    """Return a package's summary, if none of its files is missing."""
    return read_summary(package) if all(map(Path.is_file, own_files(package))) else None


def write_summary(folder: Path, entries: Mapping[str, Any], file: str = SUMMARY_FILE) -> None:
    text = json.dumps({"nichecast": version(), **entries}, ensure_ascii=False, indent=1)
    (folder / file).write_bytes(text.encode())
