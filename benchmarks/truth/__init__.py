"""The defaults against a known truth: virtual species on real rasters."""

from pathlib import Path

from . import area, classes, effort, surveys, threshold


def truth(folder: Path) -> None:
    for part in (area, effort, surveys, threshold, classes):
        own = folder / part.__name__
        own.mkdir()
        part.run(own)
