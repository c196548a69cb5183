"""Random records for null models: like the real ones, but with no link to the predictors."""

from __future__ import annotations

from dataclasses import replace
from typing import Optional

import numpy as np

from ..arrays import Array, Floats, Indexes, Mask, dense_codes
from ..data.samples import Samples
from ..messages import InputError, tr

_ZEROS_A_RECORD = 10  # With at least so many, the 0s alone show where a record could be.
_SEAMS = 200  # How many places are tried for the edge at which a shifted pattern wraps round.
_SEAM_WIDTH = 0.05
_TIGHTENING = 0.8
_NEIGHBOURS = 48  # A shift blurs any cluster that covers fewer places than this.


class NullRecords:
    """Draws sets of random records from the pool: the rows where a record could be."""

    def __init__(
        self, samples: Samples, random: np.random.Generator, effort: Optional[Floats] = None
    ) -> None:
        """`effort` says for each row how likely a record is there, beyond the row's own weight."""
        self._samples = samples
        self._random = random
        presence = samples.presence
        observations, first = np.unique(samples.observation[presence], return_index=True)
        self._records = np.flatnonzero(presence)[first]
        totals: Array = np.bincount(samples.observation, samples.weights)
        self._record_weights = totals[observations]
        # Among few sites, as in a survey, the 1s and 0s are shuffled among them all.
        self._permutes = samples.has_absences or (~presence).sum() < _ZEROS_A_RECORD * samples.size
        intensity = samples.weights * (samples.within_reach & (self._permutes | ~presence))
        if effort is not None:
            intensity = intensity * effort
        self._pool = np.flatnonzero(intensity > 0)
        self._intensity = intensity[self._pool]
        self._pattern: Optional[_Pattern] = None
        if len(self._pool) <= samples.size:
            message = tr(
                "There are only {places:,} places for {count:,} fake records. Give more "
                "background, or a wider bias raster or target group."
            )
            raise InputError(message.format(places=len(self._pool), count=samples.size))

    def scattered(self, withheld: Optional[Mask] = None) -> Samples:
        """Return the samples less any withheld rows, with random records drawn one by one."""
        kept = np.ones(len(self._samples), bool) if withheld is None else ~withheld
        weights = self._record_weights[kept[self._records]]
        intensity = self._intensity * kept[self._pool]
        if not len(weights) or not intensity.any():
            raise InputError(tr("The fold leaves no place for fake records."))
        repeats = not self._permutes or np.count_nonzero(intensity) < len(weights)
        rows = self._random.choice(self._pool, len(weights), repeats, intensity / intensity.sum())
        return self._with_records(rows, weights, kept)

    def shifted(self) -> Samples:
        """Move the real records' whole pattern, so that the random ones are as clustered."""
        position = self._samples.position
        if position is None:
            return self.scattered()
        if self._pattern is None:
            pool, records = position[self._pool], position[self._records]
            self._pattern = _Pattern(records, pool, self._intensity, self._random)
        rows = self._pool[self._pattern.moved(distinct=self._permutes)]
        return self._with_records(rows, self._record_weights, np.ones(len(self._samples), bool))

    def _with_records(self, rows: Indexes, weights: Floats, kept: Mask) -> Samples:
        samples = self._samples
        others = kept & (self._permutes | ~samples.presence)
        others[rows] = False
        both = np.append(rows, np.flatnonzero(others))
        drawn = samples.take(both)
        presence = np.arange(len(both)) < len(rows)
        group = None
        if drawn.group is not None:  # Each random record is a group of its own.
            group = np.where(presence, -1 - np.arange(len(both)), samples.unit[both])
        weight = None if drawn.weight is None else np.append(weights, samples.weights[others])
        return replace(drawn, presence=presence, group=group, weight=weight, fold=None)


