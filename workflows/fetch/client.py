"""Requests with redirects, bounded retries, a bound on size, and errors in the user's terms."""

from __future__ import annotations

import json
import re
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, Callable, NamedTuple, Optional, TypeVar
from urllib.parse import urljoin, urlsplit

from ...core.messages import InputError, Progress, tr
from .transport import Interrupted, Request, Response, Transport

Result = TypeVar("Result")

LARGEST_REPLY = 64 << 20  # Bytes held in memory. Larger files go through `download`.
WAITS = (1.0, 2.0, 5.0, 15.0, 30.0)  # Seconds before each new try.
AS_STORED = {"Accept-Encoding": "identity"}  # Or ranges would count compressed bytes.
_LONGEST_WAIT = 120.0
_MOST_REDIRECTS = 5
_REDIRECTS = (301, 302, 303, 307, 308)
_TOO_MANY_REQUESTS = 429
_PASSING_FAULTS = (408, _TOO_MANY_REQUESTS, 500, 502, 503, 504)
_LONGEST_REASON = 300


class ServiceError(InputError):
    """A service failed or refused. `status` is its HTTP status, or 0 if it gave none."""

    def __init__(self, message: str, status: int = 0) -> None:
        super().__init__(message)
        self.status = status


class Part(NamedTuple):
    data: bytes
    total: int  # The size of the whole file.
    version: str  # It changes when the file does. Empty if the server does not say.


class _Busy(Interrupted):
    def __init__(self, response: Response) -> None:
        super().__init__(f"HTTP {response.status}")
        self.status = response.status
        self.wait = min(whole_number(response.headers.get("retry-after")) or 0, _LONGEST_WAIT)


@dataclass(frozen=True)
class Client:
    transport: Transport
    waits: Sequence[float] = WAITS

    def read(self, request: Request, progress: Progress, most: int = LARGEST_REPLY) -> bytes:
        return self.exchange(request, lambda reply: _body(reply, request.url, most), progress)

    def json(self, url: str, progress: Progress) -> dict[str, Any]:
        """Return a JSON object. A page of HTML in its place is tried again, as any fault is."""

        def parse(response: Response) -> dict[str, Any]:
            try:
                value = json.loads(_body(response, url, LARGEST_REPLY))
            except (ValueError, RecursionError):
                value = None
            if not isinstance(value, dict):
                raise Interrupted(tr("its reply is not the data that was asked for"))
            return value

        return self.exchange(Request(url), parse, progress)

    def part(self, url: str, start: int, size: int, progress: Progress) -> Optional[Part]:
        """Return some bytes of a file, fewer at its end, or None if the server has no ranges."""

        def take(response: Response) -> Optional[Part]:
            if response.status != 206:
                return None
            first, total = content_range(response)
            data = _body(response, url, size)
            if first != start or len(data) != min(size, total - start):
                raise Interrupted(tr("it sent the wrong part of the file"))
            return Part(data, total, version_of(response))

        headers = {**AS_STORED, "Range": f"bytes={start}-{start + size - 1}"}
        return self.exchange(Request(url, headers=headers), take, progress)

    def exchange(
        self, request: Request, take: Callable[[Response], Result], progress: Progress
    ) -> Result:
        def attempt() -> Result:
            with self.open(request, progress) as response:
                return take(response)

        return self.retry(attempt, request, progress)

    def retry(self, attempt: Callable[[], Result], request: Request, progress: Progress) -> Result:
        """Call `attempt` until it is not interrupted, with longer and longer waits."""
        waits = iter(self.waits)
        while True:
            progress.check()
            try:
                return attempt()
            except Interrupted as fault:
                status, asked = (fault.status, fault.wait) if isinstance(fault, _Busy) else (0, 0)
                # An order that may have arrived must not be placed twice.
                may_repeat = request.method != "POST" or status == _TOO_MANY_REQUESTS
                wait = next(waits, None)
                if wait is None or not may_repeat:
                    message = tr(
                        "{host} did not answer properly ({cause}). Try again later. If it goes "
                        "on, check the connection, and the proxy in QGIS's network settings."
                    )
                    text = message.format(host=host_of(request.url), cause=fault)
                    raise ServiceError(text, status) from fault
                pause(max(wait, asked), progress)

    @contextmanager
    def open(self, request: Request, progress: Progress) -> Iterator[Response]:
        """Give a successful response, after any redirects. This is one try."""
        for _ in range(_MOST_REDIRECTS + 1):
            require_address(request.url)
            with self._send(request, progress) as response:
                if response.status in _REDIRECTS and "location" in response.headers:
                    request = _redirected(request, response)
                    continue
                if response.status in _PASSING_FAULTS:
                    raise _Busy(response)
                if not 200 <= response.status < 300:
                    raise _refusal(request.url, response)
                yield response._replace(chunks=_whole(response))
                return
        message = tr("{host} redirects the request again and again. Check the server's address.")
        raise ServiceError(message.format(host=host_of(request.url)))

    def _send(self, request: Request, progress: Progress) -> Any:
        """Every request passes here, where the tests keep it to this computer."""
        return self.transport.open(request, progress)


