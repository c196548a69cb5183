"""Finding gross errors of position, as CoordinateCleaner does (Zizka et al. 2019).

A real site can lie at longitude 0, or on an island that the map lacks. So most signs count only
where the place also stands apart from the species' other places.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Optional

import numpy as np

from ...core.arrays import Array, Floats, Indexes, Mask
from ...core.longitudes import wrap
from ...core.messages import tr
from ...core.stats import outliers
from ...geodata.earth.crs import WGS84, on_earth, transform
from ...geodata.earth.distance import earth_centred
from ...geodata.vectors import world as world_map
from ...geodata.vectors.shapes import envelope
from . import filters
from .checks import CENTROID, COUNTRY, EQUAL, SEA, STRAYS, ZERO, CheckedLedger, Checks, Flag
from .countries import StatedCountries
from .records import Records

_APART_KM = 25
_CENTROID_KM = 2.0
_CENTROID_CLEARANCE = 5  # The next place must be so many times further from the centroid.
_FAR_FROM_COAST_KM = 50
_MOST_ASTRAY = 0.1  # The share of a species' places that may be on the wrong side of the coast.
_LEAST_CLEAR = 0.25  # The share that must be clear of the coast, on its own side.
_COAST_SAMPLE = 2_000
_LEAST_STRAY_KM = 50
_WIDE_GAP_KM = 500
_INLAND = "inland"  # The reverse of the check SEA.


def screen_records(
    records: Records,
    ledger: CheckedLedger,
    rules: filters.RecordRules,
    default_crs: str = "",
    species: Optional[Array] = None,
) -> None:
    """Drop the rows that are no sighting, and then the gross errors. Every tool starts here."""
    filters.drop_unusable(records, ledger, default_crs, rules.status_field)
    drop_gross_errors(records, ledger, rules.checks, default_crs, species)


def screen_target_group(group: Records, checks: Checks, default_crs: str) -> CheckedLedger:
    ledger = CheckedLedger(len(group))
    screen_records(
        group, ledger, filters.RecordRules(checks=checks.for_many_species()), default_crs
    )
    return ledger


def drop_gross_errors(
    records: Records,
    ledger: CheckedLedger,
    checks: Checks,
    default_crs: str = "",
    species: Optional[Array] = None,
) -> None:
    """Judge each species on its own rows. Without `species`, all rows are of one."""
    if not checks.names or not ledger.used.any():
        return
    points = _Points(records, ledger.used, checks, records.crs or default_crs, species)
    needs_map = points.is_on_earth and bool({COUNTRY, CENTROID, SEA} & set(checks.names))
    ledger.lacks_borders = needs_map and points.world is None
    countries = None
    if points.world and COUNTRY in checks.names:
        countries = StatedCountries(records.table, points.rows, points.world)
        for flag in points.country_flags(countries):
            ledger.flag(flag)
    found = points.errors(ledger.used[points.rows])
    reasons = {
        ZERO: tr("one coordinate is 0"),
        EQUAL: tr("the two coordinates are equal"),
        CENTROID: tr("at the centroid of a country"),
        SEA: tr("far out at sea, for a land species"),
        _INLAND: tr("far inland, for a sea species"),
        STRAYS: tr("far from all other records"),
    }
    for kind, reason in reasons.items():
        marked = np.sort(np.concatenate([np.zeros(0, np.intp), *found.get(kind, [])]))
        marked = marked[points.is_point[marked]]
        proposed = countries.proposals(marked, points.lon, points.lat) if countries else None
        check = SEA if kind == _INLAND else kind
        ledger.flag(Flag(check, reason, points.rows[marked], True, proposed))


class _Points:
    """The points of the usable rows. A shape lends two corners, and is never flagged itself."""

    def __init__(
        self, records: Records, used: Mask, checks: Checks, crs: str, species: Optional[Array]
    ) -> None:
        self._names = checks.names
        single = np.flatnonzero(used & ~np.isnan(records.x))
        shaped = np.array([row for row in records.shapes if used[row]], np.intp)
        boxes = np.reshape([envelope(records.shapes[row]) for row in shaped], (-1, 4))
        rows = np.append(single, shaped.repeat(2))
        x = np.append(records.x[single], boxes[:, :2])
        y = np.append(records.y[single], boxes[:, 2:])
        self.is_on_earth = on_earth(crs)
        lon, lat = transform(x, y, crs, WGS84) if self.is_on_earth else (x, y)
        known = np.flatnonzero(np.isfinite(lon) & np.isfinite(lat))
        self.rows = rows[known]
        self.is_point = known < len(single)
        self.lon = wrap(lon[known], -180) if self.is_on_earth else lon[known]
        self.lat = lat[known]
        self._species = _numbered(species, len(records))[self.rows]
        self.world = (checks.world or world_map.installed_world()) if self.is_on_earth else None
        self._signs: dict[str, Mask] = {}
        if self.is_on_earth:
            self._signs = {ZERO: ((x == 0) | (y == 0))[known], EQUAL: (x == y)[known]}
        if self.world:
            self._cells = world_map.cells_at(self.lon, self.lat)
            self._centroids = earth_centred(*np.transpose(self.world.centroids))
            self._signs[CENTROID] = self.world.may_be_centroid(self._cells)
            self._is_wet = self.world.country_in(self._cells) == world_map.SEA

    def country_flags(self, countries: StatedCountries) -> Iterator[Flag]:
        """Where most rows miss their country, the column may mean something else."""
        is_outside = countries.are_outside(self.lon, self.lat, self._cells) & self.is_point
        stated = np.bincount(self._species, countries.is_stated)
        is_trusted = np.bincount(self._species, is_outside) <= stated / 2
        outside = np.flatnonzero(is_outside)
        proposed = countries.proposals(outside, self.lon, self.lat)
        is_slip = ~np.isnan(proposed[:, 0])
        rows = self.rows[outside]
        reason = tr("outside its stated country, with a wrong sign or with x and y swapped")
        yield Flag(COUNTRY, reason, rows[is_slip], True, proposed[is_slip])
        is_dropped = is_trusted[self._species[outside]]
        yield Flag(COUNTRY, tr("outside its stated country"), rows[is_dropped & ~is_slip], True)
        reason = tr("outside its stated country, like most records of its species")
        yield Flag(COUNTRY, reason, rows[~is_dropped & ~is_slip], False)

    def errors(self, is_left: Mask) -> dict[str, list[Indexes]]:
        """Return the points that each check marks. Rows at one place count once."""
        left = np.flatnonzero(is_left)
        left = left[np.argsort(self._species[left], kind="stable")]
        groups = np.split(left, np.flatnonzero(np.diff(self._species[left])) + 1)
        groups = [own for own in groups if len(own) > 1]
        sides = list(map(self._side_of_coast, groups))
        for kind in (SEA, _INLAND):
            self._mark_beyond_coast(kind, [own for own, side in zip(groups, sides) if side == kind])
        has_sign = np.any([np.zeros(len(is_left), bool), *self._signs.values()], axis=0)
        found: dict[str, list[Indexes]] = {}
        for own in groups:
            own = own[has_sign[own] | ~outliers.in_a_crowd(self.lon[own], self.lat[own])]
            firsts, place_of = outliers.distinct_places(self.lon[own], self.lat[own])
            for kind, is_marked in self._judge(own[firsts]):
                if kind == STRAYS and self.is_on_earth:
                    suspects = own[firsts][is_marked]
                    places = earth_centred(self.lon[suspects], self.lat[suspects])
                    rows = np.bincount(place_of)[is_marked]
                    is_marked[is_marked] = ~outliers.well_recorded(places, rows, _WIDE_GAP_KM / 2)
                found.setdefault(kind, []).append(own[is_marked[place_of]])
        return found

    def _judge(self, points: Indexes) -> Iterator[tuple[str, Mask]]:
        """Check one species' places. Each check sees only what those before it left."""
        lon, lat = self.lon[points], self.lat[points]
        places = earth_centred(lon, lat) if self.is_on_earth else np.column_stack([lon, lat])
        count = len(points)
        left = np.arange(count)
        for kind in (ZERO, EQUAL, CENTROID, SEA, _INLAND, STRAYS):
            is_error = self._check(kind, points, places) if len(points) else None
            if is_error is not None and is_error.any():
                is_marked = np.zeros(count, bool)
                is_marked[left[is_error]] = True
                yield kind, is_marked
                left = left[~is_error]
                points = points[~is_error]
                places = np.compress(~is_error, places, axis=0)

    def _check(self, kind: str, points: Indexes, places: Floats) -> Optional[Mask]:
        if (SEA if kind == _INLAND else kind) not in self._names:
            return None
        if kind == STRAYS:
            gaps = (_LEAST_STRAY_KM, _WIDE_GAP_KM) if self.is_on_earth else ()
            return outliers.strays(places, *gaps)
        is_suspect = self._signs[kind][points] if kind in self._signs else None
        if is_suspect is None or not is_suspect.any():
            return None
        if kind == CENTROID:
            return self._at_centroids(places, np.flatnonzero(is_suspect))
        if is_suspect.mean() >= 0.5:  # A transect along the equator, say.
            return None
        is_error = outliers.detached(places, is_suspect, _APART_KM)
        if kind in (SEA, _INLAND) and is_error.any():
            is_error[is_error] = ~outliers.in_large_groups(places[is_error], _FAR_FROM_COAST_KM)
        return is_error

    def _side_of_coast(self, own: Indexes) -> str:
        """Name the check of the coast that suits a species, if it clearly keeps to one side."""
        if self.world is None or SEA not in self._names:
            return ""
        sample = own[:: 1 + len(own) // _COAST_SAMPLE]
        sample = sample[outliers.distinct_places(self.lon[sample], self.lat[sample])[0]]
        wet = np.count_nonzero(self._is_wet[sample])
        inland = np.count_nonzero(self.world.is_inland(self._cells[sample]))
        if max(wet, inland) < _LEAST_CLEAR * len(sample):
            return ""
        if min(wet, inland) > max(1, _MOST_ASTRAY * len(sample)):
            return ""
        return SEA if inland > wet else _INLAND

    def _mark_beyond_coast(self, kind: str, species: list[Indexes]) -> None:
        """Mark the points of some species that are far on the other side of the coast."""
        if self.world and species:
            points = np.concatenate(species)
            points = points[self._is_wet[points] == (kind == SEA)]
            home = self.world.land if kind == SEA else [world_map.SEA]
            is_far = np.zeros(len(self.rows), bool)
            is_far[points] = ~self.world.is_near(self._cells[points], home, _FAR_FROM_COAST_KM)
            self._signs[kind] = is_far

    def _at_centroids(self, places: Floats, candidates: Indexes) -> Mask:
        """Mark a place at a centroid, unless others are so near that it may be chance."""
        is_error = np.zeros(len(places), bool)
        nearby = places[candidates]
        for centroid in self._centroids[outliers.nearest(self._centroids, nearby) <= _CENTROID_KM]:
            km = np.linalg.norm(nearby - centroid, axis=1)
            is_close = km <= _CENTROID_KM
            reach = _CENTROID_CLEARANCE * km[is_close].max(initial=0.1)
            if is_close.sum() <= 3 and not (km[~is_close] <= reach).any():
                is_error[candidates[is_close]] = True
        return is_error & ~is_error.all()


def _numbered(species: Optional[Array], count: int) -> Indexes:
    if species is None:
        return np.zeros(count, np.intp)
    if species.dtype.kind == "i":
        return species
    numbers = {name: number for number, name in enumerate(set(species))}
    return np.fromiter(map(numbers.__getitem__, species), np.intp, count)
