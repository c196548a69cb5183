"""The country that a record says it is in, and whether it lies there."""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from functools import lru_cache

import numpy as np

from ...core.arrays import Floats, Indexes, Mask
from ...core.tables.table import Table
from ...geodata.vectors.world import SEA, World, cells_at

COUNTRY_COLUMNS = (
    "countryCode",
    "countryCod",
    "country",
    "place_country_name",
    "iso2",
    "iso3",
    "iso_a2",
    "iso_a3",
    "país",
    "pais",
    "pays",
)
BORDER_KM = 25  # The map is generalised.
WATERS_KM = 400  # A country's waters reach 200 nautical miles.

# Other names of the countries of the map, and the codes of parts that it does not draw apart.
_OTHER_NAMES = {
    "AG": "Antigua and Barbuda",
    "AU": "CC; CX",
    "BA": "Bosnia and Herzegovina",
    "BN": "Brunei Darussalam",
    "BR": "Brasil",
    "CD": "Democratic Republic of the Congo; DR Congo; DRC; Zaire",
    "CF": "Central African Republic",
    "CG": "Republic of the Congo",
    "CH": "Schweiz; Suisse",
    "CI": "Ivory Coast",
    "CV": "Cape Verde",
    "CZ": "Czech Republic",
    "DE": "Deutschland",
    "DO": "Dominican Republic; República Dominicana",
    "EH": "Western Sahara",
    "ES": "España",
    "FK": "Falkland Islands",
    "FO": "Faroe Islands",
    "FR": "GF; GP; MQ; RE; YT; French Guiana; Guadeloupe; Martinique; Réunion; Mayotte",
    "GB": "UK; Great Britain; England; Scotland; Wales; Northern Ireland; "
    "United Kingdom of Great Britain and Northern Ireland",
    "GQ": "Equatorial Guinea",
    "IT": "Italia",
    "KR": "Korea; Republic of Korea",
    "LA": "Lao People's Democratic Republic",
    "MK": "North Macedonia",
    "MM": "Burma",
    "NL": "BQ; Nederland",
    "NO": "SJ; Norge; Svalbard and Jan Mayen",
    "PF": "French Polynesia",
    "RU": "Russian Federation",
    "SB": "Solomon Islands",
    "SE": "Sverige",
    "SS": "South Sudan",
    "SY": "Syrian Arab Republic",
    "SZ": "Swaziland",
    "TL": "East Timor",
    "TR": "Türkiye",
    "TZ": "United Republic of Tanzania",
    "US": "United States",
    "VN": "Viet Nam",
}
# What else a label may mean: overseas parts, land that was once part of it, and disputed land.
_ALSO = {
    "AU": "NF HM",
    "CN": "HK MO TW",
    "DK": "GL FO",
    "EH": "MA",
    "ET": "ER",
    "FI": "AX",
    "FR": "NC PF TF WF PM BL MF",
    "GB": "IM JE GG GI BM KY VG AI MS TC FK GS SH IO PN",
    "ID": "TL",
    "IL": "PS",
    "MA": "EH",
    "MU": "IO",
    "NL": "AW CW SX",
    "NZ": "CK NU TK",
    "PS": "IL",
    "RS": "XK ME",
    "SD": "SS",
    "US": "PR VI GU MP AS UM",
}
# Land that the map gives to a neighbour, in some version: claimants, west, south, east and north.
_DISPUTED = (
    ("UA RU", 32.3, 44.3, 36.7, 46.3),
    ("IN PK CN", 72.5, 32.2, 80.5, 37.1),
    ("IN CN", 91.5, 26.8, 97.5, 29.5),
    ("EG SD", 33.1, 21.7, 36.9, 23.2),
)
# Names that a qualifier, as in “Congo, Democratic Republic of the”, may turn into a neighbour's.
_SHARED_NAMES = {"congo": "CG CD", "korea": "KR KP"}


