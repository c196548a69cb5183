"""Columns are known by the names of the usual exports, or by what they hold."""

import numpy as np
import pytest
from osgeo import gdal

from nichecast.core.data.predictors import Predictor, Variable
from nichecast.core.messages import InputError
from nichecast.core.tables.read_samples import read_samples
from nichecast.core.tables.table import Table
from nichecast.workflows.batch.planning import plan_batch
from nichecast.workflows.records import filters
from nichecast.workflows.records.columns import date_columns
from nichecast.workflows.records.filters import RecordRules
from nichecast.workflows.records.ledger import Ledger
from nichecast.workflows.records.reading import Coordinates, open_file, records_in
from nichecast.workflows.records.records import Records
from nichecast.workflows.species import SpeciesSettings


def read(columns, rules=RecordRules()):
    """Choose the columns from the first row alone, as happens to a sorted file."""
    count = len(next(iter(columns.values())))
    head = Table("t", {name: cells[:1] for name, cells in columns.items()})
    table = Table("t", {name: columns[name] for name in rules.columns_among(head)})
    return Records(table, np.arange(count) + 10.5, np.full(count, 40.5))


def screened(records, rules=RecordRules()):
    ledger = Ledger(len(records))
    name = filters.keep_one_species(records, rules, ledger)
    filters.drop_unusable(records, ledger, status_field=rules.status_field)
    filters.drop_uncertain(records, ledger, 5000)
    return name, ledger


def kept(columns, species=""):
    rules = RecordRules(species=species)
    return screened(read(columns, rules), rules)[1].used.astype(int).tolist()


SECOND_ROW_GOES = [
    {"occurrenceID": ["0", "1"], "occurrenceStatus": ["PRESENT", "ABSENT"]},
    {"Occurrence ID": ["a", "b"], "Occurrence status": ["", "absent"]},
    {"individualCount": ["2", "0"]},
    {"basisOfRecord": ["HUMAN_OBSERVATION", "FOSSIL_SPECIMEN"]},
    {"degreeOfEstablishment": ["native", "cultivated"]},
    {"coordinatePrecision": ["0.01", "0.1"], "coordinateUncertaintyInMeters": ["30", "9000"]},
    {"captive_cultivated": ["false", "true"]},
    {"positional_accuracy": ["5", "5"], "coordinates_obscured": ["false", "true"]},
    {"species_observed": ["TRUE", "FALSE"]},
    {"OBSERVATION DATE": ["2020-01-01"] * 2, "OBSERVATION COUNT": ["X", "0"]},
    {"EXOTIC CODE": ["N", "X"]},
    {"APPROVED": ["1", "0"], "REVIEWED": ["0", "1"]},
    {"Coordinate uncertainty (m)": ["70.7", "7071"]},
    {"Identification verification status": ["Unconfirmed", "Not accepted - incorrect"]},
    {"spatiallyValid": ["true", "false"]},
    {"absence": ["FALSE", "TRUE"]},
    {"event-id": ["1", "2"], "visible": ["true", "false"]},
    {"presence": ["1", "5"], "origin": ["1", "1"]},
    {"presence": ["1", "1"], "origin": ["6", "3"]},
    {"presence": ["Extant", "Extinct"]},
    {"Ej återfunnen": ["Nej", "Ja"]},
    {"is escape": ["False", "True"]},
    {"presencia": ["sí", "no"]},
    {"Befund": ["vorhanden", "nicht gefunden"]},
    {"resultado": ["presente", "ausente"], "sex": ["F", "F"]},
    {"detectado": ["1", "0"]},
    {"uncertainty": ["±10 m", "5,5 km"]},
    {"Uncertainty (km)": ["4", "6"]},
    {"GuloGulo": ["1", "0"]},
]


@pytest.mark.parametrize("prefix", ["", "_"])
@pytest.mark.parametrize("columns", SECOND_ROW_GOES[:-1], ids=lambda columns: "+".join(columns))
def test_a_column_keeps_its_meaning_when_carried_or_cut(columns, prefix, tmp_path):
    columns = {prefix + name: cells for name, cells in columns.items()}
    assert kept(columns) == [1, 0]
    if "Uncertainty (km)" in "".join(columns):  # A shapefile loses this unit.
        return
    rows = zip(*[[f'"{cell}"' for cell in (name, *cells)] for name, cells in columns.items()])
    places = ("WKT", "POINT (3 4)", "POINT (5 6)")
    text = "\n".join(",".join((place, *row)) for place, row in zip(places, rows))
    (tmp_path / "a.csv").write_text(text, encoding="utf-8")
    gdal.VectorTranslate(
        str(tmp_path / "a.shp"), str(tmp_path / "a.csv"), layerCreationOptions=["ENCODING=UTF-8"]
    )
    records = records_in(open_file(str(tmp_path / "a.shp")), RecordRules(), Coordinates())
    assert screened(records)[1].used.tolist() == [True, False]


@pytest.mark.parametrize(
    "columns",
    [
        {"sex": ["M", "F"], "age": ["A", "P"], "juveniles": ["0", "1"]},
        {"presence": ["5", "3"], "origin": ["museum", "survey"]},
        {"origin": ["1", "3"], "visible": ["1", "0"], "approved": ["1", "0"], "number": ["0", "1"]},
        {"observer": ["Maria garcia", "Julia silva"], "name": ["Maria Garcia", "Marcus Davis"]},
        {"where": ["Sierra nevada", "Laguna verde"], "cover": ["Open water", "Mature pine"]},
        {"host": ["Quercus robur", "Fagus sylvatica"]},
        {"presence": ["1", "1"], "fish": ["present", "absent"]},
        {"accuracy": ["high", "low"], "HasMedia": ["0", "1"], "Site_status": ["1", "0"]},
        {"Altitude_max": ["0", "350"]},
        {"coordinate": ["500000", "600000"]},
    ],
)
def test_other_columns_decide_nothing(columns):
    assert kept(columns) == [1, 1]


