"""Coordinate reference systems, held as text. Empty text means plain coordinates."""

from __future__ import annotations

from contextlib import suppress
from functools import lru_cache
from itertools import chain
from typing import Any, Optional

import numpy as np
from osgeo import osr

from ...core.arrays import Floats
from ...core.messages import InputError, tr
from ..errors import check, failing_as, quiet
from .datums import DatumChoice, current_choices

WGS84 = "EPSG:4326"


def reference(crs: str) -> Any:
    """Return a new OSR object, with east before north. Threads must not share one."""
    system = osr.SpatialReference()
    with failing_as(tr("GDAL does not know the CRS “{crs}”.").format(crs=crs[:80])):
        # A model file may supply the text, so GDAL must not take it for a path or a URL.
        if crs.upper().startswith("EPSG:") and crs[5:].isdigit():
            check(system.ImportFromEPSG(int(crs[5:])) == 0)
        else:
            check(system.ImportFromWkt(crs) == 0)
    system.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    return system


@lru_cache(maxsize=256)
def same_crs(first: str, second: str) -> bool:
    """Tell whether coordinates carry over unchanged, as they do where a CRS is missing."""
    if first == second or not first or not second:
        return True
    options = ["IGNORE_DATA_AXIS_TO_SRS_AXIS_MAPPING=YES"]
    return bool(reference(first).IsSame(reference(second), options))


@lru_cache(maxsize=256)
def in_degrees(crs: str) -> bool:
    if not crs:
        return False
    system = reference(crs)
    return bool(system.IsGeographic() and np.isclose(system.GetAngularUnits(), np.pi / 180))


@lru_cache(maxsize=256)
def on_earth(crs: str) -> bool:
    """Tell whether coordinates can be turned into longitudes, and so into kilometres."""
    if not crs:
        return False
    system = reference(crs)
    return bool(system.IsGeographic() or system.IsProjected())


def turns(crs: str) -> tuple[int, ...]:
    """Return the shifts of x that give the same place: whole turns of the globe."""
    return (0, -360, 360) if in_degrees(crs) else (0,)


@lru_cache(maxsize=256)
def world_width(crs: str) -> float:
    """Return the shift of x that gives the same place, as in Mercator, or 0 if there is none."""
    if in_degrees(crs):
        return 360.0
    if not on_earth(crs):
        return 0.0
    lon = central_meridian(crs) + np.array([-90.0, 10.0, 90.0])
    x, _ = transform(lon, np.array([[0.0], [60.0]]), WGS84, crs)
    per_degree = np.diff(x) / np.diff(lon)
    return float(360 * per_degree[0, 0]) if np.allclose(per_degree, per_degree[0, 0]) else 0.0


def central_meridian(crs: str) -> float:
    return float(reference(crs).GetNormProjParm("central_meridian", 0.0))


def crs_name(crs: str) -> str:
    if not crs:
        return tr("no CRS")
    system = reference(crs)
    code = system.GetAuthorityCode(None)
    name = str(system.GetName())
    return f"{name} ({system.GetAuthorityName(None)}:{code})" if code else name


def transformation(source: str, target: str) -> Any:
    """Return a new OSR object, which follows the user's choice for this pair if there is one."""
    choice = _choice_for(source, target)
    return default_transformation(source, target) if choice is None else _as_chosen(choice)


def may_fall_back(source: str, target: str) -> bool:
    """Tell whether the default takes over, where the user's choice does not reach."""
    choice = _choice_for(source, target)
    return choice is not None and choice.allows_fallback


def _choice_for(source: str, target: str) -> Optional[DatumChoice]:
    """As in QGIS, a choice serves both directions, unless the other one has its own."""
    for choice in current_choices():
        if _are_equivalent(choice.source, source) and _are_equivalent(choice.target, target):
            return choice
    for choice in current_choices():
        if _are_equivalent(choice.target, source) and _are_equivalent(choice.source, target):
            return choice.reversed()
    return None


@lru_cache(maxsize=256)
def _are_equivalent(first: str, second: str) -> bool:
    if not (on_earth(first) and on_earth(second)):
        return False
    if same_crs(first, second):
        return True
    # An ESRI .prj file puts east first, even where the official CRS does not.
    one, other = reference(first), reference(second)
    with quiet(), suppress(RuntimeError):  # Some projections have no PROJ string.
        return bool(one.IsSameGeogCS(other)) and one.ExportToProj4() == other.ExportToProj4() != ""
    return False


def _as_chosen(choice: DatumChoice) -> Any:
    message = tr(
        "The project's datum transformation from {source} to {target} cannot be used. Install "
        "its grid file, or choose another in Project > Properties > Transformations."
    )
    systems = reference(choice.source), reference(choice.target)
    for system in systems:  # The operation takes east first, so GDAL must not swap the axes.
        system.SetAxisMappingStrategy(osr.OAMS_AUTHORITY_COMPLIANT)
    options = osr.CoordinateTransformationOptions()
    options.SetOperation(choice.operation)
    names = {"source": crs_name(choice.source), "target": crs_name(choice.target)}
    with failing_as(message.format(**names)):
        made = osr.CreateCoordinateTransformation(*systems, options)
        check(made is not None)
    return made


def default_transformation(source: str, target: str) -> Any:
    message = tr("Coordinates cannot be turned from {source} into {target}.")
    message = message.format(source=crs_name(source), target=crs_name(target))
    if not (on_earth(source) and on_earth(target)):
        raise InputError(message)
    with failing_as(message):
        made = osr.CreateCoordinateTransformation(reference(source), reference(target))
        check(made is not None)
    return made


def transform(x: Floats, y: Floats, source: str, target: str) -> tuple[Floats, Floats]:
    """Return the points in another CRS, with NaN for those that have no place in it."""
    if same_crs(source, target):
        return x, y
    points = np.stack(np.broadcast_arrays(x, y), axis=-1).astype(np.float64)
    known = np.isfinite(points).all(axis=-1)
    if in_degrees(source):
        known &= np.abs(points[..., 1]) <= 90
    if known.any():
        converter = transformation(source, target)
        with quiet():
            moved = _convert(converter, points[known])
            if may_fall_back(source, target) and (lost := ~np.isfinite(moved).all(axis=-1)).any():
                moved[lost] = _convert(default_transformation(source, target), points[known][lost])
        points[known] = moved
    points[~known | ~np.isfinite(points).all(axis=-1)] = np.nan
    return points[..., 0], points[..., 1]


def _convert(converter: Any, points: Floats) -> Floats:
    if len(points) <= 50_000:
        try:
            # Tuples halve the time, because the garbage collector soon stops tracking them.
            moved = converter.TransformPoints(list(zip(*points.T.tolist())))
            flat = np.fromiter(chain.from_iterable(moved), np.float64)
            return flat.reshape(len(points), -1)[:, :2]
        except RuntimeError:  # With exceptions on, one bad point fails the whole call.
            if len(points) == 1:
                return np.full((1, 2), np.nan)
    return np.vstack([_convert(converter, half) for half in np.array_split(points, 2)])
