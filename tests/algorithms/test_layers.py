"""Layers and files as users have them in QGIS give the clean input's samples."""

import json
import zipfile

import numpy as np
import pytest
from osgeo import gdal, ogr
from qgis.core import (
    QgsApplication,
    QgsCoordinateReferenceSystem,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeatureSourceDefinition,
    QgsProject,
    QgsRasterLayer,
    QgsRasterRange,
    QgsVectorFileWriter,
    QgsVectorLayer,
    QgsVectorLayerJoinInfo,
)

from nichecast.geodata.earth.crs import transform
from support.landscape import UTM, box, read_csv, wkt, write_csv, write_raster
from support.qgis_tools import Log, as_text, columns_in, memory_layer, point_layer


@pytest.fixture
def sample(run, land):
    def make(**changes):
        result = run(
            "samples", **{**land.inputs, "BACKGROUND_SIZE": 40, "OUTPUT": "memory:", **changes}
        )
        return columns_in(result["OUTPUT"])

    return make


@pytest.fixture
def clean(sample):
    return sample()["heat"]


@pytest.fixture
def degrees(land):
    return transform(land.x, land.y, wkt(UTM), wkt(4326))


@pytest.fixture
def gbif(degrees, tmp_path):
    """A download whose 11th locality opens with a stray quotation mark."""
    lines = [
        "gbifID\tspecies\tscientificName\tlocality\toccurrenceStatus\tindividualCount\tdecimalLatitude\tdecimalLongitude"
    ]
    for row, (lon, lat) in enumerate(zip(*degrees)):
        locality = '"Old mill' if row == 10 else "pond"
        lines.append(f"{row}\tBufo bufo\tBufo bufo {row % 2}\t{locality}\tPRESENT\t0\t{lat}\t{lon}")
    lines += [
        "120\tBufo bufo\t\t\tABSENT\t\t45.3\t15.3",
        "121\tBufo bufo\t\t\tPRESENT\t\t0\t0",
        "122\t\tBufo\t\tPRESENT\t\t45.3\t15.4",
    ]
    (tmp_path / "0001.csv").write_text("\n".join(lines) + "\n")
    return tmp_path / "0001.csv"


def test_points_and_multipoints_in_any_crs(sample, clean, degrees):
    assert sample(OCCURRENCES=point_layer(*degrees, 4326))["heat"] == clean
    multi = memory_layer(
        "MultiPointZ", 4326, [f"MULTIPOINT Z ({x} {y} 5)" for x, y in zip(*degrees)]
    )
    assert sample(OCCURRENCES=multi)["heat"] == clean


@pytest.mark.parametrize(
    ("comma", "dialect"),
    [
        (False, {"encoding": "utf-8-sig"}),
        (True, {"delimiter": ";", "encoding": "cp1252"}),
        (True, {}),
        (False, {"delimiter": "\t"}),
    ],
)
def test_tables_as_spreadsheets_save_them(sample, clean, degrees, tmp_path, comma, dialect):
    lon, lat = ([f"{v:.5f}".replace(".", "," if comma else ".") for v in axis] for axis in degrees)
    path = write_csv(
        tmp_path / "my records.csv", {"LAT": lat, "lieu": ["forêt"] * 120, "Lon": lon}, **dialect
    )
    assert sample(OCCURRENCES=path)["heat"] == clean


@pytest.mark.parametrize(
    ("column", "options"), [("species", {}), ("site", {"GROUP_FIELD": "site"})]
)
def test_names_lost_to_an_encoding_are_not_merged(sample, land, tmp_path, column, options):
    columns = {"x": land.x, "y": land.y, column: ["волк", "лиса"] * 60}
    path = write_csv(tmp_path / "r.csv", columns, encoding="cp1251")
    with pytest.raises(QgsProcessingException, match=f"“{column}”.*row 1 .*UTF-8"):
        sample(OCCURRENCES=path, **options)


def test_classes_lost_to_an_encoding_are_not_merged(run, tmp_path):
    columns = {"presence": [1, 0] * 30, "cover": ["лес", "луг", "бор"] * 20}
    path = write_csv(tmp_path / "s.csv", columns, encoding="cp1251")
    with pytest.raises(QgsProcessingException, match=r"“cover”.*UTF-8"):
        run("fitmaxent", SAMPLES=path, MODEL=tmp_path / "m.json")


def test_a_layers_own_encoding_keeps_its_names_apart(sample, land, tmp_path):
    columns = {"x": land.x, "y": land.y, "species": ["волк", "лиса"] * 60}
    layer = QgsVectorLayer(str(write_csv(tmp_path / "r.csv", columns, encoding="cp1251")), "r")
    layer.setProviderEncoding("windows-1251")
    assert sample(OCCURRENCES=layer, SPECIES="лиса")["presence"].count(1) == 60


