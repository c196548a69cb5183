import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_array_equal

from nichecast.core.data import column_names
from nichecast.core.messages import InputError
from nichecast.core.tables.read_samples import read_samples
from nichecast.core.tables.table import Table

NAN = np.nan


def read(fields=(), categorical=(), **columns):
    table = Table("t", {"presence": [1, 1, 0, 0], "a": [1.0, 2.0, 3.0, 4.0], **columns})
    return read_samples(table, fields, categorical)[0]


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["1", " 2.5 ", "-3e2"], [1, 2.5, -300]),
        (["", "NA", None, "n/a", "4"], [NAN, NAN, NAN, NAN, 4]),
        (["7,25", "-65,433", "3"], [7.25, -65.433, 3]),
        (["1,234.5", "1,000", "12"], [1234.5, 1000, 12]),
        (["1.234,5", "0,5"], [1234.5, 0.5]),
        (["1 234,5", "\u22122"], [1234.5, -2]),
        ([True, False], [1, 0]),
    ],
)
def test_numbers_as_people_write_them(cells, expected):
    assert_array_equal(Table("t", {"c": cells}).numbers("c"), expected)


def test_a_comma_that_could_be_either_is_settled_by_the_table_or_refused():
    assert Table("t", {"c": ["1,234"], "d": ["0,5"]}).numbers("c").tolist() == [1.234]
    assert Table("t", {"c": ["1,234"], "d": ["0.5"]}).numbers("c").tolist() == [1234]
    with pytest.raises(InputError, match="“1,234” in row 2"):
        Table("t", {"c": ["987", "1,234"]}).numbers("c")


def test_points_beside_decimal_commas_may_be_thousands():
    with pytest.raises(InputError, match=r"“1\.108” in row 2"):
        Table("t", {"height": ["850", "1.108"], "heat": ["7,2", "4,3"]}).numbers("height")
    assert Table("t", {"ph": ["6.5", "7.25"], "heat": ["7,2", "4,3"]}).numbers("ph")[1] == 7.25


def test_reserved_columns_in_any_case_are_no_predictors():
    extra = {name: [1, 2, 3, 5] for name in ("LON", "Lat", "Prediction", "FID", "siteid", "_year")}
    assert [v.name for v in read(**extra).variables] == ["a"]


def test_row_numbers_from_other_programs_are_no_predictors():
    assert [v.name for v in read(field_1=["1", "2", "3", "4"]).variables] == ["a"]


def test_a_column_of_identifiers_is_no_predictor():
    columns = {"presence": [1, 0] * 20, "a": list(range(40)), "site": [f"s{i}" for i in range(40)]}
    assert [v.name for v in read_samples(Table("t", columns))[0].variables] == ["a"]


def test_all_spellings_of_a_class_are_one_class():
    variable = read(soil=["class 10", "10", 10.0, "class 2"]).variables[1]
    assert (variable.labels, variable.values.tolist()) == (("2", "10"), [1, 1, 1, 0])
    assert read(categorical=["SOIL"], soil=[3, 4, 3, 4]).variables[1].labels == ("3", "4")
    assert read(soil=[3, 4, 3, 4]).variables[1].labels is None


def test_rows_with_a_missing_value_or_no_weight_are_left_out():
    assert len(read(b=["1", "NA", "2", "3"])) == 3
    assert len(read(b=[1, 2, -9999, 3])) == 3
    assert len(read(weight=[1, 0, 1, 2])) == 3
    assert len(read(fields=["a"], b=["1", "NA", "2", "3"])) == 4


def test_a_group_is_one_observation_and_a_blank_is_its_own():
    samples = read(group=["p", "p", "", ""])
    assert (samples.size, samples.weights.tolist()) == (1, [0.5, 0.5, 1, 1])


def test_longitudes_are_joined_across_the_date_line():
    samples = read(lon=[179, -179, 178, -178], lat=[0, 1, 2, 3])
    assert samples.position[:, 0].tolist() == [179, 181, 178, 182]


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ({"b": ["1", "2", "high", "4"]}, "“b” of “t” mixes numbers and words: row 3 has “high”"),
        ({"presence": [1, 2, 0, 0]}, "1 or 0, but row 2"),
        ({"presence": [1, 1, 1, 1]}, "needs both presences"),
        ({"weight": [1, -1, 1, 1]}, "row 2"),
        ({"species": ["a", "b", "", ""]}, "several species"),
        ({"b": ["", "", "1", "2"]}, "“b” of “t” is blank for all presences"),
        ({"fields": ["nope"]}, "no column “nope”"),
        ({"fields": ["x"], "x": [1, 2, 3, 4]}, "reserved"),
    ],
)
def test_a_bad_table_names_the_cause(columns, message):
    with pytest.raises(InputError, match=message):
        read(**columns)


@given(
    st.lists(st.sampled_from(["var_", "_", "x", "X", ";", "%3B", "%", "=", "é", "fid"])).map(
        "".join
    )
)
def test_any_predictor_name_is_escaped_reversibly(name):
    column = column_names.column_for(name)
    assert column_names.predictor_for(column) == name
    assert not column_names.is_reserved(column)
    assert ";" not in column


@pytest.mark.parametrize("text", ["=1+1", "@a", "-x", "+SUM(A1)"])
def test_text_is_no_formula_in_a_spreadsheet_and_reads_back_unchanged(text):
    assert column_names.inert(text).startswith("'")
    assert Table("t", {"c": [column_names.inert(text)]}).words("c") == [text]
    assert column_names.inert("-65.4") == "-65.4"


@pytest.mark.parametrize(
    ("name", "cells", "more", "is_classes"),
    [
        ("landcover", [10, 20, 95, 10], {}, True),
        ("Soil_Type", ["1", "2", "3", "1"], {}, True),
        ("landcover_percent", [10, 20, 95, 10], {}, False),
        ("landcover", [0.1, 0.2, 0.9, 0.1], {}, False),
        ("heat", [10, 20, 95, 10], {}, False),
        ("landcover", [10, 20, 95, 10], {"fields": ["landcover"]}, False),
        ("landcover", [10, 20, 95, 10], {"role": 2 * ["record"] + 2 * ["background"]}, False),
    ],
)
def test_a_column_of_class_codes_is_known_by_its_name(name, cells, more, is_classes):
    variable = read(**{name: cells}, **more).variables[-1]

    assert variable.name == name
    assert variable.labels == (tuple(map(str, cells[:3])) if is_classes else None)
