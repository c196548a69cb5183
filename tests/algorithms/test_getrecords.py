"""Records from a stand-in for GBIF on loopback. Every run names that server."""

import threading
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from gbif_service import DOI, LOGIN, RELATIVE, SPECIES, SYNONYM, GbifService, occurrences
from loopback import Answer, Server, cut, stall
from qgis.core import (
    QgsApplication,
    QgsAuthMethodConfig,
    QgsProcessingException,
)

from nichecast.algorithms import network
from nichecast.core.messages import SILENT
from nichecast.workflows.fetch.client import Client
from nichecast.workflows.fetch.transport import Request
from support.qgis_tools import Log, columns_in, memory_layer

SEARCH = "/v1/occurrence/search"


@pytest.fixture(autouse=True)
def no_waits(monkeypatch):
    monkeypatch.setattr(network, "Client", lambda transport: Client(transport, waits=(0, 0, 0)))


@pytest.fixture
def gbif():
    lon, lat = np.random.default_rng(0).uniform((5, 40), (15, 50), (900, 2)).T
    own = occurrences(lon[:700], lat[:700])
    with GbifService(own + occurrences(lon[700:], lat[700:], RELATIVE, 701)) as service:
        yield service


@pytest.fixture
def get(run, gbif, tmp_path):
    def get(log=None, **job):
        outputs = {"OUTPUT": tmp_path / "records.gpkg", "CITATION": tmp_path / "citation.txt"}
        job = {"SPECIES": SPECIES, **outputs, **job, "SERVER": gbif.url}
        return run("getrecords", log or Log(), **job)

    return get


@pytest.fixture
def account(qgis_app):
    """An account in the store of the tests' own, temporary profile."""
    manager = QgsApplication.authManager()
    assert manager.setMasterPassword("for the tests", True)
    stored = []

    def store(user, password):
        config = QgsAuthMethodConfig("Basic")
        config.setName("loopback")
        config.setConfigMap({"username": user, "password": password})
        assert manager.storeAuthenticationConfig(config)[0]
        stored.append(config.id())
        return config.id()

    yield store
    for each in stored:
        manager.removeAuthenticationConfig(each)


def area(wkt, epsg=4326):
    return memory_layer("Polygon", epsg, [wkt])


def ids_in(path):
    return [int(each) for each in columns_in(path)["gbifID"]]


def test_every_page_is_read_and_the_datasets_are_counted(get, gbif, tmp_path):
    gbif.records.reverse()
    found = get()
    assert (found["RECORDS"], ids_in(found["OUTPUT"])) == (700, list(range(1, 701)))
    assert [a.query["offset"] for a in gbif.asked if a.path == SEARCH] == [["0"], ["300"], ["600"]]
    text = (tmp_path / "citation.txt").read_text()
    assert "A search has no DOI" in text
    assert "CC BY-NC 4.0: 233" in text
    for key, count in Counter(r["datasetKey"] for r in gbif.records[200:]).items():
        assert f"{key},{count}\n" in text


@pytest.mark.parametrize(("name", "note"), [(SYNONYM, "synonym"), ("Rana exemplii", "took it for")])
def test_a_synonym_or_a_slip_gives_the_accepted_species_and_says_so(get, name, note):
    log = Log()
    found = get(log, SPECIES=name)
    assert set(columns_in(found["OUTPUT"])["species"]) == {SPECIES}
    assert note in log.text
    assert "key 4R7K2" in log.text


@pytest.mark.parametrize(
    ("name", "error"),
    [("Rana zzz", "only the genus Rana"), ("Rana", "not a species"), ("a&b=c", "no single match")],
)
def test_no_genus_is_taken_for_a_species(get, gbif, name, error, tmp_path):
    with pytest.raises(QgsProcessingException, match=error):
        get(SPECIES=name)
    assert [asked.query["scientificName"] for asked in gbif.asked] == [[name]]
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("taxon", ["Amphibia", "genus"])
@pytest.mark.parametrize("has_account", [False, True])
def test_area_years_and_target_group(get, gbif, account, tmp_path, taxon, has_account):
    clockwise_l = area("POLYGON((6 41,6 49,9 49,9 44,14 44,14 41,6 41))")
    job = {"AREA": clockwise_l, "MIN_YEAR": 1990, "MAX_YEAR": 2010, "TARGET_TAXON": taxon}
    login = account(*LOGIN) if has_account else None
    found = get(**job, TARGET_GROUP=tmp_path / "group.gpkg", ACCOUNT=login)

    def is_wanted(record):
        x, y = record["decimalLongitude"], record["decimalLatitude"]
        is_inside = x > 6 and y > 41 and ((x < 9 and y < 49) or (x < 14 and y < 44))
        return is_inside and 1990 <= record["year"] <= 2010

    wanted = [record["key"] for record in gbif.records if is_wanted(record)]
    assert ids_in(found["TARGET_GROUP"]) == wanted
    assert ids_in(found["OUTPUT"]) == [key for key in wanted if key <= 700]
    assert len(gbif.orders) == 2 * has_account


