"""Check that the services still answer as Nichecast expects. It needs a network.

Each check is a small real job, with an empty cache. The exit status is 1 if any fails.
"""

from __future__ import annotations

import argparse
import os
import sys
import tempfile
from pathlib import Path
from typing import Any

from jobs import Job, run
from session import start_qgis

_AREA = "15.1,15.3,47.1,47.3 [EPSG:4326]"  # Hills near Graz, within one tile of every source.
_CLIMATE = {"VARIABLES": "bio1,bio5,bio6,bio12", "CLIMATE_MODELS": "MRI-ESM2-0"}
_RASTERS: dict[str, Job] = {
    "worldclim-zip": {"SOURCE": "worldclim", "RESOLUTION": "10min", **_CLIMATE},
    "worldclim-tiles": {"SOURCE": "worldclim", "RESOLUTION": "30s", **_CLIMATE},
    "chelsa": {"SOURCE": "chelsa", **_CLIMATE},
    "copernicus-90m": {"SOURCE": "copernicus", "RESOLUTION": "3s"},
    "copernicus-30m": {"SOURCE": "copernicus", "RESOLUTION": "1s"},
    "copernicus-sea": {"SOURCE": "copernicus", "AREA": "-10.2,-9.3,38.8,38.9 [EPSG:4326]"},
    "worldcover": {"SOURCE": "worldcover", "RESOLUTION": "3s"},
}
_CHECKS = ["gbif", *_RASTERS]


def check(name: str, options: Any, folder: Path) -> str:
    """Run one check, and return what it found."""
    if name == "gbif":
        job = {"SPECIES": options.species, "MIN_YEAR": 2015, "MAX_YEAR": 2015}
        found = run("getrecords", **job, SERVER=options.server, OUTPUT=folder / "records.gpkg")
        return f"{found['RECORDS']} records"
    job = {"AREA": _AREA, **_RASTERS[name], "LIMIT_MB": options.limit_mb, "LOAD": False}
    found = run("getpredictors", **job, SERVER=options.server, OUTPUT=folder / name)
    return f"{found['DOWNLOAD_MB']:.1f} MB, {_sample_value(found['PREDICTORS'][0])}"


def _sample_value(path: str) -> str:
    """A person can tell whether it is believable."""
    from osgeo import gdal

    values = gdal.Open(path).ReadAsArray()
    return f"{Path(path).stem} is {values[len(values) // 2, -1]:g} at the east edge"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=_CHECKS, default=_CHECKS)
    parser.add_argument("--server", default="", help="one address in place of every service's")
    parser.add_argument("--species", default="Bradypus variegatus")
    parser.add_argument("--limit-mb", type=float, default=1000, help="for each check")
    options = parser.parse_args()
    start_qgis()
    from qgis.core import QgsProcessingException

    failures = 0
    with tempfile.TemporaryDirectory() as folder:
        os.environ["NICHECAST_CACHE"] = str(Path(folder, "cache"))
        for name in options.only:
            try:
                print(f"ok      {name}: {check(name, options, Path(folder))}", flush=True)
            except QgsProcessingException as error:
                failures += 1
                print(f"FAILED  {name}: {error}", flush=True)
    return int(failures > 0)


if __name__ == "__main__":
    status = main()
    sys.stdout.flush()
    os._exit(status)  # QGIS can crash while Python takes it apart.
