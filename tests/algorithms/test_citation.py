"""The citation follows the records from GBIF to the public copy."""

import csv
import zipfile
from collections import Counter

import pytest
from gbif_service import DATASETS, DOI, RELATIVE, SPECIES, GbifService, archive, occurrences
from qgis.core import QgsVectorLayer

from nichecast.geodata.earth.crs import WGS84, transform
from nichecast.workflows.package.files import safe_name
from nichecast.workflows.records.citation import credit_of
from nichecast.workflows.records.filters import RecordRules
from nichecast.workflows.records.reading import Coordinates, open_file, records_in
from nichecast.workflows.simulation.example_data import write_example
from support.agency import contents

KEY = "0012150-260108223611665"
CITATION = f"GBIF.org (2026-01-08) GBIF Occurrence Download https://doi.org/{DOI}"
QUICK = {"METHOD": "maxent", "BACKGROUND_SIZE": 500}


@pytest.fixture(scope="module")
def example(tmp_path_factory):
    return write_example(tmp_path_factory.mktemp("example"))


@pytest.fixture(scope="module")
def rows(example):
    found = records_in(open_file(str(example.records)), RecordRules(), Coordinates())
    lon, lat = transform(found.x, found.y, found.crs, WGS84)
    rows = occurrences(lon[:60], lat[:60]) + occurrences(lon[60:100], lat[60:100], RELATIVE, 61)
    for row in rows[60:]:
        row.update(datasetKey="only-the-relative", license="CC0_1_0")
    rows[0]["basisOfRecord"] = "FOSSIL_SPECIMEN"
    rows[1]["coordinateUncertaintyInMeters"] = 90_000
    return rows


def rows_of(path):
    with path.open(encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def text_of(folder):
    return b"".join(contents(folder).values()).decode(errors="replace")


@pytest.mark.parametrize("suffix", ["gpkg", "shp", "csv"])
def test_a_search_goes_straight_into_a_model(run, example, rows, tmp_path, suffix):
    files = {"OUTPUT": tmp_path / f"own.{suffix}", "TARGET_GROUP": tmp_path / f"group.{suffix}"}
    with GbifService(rows) as gbif:
        run("getrecords", SPECIES=SPECIES, TARGET_TAXON="Amphibia", SERVER=gbif.url, **files)
    package = tmp_path / "package"
    inputs = {"OCCURRENCES": files["OUTPUT"], "TARGET_GROUP": files["TARGET_GROUP"]}
    inputs["OUTPUT"] = tmp_path / "map.tif"
    run("modelspecies", **inputs, PREDICTORS=example.predictors[:2], PACKAGE=package, **QUICK)
    ledger = rows_of(package / "ledger.csv")
    assert ledger[0]["reason"] == "fossil"
    assert "uncertainty" in ledger[1]["reason"]
    used = Counter(r["datasetKey"] for r, fate in zip(rows, ledger) if fate["status"] == "used")
    counts = {
        (r["role"], r["datasetKey"]): int(r["records"]) for r in rows_of(package / "datasets.csv")
    }
    assert {key: counts["records", key] for key in DATASETS} == used
    assert counts["target_group", "only-the-relative"] == 40
    report = (package / "report.html").read_text("utf-8")
    assert "A search has no DOI" in report
    assert "commercial" in report
    assert not [key for key in DATASETS if key in report]  # The report hides the records.


@pytest.mark.parametrize("form", ["archive", "unpacked", "simple", "layer"])
def test_a_download_keeps_its_citation_through_cleaning_and_thinning(run, rows, tmp_path, form):
    given = tmp_path / "renamed.zip"
    given.write_bytes(archive(rows, KEY, is_darwin_core=form in ("archive", "unpacked")))
    with zipfile.ZipFile(given) as file:
        file.extractall(tmp_path)
    if form == "unpacked":
        given = tmp_path / "occurrence.txt"
    elif form == "layer":
        options = "delimiter=%5Ct&xField=decimalLongitude&yField=decimalLatitude&crs=EPSG:4326"
        address = f"{(tmp_path / f'{KEY}.csv').as_uri()}?{options}"
        given = QgsVectorLayer(address, "download", "delimitedtext")
    clean = run("cleanrecords", OCCURRENCES=given, OUTPUT=tmp_path / "clean.shp")["OUTPUT"]
    thin = run("thin", OCCURRENCES=clean, DISTANCE_KM=1, OUTPUT=tmp_path / "thin.gpkg")
    table = records_in(open_file(thin["OUTPUT"]), RecordRules(), Coordinates()).table
    credit = credit_of(table, "records")
    page = f"GBIF.org GBIF Occurrence Download https://www.gbif.org/occurrence/download/{KEY}"
    expected = CITATION if form in ("archive", "unpacked") else page
    assert [origin.citation for origin in credit.origins] == [expected]
    assert sum(dataset.records for dataset in credit.datasets) == thin["KEPT"]
    assert {d.licence for d in credit.datasets} == {"CC0 1.0", "CC BY 4.0", "CC BY-NC 4.0"}


def test_a_batch_and_its_public_copies(run, example, rows, tmp_path):
    given = tmp_path / "download.zip"
    given.write_bytes(archive(rows, KEY, is_darwin_core=True))
    batch = tmp_path / "batch"
    run("batch", OCCURRENCES=given, PREDICTORS=example.predictors[:2], OUTPUT=batch, **QUICK)
    own, relative = (batch / "species" / safe_name(name) for name in (SPECIES, RELATIVE))
    for file in ("report.html", "citation.txt"):
        assert CITATION in (own / file).read_text("utf-8")
        assert "BY-NC" in (own / file).read_text("utf-8")
        assert "BY-NC" not in (relative / file).read_text("utf-8")
    for level, is_public in [("high", False), ("low", False), ("high", True), ("extreme", True)]:
        copy = tmp_path / f"{level}{is_public}"
        hidden = {} if is_public else {"PUBLIC_SOURCE": False}
        run("publiccopy", FOLDER=batch, SENSITIVITY=level, OUTPUT=copy, **hidden)
        report = (copy / safe_name(SPECIES) / "report.html").read_text("utf-8")
        assert "GBIF.org (2026-01-08)" in report
        assert "CC BY-NC 4.0" in report
        is_open = is_public and level != "extreme"
        assert {link in text_of(copy) for link in (DOI, *DATASETS)} == {is_open}


def test_another_schemes_licence_is_not_credited_to_gbif(tmp_path):
    (tmp_path / "a.csv").write_text("lon,lat,license,datasetKey\n1,2,CC0,a\n")
    table = records_in(open_file(str(tmp_path / "a.csv")), RecordRules(), Coordinates()).table
    assert credit_of(table, "records") is None