class _Pattern:
    """Moves close records as a group. Each stays as many places from its centre as before."""

    def __init__(
        self, records: Floats, pool: Floats, weights: Floats, rng: np.random.Generator
    ) -> None:
        from scipy.spatial import cKDTree

        self._rng = rng
        self._pool = pool
        self._weights = weights
        self._square = _EvenSquare(pool, weights, rng)
        self._tree = cKDTree(pool)
        self._count = min(_NEIGHBOURS, len(pool))
        groups = np.full(len(records), -1)
        reach = self._tree.query(records, self._count)[0][:, -1]
        among = cKDTree(records)
        for record in rng.permutation(len(records)):
            if groups[record] < 0:
                own = np.array(among.query_ball_point(records[record], reach[record]))
                groups[own[groups[own] < 0]] = record
        self._groups = groups = dense_codes(groups)
        sizes = np.bincount(groups)
        centres = np.column_stack([np.bincount(groups, axis) / sizes for axis in records.T])
        # Snapping records to places of the pool spreads a group, so it is first shrunk a little.
        gaps = _TIGHTENING * np.hypot(*(records - centres[groups]).T)
        distances, near = self._tree.query(centres[groups], self._count)
        self._within = (weights[near] * (distances < gaps[:, None])).sum(axis=1)
        self._places = self._square.places_of(centres)

    def moved(self, distinct: bool) -> Indexes:
        """Return a place of the pool for each record."""
        rng = self._rng
        order = self._square.order
        places = self._places[rng.permutation(2)][:, self._groups]
        places = np.where(rng.random((2, 1)) < 0.5, places, 1 - places)
        shifted = np.array([(axis - self._seam(axis)) % 1 for axis in places])
        centres = order[self._square.slots_at(shifted)]
        near = self._tree.query(self._pool[centres], self._count)[1]
        passed = (self._weights[near].cumsum(axis=1)[:, :-1] <= self._within[:, None]).sum(axis=1)
        found = near[np.arange(len(near)), passed]
        return order[_made_distinct(np.argsort(order)[found], len(order))] if distinct else found

    def _seam(self, places: Floats) -> float:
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

    def __init__(self, position: Floats, weights: Floats, rng: np.random.Generator) -> None:
        self._rng = rng
        self._jitter = 1e-9 * (float(np.ptp(position)) or 1.0)
        self._cuts: list[Floats] = []  # By level: where each box is cut.
        self._shares: list[Floats] = []  # By level: the share of each box's lower part.
        axes = self._untied(position)
        boxes = np.zeros(len(weights), np.intp)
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

    def places_of(self, position: Floats) -> Floats:
        """Return where each point lies in the square, with shape (2, points)."""
        axes = self._untied(position)
        boxes = np.zeros(len(position), np.intp)
        corners, sides = np.zeros(axes.shape), np.ones(axes.shape)
        for level, (cuts, shares) in enumerate(zip(self._cuts, self._shares)):
            axis = level % 2
            share = shares[boxes]
            is_upper = axes[axis] > cuts[boxes]
            corners[axis] += is_upper * share * sides[axis]
            sides[axis] *= np.where(is_upper, 1 - share, share)
            boxes = 2 * boxes + is_upper
        return corners + sides * self._rng.random(axes.shape)

    def slots_at(self, places: Floats) -> Indexes:
        """Return the pool's rows at places in the square, as indexes into `order`."""
        places = places.copy()
        boxes = np.zeros(places.shape[1], np.intp)
        for level, shares in enumerate(self._shares):
            axis = level % 2
            share = shares[boxes]
            is_upper = (places[axis] >= share) & (share < 1)
            places[axis] = (places[axis] - is_upper * share) / np.where(is_upper, 1 - share, share)
            boxes = 2 * boxes + is_upper
        return self._boxes.searchsorted(boxes)

    def _untied(self, position: Floats) -> Floats:
        """Add a tiny jitter, because the cells of a grid share coordinates."""
        return position.T + self._jitter * self._rng.uniform(-1, 1, position.T.shape)


def _made_distinct(slots: Indexes, count: int) -> Indexes:
    """Move each repeat to the nearest free slot that keeps the order."""
    order = np.argsort(slots, kind="stable")
    steps = np.arange(len(slots))
    moved = np.empty_like(slots)
    rising = np.maximum.accumulate(slots[order] - steps)
    moved[order] = np.minimum(rising, count - len(slots)) + steps
    return moved
