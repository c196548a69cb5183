"""What goes into a package."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Optional

from ...core.messages import InputError, listing, tr
from ...geodata.source import RasterSource
from ...geodata.vectors.shapes import Shapes
from ..mapping.scenarios import Scenario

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
    "band",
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
