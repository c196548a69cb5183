"""A real HTTP server on this computer, with routes, ranges and faults, for tests and jobs."""

from __future__ import annotations

import hashlib
import http.client
import json
import re
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Callable, Optional, Union
from urllib.parse import parse_qs, urlsplit

HOST = "127.0.0.1"


@dataclass(frozen=True)
class Asked:
    method: str
    path: str
    query: dict[str, list[str]]
    headers: dict[str, str]  # With names in lower case.
    body: bytes


@dataclass(frozen=True)
class Answer:
    body: bytes = b""
    status: int = 200
    headers: Mapping[str, str] = field(default_factory=dict)
    cut_after: Optional[int] = None  # Close the connection after so many bytes of the body.
    stall_after: Optional[int] = None  # Or fall silent, until the server stops.

    @classmethod
    def json(cls, value: Any, status: int = 200) -> Answer:
        return cls(json.dumps(value).encode(), status, {"Content-Type": "application/json"})


Route = Union[bytes, Path, Answer, Callable[[Asked], Answer]]
Fault = Union[Answer, Callable[[Answer], Answer]]


def cut(after: int) -> Fault:
    return lambda answer: replace(answer, cut_after=after)


def stall(after: int = 0) -> Fault:
    return lambda answer: replace(answer, stall_after=after)


class Server:
    """`routes` maps a path to its answer. Bytes and files are served with ranges and an ETag.

    A path that ends in * stands for all that start so. Any other path gives 404.
    """

    def __init__(self, routes: Optional[Mapping[str, Route]] = None) -> None:
        self.routes = dict(routes or {})
        self.has_ranges = True
        self.asked: list[Asked] = []
        self.bytes_sent = 0
        self.stopped = threading.Event()
        self._faults: list[tuple[str, Fault]] = []
        self._lock = threading.Lock()
        self._http = ThreadingHTTPServer((HOST, 0), type("Handler", (_Handler,), {"owner": self}))
        self.url = f"http://{HOST}:{self._http.server_port}"
        threading.Thread(target=self._http.serve_forever, args=(0.02,), daemon=True).start()

    def fail(self, *faults: Fault, path: str = "") -> None:
        """Spoil the next requests whose path starts so, one for each fault."""
        self._faults += [(path, fault) for fault in faults]

    def stop(self) -> None:
        self.stopped.set()
        self._http.shutdown()
        self._http.server_close()

    def __enter__(self) -> Server:
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()

    def answer(self, asked: Asked) -> Answer:
        with self._lock:
            self.asked.append(asked)
            due = (n for n, (path, _) in enumerate(self._faults) if asked.path.startswith(path))
            place = next(due, None)
            fault = None if place is None else self._faults.pop(place)[1]
        if isinstance(fault, Answer):
            return fault
        answer = self._routed(asked)
        return fault(answer) if fault else answer

    def _routed(self, asked: Asked) -> Answer:
        wider = (p for p in self.routes if p.endswith("*") and asked.path.startswith(p[:-1]))
        route = self.routes.get(asked.path if asked.path in self.routes else next(wider, ""))
        if route is None:
            return Answer(b"Not found", 404)
        if isinstance(route, (bytes, Path)):
            return self.file(route, asked)
        return route if isinstance(route, Answer) else route(asked)

    def file(self, content: Union[bytes, Path], asked: Asked) -> Answer:
        data = content.read_bytes() if isinstance(content, Path) else content
        tag = f'"{hashlib.sha256(data).hexdigest()[:16]}"'
        wanted = re.fullmatch(r"bytes=(\d+)-(\d*)", asked.headers.get("range", ""))
        if not (self.has_ranges and wanted and asked.headers.get("if-range", tag) == tag):
            return Answer(data, headers={"ETag": tag})
        first = int(wanted[1])
        last = min(int(wanted[2] or len(data)), len(data) - 1)
        if first > last:
            return Answer(status=416, headers={"Content-Range": f"bytes */{len(data)}"})
        headers = {"ETag": tag, "Content-Range": f"bytes {first}-{last}/{len(data)}"}
        return Answer(data[first : last + 1], 206, headers)


class _Handler(BaseHTTPRequestHandler):
    owner: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with suppress(ConnectionError):  # A client may hang up at any time.
            super().handle()

    def do_GET(self) -> None:
        address = urlsplit(self.path)
        headers = {name.lower(): value for name, value in self.headers.items()}
        body = self.rfile.read(int(headers.get("content-length", 0)))
        answer = self.owner.answer(
            Asked(self.command, address.path, parse_qs(address.query), headers, body)
        )
        self.send_response(answer.status)
        for name, value in {"Content-Length": str(len(answer.body)), **answer.headers}.items():
            self.send_header(name, value)
        self.end_headers()
        end = answer.cut_after if answer.stall_after is None else answer.stall_after
        if self.command != "HEAD":
            self.owner.bytes_sent += len(answer.body[:end])
            self.wfile.write(answer.body[:end])
        if answer.stall_after is not None:
            self.owner.stopped.wait()
        if end is not None:
            self.close_connection = True

    do_POST = do_HEAD = do_GET

    def log_message(self, *arguments: Any) -> None:
        pass


def require_loopback(url: str) -> None:
    if urlsplit(url).hostname != HOST:
        raise AssertionError(f"Tests and jobs may ask only {HOST}, and not {url}")


class PlainTransport:
    """A transport for tests without QGIS. It sends an account's id as its credentials."""

    @contextmanager
    def open(self, request: Any, progress: Any) -> Iterator[Any]:
        from nichecast.workflows.fetch.transport import Interrupted, Response

        def chunks() -> Iterator[bytes]:
            while chunk := reply.read1(1 << 16):
                progress.check()
                yield chunk

        require_loopback(request.url)
        address = urlsplit(request.url)
        connection = http.client.HTTPConnection(address.netloc, timeout=10)
        account = {"Authorization": request.account} if request.account else {}
        target = f"{address.path}?{address.query}"
        try:
            connection.request(request.method, target, request.body, {**request.headers, **account})
            reply = connection.getresponse()
            headers = {name.lower(): value for name, value in reply.getheaders()}
            yield Response(reply.status, headers, chunks())
        except (ConnectionError, http.client.HTTPException) as error:
            raise Interrupted(str(error)) from error
        finally:
            connection.close()


def plain_client() -> Any:
    """Return a client that needs no QGIS, and tries again without waiting."""
    from nichecast.workflows.fetch.client import Client

    return Client(PlainTransport(), waits=(0, 0, 0))
