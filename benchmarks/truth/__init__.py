"""The defaults against a known truth: virtual species on real rasters."""

from pathlib import Path

from . import area, band, classes, effort, surveys, threshold, warming


def truth(folder: Path) -> None:
    for part in (area, effort, surveys, threshold, band, classes, warming):
        own = folder / part.__name__
        own.mkdir()
        part.run(own)
