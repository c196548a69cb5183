"""The client and the cache, over QGIS's transport and a real server."""

import threading
from dataclasses import replace

import numpy as np
import pytest
from loopback import Answer, Server, cut, stall
from qgis.core import QgsNetworkAccessManager, QgsSettings

from nichecast.algorithms import network
from nichecast.core.messages import SILENT, Cancelled, InputError, Progress
from nichecast.workflows.fetch.client import Client, ServiceError
from nichecast.workflows.fetch.download import cached_path, download
from nichecast.workflows.fetch.transport import Request

DATA = np.random.default_rng(0).bytes(300_000)
PAGE = b"<html><body>Down for maintenance</body></html>"


@pytest.fixture
def client(qgis_app):
    with network.connect() as client:
        yield replace(client, waits=(0, 0, 0))


@pytest.fixture
def server():
    with Server({"/file": DATA, "/json": Answer.json({"a": 1})}) as server:
        yield server


def test_passing_faults_are_tried_again(client, server):
    server.fail(Answer(status=429), Answer(PAGE, 503), cut(3))
    assert client.json(server.url + "/json", SILENT) == {"a": 1}
    headers = server.asked[0].headers
    assert ("QGIS/" in headers["user-agent"], headers["x-requested-with"]) == (True, "Nichecast")


@pytest.mark.parametrize("fault", [Answer(PAGE, 500), Answer(PAGE), Answer(status=429)])
def test_tries_are_bounded(client, server, fault):
    server.fail(*[fault] * 9)
    with pytest.raises(ServiceError, match="did not answer properly") as caught:
        client.json(server.url + "/json", SILENT)
    assert len(server.asked) == 4
    assert "<" not in str(caught.value)


def test_a_refusal_gives_its_reason_at_once(client, server):
    server.fail(Answer(b"Invalid year\n", 400))
    with pytest.raises(ServiceError, match="HTTP 400: Invalid year"):
        client.json(server.url + "/json", SILENT)
    assert len(server.asked) == 1


def test_a_challenge_for_a_password_is_an_error_and_no_dialog(client, server):
    server.fail(Answer(status=401, headers={"WWW-Authenticate": 'Basic realm="x"'}))
    with pytest.raises(ServiceError) as caught:
        client.read(Request(server.url + "/json"), SILENT)
    assert caught.value.status == 401


def test_an_order_is_not_placed_twice(client, server):
    server.fail(Answer(status=502))
    with pytest.raises(ServiceError):
        client.read(Request(server.url + "/json", "POST", {"Content-Type": "a/b"}, b"{}"), SILENT)
    assert len(server.asked) == 1


def test_a_reply_has_a_largest_size(client, server):
    with pytest.raises(ServiceError, match="more than"):
        client.read(Request(server.url + "/file"), SILENT, most=1000)


def test_ranges(client, server):
    url = server.url + "/file"
    assert client.part(url, 10, 20, SILENT)[:2] == (DATA[10:30], len(DATA))
    assert client.part(url, len(DATA) - 5, 20, SILENT).data == DATA[-5:]
    server.has_ranges = False
    assert client.part(url, 10, 20, SILENT) is None


def test_redirects_are_followed_but_not_for_ever_or_to_a_file(client, server, tmp_path):
    (tmp_path / "own").write_text("own")
    for path, place in {"/a": "/file", "/b": "/b", "/c": (tmp_path / "own").as_uri()}.items():
        server.routes[path] = Answer(status=302, headers={"Location": place})
    assert client.read(Request(server.url + "/a"), SILENT) == DATA
    for path in ("/b", "/c"):
        with pytest.raises(ServiceError, match="redirects"):
            client.read(Request(server.url + path), SILENT)


