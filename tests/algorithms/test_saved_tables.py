"""Tables as people save them give the clean table's rows, by a path, a layer or a script."""

import json
import zipfile

import pytest
from osgeo import ogr
from qgis.core import QgsProcessingException, QgsVectorLayer

import nichecast
from nichecast.core.messages import InputError
from nichecast.workflows.records.reading import open_file
from support.qgis_tools import Log, columns_in

HEADER = ["species", "lon", "lat", "site"]
ROWS = [["Bufo bufo", f"10.{n}5", f"47.{n}5", f"étang {n}"] for n in range(1, 7)]
SITES = [row[3] for row in ROWS]


def lines(delimiter, rows=(HEADER, *ROWS)):
    return "".join(delimiter.join(row) + "\n" for row in rows)


def workbook(path, sheets):
    """Every cell is text. The first row of a sheet is written as its column names."""
    book = ogr.GetDriverByName(path.suffix[1:].upper()).CreateDataSource(str(path))
    for name, rows in sheets.items():
        layer = book.CreateLayer(name, geom_type=ogr.wkbNone)
        for place in range(max(map(len, rows))):
            layer.CreateField(ogr.FieldDefn(f"Field{place + 1}"))
        for row in rows:
            feature = ogr.Feature(layer.GetLayerDefn())
            for place, cell in enumerate(row):
                feature.SetField(place, cell)
            layer.CreateFeature(feature)
    return path


def kml(path, folders):
    parts = (f"<Folder><name>{name}</name>{marks}</Folder>" for name, marks in folders.items())
    document = f"<Document>{''.join(parts)}</Document>"
    path.write_text(f'<kml xmlns="http://www.opengis.net/kml/2.2">{document}</kml>', "utf-8")
    return path


def marks(rows):
    mark = (
        "<Placemark><name>{3}</name><Point><coordinates>{1},{2}</coordinates></Point></Placemark>"
    )
    return "".join(mark.format(*row) for row in rows)


@pytest.fixture(params=["path", "layer"])
def cleaned(request, run):
    def clean(path, **more):
        layer = QgsVectorLayer(str(path), "toads") if request.param == "layer" else None
        source = layer if layer is not None and layer.isValid() else path
        result = run("cleanrecords", OCCURRENCES=source, OUTPUT="memory:", **more)
        return columns_in(result["OUTPUT"])

    return clean


def script_sites(path, column="site"):
    return list(open_file(str(path)).head(99).columns[column])


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", lines("\t")),
        ("a.txt", lines(",")),
        ("a.csv", lines("|")),
        ("a.csv", "sep=;\n" + lines(";")),
        ("a.csv", '\ufeff"sep=,"\n' + lines(",")),
        ("a.csv", "Toads\n\n" + lines(",")),
        ("a.csv", "Toads, spring, 2021;;;\nObserver:;Jo;;\n;;;\n" + lines(";")),
        ("a.csv", ",,,\n" + lines(",")),
        ("a.tsv", "# Toads\n" + lines("\t")),
    ],
)
def test_text_tables(cleaned, tmp_path, name, text):
    (path := tmp_path / name).write_text(text, "utf-8")
    assert cleaned(path)["site"] == script_sites(path) == SITES


@pytest.mark.parametrize("name", ["plain.txt", "ebd_DE_relMay-2024.txt", "ebd_DE.zip"])
def test_quotation_marks_in_unquoted_text_lose_no_rows(run, tmp_path, name):
    notes = ['"Old mill', "", 'depth 12"', "", "", ""]
    key = "note" if name == "plain.txt" else "GLOBAL UNIQUE IDENTIFIER"
    text = lines("\t", [[*row, note, ""] for row, note in zip([HEADER, *ROWS], [key, *notes])])
    (path := tmp_path / name).write_text(text, "utf-8")
    if name.endswith("zip"):
        with zipfile.ZipFile(path, "w") as archive:
            archive.writestr("ebd_DE.txt", text)
            archive.writestr("ebd_DE_sampling.txt", "other")
    result = run("cleanrecords", OCCURRENCES=path, OUTPUT="memory:", LEDGER="memory:")
    assert columns_in(result["LEDGER"])["_site"] == script_sites(path) == SITES


def test_text_that_does_not_decode_names_the_encoding(cleaned, tmp_path):
    (path := tmp_path / "a.csv").write_text(lines("\t"), "utf-16")
    with pytest.raises(QgsProcessingException, match=r"encoding.*UTF-16"):
        cleaned(path)
    with pytest.raises(InputError, match=r"encoding.*UTF-16"):
        nichecast.read_records(path)


