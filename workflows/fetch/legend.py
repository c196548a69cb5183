"""The classes of ESA WorldCover."""

from __future__ import annotations

from ...core.messages import tr

WATER = 80


def cover_legend() -> dict[int, tuple[str, str]]:
    """Return the label and ESA's colour for each code."""
    return {
        10: (tr("Tree cover"), "#006400"),
        20: (tr("Shrubland"), "#ffbb22"),
        30: (tr("Grassland"), "#ffff4c"),
        40: (tr("Cropland"), "#f096ff"),
        50: (tr("Built-up"), "#fa0000"),
        60: (tr("Bare or sparse vegetation"), "#b4b4b4"),
        70: (tr("Snow and ice"), "#f0f0f0"),
        WATER: (tr("Permanent water"), "#0064c8"),
        90: (tr("Herbaceous wetland"), "#0096a0"),
        95: (tr("Mangroves"), "#00cf75"),
        100: (tr("Moss and lichen"), "#fae6a0"),
    }
