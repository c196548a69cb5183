"""Whether test records lie apart from the training records, or among them."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..arrays import Floats, Mask
from ..data.samples import Samples

_MOST_PROBES = 500
_MOST_MIXING = 0.6  # A random split gives about 1, and spatial blocks about 0.2.


def are_apart(samples: Samples, held: Sequence[Mask]) -> bool:
    """Tell whether folds withhold whole places. It takes coordinates to show that."""
    if samples.position is None:
        return False
    rows = np.flatnonzero(samples.presence)
    rows = rows[np.unique(samples.unit[rows], return_index=True)[1]]
    return is_split_apart(samples.position[rows], [marks[rows] for marks in held])


def is_split_apart(points: Floats, held: Sequence[Mask]) -> bool:
    """Compare with a random split how often a point's nearest neighbour is on the other side."""
    probes = np.random.default_rng(0).permutation(len(points))[:_MOST_PROBES]
    nearest = np.array([_nearest(points, probe) for probe in probes])
    crossing = sum(np.count_nonzero(marks[probes] != marks[nearest]) for marks in held)
    by_chance = sum(2 * marks.mean() * (1 - marks.mean()) * len(probes) for marks in held)
    return bool(crossing < _MOST_MIXING * by_chance)


def _nearest(points: Floats, index: int) -> int:
    distances = np.square(points - points[index]).sum(axis=1)
    distances[index] = np.inf
    return int(distances.argmin())
