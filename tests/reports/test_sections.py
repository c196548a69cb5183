"""What the reports' tables show."""

import re

import numpy as np

from nichecast.core.tables.table import Table
from nichecast.reports.models.importance import leaders_in_words
from nichecast.reports.parts.page import Rows, Section, render_page
from nichecast.reports.species.conservation import change_section, zones_section
from nichecast.reports.species.results import ZoneHabitat


def test_a_change_that_rounds_to_nothing_has_no_sign():
    areas = {f"{name}_km2": np.full(5, 1200.0) for name in ("loss", "stable", "gain")}
    shares = np.array([-0.004, 0.004, -0.006, 0.25, np.nan])
    change = Table("change", {"scenario": list("abcde"), **areas, "full_dispersal_change": shares})
    table = change_section(change).blocks[1]
    assert [row[-1] for row in table.rows] == ["0%", "0%", "-1%", "+25%", "–"]
    assert (table.header[1], table.rows[0][1]) == ("Loss (km²)", "1,200")


def test_zones_are_ranked_by_todays_habitat_and_unmodelled_ones_have_no_figure():
    zones = [ZoneHabitat("sea", 7, 0, 0, 7), ZoneHabitat("park", 8, 3, 1, 0)]
    assert zones_section(zones).blocks[0].rows == [
        ("park", "8", "3", "1", "0"),
        ("sea", "7", "–", "0", "7"),
    ]


def test_zones_give_the_suitable_land_beyond_reach_apart():
    zones = [
        ZoneHabitat("bare", 9),
        ZoneHabitat("far", 7, beyond_reach=5),
        ZoneHabitat("park", 8, 3),
    ]
    table = zones_section(zones).blocks[0]
    assert table.header[2:4] == ("Habitat", "Suitable, beyond reach")
    assert [row[:4] for row in table.rows] == [
        ("park", "8", "3", "0"),
        ("far", "7", "0", "5"),
        ("bare", "9", "0", "0"),
    ]


def test_a_blank_column_is_left_out_and_the_others_keep_their_alignment():
    table = Rows(("Fold", "Note", "AUC"), [("a", "", "0.7"), ("b", "", "")], (2,))
    page = render_page("", "", [Section("", [table])])
    cells = re.findall(r'<t[hd]( class="number")?>(.*?)</t[hd]>', page)
    assert [text for _, text in cells] == ["Fold", "AUC", "a", "0.7", "b", ""]
    assert [bool(kind) for kind, _ in cells] == [False, True] * 3


def test_a_model_is_said_to_lean_most_only_on_the_predictors_that_weigh_most():
    shares = {"heat": 60, "rain": 30, "soil": 10}
    assert leaders_in_words(["heat", "rain"], shares).endswith("most on heat (60%), rain (30%).")
    assert leaders_in_words(["rain"], shares).startswith("The records show an effect of rain (30%)")