def test_a_lost_accent_does_not_stop_the_run(sample, clean, land, tmp_path):
    columns = {"x": land.x, "y": land.y, "species": ["Épeire diadème"] * 120}
    path = write_csv(tmp_path / "r.csv", columns, encoding="cp1252")
    assert sample(OCCURRENCES=path)["heat"] == clean


@pytest.mark.parametrize("column", ["species", "site"])
@pytest.mark.parametrize("encoding", ["cp1252", "utf-8"])
def test_names_that_lost_accents_are_told_of(sample, land, tmp_path, column, encoding):
    columns = {"x": land.x, "y": land.y, "species": ["a"] * 120, "site": range(120)}
    columns[column] = ["Mélé", "Mèlè"] * 60
    path, log = write_csv(tmp_path / "r.csv", columns, encoding=encoding), Log()
    sample(OCCURRENCES=path, SPECIES="*", GROUP_FIELD="site", log=log)
    assert (f"in column “{column}” are lost" in log.text) == (encoding != "utf-8")


def test_a_spreadsheet(sample, clean, land, tmp_path):
    table = memory_layer("None", UTM, [""] * 120, X=land.x.tolist(), Y=land.y.tolist())
    options = QgsVectorFileWriter.SaveVectorOptions()
    options.driverName = "XLSX"
    QgsVectorFileWriter.writeAsVectorFormatV3(
        table, str(tmp_path / "r.xlsx"), table.transformContext(), options
    )
    assert sample(OCCURRENCES=tmp_path / "r.xlsx")["heat"] == clean


def test_coordinate_columns_and_their_crs_can_be_named(sample, clean, degrees, tmp_path):
    path = write_csv(tmp_path / "r.csv", dict(zip(("east", "north"), degrees)))
    with pytest.raises(QgsProcessingException, match=r"X_FIELD, Y_FIELD.*“east”, “north”"):
        sample(OCCURRENCES=path)
    assert (
        sample(OCCURRENCES=path, X_FIELD="east", Y_FIELD="north", CRS="EPSG:4326")["heat"] == clean
    )


@pytest.mark.parametrize("form", ["path", "layer", "text", "zip", "archive"])
def test_a_gbif_download_keeps_every_row(sample, clean, gbif, tmp_path, form):
    records = QgsVectorLayer(str(gbif), "download") if form == "layer" else gbif
    if form == "text":
        records = gbif.rename(tmp_path / "occurrence.txt")
    if form in ("zip", "archive"):
        records = tmp_path / "download.zip"
        with zipfile.ZipFile(records, "w") as archive:
            archive.write(gbif, "0001.csv" if form == "zip" else "occurrence.txt")
    columns = sample(OCCURRENCES=records, LEDGER=tmp_path / "ledger.csv")
    assert columns["heat"] == clean
    assert (columns["species"][0], columns["_locality"][10]) == ("Bufo bufo", '"Old mill')
    assert [row["status"] for row in read_csv(tmp_path / "ledger.csv")] == ["used"] * 120 + [
        "dropped"
    ] * 3


def test_a_filter_on_a_gbif_layer_that_lost_rows_is_refused(sample, gbif):
    layer = QgsVectorLayer(str(gbif), "download")
    layer.setSubsetString("locality = 'pond'")
    with pytest.raises(QgsProcessingException, match="stray quotation mark"):
        sample(OCCURRENCES=layer)


@pytest.mark.parametrize("text", ['"site 30', 'tree 12" dbh', '"two\nlines"', '"say ""hi"""'])
def test_a_quotation_mark_in_a_csv_never_loses_rows_silently(sample, clean, land, tmp_path, text):
    rows = [
        f"{x},{y},{text if row == 30 else 'pond'}" for row, (x, y) in enumerate(zip(land.x, land.y))
    ]
    (tmp_path / "r.csv").write_text("\n".join(["x,y,locality", *rows]))
    try:
        outcome = sample(OCCURRENCES=tmp_path / "r.csv")["heat"] == clean
    except QgsProcessingException as error:
        outcome = text.count('"') == 1 and "quotation mark in line 32" in str(error)
    assert outcome


def test_a_geopackage_table_is_written_but_never_over_its_input(run, land, tmp_path):
    store = tmp_path / "project.gpkg"
    table = f"ogr:dbname='{store}' table=\"toads\" (geom)"
    run("cleanrecords", OCCURRENCES=point_layer(land.x, land.y, UTM), OUTPUT=table)
    for source in (store, f"{store}|layername=toads"):
        with pytest.raises(QgsProcessingException, match="overwrite an input"):
            run("thin", OCCURRENCES=source, OUTPUT=table)
    assert QgsVectorLayer(str(store)).featureCount() == 120