@pytest.mark.parametrize("suffix", [".xlsx", ".ods"])
@pytest.mark.parametrize(
    "sheets",
    [
        {"a": [HEADER, *ROWS]},
        {"a": [["Toads"], [], HEADER, *ROWS]},
        {"Notes": [["Observer", "Jo"], ["Net", "fine"]], "Data": [HEADER, *ROWS]},
        {"North": [HEADER, *ROWS[:2]], "South": [row[::-1] for row in (HEADER, *ROWS[2:])]},
    ],
)
def test_workbooks(cleaned, tmp_path, suffix, sheets):
    path = workbook(tmp_path / f"a{suffix}", sheets)
    assert cleaned(path)["site"] == script_sites(path) == SITES


@pytest.mark.parametrize(("names", "start"), [(("Seen", "Absences"), 0), (("Toad", "Newt"), 1)])
def test_sheets_that_may_differ_in_kind_are_not_joined(cleaned, tmp_path, names, start):
    parts = [HEADER, *ROWS[:2]], [HEADER, *ROWS[2:]]
    sheets = {name: [row[start:] for row in rows] for name, rows in zip(names, parts)}
    path = workbook(tmp_path / "a.xlsx", sheets)
    with pytest.raises(QgsProcessingException, match=f"{names[1]}.*layername"):
        cleaned(path)
    assert cleaned(f"{path}|layername={names[1]}")["site"] == SITES[2:]


def test_folders_of_points_are_joined_without_the_track(cleaned, tmp_path):
    track = "<Placemark><LineString><coordinates>10,47 11,48</coordinates></LineString></Placemark>"
    path = kml(tmp_path / "a.kml", {"Walk": track, "May": marks(ROWS[:2]), "June": marks(ROWS[2:])})
    log = Log()
    columns = cleaned(path, log=log)
    assert columns["Name"] == script_sites(path, "Name") == SITES
    assert columns["folder"] == ["May"] * 2 + ["June"] * 4
    assert "not read: “Walk”" in log.text


def test_other_tables_of_a_geopackage_are_named_and_not_joined(cleaned, tmp_path):
    path = tmp_path / "a.gpkg"
    store = ogr.GetDriverByName("GPKG").CreateDataSource(str(path))
    for name, rows in (("toads", ROWS[:4]), ("newts", ROWS[4:])):
        (part := tmp_path / f"{name}.csv").write_text(lines(",", [HEADER, *rows]), "utf-8")
        table = ogr.Open(str(part))
        store.CopyLayer(table.GetLayer(0), name)
    del store
    log = Log()
    assert cleaned(path, log=log)["site"] == SITES[:4]
    assert "not read: “newts”" in log.text


def test_a_filter_on_a_misread_layer_is_not_ignored(run, tmp_path):
    (path := tmp_path / "a.csv").write_text("Toads,,,\n" + lines(","), "utf-8")
    layer = QgsVectorLayer(str(path), "toads")
    layer.setSubsetString("Toads = 'Bufo bufo'")
    with pytest.raises(QgsProcessingException, match="header row"):
        run("cleanrecords", OCCURRENCES=layer, OUTPUT="memory:")


@pytest.mark.parametrize("options", ["", "&skipLines=1"])
def test_a_delimited_text_layer_with_a_title(run, tmp_path, options):
    (path := tmp_path / "a.txt").write_text("Toads,,,\n" + lines(","), "utf-8")
    layer = QgsVectorLayer(f"{path.as_uri()}?type=csv&geomType=none{options}", "a", "delimitedtext")
    result = run("cleanrecords", OCCURRENCES=layer, OUTPUT="memory:")
    assert columns_in(result["OUTPUT"])["site"] == SITES


def test_a_layer_with_a_title_keeps_its_encoding(run, tmp_path):
    (path := tmp_path / "a.csv").write_text("Toads,,,\n" + lines(","), "cp1252")
    layer = QgsVectorLayer(str(path), "toads")
    layer.setProviderEncoding("windows-1252")
    result = run("cleanrecords", OCCURRENCES=layer, OUTPUT="memory:")
    assert columns_in(result["OUTPUT"])["site"] == SITES


def test_an_untidy_input_is_never_overwritten(run, tmp_path):
    (path := tmp_path / "a.csv").write_text("Toads\n" + lines(","), "utf-8")
    with pytest.raises(QgsProcessingException, match="overwrite an input"):
        run("cleanrecords", OCCURRENCES=path, OUTPUT=path)


def test_samples_below_a_title_give_the_same_model(run, tmp_path):
    text = lines("\t", [["presence", "heat"], *([str(int(n > 40)), str(n)] for n in range(60))])
    (tmp_path / "a.tsv").write_text(text)
    (tmp_path / "b.txt").write_text("Pond survey\t\n" + text)
    members = []
    for name in ("a.tsv", "b.txt"):
        run("fitmaxent", SAMPLES=tmp_path / name, MODEL=tmp_path / "m.json")
        members.append(json.loads((tmp_path / "m.json").read_text("utf-8"))["members"])
    assert members[0] == members[1]
