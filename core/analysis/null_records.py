"""Fake presences: records that are like the real ones in all but their link to the predictors."""

from __future__ import annotations

from dataclasses import replace
from typing import Optional

import numpy as np

from ..arrays import Array, dense_codes
from ..data.samples import Samples
from ..messages import InputError, tr

_ROOMY = 10  # With so many 0s for each record, the 0s alone show where a record could be.
_SEAMS, _SEAM_WIDTH = 200, 0.05
_TIGHTENING = 0.8
_NEIGHBOURS = 48  # A shift blurs whatever is smaller than so many places of the pool.


class NullRecords:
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
        self._pattern: Optional[Pattern] = None
        if len(self._pool) <= samples.size:
            message = tr(
                "There are only {places:,} places for {count:,} fake records. Give more "
                "background, or a wider bias raster or target group."
            )
            raise InputError(message.format(places=len(self._pool), count=samples.size))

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
        position = self._samples.position
        if position is None:
            return self.scattered()
        if self._pattern is None:
            pool, records = position[self._pool], position[self._records]
            self._pattern = Pattern(records, pool, self._chance, self._random)
        rows = self._pool[self._pattern.moved(distinct=self._trades)]
        return self._with_fakes(rows, self._record_weights, np.ones(len(self._samples), bool))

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


class Pattern:
    """Close records move as one, each as many places from their centre as before."""

    def __init__(
        self, records: Array, pool: Array, weights: Array, rng: np.random.Generator
    ) -> None:
        from scipy.spatial import cKDTree

        self._rng, self._pool, self._weights = rng, pool, weights
        self._square, self._tree = _EvenSquare(pool, weights, rng), cKDTree(pool)
        self._count, groups = min(_NEIGHBOURS, len(pool)), np.full(len(records), -1)
        reach, among = self._tree.query(records, self._count)[0][:, -1], cKDTree(records)
        for record in rng.permutation(len(records)):
            if groups[record] < 0:
                own = np.array(among.query_ball_point(records[record], reach[record]))
                groups[own[groups[own] < 0]] = record
        self._groups = groups = dense_codes(groups)
        centres = np.column_stack(
            [np.bincount(groups, axis) / np.bincount(groups) for axis in records.T]
        )
        # Snapping to places loosens a group, so it is drawn in a little.
        gaps = _TIGHTENING * np.hypot(*(records - centres[groups]).T)
        distances, near = self._tree.query(centres[groups], self._count)
        is_nearer = distances < gaps[:, None]
        self._within = (weights[near] * is_nearer).sum(axis=1)
        self._places = self._square.places_of(centres)

    def moved(self, distinct: bool) -> Array:
        """Return a place of the pool for each record."""
        rng, order = self._rng, self._square.order
        places = self._places[rng.permutation(2)][:, self._groups]
        places = np.where(rng.random((2, 1)) < 0.5, places, 1 - places)
        shifted = np.array([(axis - self._seam(axis)) % 1 for axis in places])
        centres = order[self._square.slots_at(shifted)]
        near = self._tree.query(self._pool[centres], self._count)[1]
        passed = (self._weights[near].cumsum(axis=1)[:, :-1] <= self._within[:, None]).sum(axis=1)
        found = near[np.arange(len(near)), passed]
        return order[_made_distinct(np.argsort(order)[found], len(order))] if distinct else found

    def _seam(self, places: Array) -> float:
        """Choose where the pattern wraps round: through no more records than its own edge does."""
        seams = np.append(0, self._rng.random(_SEAMS))
        ring = np.sort(np.concatenate([places - 1, places, places + 1]))
        near = ring.searchsorted(seams + _SEAM_WIDTH) - ring.searchsorted(seams - _SEAM_WIDTH)
        return float(self._rng.choice(seams[near <= near[0] + 1 + np.sqrt(near[0])]))


class _EvenSquare:
    """Stretches a map onto the unit square, so that the pool's weight is even over it.

    The pool is halved again and again, across each axis in turn, and each half gets its share
    of the square. A shift there keeps neighbours together, yet follows coasts and effort.
    """

    def __init__(self, position: Array, weights: Array, rng: np.random.Generator) -> None:
        self._rng, self._jitter = rng, 1e-9 * (float(np.ptp(position)) or 1.0)
        self._cuts: list[Array] = []  # By level: where each box is cut, and its lower part's share.
        self._shares: list[Array] = []
        axes, boxes = self._untied(position), np.zeros(len(weights), np.intp)
        for level in range(int(np.ceil(np.log2(len(weights))))):
            order = np.lexsort([axes[level % 2], boxes])
            ordered = np.append(axes[level % 2][order], np.inf)
            counts = np.bincount(boxes, minlength=2**level)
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
        return corners + sides * self._rng.random(axes.shape)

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
        return position.T + self._jitter * self._rng.uniform(-1, 1, position.T.shape)


def _made_distinct(slots: Array, count: int) -> Array:
    """Move each repeat to the nearest free slot that keeps the order."""
    order, steps = np.argsort(slots, kind="stable"), np.arange(len(slots))
    moved = np.empty_like(slots)
    moved[order] = (
        np.minimum(np.maximum.accumulate(slots[order] - steps), count - len(slots)) + steps
    )
    return moved