class StatedCountries:
    """The country of some rows. A name or code that is not known says nothing."""

    def __init__(self, table: Table, rows: Indexes, world: World) -> None:
        self._world = world
        self._numbers = {names[0]: number for number, names in enumerate(world.names, 1)}
        known = _codes_by_name(world.names)
        labels = {"": 0}
        self._stated = np.zeros(len(rows), np.intp)
        for column in dict.fromkeys(filter(None, map(table.usual, COUNTRY_COLUMNS))):
            if self._stated.all():
                break
            cells = table.columns[column]
            found = defaultdict(int)
            for cell in sorted(cell for cell in set(cells) if isinstance(cell, str)):
                # “NA” is more often a blank than Namibia.
                codes = "" if cell.strip().upper() == "NA" else _codes_of(cell, known)
                found[cell] = labels.setdefault(codes, len(labels))
            numbers = np.fromiter(map(found.__getitem__, cells), np.intp, len(cells))
            self._stated = np.where(self._stated, self._stated, numbers[rows])
        self._labels = [codes.split() for codes in labels]

    @property
    def is_stated(self) -> Mask:
        return self._stated > 0

    def are_outside(self, lon: Floats, lat: Floats, cells: Indexes) -> Mask:
        """Mark the rows that are well inside another country, or beyond their own's waters."""
        outside = np.zeros(len(cells), bool)
        for label in np.flatnonzero(np.bincount(self._stated)[1:]) + 1:
            codes = self._labels[label]
            countries = self._with_parts(codes)
            rows = np.flatnonzero(self._stated == label)
            rows = rows[~self._world.is_near(cells[rows], countries, BORDER_KM)]
            outside[rows] = True
            afloat = rows[self._world.country_in(cells[rows]) == SEA]
            outside[afloat] = ~self._world.is_near(cells[afloat], countries, WATERS_KM)
            for claimants, west, south, east, north in _DISPUTED:
                if set(codes) & set(claimants.split()):
                    x, y = lon[rows], lat[rows]
                    outside[rows[(west < x) & (x < east) & (south < y) & (y < north)]] = False
        return outside

    def proposals(self, rows: Indexes, lon: Floats, lat: Floats) -> Floats:
        """Return where the simplest slip would put each row in its country, or else NaN."""
        proposed = np.full((len(rows), 2), np.nan)
        x, y = lon[rows], lat[rows]
        signs = ((1, 1), (-1, 1), (1, -1), (-1, -1))
        slips = [(a * east, b * north) for east, north in ((x, y), (y, x)) for a, b in signs]
        for label in set(self._stated[rows].tolist()) - {0}:
            countries = self._with_parts(self._labels[label])
            left = np.flatnonzero(self._stated[rows] == label)
            for number, (east, north) in enumerate(slips):
                fits = self._world.is_near(cells_at(east[left], north[left]), countries, 1)
                fits &= np.abs(north[left]) <= 90
                if number:  # The first is the place as given, which needs no change.
                    proposed[left[fits]] = np.column_stack([east, north])[left[fits]]
                left = left[~fits]
        return proposed

    def _with_parts(self, codes: list[str]) -> list[int]:
        parts = [part for code in codes for part in (code, *_ALSO.get(code, "").split())]
        return [self._numbers[part] for part in parts if part in self._numbers]


def _codes_of(text: str, known: dict[str, str]) -> str:
    short = _bare(re.split(r"[,(]", text)[0])
    return _SHARED_NAMES.get(short) or known.get(_bare(text)) or known.get(short, "")


@lru_cache(maxsize=1)
def _codes_by_name(countries: tuple[tuple[str, ...], ...]) -> dict[str, str]:
    known = {}
    for names in countries:
        code = names[0]
        if code.isalpha():
            others = _OTHER_NAMES.get(code, "").split(";")
            known.update({_bare(name): code for name in (*names, *others) if _bare(name)})
    return known


def _bare(name: str) -> str:
    return re.sub(r"^the |[^a-z]", "", unicodedata.normalize("NFKD", name.strip().casefold()))