def test_an_output_can_name_its_layer_in_a_geopackage(run, land, tmp_path):
    store = tmp_path / "project.gpkg"
    gdal.Translate(str(store), str(land.paths["heat"]), creationOptions=["RASTER_TABLE=heat"])
    heat = QgsRasterLayer(f"GPKG:{store}:heat")
    job = {"OCCURRENCES": point_layer(land.x, land.y, UTM), "GRID": heat}
    for name in ("toads", "l'été"):
        written = run("cleanrecords", **job, OUTPUT=f"{store}|layername={name}")["OUTPUT"]
        assert written == f"{store}|layername={name}"
        assert QgsVectorLayer(written).featureCount() == 120
    refused = [
        {**job, "OUTPUT": store},
        {**job, "OUTPUT": f"{store}|layername=heat"},
        {"OCCURRENCES": f"{store}|layername=toads", "OUTPUT": f"{store}|layername=Toads"},
        {**job, "GRID": None, "OUTPUT": f"{store}|layername=new", "LEDGER": store},
    ]
    for values in refused:
        with pytest.raises(QgsProcessingException, match=r"an input|both named|cannot be written"):
            run("cleanrecords", **values)
    assert QgsRasterLayer(f"GPKG:{store}:heat").isValid()
    assert QgsVectorLayer(f"{store}|layername=toads").featureCount() == 120


def test_outputs_and_inputs_meet_nowhere_in_a_run_or_a_workflow(run, land, tmp_path):
    store = tmp_path / "project.gpkg"
    toads, other = f"{store}|layername=toads", f"{store}|layername=other"
    run("cleanrecords", OCCURRENCES=point_layer(land.x, land.y, UTM, n=range(120)), OUTPUT=toads)
    notes = write_csv(tmp_path / "notes.csv", {"n": [1], "note": ["a"]})
    project = QgsProject.instance()
    layer, joined = project.addMapLayers([QgsVectorLayer(toads, "t"), QgsVectorLayer(str(notes))])
    join = QgsVectorLayerJoinInfo()
    join.setJoinLayer(joined)
    join.setJoinFieldName("n")
    join.setTargetFieldName("n")
    layer.addJoin(join)
    named = QgsVectorLayer("?query=select * from t", "v", "virtual")
    embedded = QgsVectorLayer(f"?layer=ogr:{store}:t&query=select * from t", "v", "virtual")
    before = notes.read_bytes()
    climate = {**land.inputs, "SCENARIO": land.inputs["PREDICTORS"], "OCCURRENCES": toads}
    outputs = QgsApplication.processingRegistry().algorithmById("nichecast:climateworkflow")
    climate |= {o.name(): "TEMPORARY_OUTPUT" for o in outputs.destinationParameterDefinitions()}
    for name, values in [
        ("thin", {"OCCURRENCES": layer, "OUTPUT": notes}),
        ("thin", {"OCCURRENCES": named, "OUTPUT": store}),
        ("thin", {"OCCURRENCES": embedded, "OUTPUT": toads}),
        ("thin", {"OCCURRENCES": layer, "OUTPUT": other, "LEDGER": other}),
        ("climateworkflow", {**climate, "rangechange:TABLE": toads}),
    ]:
        with pytest.raises(QgsProcessingException, match=r"overwrite an input|both named"):
            run(name, **values)
    project.removeAllMapLayers()
    assert (QgsVectorLayer(toads).featureCount(), notes.read_bytes()) == (120, before)


def test_columns_that_differ_only_in_case_are_both_carried(sample, land, tmp_path):
    path = write_csv(
        tmp_path / "r.csv", {"x": land.x, "y": land.y, "Date": ["a"] * 120, "date": ["b"] * 120}
    )
    columns = sample(OCCURRENCES=path, OUTPUT=tmp_path / "s.gpkg")
    assert (columns["_Date"][0], columns["_date_"][0]) == ("a", "b")


def test_selections_and_filters_are_honoured(plugin, land):
    import processing

    layer = point_layer(land.x, land.y, UTM, year=list(range(120)))
    project, context = QgsProject(), QgsProcessingContext()
    project.addMapLayer(layer)
    context.setProject(project)
    layer.setSubsetString("year >= 20")
    layer.selectByExpression("year < 50")
    inputs = {key: as_text(value) for key, value in land.inputs.items()}
    for only_selected, count in ((False, 100), (True, 30)):
        inputs["OCCURRENCES"] = QgsProcessingFeatureSourceDefinition(layer.id(), only_selected)
        result = processing.run(
            "nichecast:samples", {**inputs, "OUTPUT": "memory:"}, context=context, feedback=Log()
        )
        assert result["PRESENCES"] == count
        assert columns_in(result["OUTPUT"])["_year"][: count + 1] == [*range(20, 20 + count), None]


