import numpy as np

from nichecast.core.tables.table import Table
from nichecast.reports.species.conservation import zone_habitat


def test_land_of_unknown_novelty_is_not_called_extrapolated():
    header = ("map", "zone", "class", "extrapolated", "area_km2")
    rows = [("m", "park", 1.0, novel, area) for novel, area in ((0, 1.0), (1, 2.0), (np.nan, 4.0))]
    assert zone_habitat(Table.of_rows("zones", header, rows)) == {"park": [7, 7, 2, 0]}
