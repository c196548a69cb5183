"""What a model knows of the grid that it was fitted on."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class GridFacts:
    """The cells of the study area. Its edges locate no record."""

    crs: str  # WKT, or empty.
    west: float
    north: float
    cell_width: float
    cell_height: float
    columns: int
    rows: int


@dataclass(frozen=True)
class Landmarks:
    """Some random background cells, at which a scenario can be compared with the present."""

    cells: tuple[int, ...]  # Numbered in reading order, on the model's grid.
    values: Mapping[str, tuple[float, ...]]  # Of each continuous predictor.
