"""What each archive of rasters offers, and the addresses of its files."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any, NamedTuple, Optional

from ...core.messages import InputError, listing, tr
from ...geodata.earth.grid import Bounds
from ...reports.species.citation import Terms

WORLDCLIM = "worldclim"
CHELSA = "chelsa"
COPERNICUS = "copernicus"
WORLDCOVER = "worldcover"
ELEVATION = "elevation"
LANDCOVER = "landcover"
BIO = tuple(f"bio{number}" for number in range(1, 20))
MONTHLY = ("tmin", "tmax", "prec")
# The layers that a name stands for, in the order of an archive's bands.
GROUPS = {"bio": BIO, **{kind: tuple(f"{kind}{n:02}" for n in range(1, 13)) for kind in MONTHLY}}
STATIC = {ELEVATION: COPERNICUS, LANDCOVER: WORLDCOVER}
# WorldClim writes 10m for minutes, which a user of WorldCover would take for metres.
ARC_SECONDS = {"10min": 600, "5min": 300, "2.5min": 150, "30s": 30, "3s": 3, "1s": 1, "0.3s": 0.3}
FINEST = {WORLDCLIM: "30s", CHELSA: "30s", COPERNICUS: "1s", WORLDCOVER: "0.3s"}
_OTHER_NAMES = {"bioclim": "bio", "elev": ELEVATION}
_GLOBE = Bounds(-180, -90, 180, 90)
_TILE_DEGREES = {WORLDCLIM: 30, COPERNICUS: 1, WORLDCOVER: 3}


class Future(NamedTuple):
    model: str
    pathway: str
    period: str

    @property
    def name(self) -> str:
        return "_".join(self)


@dataclass(frozen=True)
class Address:
    url: str
    layers: tuple[str, ...]  # That the file should hold, in the order of its bands.
    tile: Optional[Bounds] = None
    member: str = ""  # The GeoTIFF's name, if the file is a ZIP.


@dataclass(frozen=True)
class Archive:
    key: str
    entries: Mapping[str, Any]  # From sources.json.
    server: str = ""  # In place of its own.

    @property
    def title(self) -> str:
        return str(self.entries["title"])

    @property
    def terms(self) -> Terms:
        return Terms.of(self.entries)

    def futures(
        self, models: Sequence[str], pathways: Sequence[str], periods: Sequence[str]
    ) -> list[Future]:
        """Return every combination. If only some of the lists are given, the rest are defaults."""
        if not (models or pathways or periods):
            return []
        if "models" not in self.entries:
            message = tr("{source} has no scenarios. Choose WorldClim or CHELSA as the source.")
            raise InputError(message.format(source=self.title))
        chosen = (
            self._known(models, "models", "CLIMATE_MODELS"),
            self._known(pathways, "pathways", "PATHWAYS"),
            self._known(periods, "periods", "PERIODS"),
        )
        return [Future(*parts) for parts in product(*chosen)]

    def addresses(
        self, layers: Sequence[str], resolution: str, bounds: Bounds, future: Optional[Future]
    ) -> list[Address]:
        if self.key == WORLDCLIM:
            return self._worldclim(layers, resolution, bounds, future)
        if self.key == CHELSA:
            path = "future" if future else "present"
            return [
                Address(self._url(path, future, number=BIO.index(layer) + 1), (layer,))
                for layer in layers
            ]
        if self.key == COPERNICUS and resolution in ("3s", "1s"):
            # A cell on a whole degree belongs to the tile to its east or south.
            half = ARC_SECONDS[resolution] / 7200
            bounds = bounds._replace(east=bounds.east + half, south=bounds.south - half)
        path = "tile_30m" if self.key == COPERNICUS and resolution == "1s" else "tile"
        return [
            Address(self._url(path, None, **_corner(tile)), tuple(layers), tile)
            for tile in tiles_within(bounds, _TILE_DEGREES[self.key])
        ]

    def _worldclim(
        self, layers: Sequence[str], resolution: str, bounds: Bounds, future: Optional[Future]
    ) -> list[Address]:
        found = []
        for group, own in GROUPS.items():
            if not set(own) & set(layers):
                continue
            variable = "bioc" if future and group == "bio" else group
            fields = {"resolution": resolution.replace("min", "m"), "variable": variable}
            if resolution == "30s":
                for tile in tiles_within(bounds, _TILE_DEGREES[WORLDCLIM]):
                    number = round((90 - tile.north) / 30 * 12 + (tile.west + 180) / 30 + 1)
                    path = "future_tile" if future else "present_tile"
                    found.append(Address(self._url(path, future, tile=number, **fields), own, tile))
            elif future:
                found.append(Address(self._url("future", future, **fields), own))
            else:
                url = self._url("present", None, **fields)
                for layer in (layer for layer in own if layer in layers):
                    member = self._filled("member", number=layer.removeprefix(group), **fields)
                    found.append(Address(url, (layer,), member=member))
        return found

    def _url(self, path: str, future: Optional[Future], **fields: Any) -> str:
        if future:
            fields.update(future._asdict(), model_lower=future.model.lower())
        own = self.entries["server_30m" if path == "tile_30m" else "server"]
        return f"{(self.server or own).rstrip('/')}/{self._filled(path, **fields)}"

    def _filled(self, path: str, **fields: Any) -> str:
        try:
            return str(self.entries[path].format(**fields))
        except (LookupError, ValueError, AttributeError) as error:
            message = tr("In your sources.json, “{path}” of “{source}” may hold only {fields}.")
            text = message.format(path=path, source=self.key, fields=listing(fields))
            raise InputError(text) from error

    def _known(self, given: Sequence[str], kind: str, parameter: str) -> list[str]:
        offered = self.entries[kind]
        known = {_bare(name): name for name in offered}
        if kind == "periods":
            known.update({_middle_year(period): period for period in offered})
        if unknown := [name for name in given if _bare(name) not in known]:
            message = tr("{source} has no {names}. For {parameter}, choose among {known}.")
            raise InputError(
                message.format(
                    source=self.title,
                    names=listing(unknown),
                    parameter=parameter,
                    known=", ".join(offered),
                )
            )
        chosen = [known[_bare(name)] for name in given] or self.entries[f"default_{kind}"]
        return list(dict.fromkeys(chosen))


def variables_in(typed: Sequence[str]) -> list[str]:
    """Split a list at its spaces, but not inside a name. Alone, “bio” stands for all 19.

    >>> variables_in(["BIO 1 bio3 - bio5, land cover", "elev"])
    ['bio1', 'bio3', 'bio4', 'bio5', 'landcover', 'elevation']
    """

    def spell_out(found: re.Match[str]) -> str:
        numbers = range(int(found[1]), int(found[2]) + 1)
        return " ".join(f"bio{number}" for number in numbers) or found[0].replace(" ", "")

    text = re.sub(r"\bbio(?:clim)?[ _-]*(?=\d)", "bio", _one_line(typed))
    text = re.sub(r"\bland[ _-]cover\b", LANDCOVER, text)
    text = re.sub(r"\b(?:bio)?(\d\d?) ?(?:[-–:…]|\.{2,3}|to) ?(?:bio)?(\d\d?)\b", spell_out, text)
    # A number after a monthly variable is a month, which must not be taken for a bio variable.
    text = re.sub(rf"\b({'|'.join(MONTHLY)}) (?=\d)", r"\1", text)
    return [_OTHER_NAMES.get(name, name) for name in _words(text)]


def pathways_in(typed: Sequence[str]) -> list[str]:
    """Split a list at its spaces, but not inside a name.

    >>> pathways_in(["SSP 245 SSP5 - 8.5"])
    ['ssp245', 'ssp5-8.5']
    """
    return _words(re.sub(r"(?<=ssp) | (?=[-–])|(?<=[-–]) ", "", _one_line(typed)))


def periods_in(typed: Sequence[str]) -> list[str]:
    """Split a list at its spaces, but not inside a period.

    >>> periods_in(["2041 - 2060 2081 to 2100"])
    ['2041-2060', '2081-2100']
    """
    return _words(re.sub(r" ?(?:[-–]|to) ?", "-", _one_line(typed)))


def _one_line(typed: Sequence[str]) -> str:
    return " ".join(",".join(typed).lower().split())


def _words(text: str) -> list[str]:
    return text.replace(",", " ").split()


def layers_named(names: Sequence[str], source: Archive) -> list[str]:
    """Return the layers that a user's list stands for. By default, the source's main ones."""
    groups = {WORLDCLIM: list(GROUPS), CHELSA: ["bio"]}.get(source.key, [])
    known: dict[str, Sequence[str]] = {group: GROUPS[group] for group in groups}
    known.update({layer: [layer] for layer in STATIC})
    offered = list(known)
    if groups:
        known.update({layer: [layer] for layer in BIO})
        offered.insert(1, f"{BIO[0]}…{BIO[-1]}")
    default = [layer for layer, key in STATIC.items() if key == source.key] or ["bio"]
    layers: list[str] = []
    for name in names or default:
        key = re.sub(r"^(bio)?_?0*(?=\d)", "bio", name.lower())
        if key not in known:
            message = tr("{source} has no variable “{name}”. For VARIABLES, choose among {known}.")
            raise InputError(
                message.format(source=source.title, name=name, known=", ".join(offered))
            )
        layers += known[key]
    return list(dict.fromkeys(layers))


def tiles_within(bounds: Bounds, side: int) -> list[Bounds]:
    """Return the square tiles that some bounds reach. The bounds may pass 180°."""

    def starts(low: float, high: float) -> range:
        return range(math.floor(low / side + 1e-9) * side, math.ceil(high - 1e-9), side)

    wests = dict.fromkeys((west + 180) % 360 - 180 for west in starts(bounds.west, bounds.east))
    souths = starts(max(bounds.south, _GLOBE.south), min(bounds.north, _GLOBE.north))
    return [Bounds(west, south, west + side, south + side) for south in souths for west in wests]


def _corner(tile: Bounds) -> dict[str, str]:
    return {
        "latitude": f"{'S' if tile.south < 0 else 'N'}{abs(tile.south):02}",
        "longitude": f"{'W' if tile.west < 0 else 'E'}{abs(tile.west):03}",
    }


def _middle_year(period: str) -> str:
    """Papers often name a period by it.

    >>> _middle_year("2041-2060")
    '2050'
    """
    years = [int(year) for year in re.findall(r"\d{4}", period)]
    return str(sum(years) // len(years)) if years else period


def _bare(name: str) -> str:
    """Reduce a name so that its spellings agree.

    >>> _bare("SSP5-8.5"), _bare("585")
    ('585', '585')
    """
    return re.sub(r"[\W_]", "", name.lower()).removeprefix("ssp")
