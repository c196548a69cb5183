"""Reading finished maps on one grid."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Optional

from ...geodata.source import RasterSource, as_continuous, metadata_of
from ..mapping.tags import RULE_TAG


def as_map(source: RasterSource, tags: Optional[Mapping[str, str]] = None) -> RasterSource:
    """Resample a habitat map by its commonest class, as a mean would fall below 1."""
    if tags is None:
        tags = metadata_of(source)
    return replace(as_continuous(source), categorical=RULE_TAG in tags)
