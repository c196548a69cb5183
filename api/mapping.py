"""Mapping a model on rasters."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Optional

from ..core import defaults
from ..core.messages import InputError, listing, tr
from ..workflows import mapping
from ..workflows.mapping.model_inputs import MapSettings
from ..workflows.mapping.suitability import BandFiles
from .arguments import (
    FilePath,
    as_flag,
    as_output,
    as_path,
    checks_keywords,
    optional,
    warn,
    wrong,
)
from .model import as_model
from .rasters import RasterPaths, as_grid, read_rasters
from .records import as_polygons


@checks_keywords
def predict_map(
    model: Any,
    rasters: RasterPaths,
    path: FilePath,
    *,
    lower_90: Optional[FilePath] = None,
    upper_90: Optional[FilePath] = None,
    uncertainty: Optional[FilePath] = None,
    mask: Any = None,
    grid: Any = None,
    pairing: Optional[Mapping[str, str]] = None,
    scale: str = "cloglog",
    clamp: bool = True,
    tau: float = defaults.TAU,
    check_units: bool = True,
) -> Path:
    """Map a model: on the rasters that it was fitted on, another region, or a scenario.

    Rasters pair with the model's predictors by name, never by their order.

    Parameters
    ----------
    model : Model or path
    rasters : Rasters, path or list of paths
        A band for each predictor, in the same units. Others are ignored. The model knows which
        are categorical.
    path : path
        The GeoTIFF to write. A QGIS style is written beside it.
    lower_90, upper_90 : path, optional
        Also write the bounds of the 90% band. The true value lies between them in about 90% of
        habitat cells, as tested on virtual species. They need the cloglog scale.
    uncertainty : path, optional
        Also write the standard deviation among an ensemble's members, or among the fold models
        of `Scores.model`. It shows where they disagree, and is no interval.
    mask : path or GeoDataFrame, optional
        Polygons of the area to map. By default, all that the rasters cover.
    grid : path, optional
        A raster whose cells, extent and CRS are used. By default, the finest predictor.
    pairing : dict, optional
        The name of the raster for a predictor, where names do not tell: ``{"rain": "pr_2050"}``.
    scale, clamp, tau, check_units
        As in `Model.predict`.

    Returns
    -------
    Path
        That of the map.

    Raises
    ------
    InputError
        If a predictor has no raster, or its raster seems to be in other units.

    Examples
    --------
    >>> import nichecast
    >>> example = nichecast.example_data()
    >>> samples = nichecast.make_samples(example.records, example.predictors)
    >>> model = nichecast.fit(samples, method="maxent")
    >>> path = example.records.with_name("frog.tif")
    >>> nichecast.predict_map(model, example.predictors, path).is_file()
    True
    """
    model = as_model(model)
    path = as_path("path", path)
    settings = MapSettings(
        output=as_output(scale, clamp, tau),
        mask=optional(as_polygons, "mask", mask),
        grid=optional(as_grid, "grid", grid),
        pairing=_as_pairing(pairing, [predictor.name for predictor in model.predictors]),
        check_units=as_flag("check_units", check_units),
    )
    spread = optional(as_path, "uncertainty", uncertainty)
    band = BandFiles(
        optional(as_path, "lower_90", lower_90), optional(as_path, "upper_90", upper_90)
    )
    sources = read_rasters(rasters)
    summary = mapping.predict_map(model, sources, path, settings, uncertainty=spread, band=band)
    warn(summary.notes)
    return Path(path)


def _as_pairing(pairing: Any, predictors: list[str]) -> dict[str, str]:
    pairing = {} if pairing is None else pairing
    if not isinstance(pairing, Mapping):
        raise wrong("pairing", pairing, tr("a dict from predictors to the names of rasters"))
    if unknown := [name for name in pairing if name not in predictors]:
        message = tr("No predictor is named {unknown}. The predictors are {names}.")
        raise InputError(message.format(unknown=listing(unknown), names=listing(predictors, 40)))
    return {predictor: str(raster) for predictor, raster in pairing.items()}
