"""Ways of splitting samples into folds. All rows of a group go in one fold.

Each returns a fold for every row, numbered from zero, or -1 for “always in training”.
"""

from __future__ import annotations

from typing import Optional

import numpy as np

from ..arrays import Array, Floats, Indexes, Mask, dense_codes
from ..data.samples import Samples
from ..messages import InputError, tr

EAST, NORTH = 0, 1


def spatial_blocks(samples: Samples, axes: tuple[int, ...] = (NORTH, EAST)) -> Indexes:
    """Halve the presences along each axis in turn. Every row joins the block that it lies in.

    The default is ENMeval's four blocks: south-west, south-east, north-west, north-east.
    """
    centres = _centres(samples)
    present = _is_present(samples)
    blocks = np.zeros(len(present), np.intp)
    for level, axis in enumerate(axes):
        values = centres[axis]
        cuts = [_cut(values[present & (blocks == block)], 0.5) for block in range(2**level)]
        blocks = 2 * blocks + (values > np.array(cuts)[blocks])
    return blocks[samples.unit]


def patches(samples: Samples) -> Indexes:
    """Return up to 16 blocks of neighbouring records, which count as independent."""
    if samples.position is None:
        return samples.unit
    return spatial_blocks(samples, (NORTH, EAST) * 2)


def patch_codes(samples: Samples, rows: Array | slice = slice(None)) -> Indexes:
    """Number the patches of some rows from zero, as the clusters of a confidence interval."""
    return dense_codes(patches(samples)[rows])


def geographic_bins(samples: Samples, count: int, masked: bool) -> Indexes:
    """Cut from west to east into bins with equal numbers of presences."""
    east = _centres(samples)[EAST]
    present = _is_present(samples)
    cuts = [_cut(east[present], bin / count) for bin in range(1, count)]
    bins = np.searchsorted(cuts, east)[samples.unit]
    return bins if masked else np.where(present[samples.unit], bins, -1)


def checkerboard(samples: Samples, count: int, side: Optional[float] = None) -> Indexes:
    """Colour squares from the top left in two ways, or in four by nesting them two by two."""
    east, north = _centres(samples)
    grid = samples.grid
    west, top = (grid.west, grid.north) if grid else (east.min(), north.max())
    if side is None:
        present = _is_present(samples)
        side = max(float(np.ptp(east[present])), float(np.ptp(north[present]))) / 6 or 1.0
    rows, columns = ((top - north) // side).astype(np.intp), ((east - west) // side).astype(np.intp)
    folds = (rows + columns) % 2
    if count > 2:
        folds = 2 * folds + (rows // 2 + columns // 2) % 2
    return folds[samples.unit]


def random_folds(samples: Samples, seed: int, count: int = 4) -> Indexes:
    """Split the presences, and then the background, at random into near-equal folds."""
    rng = np.random.default_rng(seed)
    present = _is_present(samples)
    folds = np.empty(len(present), np.intp)
    for side in (present, ~present):
        folds[side] = rng.permutation(int(side.sum())) % min(count, present.sum())
    return folds[samples.unit]


def leave_one_out(samples: Samples) -> Indexes:
    present = _is_present(samples)
    return np.where(present, np.cumsum(present) - 1, -1)[samples.unit]


def repeated_hold_out(samples: Samples, seed: int, repeats: int, share: float) -> Mask:
    """Mark the presences that each repeat withholds, with shape (repeats, rows)."""
    rng = np.random.default_rng(seed)
    present = _is_present(samples)
    count = min(max(round(share * present.sum()), 1), int(present.sum()) - 1)
    held = np.zeros((repeats, len(present)), bool)
    for repeat in held:
        repeat[rng.choice(np.flatnonzero(present), count, replace=False)] = True
    return held[:, samples.unit]


def _is_present(samples: Samples) -> Mask:
    """Mark the groups that have a presence."""
    return np.bincount(samples.unit, samples.presence) > 0


def _centres(samples: Samples) -> list[Floats]:
    if samples.position is None:
        message = tr(
            "Spatial folds need the columns x and y, or lon and lat, filled in nearly every row."
        )
        raise InputError(message)
    rows = np.bincount(samples.unit)
    return [np.bincount(samples.unit, axis) / rows for axis in samples.position.T]


def _cut(values: Floats, share: float) -> float:
    """Cut midway between the two distinct values that leave nearest that share below."""
    ordered = np.sort(values)
    breaks = np.flatnonzero(np.diff(ordered) > 0) + 1
    if not len(breaks):
        return np.inf
    above = breaks[np.abs(breaks - np.ceil(len(ordered) * share - 1e-9)).argmin()]
    return float(ordered[above - 1] + ordered[above]) / 2
