"""How large trees may be, and the checks of those that come from a file."""

from __future__ import annotations

from numbers import Integral

from ..messages import InputError, tr

MOST_TREES = 5_000


def require_tree_count(trees: int, fewest: int) -> None:
    if (
        isinstance(trees, bool)
        or not isinstance(trees, Integral)
        or not fewest <= trees <= MOST_TREES
    ):
        message = tr("The number of trees must be a whole number from {fewest} to {most:,}.")
        raise InputError(message.format(fewest=fewest, most=MOST_TREES))
