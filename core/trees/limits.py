"""How many trees a model may have."""

from __future__ import annotations

from collections.abc import Sequence
from numbers import Integral

from ..messages import InputError, tr

MOST_TREES = 5_000
_MOST_BYTES = 128 << 20  # Of the tables that score one set of trees.
_BYTES_A_PREDICTOR = 1 << 17  # For the table of its bins.
_BYTES_A_TREE = 1 << 11  # For the table of its leaves.


def table_bytes(trees: int, bin_counts: Sequence[int]) -> int:
    return len(bin_counts) * _BYTES_A_PREDICTOR + trees * (_BYTES_A_TREE + 4 * sum(bin_counts))


def most_trees(bin_counts: Sequence[int]) -> int:
    fixed = table_bytes(0, bin_counts)
    return max((_MOST_BYTES - fixed) // (table_bytes(1, bin_counts) - fixed), 0)


def require_tree_count(trees: int, fewest: int) -> None:
    is_whole = isinstance(trees, Integral) and not isinstance(trees, bool)
    if not is_whole or not fewest <= trees <= MOST_TREES:
        message = tr("The number of trees must be a whole number from {fewest} to {most:,}.")
        raise InputError(message.format(fewest=fewest, most=MOST_TREES))


def require_room(trees: int, bin_counts: Sequence[int]) -> None:
    if trees > (most := most_trees(bin_counts)):
        message = tr(
            "With {predictors:,} predictors, a model can have at most {most:,} trees. "
            "Use fewer trees or fewer predictors."
        )
        raise InputError(message.format(predictors=len(bin_counts), most=most))
