"""The range of change in habitat that the data allow, from two maps of any method.

It allows for three doubts. A penalty and correlated predictors blur a response, so a cell's
true change may be larger or smaller than the mapped one. The threshold is an estimate. And
where conditions are novel, habitat may be all lost or all kept. The constants were chosen so
that the range holds the true change of about nine virtual species in ten.
"""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from ..arrays import Floats, Indexes, Mask
from ..model.scales import Scale

NO_DISPERSAL, LIMITED_DISPERSAL, FULL_DISPERSAL = (
    f"{reach}_dispersal" for reach in ("no", "limited", "full")
)
SCALES = (Scale.CLOGLOG, Scale.LOGISTIC, Scale.RAW, Scale.RATIO)  # Those that give the link.
_LEAST_STRETCH = 0.5  # Of a cell's change in link, however many the records.
_STRETCH = 3.0  # More of it, over √records.
_DRIFT = 2.0  # Of a cell's link either way, over records. A few may miss a response altogether.
_MOST_DRIFT = 10.0  # Times the mapped change, so that a cell whose conditions stay has none.
_SHIFT = 2.0  # Of the threshold's link, over √records.
_LEAST_HABITAT = 0.25  # Of today's. A threshold that leaves less is not plausible.
_SIDES = np.array([-1, 0, 1])
_LEVELS = len(_SIDES) + 1
# A tally holds areas by: the range's end; whether within reach; thresholds met now; and later.
TALLY_SHAPE = (2, 2, _LEVELS, _LEVELS)


class ChangeDoubt:
    """How far a model's maps may be wrong about change. One instance serves many threads."""

    def __init__(self, threshold: float, records: int, scale: Scale = Scale.CLOGLOG) -> None:
        self._scale = scale
        self._stretch = _LEAST_STRETCH + _STRETCH / records**0.5
        self._shrink = min(self._stretch / 2, 1)
        self._drift = _DRIFT / records
        shifts = (_SIDES * _SHIFT / records**0.5).astype(np.float32)
        self._cuts = self._link(np.array([threshold])) + shifts

    def levels(self, now: Floats, later: Floats, is_novel: Mask) -> tuple[Indexes, Indexes]:
        """Count the thresholds that each cell meets now, and later at the least and the most."""
        before, after = self._link(now), self._link(later)
        change = after - before
        stretched, shrunk = after + self._stretch * change, after - self._shrink * change
        was = self._level(before)
        drift = np.minimum(_MOST_DRIFT * np.abs(change), self._drift)
        lowest = np.minimum(np.minimum(stretched, shrunk), after - drift)
        highest = np.maximum(np.maximum(stretched, shrunk), after + drift)
        least = self._level(lowest) * ~is_novel
        most = np.maximum(self._level(highest), was * is_novel)
        is_mapped = ~np.isnan(change)
        return was * is_mapped, np.array([least, most]) * is_mapped

    def _level(self, link: Floats) -> Indexes:
        first, *others = ((link >= cut).view(np.uint8) for cut in self._cuts)
        return sum(others, first)

    def _link(self, values: Floats) -> Floats:
        """Return the link, up to a constant. It stops where float32 can tell no more."""
        values = values.astype(np.float32, copy=False)
        if self._scale.top:
            values = np.clip(values, 1e-12, 1 - 1e-7)
            is_cloglog = self._scale is Scale.CLOGLOG
            values = -np.log1p(-values) if is_cloglog else values / (1 - values)
        return np.log(np.maximum(values, 1e-35))


def tally(was: Indexes, will_be: Indexes, is_far: Mask, areas: Floats) -> Floats:
    """Sum areas by the `ChangeDoubt.levels` of their cells. The tallies of blocks add up."""
    matters = (was | will_be[1]) > 0
    weights = np.broadcast_to(areas, was.shape)[matters]
    rows = ((~is_far * np.uint8(_LEVELS) + was) * _LEVELS)[matters]
    sums = [np.bincount(rows + end[matters], weights, 2 * _LEVELS**2) for end in will_be]
    return np.reshape(sums, TALLY_SHAPE)


def change_ranges(areas: Floats) -> Mapping[str, tuple[float, float]]:
    """Return the least and most change of a tally, by dispersal. -0.25 is a quarter less."""
    usual = areas[0, :, _LEVELS // 2 :].sum()
    if not usual > 0:
        return dict.fromkeys((NO_DISPERSAL, LIMITED_DISPERSAL, FULL_DISPERSAL), (np.nan, np.nan))
    changes: dict[str, list[Floats]] = {NO_DISPERSAL: [], LIMITED_DISPERSAL: [], FULL_DISPERSAL: []}
    for level in range(1, _LEVELS):
        present = areas[0, :, level:].sum()
        if present < _LEAST_HABITAT * usual:
            continue
        loss = areas[:, :, level:, :level].sum(axis=(1, 2, 3))
        far, near = areas[:, :, :level, level:].sum(axis=(2, 3)).T
        for found, gain in zip(changes.values(), (0, near, near + far)):
            found.append(np.maximum((gain - loss) / present, -1))
    return {name: (float(np.min(found)), float(np.max(found))) for name, found in changes.items()}
