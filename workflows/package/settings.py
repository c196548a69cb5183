"""What goes into a package, and what its summary file says."""

from __future__ import annotations

import hashlib
import json
import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Optional

from ...core.messages import InputError, listing, tr
from ...geodata.shapes import Shapes
from ...geodata.source import RasterSource
from ...reports.wording import version
from ..scenarios import Scenario

SUMMARY_FILE = "run.json"
# The suitability maps, the model and the records are always written.
PRODUCTS = (
    "suitability",
    "habitat",
    "change",
    "report",
    "ledger",
    "uncertainty",
    "novelty",
    "polygons",
)


@dataclass(frozen=True)
class PackageSettings:
    products: Sequence[str] = PRODUCTS
    scenarios: Sequence[Scenario] = ()
    static: Sequence[RasterSource] = ()  # The predictors that no scenario changes.
    pairing: Mapping[str, str] = field(default_factory=dict)
    check_units: bool = True
    zones: Sequence[Shapes] = ()
    dispersal_km: Optional[float] = None
    checksums: Mapping[str, str] = field(default_factory=dict)  # Of the input files, by path.
    row_column: str = "row"

    def __post_init__(self) -> None:
        if unknown := [name for name in self.products if name not in PRODUCTS]:
            message = tr("{names} is no product. Choose among {products}.")
            raise InputError(message.format(names=listing(unknown), products=", ".join(PRODUCTS)))

    def wants(self, product: str) -> bool:
        """Zones and polygons need the classes, and zones must know what is extrapolated."""
        implied = {
            "habitat": bool(self.zones) or "polygons" in self.products,
            "novelty": bool(self.zones),
        }
        return product in self.products or implied.get(product, False)


def safe_name(name: str) -> str:
    """Return a file name that stays in its folder, and that no other name shares.

    >>> safe_name("../a"), safe_name("Bufo × bufo")[:-9]
    ('a-61b4c98b', 'Bufo_bufo')
    """
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    stem = "_".join(re.findall(r"[A-Za-z0-9]+", letters))[:48] or "x"
    return f"{stem}-{hashlib.sha256(name.encode()).hexdigest()[:8]}"


def read_summary(folder: Path, file: str = SUMMARY_FILE) -> Optional[dict[str, Any]]:
    """Return what a finished run wrote of itself, or None."""
    try:
        summary = json.loads((folder / file).read_bytes())
    except (OSError, ValueError):
        return None
    return summary if isinstance(summary, dict) and "nichecast" in summary else None


def write_summary(folder: Path, entries: Mapping[str, Any], file: str = SUMMARY_FILE) -> None:
    text = json.dumps({"nichecast": version(), **entries}, ensure_ascii=False, indent=1)
    (folder / file).write_bytes(text.encode())