def test_across_the_date_line(get, gbif):
    gbif.records = occurrences([170, 178, 180, -179, -170, 0], [-17] * 6)
    box = "POLYGON((2800000 -2500000,3900000 -2500000,3900000 -1e6,2800000 -1e6,2800000 -2500000))"
    assert ids_in(get(AREA=area(box, 3832))["OUTPUT"]) == [2, 3, 4]


def test_passing_faults_lose_no_record(get, gbif):
    whole = lambda answer: answer  # noqa: E731
    page = Answer(b"<html>Oops</html>", 503)
    gbif.fail(
        Answer(status=429), whole, cut(5000), page, whole, replace(page, status=200), path=SEARCH
    )
    assert ids_in(get()["OUTPUT"]) == list(range(1, 701))


@pytest.mark.parametrize(
    ("fault", "error"),
    [
        (Answer(b"Invalid shape", 400), "HTTP 400: Invalid shape"),
        (Answer(b"<html>Oops</html>", 500), r"\(HTTP 500\)"),
        (Answer.json({"results": 1}), "does not answer as GBIF"),
        (Answer.json({"count": 700, "results": [], "endOfRecords": True}), "300 of its 700"),
    ],
)
def test_a_lasting_fault_leaves_no_part(get, gbif, fault, error, tmp_path):
    gbif.fail(lambda answer: answer, *[fault] * 9, path=SEARCH)
    with pytest.raises(QgsProcessingException, match=error):
        get()
    assert not list(tmp_path.iterdir())


def test_cancel_in_a_silent_reply(get, gbif, tmp_path):
    log = Log()

    def silent(answer):
        threading.Timer(0.1, log.cancel).start()
        return stall(100)(answer)

    gbif.fail(silent, path=SEARCH)
    with pytest.raises(QgsProcessingException, match="Cancelled"):
        get(log)
    assert not list(tmp_path.iterdir())


def test_past_the_limit_it_says_how_or_downloads(get, gbif, account, tmp_path):
    many = Answer.json({"count": 100_001, "results": gbif.records[:300], "endOfRecords": False})
    gbif.routes[SEARCH] = many
    with pytest.raises(QgsProcessingException, match=r"100,001 records.*ACCOUNT"):
        get()
    assert len(gbif.asked) == 2
    gbif.statuses = ["RUNNING", "SUCCEEDED"]
    gbif.fail(cut(20_000), path="/files")
    log = Log()
    found = get(log, ACCOUNT=account(*LOGIN))
    assert found["RECORDS"] == 700
    citation = f"GBIF.org (2026-01-08) GBIF Occurrence Download https://doi.org/{DOI}"
    assert set(columns_in(found["OUTPUT"])["gbifSource"]) == {citation}
    assert citation in (tmp_path / "citation.txt").read_text()
    assert [a.method for a in gbif.asked if "authorization" in a.headers] == ["POST"]
    written = b"".join(file.read_bytes() for file in tmp_path.iterdir()) + log.text.encode()
    assert LOGIN[1].encode() not in written


def test_faults_of_an_order(get, gbif, account):
    with pytest.raises(QgsProcessingException, match="refused the account"):
        get(ACCOUNT=account("ana", "wrong"))
    with pytest.raises(QgsProcessingException, match="authentication store") as caught:
        get(ACCOUNT="typed by mistake")
    assert "mistake" not in str(caught.value)
    gbif.fail(Answer(b"../../other", 201), path="/v1/occurrence/download/request")
    with pytest.raises(QgsProcessingException, match="does not answer as GBIF"):
        get(ACCOUNT=account(*LOGIN))
    gbif.statuses = ["KILLED"]
    with pytest.raises(QgsProcessingException, match="its status is KILLED"):
        get(ACCOUNT=account(*LOGIN))


def test_credentials_do_not_follow_a_redirect_to_another_server(account):
    with Server({"/c": b"there"}) as other, Server() as first, network.connect() as client:
        first.routes["/a"] = Answer(status=307, headers={"Location": "/b"})
        first.routes["/b"] = Answer(status=307, headers={"Location": other.url + "/c"})
        assert client.read(Request(first.url + "/a", account=account(*LOGIN)), SILENT) == b"there"
    sent = ["authorization" in asked.headers for asked in first.asked + other.asked]
    assert sent == [True, True, False]


def test_a_replys_text_stays_text(get, gbif, tmp_path):
    gbif.records[0].update(scientificName="=1+1", datasetKey="=2+2", eventDate="\ud800")
    gbif.records[1].update(decimalLongitude="east")
    found = get(OUTPUT=tmp_path / "records.csv")
    assert found["RECORDS"] == 699
    assert ",=" not in (tmp_path / "records.csv").read_text()
    assert "=2" not in (tmp_path / "citation.txt").read_text()


def test_the_area_may_be_an_extent(get, gbif):
    gbif.records = occurrences([170, 178, -179, -170], [-17] * 4)
    assert get(AREA="177,-178,-19,-16 [EPSG:4326]")["RECORDS"] == 2


def test_a_name_may_have_underscores(get):
    assert get(SPECIES=SPECIES.replace(" ", "_"))["RECORDS"] == 700


def test_a_rank_that_the_species_lacks_is_not_sought_as_a_name(get, gbif):
    with pytest.raises(QgsProcessingException, match=r"no order.*Amphibia > Rana"):
        get(TARGET_TAXON="order")
    assert len(gbif.asked) == 1
