"""GDAL's failures as input errors, whether or not the process has its exceptions on."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from osgeo import gdal

from ..core.messages import InputError, tr


@contextmanager
def quiet() -> Iterator[None]:
    """Keep GDAL's messages off the console, on this thread."""
    gdal.PushErrorHandler("CPLQuietErrorHandler")
    try:
        yield
    finally:
        gdal.PopErrorHandler()


@contextmanager
def failing_as(message: str) -> Iterator[None]:
    """Raise `message`, with GDAL's own words after it, if a call inside fails."""
    with quiet():
        gdal.ErrorReset()
        try:
            yield
            check()
        except RuntimeError as error:
            raise InputError(f"{message} (GDAL: {error})") from error


def writing(path: Path) -> AbstractContextManager[None]:
    return failing_as(tr("“{name}” cannot be written. Is the disk full?").format(name=path.name))


def check(succeeded: bool = True) -> None:
    """Raise as GDAL would have for the last call, had its exceptions been on."""
    if not succeeded or gdal.GetLastErrorType() >= gdal.CE_Failure:
        raise RuntimeError(gdal.GetLastErrorMsg())
