"""Figures and places, put into words the same way in every report."""

from __future__ import annotations

import platform
from collections.abc import Mapping
from configparser import ConfigParser
from functools import cache
from pathlib import Path
from typing import Optional

import numpy as np
from osgeo import gdal

from ...core.messages import formatted, grouped, tr
from ...core.stats.intervals import Estimate
from ...geodata.earth.crs import crs_name, in_degrees, on_earth, reference
from ...geodata.earth.grid import Grid


def amount(value: float) -> str:
    """Round to three significant digits, without an exponent.

    >>> amount(1234567.0), amount(0.012345)
    ('1,230,000', '0.0123')
    """
    rounded = float(f"{value:.3g}")
    if abs(rounded) >= 100:
        return grouped(rounded, ",.0f")
    return np.format_float_positional(rounded, trim="-")


def area(value: float, grid: Grid) -> str:
    if on_earth(grid.crs):
        return tr("{area} km²").format(area=amount(value))
    return tr("{count:,.0f} cells").format(count=value)


def length(value: float, grid: Grid) -> str:
    """Format a length that is in the grid's units."""
    if in_degrees(grid.crs):
        return f"{amount(value)}°"
    if not on_earth(grid.crs):
        return tr("{length} map units").format(length=amount(value))
    metres = value * reference(grid.crs).GetLinearUnits()
    return f"{amount(metres)} m" if metres < 1000 else f"{amount(metres / 1000)} km"


def distance(value: float, grid: Grid) -> str:
    """Format a length that is in km, or in map units where the grid has no CRS."""
    return f"{amount(value)} km" if on_earth(grid.crs) else length(value, grid)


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


SCORE_ORDER = (
    *("test_auc", "auc_difference", "whole_area_auc", "boyce", "omission"),
    *("omission_10", "omission_minimum", "gain", "exp_gain", "tss", "kappa"),
)


def score(name: str, value: Optional[float]) -> str:
    if value is None or np.isnan(value):
        return "–"
    is_share = name.startswith("omission") or name in ("sensitivity", "specificity", "accuracy")
    style = ".0%" if is_share else ".0f" if name in ("terms", "aicc") else ".2f"
    return format(round(value, 2) + 0.0, style)  # Adding 0 turns -0 into 0.


def figure(value: float, style: str) -> str:
    """Format a number. One that rounds to zero has no sign.

    >>> figure(-0.001, "{:+.0%}"), figure(0.02, "{:+.0%}")
    ('0%', '+2%')
    """
    if np.isnan(value):
        return "–"
    text = formatted(style, value)
    is_zero = style.format(abs(value)) == style.format(0.0)
    return text.lstrip("+-") if is_zero else text


def interval(estimate: Estimate, style: str) -> str:
    text = tr("{low} to {high}").format(
        low=figure(estimate.low, style), high=figure(estimate.high, style)
    )
    return "–" if np.isnan(estimate.low) else text


def p_value(value: float) -> str:
    return "< 0.0001" if value < 1e-4 else figure(value, "{:.4f}")


def score_label(name: str) -> str:
    return _score_texts()[name][0]


def score_row(name: str, estimate: Optional[Estimate], why_undefined: str) -> tuple[str, ...]:
    """Return a score's label, value, interval and meaning."""
    label, meaning = _score_texts()[name]
    if estimate is None:
        return label, tr("undefined"), "", why_undefined
    low, high = score(name, estimate.low), score(name, estimate.high)
    interval = "" if np.isnan(estimate.low) else tr("{low} to {high}").format(low=low, high=high)
    return label, score(name, estimate.value), interval, meaning


def _score_texts() -> dict[str, tuple[str, str]]:
    return {
        "test_auc": (tr("Test AUC"), tr("0.5 is chance, and 1 is best.")),
        "auc_difference": (
            tr("AUC difference"),
            tr("Training AUC less test AUC. Well above 0, the model overfits."),
        ),
        "whole_area_auc": (
            tr("AUC, whole area"),
            tr("Against all the background, as in ENMeval. With spatial folds it is biased."),
        ),
        "boyce": (
            tr("Boyce index"),
            tr("Whether records grow denser as suitability rises: 0 is chance, and 1 is best."),
        ),
        "omission": (
            tr("Omission"),
            tr("Withheld records below the threshold. By default, about 10% is expected."),
        ),
        "omission_10": (
            tr("Omission, 10th percentile"),
            tr("Withheld records below that training threshold. About 10% is expected."),
        ),
        "omission_minimum": (
            tr("Omission, minimum"),
            tr("Withheld records below the lowest training record. Few are expected."),
        ),
        "gain": (
            tr("Test gain"),
            tr("The mean log of how much likelier a record is than by chance. 0 is chance."),
        ),
        "exp_gain": (
            tr("exp(gain)"),
            tr("How many times likelier a typical record is than by chance."),
        ),
        "sensitivity": (tr("Sensitivity"), tr("The presences that are called suitable.")),
        "specificity": (tr("Specificity"), tr("The other sites that are called unsuitable.")),
        "accuracy": (
            tr("Accuracy"),
            tr("All sites that are called rightly. It depends on how common the species is."),
        ),
        "tss": (
            tr("TSS"),
            tr("Sensitivity + specificity − 1, at a threshold chosen on other data. 0 is chance."),
        ),
        "kappa": (
            tr("Kappa"),
            tr("Agreement beyond chance, likewise. It falls as the background grows."),
        ),
        "terms": (tr("Terms"), ""),
        "aicc": (tr("AICc"), ""),
    }


@cache
def version() -> str:
    metadata = ConfigParser(interpolation=None)
    metadata.read(Path(__file__).parents[2] / "metadata.txt", "utf-8")
    return metadata["general"]["version"]


def versions(others: Mapping[str, str]) -> str:
    import matplotlib
    import scipy

    found = {
        "Nichecast": version(),
        **others,
        "Python": platform.python_version(),
        "GDAL": gdal.__version__,
        "numpy": np.__version__,
        "scipy": scipy.__version__,
        "matplotlib": matplotlib.__version__,
    }
    return ", ".join(f"{name} {number}" for name, number in found.items())
