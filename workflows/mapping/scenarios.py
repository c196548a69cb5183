"""Scenarios: other conditions that a model is mapped under."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ...core.messages import InputError, listing, tr
from ...geodata.source import RasterSource, raster_sources

_RASTERS = (".tif", ".tiff", ".asc", ".img", ".vrt", ".nc", ".bil", ".grd", ".sdat", ".rst")
_PATHWAY = re.compile(r"(ssp|rcp)[-_. ]?(\d)[-_.]?(\d)(?:[-_.]?(\d)(?!\d))?", re.I)
_PERIOD = re.compile(r"(?<!\d)(2[01]\d\d)(?:[-_–](2[01]\d\d))?(?!\d)")


@dataclass(frozen=True)
class Scenario:
    name: str
    sources: Sequence[RasterSource]


def scenarios_in(folder: str) -> list[Scenario]:
    """Each raster in the folder is a scenario, and so is each subfolder that has rasters."""
    scenarios = []
    for path in sorted(Path(folder).glob("[!.]*")):
        is_folder = path.is_dir() and not _is_raster(path)
        members = sorted(path.glob("[!.]*")) if is_folder else [path]
        sources = [s for member in members if _is_raster(member) for s in raster_sources(member)]
        if sources:
            scenarios.append(Scenario(path.name if path.is_dir() else path.stem, sources))
    names = [scenario.name for scenario in scenarios]
    if not names:
        message = tr(
            "The folder “{folder}” holds no scenario: no raster file, and no subfolder of rasters."
        )
        raise InputError(message.format(folder=folder))
    if twice := sorted({name for name in names if names.count(name) > 1}):
        raise InputError(
            tr("Two scenarios are named {names}. Rename one.").format(names=listing(twice))
        )
    return scenarios


def _is_raster(path: Path) -> bool:
    if path.is_dir():  # An ESRI grid is a folder.
        return any(path.glob("[hH][dD][rR].[aA][dD][fF]"))
    return path.suffix.lower() in _RASTERS


def family_of(name: str) -> str:
    """Return the pathway and period in a name. A name that lacks either is its own family.

    >>> family_of("wc2.1_10m_bioc_MIROC6_ssp585_2041-2060"), family_of("GFDL SSP2-4.5 2050")
    ('ssp585 2041-2060', 'ssp245 2050')
    """
    pathway = _PATHWAY.search(name)
    periods = _PERIOD.findall(name)
    if not pathway or not periods:
        return name
    code = "".join(filter(None, pathway.groups())).lower()
    return code + " " + "-".join(filter(None, periods[-1]))
