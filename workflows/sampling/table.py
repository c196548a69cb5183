"""Laying out the samples table."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import Optional

import numpy as np

from ...core.arrays import Floats, Indexes
from ...core.data.column_names import class_label, class_word, column_for
from ...core.data.samples import ABSENCE, BACKGROUND, DISTANT_ABSENCE, PSEUDO_ABSENCE
from ...core.longitudes import wrap
from ...core.messages import tr
from ...core.tables.table import Cells, Table
from ...geodata.earth.crs import WGS84, in_degrees, on_earth, transform
from ...geodata.rasters.stack import Stack

RECORD = "record"
TARGET_GROUP = "target group"


def role_title(role: str) -> str:
    return {
        RECORD: tr("record"),
        BACKGROUND: tr("background"),
        TARGET_GROUP: tr("target group"),
        ABSENCE: tr("absence"),
        DISTANT_ABSENCE: tr("distant absence"),
        PSEUDO_ABSENCE: tr("pseudo-absence"),
    }[role]


@dataclass(frozen=True)
class SampleRows:
    """The rows of one role."""

    role: str
    x: Floats
    y: Floats
    values: Floats  # Shape (layers, rows).
    # By default, each row is its own observation. Text names a site, which roles can share.
    groups: Optional[Sequence[Hashable]] = None
    weights: Optional[Floats] = None  # Relative. By default, each observation weighs 1.
    # The row of the layer behind each. Drawn cells have none.
    input_rows: Indexes = field(default_factory=lambda: np.zeros(0, np.intp))

    def __len__(self) -> int:
        return len(self.x)

    def take(self, rows: Indexes) -> SampleRows:
        """Return some of the rows that were observed."""
        return SampleRows(
            self.role,
            self.x[rows],
            self.y[rows],
            self.values[:, rows],
            groups=None if self.groups is None else [self.groups[row] for row in rows],
            input_rows=self.input_rows[rows],
        )

    @property
    def size(self) -> int:
        """The number of observations."""
        return len(self) if self.groups is None else len(set(self.groups))


def positions(parts: Sequence[SampleRows]) -> tuple[Floats, Floats]:
    return np.concatenate([part.x for part in parts]), np.concatenate([part.y for part in parts])


def samples_table(name: str, stack: Stack, parts: Sequence[SampleRows]) -> Table:
    grid = stack.grid
    roles = np.repeat(np.array([part.role for part in parts], object), list(map(len, parts)))
    columns: dict[str, Cells] = {
        "species": [name] * len(roles),
        "presence": (roles == RECORD).astype(int),
        "role": roles.tolist(),
    }
    numbers: dict[Hashable, int] = {}
    groups, weights = [], []
    for part in parts:
        keys = (
            k if isinstance(k, str) else (part.role, k) for k in part.groups or range(len(part))
        )
        own = np.array([numbers.setdefault(key, len(numbers) + 1) for key in keys])
        groups.append(own)
        given = part.weights
        weights.append(1 / np.bincount(own)[own] if given is None else given / given.mean())
    if len(numbers) < len(roles):
        columns["group"] = np.concatenate(groups)
    if np.abs(np.concatenate(weights) - 1).max() > 0.01:
        columns["weight"] = np.concatenate(weights)
    x, y = positions(parts)
    if in_degrees(grid.crs):  # Keep x continuous across the study area.
        x = wrap(x, (grid.bounds.west + grid.bounds.east) / 2 - 180)
    if on_earth(grid.crs):
        lon, lat = transform(x, y, grid.crs, WGS84)
        columns.update(lon=wrap(lon, -180), lat=lat)
    columns.update(x=x, y=y)
    for source, values in zip(stack.sources, np.hstack([part.values for part in parts])):
        columns[column_for(source.name)] = _class_names(values) if source.categorical else values
    return Table(name, columns)


def _class_names(codes: Floats) -> list[str]:
    names = {code: class_word(class_label(code)) for code in set(codes.tolist())}
    return [names[code] for code in codes.tolist()]
