"""From a typed name to a taxon of one of GBIF's checklists."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Optional
from urllib.parse import quote, urlencode

from ...core.messages import InputError, Progress, tr
from .client import Client, ServiceError, host_of, plain_line

_SPECIES_RANKS = ("SPECIES", "SUBSPECIES", "VARIETY", "SUBVARIETY", "FORM", "INFRASPECIFIC_NAME")
_GROUP_RANKS = ("GENUS", "FAMILY", "ORDER", "CLASS", "PHYLUM", "KINGDOM")
_CLOSE_MATCHES = ("FUZZY", "VARIANT", "CANONICAL")


@dataclass(frozen=True)
class Gbif:
    client: Client
    server: str  # The API's root, without a version.
    checklist: str  # Taxon keys mean nothing without it.
    largest_search: int

    def url(self, path: str) -> str:
        return f"{self.server.rstrip('/')}/{path}"

    def get(self, path: str, query: Mapping[str, object], progress: Progress) -> dict[str, Any]:
        text = urlencode({**query, "checklistKey": self.checklist}, quote_via=quote)
        return self.client.json(f"{self.url(path)}?{text}", progress)

    def unexpected(self) -> ServiceError:
        message = tr("{host} does not answer as GBIF's API does. Check “Server” (SERVER).")
        return ServiceError(message.format(host=host_of(self.server)))


@dataclass(frozen=True)
class Taxon:
    key: str
    name: str  # Without its author.
    rank: str


@dataclass(frozen=True)
class Match:
    typed: str
    taxon: Taxon  # The accepted one.
    found: str  # The name that matched, with its author. It may be a synonym.
    lineage: Sequence[Taxon] = ()
    is_exact: bool = True
    is_synonym: bool = False

    @property
    def description(self) -> str:
        higher = [taxon.name for taxon in self.lineage if taxon.key != self.taxon.key]
        text = tr("“{typed}” matches {found}: {rank}, key {key}.").format(
            typed=self.typed, found=self.found, rank=self.taxon.rank.lower(), key=self.taxon.key
        )
        return f"{text} {' > '.join(higher)}".rstrip()

    @property
    def notes(self) -> list[str]:
        notes = []
        if not self.is_exact:
            message = tr("GBIF has no “{typed}”, and took it for {found}. Check that you meant it.")
            notes.append(message.format(typed=self.typed, found=self.found))
        if self.is_synonym:
            message = tr(
                "{found} is a synonym of {name}. The records are all those of {name}, which may "
                "be a wider taxon."
            )
            notes.append(message.format(found=self.found, name=self.taxon.name))
        return notes


def match_species(gbif: Gbif, name: str, progress: Progress) -> Match:
    match = _match(gbif, name, progress)
    if match.taxon.rank not in _SPECIES_RANKS:
        message = tr(
            "“{typed}” matches {name}, which is a {rank} and not a species. Check the spelling, "
            "and give the whole scientific name."
        )
        rank = match.taxon.rank.lower()
        raise InputError(message.format(typed=name, name=match.taxon.name, rank=rank))
    return match


def match_group(gbif: Gbif, name: str, species: Match, progress: Progress) -> Match:
    """The species' own lineage comes first: a plant and an animal may share a name."""
    for place, taxon in enumerate(species.lineage):
        is_named = name.casefold() in (taxon.name.casefold(), taxon.rank.casefold())
        if is_named and taxon.rank not in _SPECIES_RANKS:
            return Match(name, taxon, taxon.name, species.lineage[:place])
    if name.upper() in _GROUP_RANKS:  # As a name, it could match some unrelated genus.
        message = tr(
            "GBIF gives {species} no {rank}. In “Target group” (TARGET_TAXON), name another "
            "taxon. Its lineage is: {lineage}."
        )
        lineage = " > ".join(taxon.name for taxon in species.lineage)
        raise InputError(
            message.format(species=species.taxon.name, rank=name.lower(), lineage=lineage)
        )
    match = _match(gbif, name, progress)
    if match.taxon.rank in _SPECIES_RANKS:
        message = tr(
            "A target group needs many species, and “{typed}” is one. Give a genus, family, order "
            "or class in “Target group” (TARGET_TAXON)."
        )
        raise InputError(message.format(typed=name))
    return match


def _match(gbif: Gbif, name: str, progress: Progress) -> Match:
    spaced = " ".join(name.replace("_", " ").split())
    reply = gbif.get("v2/species/match", {"scientificName": spaced}, progress)
    if not isinstance(diagnostics := reply.get("diagnostics"), dict):
        raise gbif.unexpected()
    kind = diagnostics.get("matchType")
    usage = _taxon(reply.get("usage"))
    if usage and kind == "HIGHERRANK":
        message = tr(
            "GBIF does not know “{typed}”. It matches only the {rank} {name}, so no records were "
            "fetched. Check the spelling, or add the name's author."
        )
        raise InputError(message.format(typed=name, rank=usage.rank.lower(), name=usage.name))
    if usage is None or kind not in ("EXACT", *_CLOSE_MATCHES):
        message = tr(
            "GBIF finds no single match for “{typed}”. Give the scientific name, check its "
            "spelling, and add its author if two taxa share it."
        )
        raise InputError(message.format(typed=name))
    accepted = _taxon(reply.get("acceptedUsage")) or usage
    return Match(
        typed=name,
        taxon=accepted,
        found=plain_line(reply["usage"].get("name") or usage.name),
        lineage=taxa_in(reply.get("classification")),
        is_exact=kind == "EXACT",
        is_synonym=accepted.key != usage.key,
    )


def taxa_in(classification: object) -> list[Taxon]:
    entries = classification if isinstance(classification, list) else []
    return list(filter(None, map(_taxon, entries)))


def _taxon(entry: object) -> Optional[Taxon]:
    if not isinstance(entry, dict) or not entry.get("key"):
        return None
    name = entry.get("canonicalName") or entry.get("name") or ""
    return Taxon(plain_line(entry["key"]), plain_line(name), plain_line(entry.get("rank", "")))
