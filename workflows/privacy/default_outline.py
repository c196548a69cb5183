"""Which edges of a map are those of the default study area.

That area is made from the site grid, so its edges reveal no more than the occupied cells.
"""

from __future__ import annotations

import numpy as np

from ...core.arrays import Floats, Indexes, Mask
from ...geodata.earth.grid import Grid, Window
from ..sampling.reach import Reach


class DefaultOutline:
    """The default area on the pixels of a map, and on one more pixel beyond each side."""

    def __init__(self, pixels: Grid, has_data: Mask, full: Grid, x: Floats, y: Floats) -> None:
        from scipy import ndimage

        padded = pixels.cut(Window(-1, -1, pixels.columns + 2, pixels.rows + 2))
        inside = Reach.around(x, y, full).covers(padded)
        # A pixel has data if any of its cells has, so it may pass the outline a little.
        near = ndimage.maximum_filter(inside, 3)[1:-1, 1:-1]
        self._is_beyond = ~inside & near[has_data].all()
        self.cuts_map = bool((self._is_beyond & _beside(has_data)).any())

    def excludes(self, pixels: Indexes) -> Mask:
        """Mark the rows and columns where the default area explains a lack of data."""
        return self._is_beyond[pixels[:, 0] + 1, pixels[:, 1] + 1]

    def sides_of(self, pixels: Indexes) -> Mask:
        """Mark where the default area ends a patch: north, west, south and east."""
        sides = []
        for step in np.array([(-1, 0), (0, -1), (1, 0), (0, 1)]):
            along = pixels @ step
            sides.append(self.excludes(pixels[along == along.max()] + step).all())
        return np.array(sides)

    @property
    def map_sides(self) -> Mask:
        """Mark the map's sides that the default area does not pass, in the same order."""
        beyond = self._is_beyond
        return np.array(
            [side.all() for side in (beyond[0], beyond[:, 0], beyond[-1], beyond[:, -1])]
        )


def _beside(has_data: Mask) -> Mask:
    from scipy import ndimage

    padded = np.pad(has_data, 1)
    return np.asarray(ndimage.binary_dilation(padded) & ~padded)
