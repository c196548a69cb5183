"""Pairing rasters with a model's predictors: by variable, and never by position."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import product

from ...core.data.column_names import composed, predictor_for, spellings
from ...core.messages import InputError, listing, tr
from ...geodata.source import RasterSource, file_stem

_BIOCLIM = re.compile(r"(?<![a-z])bio(?:c|clim)?[ _.-]?0*(1\d|[1-9])(?![\da-z])")
_CLIMATE_MODELS = (
    "access|awi|bcc|canesm|ccsm|cesm|cmcc|cnrm|ec.earth|fio|gfdl|giss|hadgem|inm|ipsl"
    "|miroc|mpi|mri|noresm|ukesm"
)
# The parts of a name that give the period or the source, and not the variable.
_SCENARIO_WORDS = re.compile(
    r"(?<![a-z\d])("
    rf"({_CLIMATE_MODELS})[a-z\d]*([-_.](es?m?\d*|cm\d*|csm\d*|gc\d+|e2|[lmh]r|ll|veg|[gh]|\d|cm\da))*"
    r"|(ssp|rcp)[-_.]?\d([-_.]?\d){1,2}|(1[89]|2[0-3])\d\ds?|v\.?\d(\.\d)*|wc\d(\.\d)?|chelsa"
    r"|present|current|historical|baseline|future|past|scenario|now"
    r"|hdr|w001001"  # The files by which an ESRI grid is opened.
    r")(?![a-z\d])"
)
_FUTURE = re.compile(
    rf"ssp|rcp|future|scenario|{_CLIMATE_MODELS}|(?<!\d)(20[3-9]\d|2100)(?!\d)", re.I
)
# With one of these, as in bio1_sd, the name means another variable.
_STATISTICS = re.compile(
    r"(?<![a-z])(sd|std|stdev|var|cv|err|error|anom|anomaly|diff|delta|change|trend)(?![a-z])"
)


def pair_sources(
    names: Sequence[str],
    sources: Sequence[RasterSource],
    pairing: Mapping[str, str] = {},
    may_lack: bool = False,
) -> dict[str, RasterSource]:
    """Return the source that stands for each predictor. Any doubt stops the run."""
    pairs = _by_hand(names, sources, pairing)
    free = [source for source in sources if source not in pairs.values()]
    named = {name: _named(name, free) for name in names if name not in pairs}
    claimed = [found[0] for found in named.values() if len(found) == 1]
    shared = Counter(variable_key(name) for name in named)
    missing = []
    for name, found in named.items():
        key = variable_key(name)
        if key and shared[key] == 1:
            alike = [s for s in free if s not in claimed + found and key in _keys(s)]
            # An exact match is in doubt only if another raster looks like its future version.
            found = found + [
                s for s in alike if not found or _FUTURE.search(f"{s.name} {file_stem(s.path)}")
            ]
        if len(found) > 1 or (found and found[0] in pairs.values()):
            raise InputError(
                tr(
                    "It is unclear which raster stands for the predictor “{name}”: {found}. Leave "
                    "out the others, or say which in “Pairing” (PAIRING), as {name}={first}."
                ).format(name=name, found=listing(s.name for s in found), first=found[0].name)
            )
        if found:
            pairs[name] = found[0]
        else:
            missing.append(name)
    if missing and not may_lack:
        _refuse_taken(missing, pairs)
        raise InputError(
            tr(
                "The model needs the predictors {missing}, and no raster has that name. "
                "The rasters are {given}. Add the missing ones, or pair them in “Pairing” "
                "(PAIRING), as {first}=raster name."
            ).format(
                missing=listing(missing, 40),
                given=listing((source.name for source in sources), 40),
                first=missing[0],
            )
        )
    return {name: pairs[name] for name in names if name in pairs}


def _refuse_taken(missing: Sequence[str], pairs: Mapping[str, RasterSource]) -> None:
    for name, (other, source) in product(missing, pairs.items()):
        if _named(name, [source]):
            message = tr(
                "The raster “{raster}” is paired with “{other}”, which leaves none for the "
                "predictor “{name}”. Pair that one too in “Pairing” (PAIRING)."
            )
            raise InputError(message.format(raster=source.name, other=other, name=name))


def parse_pairing(text: str, names: Sequence[str]) -> dict[str, str]:
    """Read `predictor=raster` entries, one a line or separated by semicolons or commas."""
    known = "|".join(re.escape(name) for name in sorted(names, key=len, reverse=True))
    parts = re.split(rf"(?:^|[;,\n])\s*({known})\s*=", text.strip(), flags=re.I)
    if parts[0].strip():
        raise InputError(
            tr(
                "“{text}” pairs no predictor. Write predictor=raster, and part the entries "
                "with semicolons. The predictors are {names}."
            ).format(text=parts[0].strip(), names=listing(names, 40))
        )
    spelt = {name.casefold(): name for name in names}
    return {
        spelt[key.casefold()]: value.strip(" \t\r\n;,")
        for key, value in zip(parts[1::2], parts[2::2])
    }


def variable_key(name: str) -> str:
    """Reduce a name to the variable that it stands for.

    >>> [variable_key(n) for n in ("wc2.1_10m_bio_1", "CHELSA_bio01_2041-2070", "bio10")]
    ['bio 1', 'bio 1', 'bio 10']
    >>> variable_key("Rain_MIROC6_ssp585_2050")
    'rain'
    """
    text = predictor_for(name).casefold()
    if bioclim := _BIOCLIM.search(text):
        return " ".join(["bio", bioclim[1], *_STATISTICS.findall(text)])
    words = re.findall(r"\d+|[^\W\d_]+", _SCENARIO_WORDS.sub(" ", text))
    return " ".join(word.lstrip("0") or "0" for word in words)


def _keys(source: RasterSource) -> set[str]:
    """Return the variables that a source may stand for."""
    # WorldClim's scenario files say “bioc” in their name, and number their bands.
    numbered = re.fullmatch(r"wc2.*_0*(\d\d?)", source.name)
    if numbered and source.name not in source.aliases and "bio" in file_stem(source.path).lower():
        return {f"bio {numbered[1]}"}
    if source.is_numbered_by_position:
        return set()
    return {variable_key(source.name)}


def _named(name: str, sources: Sequence[RasterSource]) -> list[RasterSource]:
    """Return the sources that bear the name: as their own, or else as an alias."""
    tests = (
        lambda s: s.name == name,
        lambda s: name.casefold() in spellings(s.name),
        lambda s: (
            composed(name).casefold() in {composed(n).casefold() for n in (s.name, *s.aliases)}
        ),
    )
    for test in tests:
        if found := [source for source in sources if test(source)]:
            return found
    return []


def rasters_called(text: str, sources: Sequence[RasterSource]) -> list[RasterSource]:
    """Return the sources that a pairing can mean: by name, or else by file."""
    return _named(text, sources) or [source for source in sources if _is_file(source, text)]


def _by_hand(
    names: Sequence[str], sources: Sequence[RasterSource], pairing: Mapping[str, str]
) -> dict[str, RasterSource]:
    pairs = {}
    for name, wanted in pairing.items():
        found = rasters_called(wanted, sources)
        if name not in names or len(found) != 1:
            raise InputError(
                tr(
                    "The pairing {name}={wanted} must name one predictor and one raster. "
                    "The rasters are {given}."
                ).format(name=name, wanted=wanted, given=listing((s.name for s in sources), 40))
            )
        pairs[name] = found[0]
    return pairs


def _is_file(source: RasterSource, text: str) -> bool:
    path = source.path.replace("\\", "/")
    return f"/{path}".endswith("/" + text.replace("\\", "/"))
