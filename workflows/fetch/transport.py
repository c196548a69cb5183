"""One HTTP exchange, as the layer above must provide it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import NamedTuple, Optional, Protocol

from ...core.messages import Progress


@dataclass(frozen=True)
class Request:
    url: str
    method: str = "GET"
    headers: Mapping[str, str] = field(default_factory=dict)
    body: Optional[bytes] = None
    account: str = ""  # The id of stored credentials. Only the transport sees the password.


class Response(NamedTuple):
    status: int
    headers: Mapping[str, str]  # With names in lower case.
    chunks: Iterator[bytes]


class Interrupted(Exception):
    """No connection, a time-out, or a reply that was cut short. Another try may work."""


class Transport(Protocol):
    def open(self, request: Request, progress: Progress) -> AbstractContextManager[Response]:
        """Send a request once, and follow no redirect. Leaving the context ends the exchange.

        This and the chunks raise `Interrupted`, or `Cancelled` within a second.
        """