def pause(seconds: float, progress: Progress) -> None:
    end = time.monotonic() + seconds
    while (left := end - time.monotonic()) > 0:
        progress.check()
        time.sleep(min(left, 0.1))


def require_address(url: str) -> None:
    """Refuse all but a web address. It is not quoted, as it might hold a password."""
    try:
        parts = urlsplit(url)
        is_valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_valid = False
    if not is_valid or "@" in parts.netloc:
        message = tr(
            "A server's address must start with https:// or http://, and hold no user name or "
            "password. Check “Server” (SERVER), and your own sources.json if you have one."
        )
        raise ServiceError(message)


def host_of(url: str) -> str:
    return urlsplit(url).netloc


def whole_number(text: Optional[str]) -> Optional[int]:
    return int(text) if text and re.fullmatch(r"[0-9]{1,18}", text) else None


def content_range(response: Response) -> tuple[int, int]:
    """Return where a partial reply starts, and the size of the whole file."""
    text = response.headers.get("content-range", "")
    if not (found := re.fullmatch(r"bytes ([0-9]{1,18})-[0-9]+/([0-9]{1,18})", text)):
        raise Interrupted(tr("it sent the wrong part of the file"))
    return int(found[1]), int(found[2])


def version_of(response: Response) -> str:
    tag = response.headers.get("etag", "")
    is_exact = tag and not tag.startswith("W/")
    return tag if is_exact else response.headers.get("last-modified", "")


def too_large(url: str, most: int) -> ServiceError:
    message = tr("{host} sent more than the {size:,} bytes expected. Check the server's address.")
    return ServiceError(message.format(host=host_of(url), size=most))


def plain_line(text: object, most: int = _LONGEST_REASON) -> str:
    """Return a service's text as one short line.

    >>> plain_line("Invalid\\n\\tyear\\0", most=20)
    'Invalid year'
    """
    return " ".join("".join(c if c.isprintable() else " " for c in str(text)[:most]).split())


def _whole(response: Response) -> Iterator[bytes]:
    size = 0
    for chunk in response.chunks:
        size += len(chunk)
        yield chunk
    promised = whole_number(response.headers.get("content-length"))
    if "content-encoding" not in response.headers and promised not in (None, size):
        raise Interrupted(tr("the connection was cut"))


def _body(response: Response, url: str, most: int) -> bytes:
    body = bytearray()
    for chunk in response.chunks:
        body += chunk
        if len(body) > most:
            raise too_large(url, most)
    return bytes(body)


def _redirected(request: Request, response: Response) -> Request:
    old = urlsplit(request.url)
    try:
        url = urljoin(request.url, response.headers["location"])
    except ValueError:
        url = ""
    new = urlsplit(url)
    if new.scheme not in ("https", old.scheme):
        message = tr("{host} redirects to an address that is not secure. Try again later.")
        raise ServiceError(message.format(host=old.netloc), response.status)
    if (new.scheme, new.netloc) != (old.scheme, old.netloc):
        request = replace(request, account="")
    if request.method == "POST" and response.status not in (307, 308):
        request = replace(request, method="GET", body=None)
    return replace(request, url=url)


def _refusal(url: str, response: Response) -> ServiceError:
    reason = b""
    for chunk in response.chunks:
        reason += chunk
        if len(reason) >= _LONGEST_REASON:
            break
    text = plain_line(reason.decode("utf-8", "replace"))
    cause = f"HTTP {response.status}"
    if text and "<" not in text:  # A page of HTML says nothing in its first line.
        cause += f": {text}"
    message = tr("{host} refused the request ({cause}). Check the inputs and the server's address.")
    return ServiceError(message.format(host=host_of(url), cause=cause), response.status)
