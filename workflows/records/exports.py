"""What the columns mean in the files that recording schemes export.

Names are spelt as each source spells them, because a shapefile keeps their first ten letters.
A column keeps its meaning in any table, so a file is never assigned to one source.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import chain

YES = r"y(es)?|t(rue)?|1(\.0)?|si|sim|ja|oui|sant|wahr|waar|vrai|verdadero"
NO = r"no?|f(alse)?|0(\.0)?|non|nao|nein?|nej|nee|falskt|falsch|onwaar|faux|falso"
_FLAG = f"{YES}|{NO}|x"
_TICKED = f"{YES}|x"
_IUCN_CODE = r"[1-6](\.0*)?"


class Meaning(Enum):
    ABSENT = auto()
    FOSSIL = auto()
    LIVING_COLLECTION = auto()
    CAPTIVE = auto()
    NOT_EXTANT = auto()
    NOT_NATIVE = auto()
    INVALID = auto()
    DOUBTFUL = auto()
    OBSCURED = auto()


@dataclass(frozen=True)
class Mark:
    """Values that give a row a meaning. Patterns ignore case and accents, and skip blanks."""

    meaning: Meaning
    column: str
    values: str
    only: str = ".*"  # A column with any other value is something else of the same name.
    # A common name needs one of these columns too, with only such values.
    beside: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Export:
    source: str
    species: tuple[str, ...] = ()
    other_names: tuple[str, ...] = ()  # Subspecies and common names, which a user may ask for.
    degrees: tuple[tuple[str, str], ...] = ()  # Longitude and latitude.
    projected: tuple[tuple[str, str], ...] = ()  # Easting and northing.
    dates: tuple[str, ...] = ()
    uncertainty: tuple[str, ...] = ()
    status: tuple[str, ...] = ()  # Each value says present or absent.
    counts: tuple[str, ...] = ()  # 0 is an absence, unless a status says otherwise.
    marks: tuple[Mark, ...] = ()


_CAPTIVE = r"managed|captive|cultivated"
_REJECTED = r"(rejected|not accepted|incorrect|invalid)\b.*"
_EBIRD = {"observation_count": ".*", "OBSERVATION COUNT": ".*", "REVIEWED": _FLAG}
_OBIS = {"AphiaID": ".*", "decimalLongitude": ".*"}
_MOVEBANK = {"location-long": ".*", "event-id": ".*"}
_OBSERVATION_ORG = {"validation status": ".*", "is certain": _FLAG}

EXPORTS = (
    Export(
        "GBIF and Darwin Core",
        species=("species", "scientificName"),
        other_names=("vernacularName", "verbatimScientificName"),
        degrees=(("decimalLongitude", "decimalLatitude"),),
        dates=("year", "eventDate", "earliestDateCollected"),
        uncertainty=("coordinateUncertaintyInMeters",),
        status=("occurrenceStatus",),
        counts=("individualCount", "organismQuantity"),
        marks=(
            Mark(Meaning.FOSSIL, "basisOfRecord", r"fossil.*"),
            Mark(Meaning.LIVING_COLLECTION, "basisOfRecord", r"living.?specimen"),
            Mark(Meaning.CAPTIVE, "establishmentMeans", _CAPTIVE),
            Mark(Meaning.CAPTIVE, "degreeOfEstablishment", _CAPTIVE),
            Mark(Meaning.INVALID, "identificationVerificationStatus", _REJECTED),
        ),
    ),
    Export(
        "iNaturalist",
        species=("scientific_name",),
        other_names=("common_name",),
        degrees=(("longitude", "latitude"),),
        dates=("observed_on",),
        uncertainty=("public_positional_accuracy", "positional_accuracy"),
        marks=(
            Mark(Meaning.CAPTIVE, "captive_cultivated", YES, _FLAG),
            Mark(Meaning.OBSCURED, "coordinates_obscured", YES, _FLAG),
            Mark(Meaning.OBSCURED, "geoprivacy", "obscured"),
            Mark(Meaning.OBSCURED, "taxon_geoprivacy", "obscured"),
        ),
    ),
    Export(
        "eBird and auk",
        species=("SCIENTIFIC NAME",),
        other_names=("SUBSPECIES SCIENTIFIC NAME", "COMMON NAME"),
        degrees=(("LONGITUDE", "LATITUDE"),),
        dates=("OBSERVATION DATE",),
        status=("species_observed",),
        counts=("OBSERVATION COUNT",),
        marks=(
            Mark(Meaning.CAPTIVE, "EXOTIC CODE", "x", "[npx]"),
            Mark(Meaning.INVALID, "APPROVED", NO, _FLAG, _EBIRD),
        ),
    ),
    Export(
        "NBN Atlas",
        species=("Scientific name",),
        other_names=("Common name",),
        degrees=(("Longitude (WGS84)", "Latitude (WGS84)"),),
        dates=("Start date year", "Start date", "Event Date"),
        uncertainty=("Coordinate uncertainty (m)",),
        status=("Occurrence status",),
        counts=("Individual count",),
        marks=(
            Mark(Meaning.FOSSIL, "Basis of record", r"fossil.*"),
            Mark(Meaning.LIVING_COLLECTION, "Basis of record", r"living.?specimen"),
            Mark(Meaning.INVALID, "Identification verification status", _REJECTED),
        ),
    ),
    Export(
        "Atlas of Living Australia",
        species=("species", "scientificName"),
        degrees=(("decimalLongitude", "decimalLatitude"),),
        dates=("year", "eventDate"),
        uncertainty=("coordinateUncertaintyInMeters", "Coordinate Uncertainty in Metres"),
        status=("occurrenceStatus",),
        marks=(Mark(Meaning.INVALID, "spatiallyValid", NO, _FLAG),),
    ),
    Export(
        "OBIS",
        species=("species", "scientificName"),
        degrees=(("decimalLongitude", "decimalLatitude"),),
        dates=("date_year", "eventDate"),
        uncertainty=("coordinateUncertaintyInMeters",),
        status=("occurrenceStatus",),
        marks=(
            Mark(Meaning.ABSENT, "absence", YES, _FLAG),
            Mark(Meaning.INVALID, "dropped", YES, _FLAG, _OBIS),
        ),
    ),
    Export(
        "Movebank",
        species=("individual-taxon-canonical-name", "taxon-canonical-name"),
        degrees=(("location-long", "location-lat"),),
        dates=("timestamp",),
        uncertainty=("location-error-numerical",),
        # “visible” sums up the columns of outliers, and the owner's word that overrules them.
        marks=(Mark(Meaning.INVALID, "visible", NO, _FLAG, _MOVEBANK),),
    ),
    Export(
        "IUCN Red List",
        species=("sci_name", "binomial"),
        degrees=(("dec_long", "dec_lat"),),
        dates=("event_year",),
        marks=(
            # 3 is possibly extant, 4 possibly extinct, 5 extinct, and 6 uncertain.
            Mark(
                Meaning.NOT_EXTANT,
                "presence",
                r"[3-6](\.0*)?",
                _IUCN_CODE,
                {"origin": _IUCN_CODE, "seasonal": _IUCN_CODE, "id_no": ".*"},
            ),
            Mark(Meaning.NOT_EXTANT, "presence", r"possibly ext.*|extinct.*|presence uncertain"),
            # 3 is introduced, 4 vagrant, and 5 uncertain.
            Mark(
                Meaning.NOT_NATIVE, "origin", r"[3-5](\.0*)?", _IUCN_CODE, {"presence": _IUCN_CODE}
            ),
            Mark(
                Meaning.NOT_NATIVE,
                "origin",
                r"introduced|vagrant|origin uncertain",
                beside={"presence": r".*(extant|extinct|uncertain).*"},
            ),
        ),
    ),
    Export(
        "Artportalen",
        species=("Vetenskapligt namn", "Artnamn"),
        other_names=("Svenskt namn",),
        degrees=(("Longitud", "Latitud"),),
        projected=(("Ost", "Nord"), ("Ostkoordinat", "Nordkoordinat")),
        dates=("Startdatum",),
        uncertainty=("Koordinatnoggrannhet (m)", "Noggrannhet"),
        status=("Fyndstatus", "IsPositiveObservation", "Påträffad"),
        counts=("Antal", "Antal individer"),
        marks=(
            Mark(Meaning.ABSENT, "Ej återfunnen", _TICKED, _FLAG),
            Mark(Meaning.ABSENT, "Aldrig funnen", _TICKED, _FLAG),
            Mark(Meaning.ABSENT, "IsNotRediscoveredObservation", YES, _FLAG),
            Mark(Meaning.ABSENT, "IsNeverFoundObservation", YES, _FLAG),
            Mark(Meaning.CAPTIVE, "Ospontan", _TICKED, _FLAG),
            Mark(Meaning.CAPTIVE, "Naturlig förekomst", NO, _FLAG),
            Mark(Meaning.CAPTIVE, "IsNaturalOccurrence", NO, _FLAG),
            Mark(Meaning.DOUBTFUL, "Osäker artbestämning", _TICKED, _FLAG),
            Mark(Meaning.DOUBTFUL, "UncertainIdentification", YES, _FLAG),
            Mark(Meaning.INVALID, "Valideringsstatus", r"underkand.*"),
        ),
    ),
    Export(
        "Observation.org",
        species=("scientific name",),
        other_names=("species name",),
        degrees=(("lng", "lat"),),
        dates=("date",),
        uncertainty=("accuracy",),
        marks=(
            Mark(Meaning.ABSENT, "number", "0", beside=_OBSERVATION_ORG),
            Mark(Meaning.CAPTIVE, "is escape", YES, _FLAG),
            Mark(Meaning.DOUBTFUL, "is certain", NO, _FLAG),
            Mark(Meaning.INVALID, "validation status", _REJECTED),
        ),
    ),
)


def _once(groups: Iterable[Iterable[str]]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(chain.from_iterable(groups)))


SPECIES = _once(export.species for export in EXPORTS)
OTHER_NAMES = _once(export.other_names for export in EXPORTS)
DATES = _once(export.dates for export in EXPORTS)
UNCERTAINTY = _once(export.uncertainty for export in EXPORTS)
STATUS = _once(export.status for export in EXPORTS)
COUNTS = _once(export.counts for export in EXPORTS)
DEGREES = tuple(pair for export in EXPORTS for pair in export.degrees)
PROJECTED = tuple(pair for export in EXPORTS for pair in export.projected)
MARKS = tuple(mark for export in EXPORTS for mark in export.marks)