def test_the_name_crs_and_nodata_set_in_qgis_are_used(sample, clean, land, tmp_path):
    values = np.where(land.valid, land.layers["heat"], np.float32(-5))
    layer = QgsRasterLayer(str(write_raster(tmp_path / "raw.tif", values, epsg=32601)), "heat")
    layer.setCrs(QgsCoordinateReferenceSystem(f"EPSG:{UTM}"))
    layer.dataProvider().setUserNoDataValue(1, [QgsRasterRange(-5, -5)])
    assert sample(PREDICTORS=[layer], CATEGORICAL=None)["heat"] == clean


def test_a_categorical_raster_may_be_listed_twice(sample, land):
    assert sample(PREDICTORS=list(land.paths.values())) == sample()


def test_polygon_records_and_a_polygon_study_area(sample):
    plots = memory_layer(
        "Polygon",
        UTM,
        [box(505_000 + 4000 * i, 5_010_000, 507_000 + 4000 * i, 5_012_000) for i in range(6)],
    )
    area = memory_layer("Polygon", UTM, [box(500_000, 5_000_000, 520_000, 5_020_000)])
    columns = sample(OCCURRENCES=plots, STUDY_AREA=area)
    assert columns["group"][:17] == [1] * 4 + [2] * 4 + [3] * 4 + [4] * 4 + [5]
    assert max(columns["x"]) < 520_000


def test_text_in_a_csv_output_is_no_formula(run, land, tmp_path):
    layer = point_layer(land.x, land.y, UTM, species=["=1+1"] * 120)
    run("samples", **{**land.inputs, "OCCURRENCES": layer}, OUTPUT=tmp_path / "s.csv")
    row = read_csv(tmp_path / "s.csv")[0]
    assert row["species"] == row["_species"] == "'=1+1"


def mixed_file(folder, shapes):
    geometries = (json.loads(ogr.CreateGeometryFromWkt(text).ExportToJson()) for text in shapes)
    features = [
        {"type": "Feature", "properties": {"n": n, "fid": 7}, "geometry": geometry}
        for n, geometry in enumerate(geometries)
    ]
    path = folder / "mixed.geojson"
    path.write_text(json.dumps({"type": "FeatureCollection", "features": features}))
    return path


@pytest.mark.parametrize("name", ["thin", "cleanrecords"])
@pytest.mark.parametrize("output", ["TEMPORARY_OUTPUT", "memory:", "o.gpkg", "o.shp"])
@pytest.mark.parametrize("other", [box(3, 3, 4, 4), "MULTIPOINT (3 3, 4 4)"])
def test_records_of_mixed_geometry_are_copied_whole(run, tmp_path, name, output, other):
    shapes = ["POINT (1 2)", other, "POINT (6 7)"]
    given = {
        "OCCURRENCES": mixed_file(tmp_path, shapes),
        "OUTPUT": tmp_path / output if "." in output else output,
    }
    if output == "o.shp" and "POLYGON" in other:
        with pytest.raises(QgsProcessingException, match=r"mixes points.*\.gpkg"):
            run(name, **given)
        return
    layer = run(name, **given)["OUTPUT"]
    layer = QgsVectorLayer(layer) if isinstance(layer, str) else layer
    ends = {f["n"]: max(v.x() for v in f.geometry().vertices()) for f in layer.getFeatures()}
    assert ends == {0: 1, 1: 4, 2: 6}


def test_points_with_and_without_height_stay_single_points(run, tmp_path):
    given = mixed_file(tmp_path, ["POINT (1 2)", "POINT (3 4 5)"])
    layer = run("cleanrecords", OCCURRENCES=given, OUTPUT="memory:")["OUTPUT"]
    assert [feature.geometry().isMultipart() for feature in layer.getFeatures()] == [False] * 2


def test_files_that_describe_a_raster_are_no_predictors(run, land, tmp_path):
    rasters = [land.paths["heat"], land.paths["rain"]]
    listed = [*rasters, tmp_path / "heat.tif.aux.xml", tmp_path / "rain.PRJ"]
    clean, found = (
        columns_in(
            run("samples", OCCURRENCES=land.csv, PREDICTORS=given, OUTPUT="memory:")["OUTPUT"]
        )
        for given in (rasters, listed)
    )
    assert found == clean
