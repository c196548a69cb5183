"""Places, and values, that lie far from the others. Without scipy, which QGIS may lack."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ..arrays import Floats, Indexes, Mask

LARGEST_STRAY_GROUP = 12  # More distinct places than this are a population.
_STRAY_GROUP_SHARE = 0.15
_WELL_RECORDED_ROWS = 25
_CORE_SHARE = 0.8
_FEWEST_PLACES = 5
_SPARSE_PLACES = 12  # So few places show only about half of a range.
_WIDE_RANGE_SHARE = 0.5
_WIDEST_GROUP = 4  # In wide gaps.
_SPACINGS = 4
_SAMPLE = 500
_SMALL_SAMPLE = 50
_CROWD = 20_000
_BOXES = 8  # Across the central points.
_FEWEST_VALUES = 20


def strays(places: Floats, least_gap: float = 0.0, wide_gap: float = np.inf) -> Mask:
    """Mark distinct places that lie far from the rest, alone or in small groups.

    The range starts as the central places, and takes in every place that is nearer to it than
    it is wide, and every large group. What it never reaches is a stray. A gap under `least_gap`
    is always crossed. One over `wide_gap` need only be half as wide as the range.

    >>> places = np.column_stack([[*range(20), 200.0], np.zeros(21)])
    >>> strays(places).nonzero()[0].tolist()
    [20]
    """
    count = len(places)
    if count < _FEWEST_PLACES:
        return np.zeros(count, bool)
    largest_group = min(LARGEST_STRAY_GROUP, max(1, int(_STRAY_GROUP_SHARE * count)))
    radii = _squared_from(places, np.median(_sample(places), axis=0))
    last = int(np.ceil(_CORE_SHARE * count)) - 1
    is_out = radii > np.partition(radii, last)[last]
    while is_out.any():
        inside = np.compress(~is_out, places, axis=0)
        outside = np.compress(is_out, places, axis=0)
        width = _width(inside) * (1 + _SPARSE_PLACES / len(inside))
        reach = max(least_gap, min(width, wide_gap), _WIDE_RANGE_SHARE * width)
        # The tests grow dearer, and the first one nearly always settles it.
        joins = nearest(outside, _sample(inside, _SMALL_SAMPLE)) <= reach
        if not joins.any():
            gaps = nearest(outside, _sample(inside))
            # A place's group is all that is nearer to it than the range is. So the records
            # that are scattered around one busy site are a group, but not those of a continent.
            radii = np.minimum(gaps, _WIDEST_GROUP * wide_gap)
            is_large = _neighbours(outside, _sample(outside), radii) > largest_group
            joins = is_large | (gaps <= reach)
        if not joins.any() and len(inside) > _SAMPLE:
            joins = nearest(outside, inside) <= reach
        if not joins.any():
            break
        is_out[is_out] = ~joins
    return is_out


def distinct_places(x: Floats, y: Floats) -> tuple[Indexes, Indexes]:
    """Return one point at each place, and the place of each point, whatever their order."""
    keys = x + np.pi * y  # One real key sorts much faster than two.
    order = np.argsort(keys)
    is_new = np.append(True, np.diff(keys[order]) != 0)
    place_of = np.empty(len(x), np.intp)
    place_of[order] = np.cumsum(is_new) - 1
    return order[is_new], place_of


def in_a_crowd(x: Floats, y: Floats) -> Mask:
    """Of very many points, mark those that are clearly no strays and that a sample stands for."""
    step = 1 + len(x) // _CROWD
    if step == 1:
        return np.zeros(len(x), bool)
    sample = step * distinct_places(x[::step], y[::step])[0]
    boxes = np.zeros(len(x), np.intp)
    side = 3 * _BOXES
    for values in (x, y):
        low, high = np.quantile(values[sample], [0.1, 0.9])
        scaled = (values - low) * (_BOXES / ((high - low) or 1)) + _BOXES
        boxes = boxes * side + scaled.clip(0, side - 1).astype(np.intp)
    counts = np.bincount(boxes[sample], minlength=side**2).reshape(side, side)
    counts[[0, -1]] = counts[:, [0, -1]] = 0  # The outer boxes have no far edge.
    is_crowded = (counts.ravel() > LARGEST_STRAY_GROUP)[boxes]
    is_crowded[::step] = False
    return is_crowded


def detached(places: Floats, is_suspect: Mask, least_gap: float) -> Mask:
    """Mark the suspects that no chain of ordinary steps links to a trusted place."""
    reached = _sample(np.compress(~is_suspect, places, axis=0))
    if len(reached) < 3:
        return np.zeros(len(places), bool)
    squares = np.vstack(list(_squared_distances(_sample(reached, _SMALL_SAMPLE), reached)))
    spacing = np.median(np.sqrt(np.partition(squares, 1)[:, 1]))  # The nearest is the place itself.
    reach = max(least_gap, _SPACINGS * spacing)
    left = np.flatnonzero(is_suspect)
    while len(reached) and len(left):
        joins = nearest(places[left], reached) <= reach
        reached = _sample(places[left[joins]])
        left = left[~joins]
    marked = np.zeros(len(places), bool)
    marked[left] = True
    return marked


def in_large_groups(places: Floats, radius: float) -> Mask:
    """Mark the places that have too many others around them to be errors."""
    return _neighbours(places, _sample(places), np.full(len(places), radius)) > LARGEST_STRAY_GROUP


def well_recorded(places: Floats, rows: Indexes, radius: float) -> Mask:
    """Mark the places in a group that was visited too often, at too many sites, to be an error."""
    is_near = (squares <= radius**2 for squares in _squared_distances(places, places))
    return np.concatenate(
        [(n.sum(axis=1) >= _FEWEST_PLACES) & (n @ rows >= _WELL_RECORDED_ROWS) for n in is_near]
    )


def nearest(points: Floats, others: Floats) -> Floats:
    """Return the distance from each point to the nearest of the others."""
    return np.sqrt(
        np.concatenate([part.min(axis=1) for part in _squared_distances(points, others)])
    )


def extreme_values(values: Floats) -> Mask:
    """Mark the few values at either end that a gap wider than the others' range sets apart.

    >>> extreme_values(np.array([*range(30), 90.0])).nonzero()[0].tolist()
    [30]
    """
    marked = np.zeros(len(values), bool)
    known = np.sort(values[~np.isnan(values)])
    if len(known) < _FEWEST_VALUES:
        return marked
    few = min(LARGEST_STRAY_GROUP, len(known) // _FEWEST_VALUES)
    width = known[-few - 1] - known[few]
    if width > 0:
        breaks = np.flatnonzero(np.diff(known) > width)
        marked |= values <= known[breaks[breaks < few]].max(initial=-np.inf)
        marked |= values >= known[breaks[breaks >= few] + 1].min(initial=np.inf)
    return marked


def _sample(points: Floats, most: int = _SAMPLE) -> Floats:
    return points[:: 1 + len(points) // (most + 1)]


def _squared_from(points: Floats, origin: Floats) -> Floats:
    offsets = points - origin
    return np.einsum("ij,ij->i", offsets, offsets)


def _width(points: Floats) -> float:
    """Return about the longest distance between two points."""
    end = points[_squared_from(points, points[0]).argmax()]
    return float(np.sqrt(_squared_from(points, end).max()))


def _neighbours(points: Floats, others: Floats, radii: Floats) -> Floats:
    """Count the others within each point's own radius."""
    counts = np.zeros(len(points))
    first = 0
    for squares in _squared_distances(points, others):
        rows = slice(first, first + len(squares))
        counts[rows] = (squares <= radii[rows, None] ** 2).sum(axis=1)
        first = rows.stop
    return counts


def _squared_distances(points: Floats, others: Floats) -> Iterator[Floats]:
    """Give the matrix a few rows at a time, so that memory stays small."""
    origin = others[0]  # Small numbers lose less to rounding.
    others = others - origin
    lengths = np.einsum("ij,ij->i", others, others)
    step = 1 + 100_000 // len(others)
    for first in range(0, len(points), step):
        some = points[first : first + step] - origin
        squares = -2 * some @ others.T
        squares += lengths
        squares += np.einsum("ij,ij->i", some, some)[:, None]
        yield np.abs(squares, out=squares)
