"""Recognising rasters of classes that nobody listed as such. Only fitting does this."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace

import numpy as np

from ...core.messages import SILENT, InputError, Progress, listing, tr
from ...core.tables.class_codes import Kind, could_be_codes, kind_of
from ...geodata.rasters.band import Band
from ...geodata.rasters.handles import Handles
from ...geodata.rasters.neighbours import neighbouring_pairs
from ...geodata.source import RasterSource, as_continuous


def recognise_classes(
    sources: Sequence[RasterSource],
    continuous: Sequence[RasterSource] = (),
    progress: Progress = SILENT,
) -> tuple[list[RasterSource], list[str]]:
    """Mark the rasters of classes, and say which. Those in `continuous` are not examined."""
    answered = {source.identity for source in continuous}
    marked, recognised, doubtful = [], [], []
    for source in sources:
        progress.check()
        is_known = source.categorical or source.identity in answered
        kind = None if is_known else kind_of_raster(source)
        marked.append(replace(source, categorical=True) if kind is Kind.CLASSES else source)
        if kind is Kind.CLASSES:
            recognised.append(source.name)
        elif kind is Kind.DOUBTFUL:
            doubtful.append(source.name)
    if doubtful:
        message = tr(
            "It is not clear whether the values of {names} are class codes or measurements. List "
            "class codes under “Categorical rasters” (CATEGORICAL), and measurements under "
            "“Continuous rasters” (CONTINUOUS). In Python, use categorical= or continuous=."
        )
        raise InputError(message.format(names=listing(doubtful, 40)))
    note = tr(
        "“{name}” looks like a raster of classes, and is used as one. If its values are "
        "measurements, list it under “Continuous rasters” (CONTINUOUS, or continuous= in Python)."
    )
    return marked, [note.format(name=name) for name in recognised]


def kind_of_raster(source: RasterSource) -> Kind:
    windows = []
    with closing(Handles()) as handles:
        for pairs in neighbouring_pairs(Band(as_continuous(source), handles)):
            if not could_be_codes(pairs):  # Most measurements show it in the first window.
                return Kind.NUMBERS
            windows.append(pairs)
    return kind_of(np.hstack(windows), source.name)
