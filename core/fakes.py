"""Fake presences: records that are like the real ones in all but their link to the predictors."""

from __future__ import annotations

from dataclasses import replace
from typing import Optional

import numpy as np

from .arrays import Array
from .messages import InputError, tr
from .samples import Samples

_ROOMY = 10  # With so many 0s for each record, the 0s alone show where a record could be.
_SEAMS, _SEAM_WIDTH = 200, 0.05


class Faker:
    def __init__(
        self, samples: Samples, random: np.random.Generator, effort: Optional[Array] = None
    ) -> None:
        """`effort` says for each row how likely a record is there, beyond the row's own weight."""
        self._samples, self._random, presence = samples, random, samples.presence
        observations, self._records = np.unique(samples.observation[presence], return_index=True)
        self._records = np.flatnonzero(presence)[self._records]
        self._record_weights = np.bincount(samples.observation, samples.weights)[observations]
        # Among few sites, as in a survey, the fakes and the real records trade places.
        self._trades = samples.has_absences or np.count_nonzero(~presence) < _ROOMY * samples.size
        chance = samples.weights * (self._trades | ~presence) * (1 if effort is None else effort)
        self._pool = np.flatnonzero(chance > 0)
        self._chance = chance[self._pool]
        if len(self._pool) < 1.2 * samples.size:
            message = tr(
                "There are only {places:,} places for {count:,} fake records. Give more "
                "background, or a wider bias raster or target group."
            )
            raise InputError(message.format(places=len(self._pool), count=samples.size))
        self._square = None
        if samples.position is not None:
            self._square = _EvenSquare(samples.position[self._pool], self._chance, random)
            self._pattern = self._square.places_of(samples.position[self._records])

    def scattered(self, withheld: Optional[Array] = None) -> Samples:
        """Return the samples less any withheld rows, with fakes drawn one by one."""
        kept = np.ones(len(self._samples), bool) if withheld is None else ~withheld
        weights, chance = self._record_weights[kept[self._records]], self._chance * kept[self._pool]
        if not len(weights) or not chance.any():
            raise InputError(tr("The fold leaves no place for fake records."))
        repeats = not self._trades or np.count_nonzero(chance) < len(weights)
        rows = self._random.choice(self._pool, len(weights), repeats, chance / chance.sum())
        return self._with_fakes(rows, weights, kept)

    def shifted(self) -> Samples:
        """Move the records' whole pattern, so that the fakes are as clustered as they are."""
        if self._square is None:
            return self.scattered()
        random = self._random
        places = self._pattern[random.permutation(2)]
        places = np.where(random.random((2, 1)) < 0.5, places, 1 - places)
        slots = self._square.slots_at(np.array([(axis - self._seam(axis)) % 1 for axis in places]))
        if self._trades:
            slots = _made_distinct(slots, len(self._pool))
        rows = self._pool[self._square.order[slots]]
        return self._with_fakes(rows, self._record_weights, np.ones(len(self._samples), bool))

    def _seam(self, places: Array) -> float:
        """Choose where the pattern wraps round: through no more records than its own edge does."""
        seams = np.append(0, self._random.random(_SEAMS))
        ring = np.sort(np.concatenate([places - 1, places, places + 1]))
        near = ring.searchsorted(seams + _SEAM_WIDTH) - ring.searchsorted(seams - _SEAM_WIDTH)
        return float(self._random.choice(seams[near <= near[0] + 1 + np.sqrt(near[0])]))

    def _with_fakes(self, rows: Array, weights: Array, kept: Array) -> Samples:
        samples = self._samples
        others = kept & (self._trades | ~samples.presence)
        others[rows] = False
        both = np.append(rows, np.flatnonzero(others))
        fake, presence = samples.take(both), np.arange(len(both)) < len(rows)
        group = (
            None
            if fake.group is None
            else np.where(presence, -1 - np.arange(len(both)), samples.unit[both])
        )
        weight = None if fake.weight is None else np.append(weights, samples.weights[others])
        return replace(fake, presence=presence, group=group, weight=weight, fold=None)


class _EvenSquare:
    """Stretches a map onto the unit square, so that the pool's weight is even over it.

    The pool is halved again and again, across each axis in turn, and each half gets its share
    of the square. A shift there keeps neighbours together, yet follows coasts and effort.
    """

    def __init__(self, position: Array, weights: Array, random: np.random.Generator) -> None:
        self._random, self._jitter = random, 1e-9 * (float(np.ptp(position)) or 1.0)
        self._cuts: list[Array] = []  # By level: where each box is cut, and its lower part's share.
        self._shares: list[Array] = []
        axes, boxes = self._untied(position), np.zeros(len(weights), np.intp)
        for level in range(int(np.ceil(np.log2(len(weights))))):
            order = np.lexsort([axes[level % 2], boxes])
            ordered, counts = (
                np.append(axes[level % 2][order], np.inf),
                np.bincount(boxes, minlength=2**level),
            )
            middles = np.cumsum(counts) - counts // 2
            cuts = np.where(counts > 1, (ordered[middles - 1] + ordered[middles]) / 2, np.inf)
            boxes = 2 * boxes + (axes[level % 2] > cuts[boxes])
            lower, upper = np.bincount(boxes, weights, 2 ** (level + 1)).reshape(-1, 2).T
            self._cuts.append(cuts)
            self._shares.append(lower / np.maximum(lower + upper, 1e-300))
        self.order = np.argsort(boxes)
        self._boxes = boxes[self.order]

    def places_of(self, position: Array) -> Array:
        """Return shape (2, points)."""
        axes, boxes = self._untied(position), np.zeros(len(position), np.intp)
        corners, sides = np.zeros(axes.shape), np.ones(axes.shape)
        for level, (cuts, shares) in enumerate(zip(self._cuts, self._shares)):
            axis, share = level % 2, shares[boxes]
            is_upper = axes[axis] > cuts[boxes]
            corners[axis] += is_upper * share * sides[axis]
            sides[axis] *= np.where(is_upper, 1 - share, share)
            boxes = 2 * boxes + is_upper
        return corners + sides * self._random.random(axes.shape)

    def slots_at(self, places: Array) -> Array:
        """Return indexes into `order`."""
        places, boxes = places.copy(), np.zeros(places.shape[1], np.intp)
        for level, shares in enumerate(self._shares):
            axis, share = level % 2, shares[boxes]
            is_upper = (places[axis] >= share) & (share < 1)
            places[axis] = (places[axis] - is_upper * share) / np.where(is_upper, 1 - share, share)
            boxes = 2 * boxes + is_upper
        return self._boxes.searchsorted(boxes)

    def _untied(self, position: Array) -> Array:
        """The cells of a grid share coordinates."""
        return position.T + self._jitter * self._random.uniform(-1, 1, position.T.shape)


def _made_distinct(slots: Array, count: int) -> Array:
    """Move each repeat to the nearest free slot that keeps the order."""
    order, steps = np.argsort(slots, kind="stable"), np.arange(len(slots))
    moved = np.empty_like(slots)
    moved[order] = (
        np.minimum(np.maximum.accumulate(slots[order] - steps), count - len(slots)) + steps
    )
    return moved
