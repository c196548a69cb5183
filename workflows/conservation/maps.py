"""Reading finished maps on one grid."""

from __future__ import annotations

from dataclasses import replace

from ...geodata.source import RasterSource, as_amounts, metadata_of
from ..tags import RULE_TAG


def as_map(source: RasterSource) -> RasterSource:
    """On other cells, a habitat map takes its commonest class: a mean would fall short of 1."""
    return replace(as_amounts(source), categorical=RULE_TAG in metadata_of(source))
