"""The defaults against a known truth: virtual species on real rasters."""

import warnings
from pathlib import Path

import nichecast

from . import area, band, classes, effort, surveys, threshold, warming
from .niche_shapes import shapes

__all__ = ["shapes", "truth"]


def truth(folder: Path) -> None:
    for part in (area, effort, surveys, threshold, band, classes, warming):
        own = folder / part.__name__
        own.mkdir()
        with warnings.catch_warnings():
            # The library's notes on each of the many samples would bury the tables.
            warnings.simplefilter("ignore", nichecast.InputWarning)
            part.run(own)
