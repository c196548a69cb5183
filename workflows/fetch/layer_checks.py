"""Whether fetched layers can be what their names say. Archives have served some that were not."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple, Optional

import numpy as np

from ...core.arrays import Floats
from ...core.messages import tr
from .archives import ELEVATION, GROUPS, LANDCOVER
from .legend import cover_legend

# Where a file's bands are out of order, these two show it, whichever layers were asked for.
WITNESSES = ("bio12", "bio13")
_TOLERATED_SHARE = 0.02
_SLACK = 1.0  # °C or mm: some layers are rounded to whole numbers.
_FEWEST_FOR_ZEROS = 25


class _Kind(NamedTuple):
    unit: str
    low: float
    high: float


_TEMPERATURE = _Kind("°C", -90, 70)
_RAIN = _Kind("mm", 0, 30_000)
_KINDS = {
    **{f"bio{number}": _TEMPERATURE for number in (1, 5, 6, 8, 9, 10, 11)},
    **{f"bio{number}": _RAIN for number in (12, 13, 14, 16, 17, 18, 19)},
    "bio2": _Kind("°C", 0, 40),
    "bio3": _Kind("", 0, 110),
    "bio4": _Kind("", 0, 3_000),
    "bio7": _Kind("°C", 0, 90),
    "bio15": _Kind("%", 0, 400),
    **dict.fromkeys((*GROUPS["tmin"], *GROUPS["tmax"]), _TEMPERATURE),
    **dict.fromkeys(GROUPS["prec"], _RAIN),
    ELEVATION: _Kind("m", -500, 9_000),
}
# Along each chain, no layer is above the one before it.
_CHAINS = (
    ("bio5", "bio10", "bio1", "bio11", "bio6"),
    ("bio5", "bio8", "bio6"),
    ("bio5", "bio9", "bio6"),
    ("bio12", "bio13", "bio14"),
    ("bio12", "bio16", "bio17"),
    ("bio12", "bio18"),
    ("bio12", "bio19"),
    *zip(GROUPS["tmax"], GROUPS["tmin"]),
)


class Fault(NamedTuple):
    layers: tuple[str, ...]
    cause: str


def unit_of(layer: str) -> str:
    return _KINDS[layer].unit if layer in _KINDS else ""


class LayerChecks:
    """Counts the doubtful cells of one period's layers, as their blocks pass by."""

    def __init__(self) -> None:
        self.known: Counter[str] = Counter()
        self._not_zero: Counter[str] = Counter()
        self._doubtful: Counter[tuple[str, ...]] = Counter()

    def add(self, block: Mapping[str, Floats]) -> None:
        for layer, values in block.items():
            is_known = ~np.isnan(values)
            self.known[layer] += np.count_nonzero(is_known)
            self._not_zero[layer] += np.count_nonzero(is_known & (values != 0))
            if layer == LANDCOVER:
                is_wrong = is_known & ~np.isin(values, list(cover_legend()))
            else:
                is_wrong = (values < _KINDS[layer].low - _SLACK) | (values > _KINDS[layer].high)
            self._doubtful[(layer,)] += np.count_nonzero(is_wrong)
        chains = ([layer for layer in chain if layer in block] for chain in _CHAINS)
        for upper, lower in dict.fromkeys(p for chain in chains for p in zip(chain, chain[1:])):
            self._doubtful[upper, lower] += np.count_nonzero(block[upper] + _SLACK < block[lower])

    def fault(self) -> Optional[Fault]:
        for layer, count in self.known.items():
            is_blank = count >= _FEWEST_FOR_ZEROS and not self._not_zero[layer]
            if not count or (is_blank and unit_of(layer) == _TEMPERATURE.unit):
                return Fault((layer,), tr("{name} has no data in the area").format(name=layer))
        for layers, count in self._doubtful.items():
            share = count / min(self.known[layer] for layer in layers)
            if share > _TOLERATED_SHARE:
                if len(layers) == 1:
                    cause = tr("{0} has impossible values in {share:.0%} of the cells")
                else:
                    cause = tr(
                        "{0} is below {1} in {share:.0%} of the cells, so one is mislabelled"
                    )
                return Fault(layers, cause.format(*layers, share=share))
        return None
