"""Trees as a member of a model, in the form that the model file holds."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from ..arrays import Floats
from ..data.predictors import Predictor
from ..model.members import Evaluate, LinkFunction
from ..model.model import Model
from .bins import MOST_BINS, STEPS_A_SIDE, Bins, binners
from .grower import Grove
from .limits import MOST_TREES, table_bytes
from .scorer import MOST_LEAVES, SumScorer

VALUE_UNIT = 1e-4  # Leaves hold whole numbers of it, so float32 adds them exactly.
BLOCK = 64  # Trees that are scored together.
_MOST_VALUE = (1 << 24) // BLOCK
_MOST_SCALE = 1_000
_VOTE_MARGIN = 0.02  # It keeps the logit of a unanimous vote finite.


@dataclass(frozen=True)
class Trees(LinkFunction):
    """scale × the sum of the trees' leaves, or in a forest scale × the logit of their mean.

    A tree starts as leaf 0. Its split k moves the high bins of one leaf to the new leaf k + 1.
    The splits and leaves of all the trees stand in one list, tree after tree.
    """

    TAG = "trees"
    FORMAT = 3
    is_forest: bool
    scale: float
    bins: tuple[Bins, ...]
    sizes: tuple[int, ...]  # The number of leaves of each tree.
    parents: tuple[int, ...]  # The leaf that each split divides.
    predictors: tuple[int, ...]  # Of each split, as a place in `bins`.
    cuts: tuple[int, ...]  # Each split's first high bin, or for classes a place in `class_sets`.
    class_sets: tuple[tuple[int, ...], ...]  # The high bins.
    values: tuple[int, ...]  # Of each leaf, in ten-thousandths.

    @classmethod
    def of(cls, grove: Grove, bins: Sequence[Bins], is_forest: bool) -> Trees:
        """Keep only the predictors that the trees use."""
        is_split = grove.predictors >= 0
        used, predictors = np.unique(grove.predictors[is_split], return_inverse=True)
        kept = tuple(bins[place] for place in used)
        is_high = grove.is_high[is_split]
        cuts = is_high.argmax(axis=1)
        class_sets: dict[tuple[int, ...], int] = {}
        for place, own in enumerate(kept):
            for split in np.flatnonzero(predictors == place) if own.labels else ():
                high = tuple(is_high[split].nonzero()[0].tolist())
                cuts[split] = class_sets.setdefault(high, len(class_sets))
        is_leaf = np.insert(is_split, 0, True, axis=1)
        return cls(
            is_forest,
            scale=1.0,
            bins=kept,
            sizes=tuple(is_leaf.sum(axis=1).tolist()),
            parents=tuple(grove.parents[is_split].tolist()),
            predictors=tuple(predictors.tolist()),
            cuts=tuple(cuts.tolist()),
            class_sets=tuple(class_sets),
            values=tuple(np.rint(grove.values[is_leaf] / VALUE_UNIT).astype(int).tolist()),
        )

    @property
    def names_in_use(self) -> set[str]:
        return {own.name for own in self.bins}

    @property
    def table_bytes(self) -> int:
        return table_bytes(len(self.sizes), [len(own) for own in self.bins])

    def faults(self, predictors: Mapping[str, Predictor]) -> Iterator[str]:
        """A split can divide only a leaf that exists already, so no tree can have a cycle."""
        if not 0 < len(self.sizes) <= MOST_TREES or not _within(self.sizes, 1, MOST_LEAVES):
            yield "sizes of trees"
        splits = sum(self.sizes) - len(self.sizes)
        lengths = {len(self.parents), len(self.predictors), len(self.cuts)}
        if lengths != {splits} or len(self.values) != sum(self.sizes):
            yield "number of splits"
        if len(self.names_in_use) < len(self.bins):
            yield "bins"
        for own in self.bins:
            if not _suits(own, predictors[own.name]):
                yield own.name
        newest = (leaf for size in self.sizes for leaf in range(size - 1))
        if not all(0 <= parent <= leaf for parent, leaf in zip(self.parents, newest)):
            yield "parents"
        if not _within(self.predictors, 0, len(self.bins) - 1):
            yield "predictors of splits"
        sets = self.class_sets
        if len(sets) > splits or not all(_within(high, 0, MOST_BINS - 1) for high in sets):
            yield "class sets"
        allowed = [range(len(sets)) if own.labels else range(1, len(own)) for own in self.bins]
        if not all(cut in allowed[place] for place, cut in zip(self.predictors, self.cuts)):
            yield "cuts"
        limits = (0, round(1 / VALUE_UNIT)) if self.is_forest else (-_MOST_VALUE, _MOST_VALUE)
        if not _within(self.values, *limits) or not 0 < self.scale <= _MOST_SCALE:
            yield "values of leaves"

    def evaluator(
        self, predictors: Sequence[Predictor], constant: float, clamp: bool, fast: bool
    ) -> Evaluate:
        """Trees are flat beyond the training range, with or without `clamp`."""
        to_bins = binners(self.bins, predictors)
        grove = self._grove()
        counts = [len(own) for own in self.bins] or [1]
        blocks = [
            SumScorer(grove.take(slice(first, first + BLOCK)), counts)
            for first in range(0, len(self.sizes), BLOCK)
        ]

        def evaluate(columns: Mapping[str, Floats], count: int) -> Floats:
            codes = [binner(columns[own.name]) for binner, own in zip(to_bins, self.bins)]
            link = np.zeros(count)
            for block in blocks:
                link += block.sums(codes or [np.zeros(count, np.uint8)])
            link *= VALUE_UNIT
            if self.is_forest:
                link = vote_logit(link / len(self.sizes))
            return self.scale * link + constant

        return evaluate

    def _grove(self) -> Grove:
        sizes = np.array(self.sizes)
        is_leaf = np.arange(max(sizes.max(), 2)) < sizes[:, None]
        is_split = is_leaf[:, 1:]
        grove = Grove(
            np.zeros(is_split.shape, np.intp),
            np.full(is_split.shape, -1),
            np.zeros((*is_split.shape, MOST_BINS), bool),
            np.zeros(is_leaf.shape),
        )
        grove.parents[is_split] = self.parents
        grove.predictors[is_split] = predictors = np.array(self.predictors, np.intp)
        grove.values[is_leaf] = self.values
        # The rows of `sides` are every cut of numbers, and then every set of classes.
        sides = ~np.tri(MOST_BINS + len(self.class_sets), MOST_BINS, -1, bool)
        for side, high in zip(sides[MOST_BINS:], self.class_sets):
            side[list(high)] = True
        is_class = np.array([bool(own.labels) for own in self.bins], bool)
        rows = np.array(self.cuts, np.intp) + MOST_BINS * is_class[predictors]
        grove.is_high[is_split] = sides[rows]
        return grove


class Grown(NamedTuple):
    """Fitted trees, and the link at each row from trees that did not see that row's group."""

    function: Trees
    withheld: Floats

    def scaled(self, factor: float) -> Grown:
        function = replace(self.function, scale=self.function.scale * factor)
        return Grown(function, self.withheld * factor)


def tree_count(model: Model) -> int:
    return sum(len(m.function.sizes) for m in model.members if isinstance(m.function, Trees))


def vote_logit(votes: Floats) -> Floats:
    return np.log((votes + _VOTE_MARGIN) / (1 + _VOTE_MARGIN - votes))


def _within(values: Sequence[int], low: int, high: int) -> bool:
    return not values or low <= min(values) <= max(values) <= high


def _suits(bins: Bins, predictor: Predictor) -> bool:
    width = predictor.high - predictor.low
    return (
        len(bins) <= MOST_BINS
        and predictor.low - width <= bins.origin <= predictor.high + width
        and bool(bins.labels) == predictor.is_categorical
        and not (bins.labels and bins.edges)
        and len(set(bins.labels)) == len(bins.labels)
        and list(bins.edges) == sorted(set(bins.edges))
        and _within(bins.edges, -STEPS_A_SIDE, STEPS_A_SIDE)
    )
