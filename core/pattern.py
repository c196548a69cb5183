"""Moving a pattern of records about a study area, without loosening its clusters."""

from __future__ import annotations

import numpy as np

from .arrays import Array, dense_codes

_SEAMS, _SEAM_WIDTH = 200, 0.05
_TIGHTENING = 0.8
_NEIGHBOURS = 48  # A shift blurs whatever is smaller than so many places of the pool.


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
