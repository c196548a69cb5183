"""The network, through QGIS: its proxy, certificates, time-out and stored accounts."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Callable, Optional

from qgis.core import (
    QgsApplication,
    QgsAuthMethodConfig,
    QgsNetworkAccessManager,
)
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QEventLoop, Qt, QThread, QTimer, QUrl
from qgis.PyQt.QtNetwork import QNetworkReply, QNetworkRequest

from ..core.messages import InputError, Progress, tr
from ..workflows.fetch.client import Client, ServiceError, host_of
from ..workflows.fetch.sources import read_sources
from ..workflows.fetch.transport import Interrupted, Request, Response

_BUFFER = 4 << 20
_CANCEL_CHECK_MS = 100
_STATUS = QNetworkRequest.Attribute.HttpStatusCodeAttribute
_Error = QNetworkReply.NetworkError


@contextmanager
def connect() -> Iterator[Client]:
    """Give a client for this thread. Its connections close on leaving."""
    transport = QgisTransport()
    try:
        yield Client(transport)
    finally:
        transport.close()


def sources() -> dict[str, Any]:
    if named := os.environ.get("NICHECAST_SOURCES"):
        return read_sources(Path(named))
    own = _own_folder() / "sources.json"
    return read_sources(own if own.exists() else None)


def cache_folder() -> Path:
    return Path(os.environ.get("NICHECAST_CACHE") or _own_folder() / "downloads")


def _own_folder() -> Path:
    return Path(QgsApplication.qgisSettingsDirPath()) / "nichecast"


def user_name(account: str) -> str:
    """Return the user name of a stored account."""
    config = QgsAuthMethodConfig()
    manager = QgsApplication.authManager()
    if account in manager.configIds():
        manager.loadAuthenticationConfig(account, config, True)
    if config.method() != "Basic" or not config.config("username"):
        raise _account_error()
    return str(config.config("username"))


def _account_error() -> InputError:
    """The id is not quoted: a user may have typed a password in its place."""
    message = tr(
        "The account cannot be read from QGIS's authentication store. Choose a configuration of "
        "the kind “Basic authentication”, and give QGIS's master password when it asks."
    )
    return InputError(message)


class QgisTransport:
    """It belongs to the thread that made it."""

    def __init__(self) -> None:
        # A manager of our own, so that a refused password is an error and not a dialog.
        self._manager = QgsNetworkAccessManager()
        is_main = QThread.currentThread() == QgsApplication.instance().thread()
        kinds = Qt.ConnectionType
        self._manager.setupDefaultProxyAndCache(
            kinds.DirectConnection if is_main else kinds.BlockingQueuedConnection
        )
        self._manager.authenticationRequired.disconnect()

    def close(self) -> None:
        sip.delete(self._manager)

    @contextmanager
    def open(self, request: Request, progress: Progress) -> Iterator[Response]:
        prepared = _prepared(request)
        if request.method == "POST":
            reply = self._manager.post(prepared, request.body or b"")
        elif request.method == "HEAD":
            reply = self._manager.head(prepared)
        else:
            reply = self._manager.get(prepared)
        try:
            reply.setReadBufferSize(_BUFFER)
            _wait(reply, lambda: reply.attribute(_STATUS) is not None, progress)
            if reply.attribute(_STATUS) is None:
                raise _failure(reply, request.url)
            headers = {
                bytes(name).decode("latin-1").lower(): bytes(value).decode("latin-1")
                for name, value in reply.rawHeaderPairs()
            }
            chunks = _chunks(reply, request.url, progress)
            yield Response(int(reply.attribute(_STATUS)), headers, chunks)
        finally:
            if not reply.isFinished():
                reply.abort()
            sip.delete(reply)


def _prepared(request: Request) -> QNetworkRequest:
    prepared = QNetworkRequest(QUrl.fromEncoded(request.url.encode()))
    for name, value in request.headers.items():
        prepared.setRawHeader(name.encode(), value.encode("latin-1"))
    names = QNetworkRequest.Attribute
    redirects = QNetworkRequest.RedirectPolicy.ManualRedirectPolicy
    prepared.setAttribute(names.RedirectPolicyAttribute, redirects)
    from_network = QNetworkRequest.CacheLoadControl.AlwaysNetwork
    prepared.setAttribute(names.CacheLoadControlAttribute, from_network)
    prepared.setAttribute(names.CacheSaveControlAttribute, False)
    # QGIS overwrites the User-Agent with its own. The only hook would run for all its requests.
    prepared.setRawHeader(b"X-Requested-With", b"Nichecast")
    if request.account:
        worked, prepared = QgsApplication.authManager().updateNetworkRequest(
            prepared, request.account
        )
        if not worked:
            raise _account_error()
    return prepared


def _wait(reply: QNetworkReply, is_ready: Callable[[], bool], progress: Progress) -> None:
    """Let Qt work until the reply is ready or ends. QGIS ends one that stays silent."""
    progress.check()
    while not (is_ready() or reply.isFinished()):
        loop = QEventLoop()
        timer = QTimer(loop)
        for signal in (reply.readyRead, reply.metaDataChanged, reply.finished, timer.timeout):
            signal.connect(loop.quit)
        timer.start(_CANCEL_CHECK_MS)
        loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        sip.delete(loop)
        progress.check()


def _chunks(reply: QNetworkReply, url: str, progress: Progress) -> Iterator[bytes]:
    while True:
        _wait(reply, lambda: reply.bytesAvailable() > 0, progress)
        chunk: Optional[bytes] = reply.read(_BUFFER) if reply.isOpen() else None
        if not chunk:
            break
        yield chunk
    # To Qt, a status such as 404 is an error too.
    if reply.error() != _Error.NoError and reply.attribute(_STATUS) < 300:
        raise _failure(reply, url)


def _failure(reply: QNetworkReply, url: str) -> Exception:
    if reply.error() in (_Error.OperationCanceledError, _Error.TimeoutError):
        return Interrupted(tr("it took longer than QGIS's network time-out"))
    if reply.error() in (_Error.HostNotFoundError, _Error.SslHandshakeFailedError):
        message = tr(
            "{host} cannot be reached ({cause}). Check the connection, and the proxy in QGIS's "
            "network settings."
        )
        return ServiceError(message.format(host=host_of(url), cause=reply.errorString()))
    return Interrupted(reply.errorString())
