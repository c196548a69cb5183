"""Figures and places, put into words the same way in every report."""

from __future__ import annotations

import platform
from collections.abc import Mapping
from configparser import ConfigParser
from pathlib import Path
from typing import Optional

import numpy as np
from osgeo import gdal

from ..core.intervals import Estimate
from ..core.messages import tr
from ..geodata.crs import crs_name, in_degrees, on_earth, reference
from ..geodata.grid import Grid


def amount(value: float) -> str:
    """Round to three significant digits, without an exponent.

    >>> amount(1234567.0), amount(0.012345)
    ('1,230,000', '0.0123')
    """
    rounded = float(f"{value:.3g}")
    return (
        f"{rounded:,.0f}" if abs(rounded) >= 100 else np.format_float_positional(rounded, trim="-")
    )


def area(value: float, grid: Grid) -> str:
    if on_earth(grid.crs):
        return tr("{area} km²").format(area=amount(value))
    return tr("{count:,.0f} cells").format(count=value)


def length(value: float, grid: Grid) -> str:
    """Spell a length in the grid's units."""
    if in_degrees(grid.crs):
        return f"{amount(value)}°"
    if not on_earth(grid.crs):
        return tr("{length} map units").format(length=amount(value))
    metres = value * reference(grid.crs).GetLinearUnits()
    return f"{amount(metres)} m" if metres < 1000 else f"{amount(metres / 1000)} km"


def cell_size(grid: Grid) -> str:
    return " × ".join(
        dict.fromkeys(length(side, grid) for side in (grid.cell_width, grid.cell_height))
    )


def extent(grid: Grid) -> str:
    if in_degrees(grid.crs):
        text = tr("longitude {0:.6g} to {2:.6g} and latitude {1:.6g} to {3:.6g}, in {crs}")
    else:
        text = tr("x {0:,.8g} to {2:,.8g} and y {1:,.8g} to {3:,.8g}, in {crs}")
    return text.format(*(round(edge, 8) for edge in grid.bounds), crs=crs_name(grid.crs))


def estimate_cells(estimate: Optional[Estimate], style: str = ".2f") -> tuple[str, str]:
    """Return a value and its interval, for a table."""
    if estimate is None:
        return tr("undefined"), ""
    low, high = format(estimate.low, style), format(estimate.high, style)
    return format(estimate.value, style), tr("{low} to {high}").format(low=low, high=high)


def versions(others: Mapping[str, str]) -> str:
    import matplotlib
    import scipy

    metadata = ConfigParser(interpolation=None)
    metadata.read(Path(__file__).parents[1] / "metadata.txt", "utf-8")
    found = {
        "Nichecast": metadata["general"]["version"],
        **others,
        "Python": platform.python_version(),
        "GDAL": gdal.__version__,
        "numpy": np.__version__,
        "scipy": scipy.__version__,
        "matplotlib": matplotlib.__version__,
    }
    return ", ".join(f"{name} {version}" for name, version in found.items())
