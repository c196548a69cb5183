"""Series and classes stay distinct for colour-blind readers."""

from itertools import combinations

import numpy as np
import pytest

from nichecast.geodata.rasters.style import NEUTRAL, palette
from nichecast.reports.parts.figure import BLUE, GREEN, INK, ORANGE

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
VISIONS = {
    "normal": np.eye(3),
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
}
XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def cielab(colour, vision):
    rgb = np.array(list(bytes.fromhex(colour[1:]))) / 255
    linear = np.where(rgb > 0.04045, ((rgb + 0.055) / 1.055) ** 2.4, rgb / 12.92)
    xyz = XYZ @ np.clip(VISIONS[vision] @ linear, 0, 1) / XYZ.sum(axis=1)
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


@pytest.mark.parametrize("vision", VISIONS)
@pytest.mark.parametrize(
    ("colours", "least"),
    [
        ([BLUE, ORANGE, GREEN, INK], 25),
        ([NEUTRAL, *map(palette, range(8))], 25),
        (list(map(palette, range(0, 10, 2))), 25),  # Folds, and the feature sets of tuning.
        ([NEUTRAL, *map(palette, range(13))], 12),
    ],
)
def test_colours_that_are_shown_together_differ(colours, least, vision):
    seen = [cielab(colour, vision) for colour in colours]
    assert min(np.linalg.norm(a - b) for a, b in combinations(seen, 2)) > least