@pytest.mark.parametrize("has_ranges", [True, False])
def test_a_cut_download_resumes_or_restarts(client, server, tmp_path, has_ranges):
    server.has_ranges = has_ranges
    server.fail(cut(100_000), cut(50_000))
    for _ in range(2):
        file = download(client, server.url + "/file", tmp_path, SILENT)
    assert file.read_bytes() == DATA
    assert list(tmp_path.iterdir()) == [file]
    assert len(server.asked) == 3
    assert ("range" in server.asked[-1].headers, server.bytes_sent < 450_000) == (True, has_ranges)


def test_a_broken_download_is_not_joined_to_a_newer_file(client, server, tmp_path):
    url = server.url + "/file"
    server.fail(*[cut(20_000)] * 4)
    with pytest.raises(ServiceError):
        download(client, url, tmp_path, SILENT)
    assert not cached_path(url, tmp_path).exists()
    server.routes["/file"] = DATA[::-1]
    assert download(client, url, tmp_path, SILENT).read_bytes() == DATA[::-1]


def test_a_file_that_fails_its_check_is_not_kept(client, server, tmp_path):
    def check(file):
        raise InputError("empty")

    with pytest.raises(InputError, match="empty"):
        download(client, server.url + "/file", tmp_path, SILENT, check=check)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("fault", [stall(10), Answer(status=429, headers={"Retry-After": "100"})])
def test_cancel_ends_a_silent_reply_or_a_wait(client, server, tmp_path, fault):
    server.fail(fault)
    cancelled = threading.Event()
    threading.Timer(0.3, cancelled.set).start()
    with pytest.raises(Cancelled):
        download(client, server.url + "/file", tmp_path, Progress(is_cancelled=cancelled.is_set))
    assert len(server.asked) == 1


def test_the_time_out_is_that_of_qgis(client, server):
    before = QgsNetworkAccessManager.timeout()
    QgsNetworkAccessManager.setTimeout(100)
    server.fail(*[stall(10)] * 4)
    try:
        with pytest.raises(ServiceError, match="time-out"):
            client.read(Request(server.url + "/file"), SILENT)
    finally:
        QgsNetworkAccessManager.setTimeout(before)


def test_a_large_file_off_the_main_thread(qgis_app, server, tmp_path):
    server.routes["/large"] = DATA * 100

    def fetch():
        with network.connect() as client:
            download(client, server.url + "/large", tmp_path, SILENT)

    thread = threading.Thread(target=fetch)
    thread.start()
    thread.join()
    assert cached_path(server.url + "/large", tmp_path).read_bytes() == DATA * 100


def test_the_proxy_is_that_of_qgis(qgis_app, server):
    settings = QgsSettings()
    with Server({"/json": Answer.json({"by": "proxy"})}) as proxy:
        host, port = proxy.url.removeprefix("http://").split(":")
        values = {"Enabled": True, "Host": host, "Port": port, "Type": "HttpProxy"}
        for name, value in values.items():
            settings.setValue(f"proxy/proxy{name}", value)
        found = []

        def fetch():
            with network.connect() as client:
                found.append(client.json(server.url + "/json", SILENT))

        try:
            thread = threading.Thread(target=fetch)
            thread.start()
            thread.join()
        finally:
            settings.remove("proxy")
    assert (found, server.asked) == ([{"by": "proxy"}], [])


def test_the_tests_refuse_other_hosts():
    with pytest.raises(AssertionError, match="may ask only"):  # No transport: nothing can be sent.
        Client(None).json("https://example.invalid/", SILENT)


def test_own_addresses_go_over_the_shipped_ones(qgis_app, tmp_path, monkeypatch):
    shipped = network.sources()["gbif"]
    assert shipped["server"] == "https://api.gbif.org"
    own = tmp_path / "sources.json"
    monkeypatch.setenv("NICHECAST_SOURCES", str(own))
    own.write_text('{"gbif": {"server": "moved"}}')
    assert network.sources()["gbif"] == {**shipped, "server": "moved"}
    own.write_text('{"gbif": {"server": 1}}')
    with pytest.raises(InputError, match="“server” has the wrong kind"):
        network.sources()
