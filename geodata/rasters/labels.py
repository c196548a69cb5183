"""What a file says about a band, beside its name."""

from __future__ import annotations

import re
from datetime import datetime, timedelta

from ..source import RasterSource, file_stem, open_dataset

_REAL_CALENDARS = ("standard", "gregorian", "proleptic_gregorian")


def unit_of(source: RasterSource) -> str:
    dataset = open_dataset(source.path, source.name)
    band = dataset.GetRasterBand(source.band)
    tags = {key.lower(): text for key, text in band.GetMetadata().items()}
    return str(band.GetUnitType() or tags.get("units") or tags.get("unit") or "").strip()


def origin_of(source: RasterSource) -> str:
    """Return the file behind a virtual raster's band, or the date of a NetCDF's, if it has one."""
    dataset = open_dataset(source.path, source.name)
    band = dataset.GetRasterBand(source.band)
    members = list((band.GetMetadata("vrt_sources") or {}).values())
    if members and (file := re.search(r"<SourceFilename[^>]*>([^<]*)<", members[0])):
        return file_stem(file[1])
    tags = dataset.GetMetadata()
    step = band.GetMetadataItem("NETCDF_DIM_time")
    since = re.match(
        r"(days|hours|minutes|seconds) since (\d+)-(\d+)-(\d+)", tags.get("time#units", "")
    )
    if not (step and since and tags.get("time#calendar", "standard") in _REAL_CALENDARS):
        return str(band.GetMetadataItem("NETCDF_DIM_month") or "")
    try:
        start = datetime(int(since[2]), int(since[3]), int(since[4]))
        date = start + timedelta(**{since[1]: float(step)})
    except (ValueError, OverflowError):
        return ""
    return f"{date.year:04}-{date.month:02}"
