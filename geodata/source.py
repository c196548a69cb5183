"""A raster source: one band of a file, as a plain value that any thread can open."""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path, PurePath
from typing import Any, Optional, Union

from osgeo import gdal

from ..core.messages import InputError, listing, tr
from .ascii_grids import readable_path
from .earth.crs import WGS84
from .earth.grid import Grid
from .errors import check, failing_as
from .legends import has_legend_beside, is_thematic

# Units of bands that are rightly 0 over wide areas, so that a frame of 0 is not padding.
SHARE, PER_KM2, KM_PER_KM2 = "share", "1/km2", "km/km2"
_DEEPEST_FOLDER = 6
_MOST_STEPS = 24  # Of time or depth: more than this are not meant as predictors.


@dataclass(frozen=True)
class RasterSource:
    path: str
    band: int
    name: str
    grid: Grid
    categorical: bool = False
    # Closed ranges that the user calls missing, after scale and offset.
    nodata: tuple[tuple[float, float], ...] = ()
    use_declared_nodata: bool = True
    may_be_padded: bool = True  # Whether an isolated frame of 0 or 255 is suspect.
    scale: float = 1.0
    offset: float = 0.0
    # Other names by which it can be chosen: its layer's, and its file's.
    aliases: tuple[str, ...] = ()
    # True for a band with no name of its own, whose number says nothing of its variable.
    is_numbered_by_position: bool = False
    is_paired_by_hand: bool = False  # With a predictor, so that it is not in doubt.
    block: tuple[int, int] = (256, 256)  # The columns and rows that are stored together.
    decoded: str = ""  # The path of an uncompressed copy, which is read in its place.
    has_codes: bool = False  # Whether 999 and the like are classes, though it is not categorical.

    @property
    def identity(self) -> tuple[str, int]:
        return os.path.realpath(self.path), self.band


def open_dataset(path: str, name: str) -> Any:
    message = tr("GDAL cannot open the raster “{name}”. Check its path, or export it as a GeoTIFF.")
    with failing_as(message.format(name=name)):
        dataset = gdal.Open(readable_path(path))
        check(dataset is not None)
        gdal.ErrorReset()  # A driver may complain, and still open the file.
    return dataset


def as_continuous(source: RasterSource) -> RasterSource:
    """Read a map's values as they are: not as classes, and with a frame of 0 as real."""
    return replace(source, categorical=False, may_be_padded=False)


def as_codes(source: RasterSource) -> RasterSource:
    """Read a map's values as they are, for a caller that checks that they are class codes."""
    return replace(as_continuous(source), has_codes=True)


def with_default_crs(source: RasterSource, crs: str) -> RasterSource:
    """Give a raster a CRS, unless it has its own."""
    return replace(source, grid=replace(source.grid, crs=source.grid.crs or crs))


def metadata_of(source: RasterSource) -> dict[str, str]:
    return dict(open_dataset(source.path, source.name).GetMetadata())


def file_stem(path: str) -> str:
    """Return a file's name without its extension, or the variable of a subdataset."""
    subdataset = re.fullmatch(r'[A-Za-z0-9_]{2,}:(?:".*"|.*):/*([^:"]+)', path)
    return subdataset[1] if subdataset else PurePath(path).stem


def raster_sources(
    path: Union[str, Path],
    name: Optional[str] = None,
    categorical: bool = False,
    crs: Optional[str] = None,
) -> list[RasterSource]:
    """Return a source for each band. `name` is the layer's, and `crs` overrides the file's."""
    path = str(path)
    name = name or file_stem(path)
    dataset = open_dataset(path, name)
    bands = [dataset.GetRasterBand(number + 1) for number in range(dataset.RasterCount)]
    bands = [band for band in bands if band.GetColorInterpretation() != gdal.GCI_AlphaBand]
    _refuse_containers(dataset, bands, name)
    _refuse_words_behind(dataset, name)
    grid = _grid(dataset, name, dataset.GetProjection() if crs is None else crs)
    categorical = categorical or (len(bands) == 1 and has_legend_beside(path))
    sources = []
    for band in bands:
        suffix = f"_band{band.GetBand()}" if len(bands) > 1 else ""
        fallbacks = (name + suffix, file_stem(path) + suffix)
        description = _description(band)
        sources.append(
            RasterSource(
                path,
                band.GetBand(),
                description or fallbacks[0].strip(),
                grid,
                categorical or is_thematic(band),
                may_be_padded=band.GetUnitType() not in (SHARE, PER_KM2, KM_PER_KM2),
                scale=band.GetScale() or 1.0,
                offset=band.GetOffset() or 0.0,
                aliases=() if suffix and description else fallbacks,
                is_numbered_by_position=bool(suffix) and not description,
                block=tuple(band.GetBlockSize()),
            )
        )
    return sources


