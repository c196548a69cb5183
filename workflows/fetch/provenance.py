"""Which archive a raster came from, by the metadata that fetching gave it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ...core.messages import InputError, listing, tr
from ...geodata.source import RasterSource
from ...reports.species.citation import Terms
from ..predictors.origins import origins_of
from .archives import CHELSA, WORLDCLIM
from .sources import read_sources


def archives_of(rasters: Iterable[RasterSource]) -> list[str]:
    """Return the keys of the archives. A raster's own text is never passed on."""
    titles = origins_of(rasters)
    return [key for key, entries in _archives().items() if entries["title"] in titles]


def terms_for(keys: Sequence[str]) -> list[Terms]:
    return [Terms.of(entries) for key, entries in _archives().items() if key in keys]


def refuse_other_climate(
    present: Sequence[RasterSource], scenario: Sequence[RasterSource], name: str
) -> None:
    """The archives differ about today's climate, and the map would show that as change."""
    fitted, projected = (
        [key for key in archives_of(rasters) if key in (WORLDCLIM, CHELSA)]
        for rasters in (present, scenario)
    )
    if fitted and (others := [key for key in projected if key not in fitted]):
        message = tr(
            "The scenario “{name}” is from {other}, but the predictors are from {source}. Their "
            "baselines differ, so the map would show a false change. Get both from one source."
        )
        other, source = (listing(t.title for t in terms_for(keys)) for keys in (others, fitted))
        raise InputError(message.format(name=name, other=other, source=source))


def _archives() -> dict[str, dict[str, str]]:
    return {key: entries for key, entries in read_sources().items() if "title" in entries}
