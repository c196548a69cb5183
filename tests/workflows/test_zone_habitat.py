import numpy as np

from nichecast.core.tables.table import Table
from nichecast.reports.species.results import ZoneHabitat
from nichecast.workflows.conservation.zonal import zone_habitat


def test_land_of_unknown_novelty_is_not_called_extrapolated():
    header = ("map", "zone", "class", "extrapolated", "area_km2")
    rows = [("m", "park", 1.0, novel, area) for novel, area in ((0, 1.0), (1, 2.0), (np.nan, 4.0))]
    assert zone_habitat(Table.of_rows("zones", header, rows)) == [ZoneHabitat("park", 7, 7, 2, 0)]


def test_only_the_first_map_is_summed():
    rows = [
        ("present", "sea", np.nan, 0, 7.0),
        ("present", "park", 0.0, 0, 5.0),
        ("present", "park", 1.0, 0, 2.0),
        ("present", "park", 1.0, 1, 1.0),
        ("future", "park", 1.0, 0, 99.0),
    ]
    zones = Table.of_rows("zones", ("map", "zone", "class", "extrapolated", "area_km2"), rows)
    assert zone_habitat(zones) == [ZoneHabitat("sea", 7, 0, 0, 7), ZoneHabitat("park", 8, 3, 1, 0)]