def distinct(sources: Sequence[RasterSource]) -> list[RasterSource]:
    """Keep each band once, and rename those that share a name, in any letter case."""
    merged: dict[tuple[str, int], RasterSource] = {}
    for source in sources:
        first = merged.setdefault(source.identity, source)
        if source.categorical:
            merged[source.identity] = replace(first, categorical=True)
    unique = list(merged.values())
    for depth in range(_DEEPEST_FOLDER + 2):
        counts = Counter(source.name.casefold() for source in unique)
        unique = [
            _renamed(source, original.name, depth) if counts[source.name.casefold()] > 1 else source
            for source, original in zip(unique, merged.values())
        ]
    return unique


def _renamed(source: RasterSource, name: str, depth: int) -> RasterSource:
    """Make a shared name unique: by the layer's name, then its folders, then its number."""
    aliases = (*source.aliases, name)
    if depth == 0:
        return replace(source, name=aliases[0], aliases=aliases)
    if depth <= _DEEPEST_FOLDER:
        folders = "/".join(PurePath(source.identity[0]).parent.parts[-depth:])
        return replace(source, name=f"{name} ({folders})")
    place = f"{PurePath(source.path).name}, band {source.band}"
    return replace(source, name=f"{name} ({place})", is_numbered_by_position=True)


def _description(band: Any) -> str:
    """Return a band's name, unless it is one that a program gives to every band."""
    text = str(band.GetDescription()).strip()
    return "" if re.fullmatch(r"(band|layer|lyr)[ _.]?\d*", text, re.I) else text


def _refuse_containers(dataset: Any, bands: Sequence[Any], name: str) -> None:
    if not bands:
        variables = [file_stem(path) for path, _ in dataset.GetSubDatasets()]
        raise InputError(
            tr(
                "“{name}” holds several variables: {variables}. Add the ones that you "
                'want as layers, or give each as NETCDF:"file":variable.'
            ).format(name=name, variables=listing(variables, 40))
        )
    # A copy in another format keeps this tag, but the user has chosen its bands.
    is_netcdf = dataset.GetDriver().ShortName == "netCDF"
    if is_netcdf and len(bands) > _MOST_STEPS and dataset.GetMetadataItem("NETCDF_DIM_EXTRA"):
        raise InputError(
            tr(
                "“{name}” has {count} steps of time or depth, and each would be a "
                "predictor. Average them, or pick some with “Rearrange bands”."
            ).format(name=name, count=len(bands))
        )


def _refuse_words_behind(dataset: Any, name: str) -> None:
    """A virtual raster opens its members itself, and would read an ASCII grid's NA as 0."""
    if dataset.GetDriver().ShortName != "VRT":
        return
    for member in dataset.GetFileList() or ():
        if member.lower().endswith((".asc", ".txt")) and readable_path(member) != member:
            raise InputError(
                tr(
                    "The virtual raster “{name}” reads “{file}”, whose missing cells are words "
                    "such as NA. It would take them for 0. Give that file itself."
                ).format(name=name, file=os.path.basename(member))
            )


def _grid(dataset: Any, name: str, crs: str) -> Grid:
    geotransform = dataset.GetGeoTransform(can_return_null=True)
    if geotransform is None or geotransform[1] <= 0 or geotransform[2] or geotransform[4]:
        raise InputError(
            tr(
                "The raster “{name}” is rotated, or is not georeferenced. Make a "
                "north-up copy with “Warp (reproject)”."
            ).format(name=name)
        )
    west, width, _, first_edge, _, step = geotransform
    rows = dataset.RasterYSize
    north = max(first_edge, first_edge + rows * step)
    if not crs:  # NetCDF often gives only the units of its axes.
        units = {value for key, value in dataset.GetMetadata().items() if key.endswith("#units")}
        crs = WGS84 if "degrees_east" in units else ""
    return Grid(crs, west, north, width, abs(step), dataset.RasterXSize, rows)