def test_a_column_that_may_decide_is_named():
    with pytest.raises(InputError, match=r"“result”.*row 3 has “perhaps”"):
        kept({"result": ["present", "absent", "perhaps"]})
    with pytest.raises(InputError, match=r"frog.*newt.*STATUS_FIELD"):
        kept({"frog": ["present", "absent"], "newt": ["absent", "present"]})
    (note,) = filters.reading_notes(read({"v7": ["1", "0"]}), RecordRules())
    assert "v7" in note


def test_species_are_found_by_their_latin_or_by_the_name_typed():
    latin = {"col3": ["Rana temporaria", "Bufo bufo"]}
    with pytest.raises(InputError, match="several species"):
        kept(latin)
    assert kept(latin, "bufo bufo") == [0, 1]
    assert kept({"Vogel": ["Amsel", "Star"]}, "Star") == [0, 1]
    assert kept({"species": ["Aus bus", "Cus dus"], "common_name": ["a", "b"]}, "b") == [0, 1]
    split = {"genus": ["Pinus", "Malus", "Bufo"], "species": ["sylvestris"] * 2 + ["bufo"]}
    assert kept(split, "Malus sylvestris") == [0, 1, 0]
    assert kept(split, "Bufo bufo") == [0, 0, 1]


def test_a_wide_survey_has_a_column_for_each_species():
    survey = {"GuloGulo": [1, 0, 0], "Panthera_onca": [0, 3, None]}
    assert kept(survey, "Gulo gulo") == [1, 0, 0]
    assert kept(survey, "Panthera onca") == [0, 1, 0]
    assert kept(SECOND_ROW_GOES[-1]) == [1, 0]
    for species in ("", "Puma concolor"):
        with pytest.raises(InputError, match="GuloGulo"):
            kept(survey, species)
    rules = RecordRules(species="Gulo gulo")
    ledger = Ledger(3)
    filters.keep_absences(read(survey, rules), rules, "Gulo gulo", True, ledger)
    assert ledger.used.tolist() == [False, True, True]


SPELLINGS = [
    *("Picea abies (L.) H.Karst.", "PICEA ABIES", "picea_abies", "Picea abies abies KARSTEN"),
    *("Picea abies subsp. obovata (Ledeb.) Hultén", "Picea abies obovata", "Picea abies L. f."),
]


def test_spellings_are_one_species_and_the_ledger_says_so():
    records = read({"species": SPELLINGS})
    name, ledger = screened(records)
    assert (name, ledger.used.all()) == ("Picea abies", True)
    assert list(ledger.table().columns["written_as"]) == SPELLINGS
    assert set(ledger.table().columns["counted_as"]) == {"Picea abies"}
    assert "PICEA ABIES" in filters.reading_notes(records, RecordRules())[0]
    assert kept({"species": SPELLINGS}, "Picea abies ssp. obovata") == [0, 0, 0, 0, 1, 1, 0]


@pytest.mark.parametrize(
    "names",
    [
        *(["Picea abies", f"Picea abies {tail}"] for tail in ("x Picea obovata", "agg.", "B", "2")),
        *(["Picea abies", f"Picea {rest}"] for rest in ("cf. abies", "sp.", "× abies", "abies?")),
        ["Great spotted woodpecker", "Great spotted cuckoo"],
        ["Great Crested Grebe", "Great Crested Newt"],
        ["Tortuga marina verde", "Tortuga marina boba"],
    ],
)
def test_nothing_is_merged_by_guesswork(names):
    assert kept({"species": names}, names[0]) == [1, 0]
    with pytest.raises(InputError, match="several species"):
        kept({"species": names})


def test_a_batch_merges_spellings_and_renames_nothing_else(land, tmp_path):
    names = [*SPELLINGS, "Abies alba Mill.", "larix decidua", "Pinus mugo subsp. uncinata"]
    records = Records(Table("t", {"species": names}), land.x[:10], land.y[:10])
    jobs = plan_batch(records, land.sources, tmp_path, SpeciesSettings())
    expected = {"Picea abies": 7, **dict.fromkeys(names[7:], 1)}
    assert {job.name: len(job.records) for job in jobs} == expected


@pytest.mark.parametrize(
    "names", [("longitud", "latitud"), ("Längengrad", "Breitengrad"), ("decimalLon", "decimalLat")]
)
def test_coordinates_in_other_languages_are_degrees(names):
    records = Records.from_table(Table("t", {names[1]: [47.0], names[0]: [9.0]}))
    assert (records.x[0], records.y[0], bool(records.crs)) == (9, 47, True)


def test_a_cut_date_is_told_from_a_cut_count():
    table = Table("t", {"OBSERVATIO": ["3", "X"], "OBSERVAT_1": ["2020-05-01", ""]})
    assert date_columns(table) == ["OBSERVAT_1"]


def test_classes_merge_by_case_and_spaces_unless_a_model_keeps_them_apart():
    cover = ["wet heath", "Wet  heath", "wet heath", "bog"]
    (variable,) = read_samples(Table("t", {"presence": [1, 1, 0, 0], "c": cover}))[0].variables
    assert (variable.labels, variable.values.tolist()) == (("bog", "wet heath"), [1, 1, 1, 0])
    older = Predictor("c", classes=("bog", "wet heath", "Wet  heath"))
    assert older.encode(variable).tolist() == [1, 2, 1, 0]
    newer = Predictor("c", classes=("bog", "wet heath"))
    assert newer.encode(Variable("c", np.array([0.0]), ("WET HEATH",))).tolist() == [1]
