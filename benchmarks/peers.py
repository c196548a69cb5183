"""Installing and running the established tools, for the benchmarks alone."""

from __future__ import annotations

import os
import subprocess
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Union

from osgeo import gdal

HERE = Path(__file__).parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "nichecast"
ENVIRONMENT = Path(os.environ.get("NICHECAST_PEERS", CACHE / "peers"))
Argument = Union[str, Path]


def install() -> None:
    """Fetch the R peers, maxent.jar and Java from conda-forge, and the Python peers from PyPI."""
    if (
        not (ENVIRONMENT / "lib/R/library/Hmsc").exists()
        or not (ENVIRONMENT / ".complete").exists()
    ):
        packages = ["r-maxnet", "r-predicts", "r-terra", "r-hmsc", "openjdk", "python=3.12", "pip"]
        command = ["micromamba", "create", "-y", "-q", "-c", "conda-forge", "-p", str(ENVIRONMENT)]
        subprocess.run([*command, *packages], check=True)
        _call("python", "-m", "pip", "install", "-q", "elapid")
        (ENVIRONMENT / ".complete").touch()
    if not (ENVIRONMENT / "lib/R/library/dismo").exists():
        command = ["micromamba", "install", "-y", "-q", "-c", "conda-forge", "-p", str(ENVIRONMENT)]
        subprocess.run([*command, "--freeze-installed", "r-dismo"], check=True)
    if not any(ENVIRONMENT.glob("lib/python3*/site-packages/lightgbm")):
        _call("python", "-m", "pip", "install", "-q", "scikit-learn", "lightgbm")


def jar(*arguments: Argument, main: str = "density.MaxEnt") -> float:
    """Return the seconds that maxent.jar takes, with the start of Java."""
    archive = ENVIRONMENT / "lib/R/library/predicts/java/maxent.jar"
    started = time.perf_counter()
    _call("java", "-Djava.awt.headless=true", "-cp", archive, main, *arguments)
    return time.perf_counter() - started


def jar_fit(records: Path, predictors: Path, folder: Path, categorical: Sequence[str]) -> float:
    """Time a bare fit: no map, picture, plot or curve."""
    folder.mkdir(exist_ok=True)
    toggles = [word for name in categorical for word in ("-t", name)]
    bare = ("nowarnings", "nopictures", "noplots", "nooutputgrids", "nowriteclampgrid")
    (folder / "species.lambdas").unlink(missing_ok=True)
    elapsed = jar("-s", records, "-e", predictors, "-o", folder, *toggles, "-z", "-a", "-r", *bare)
    assert (folder / "species.lambdas").exists(), "maxent.jar failed, though its exit code is 0"
    return elapsed


def jar_grids(folder: Path, rasters: Sequence[Path]) -> tuple[Path, Path]:
    """The jar reads no GeoTIFF. Return folders of ASCII grids, and of its own binary format."""
    grids, binary = folder / "asc", folder / "mxe"
    for place in (grids, binary):
        place.mkdir(parents=True, exist_ok=True)
    for path in rasters:
        options = "-of AAIGrid -co SIGNIFICANT_DIGITS=7"
        gdal.Translate(str(grids / f"{path.stem}.asc"), str(path), options=options)
    jar(grids, "asc", binary, "mxe", main="density.Convert")
    return grids, binary


def maxnet(*arguments: Argument) -> float:
    """Return the seconds of the work itself, without the start of R."""
    return float(_call("Rscript", HERE / "peer_maxnet.R", *arguments).split()[-1])


def hmsc(*arguments: Argument) -> float:
    return float(_call("Rscript", HERE / "peer_hmsc.R", *arguments).split()[-1])


def terra(*arguments: Argument) -> float:
    """Return the seconds that terra or dismo takes to derive predictors, without R's start."""
    return float(_call("Rscript", HERE / "peer_terra.R", *arguments).split()[-1])


def terra_cover(*arguments: Argument) -> float:
    return float(_call("Rscript", HERE / "peer_cover.R", *arguments).split()[-1])


def elapid(*arguments: Argument) -> float:
    """Return the seconds of the work itself, without the start of Python."""
    return float(_call("python", HERE / "peer_elapid.py", *arguments).split()[-1])


def trees(*arguments: Argument) -> list[list[float]]:
    """Return the lines of numbers that scikit-learn and LightGBM give."""
    lines = _call("python", HERE / "peer_trees.py", *arguments).splitlines()
    return [[float(word) for word in line.split()] for line in lines]


def _call(program: str, *arguments: Argument) -> str:
    # The peers must not pick up the libraries of the QGIS that runs the benchmarks.
    foreign = ("PYTHON", "GDAL", "PROJ", "CONDA", "JAVA")
    clean = {key: value for key, value in os.environ.items() if not key.startswith(foreign)}
    clean["PROJ_DATA"] = str(ENVIRONMENT / "share/proj") if program == "Rscript" else ""
    command = [str(ENVIRONMENT / "bin" / program), *map(str, arguments)]
    done = subprocess.run(
        command, env={k: v for k, v in clean.items() if v}, capture_output=True, text=True
    )
    if done.returncode:
        raise RuntimeError(f"{program} failed:\n{done.stderr}")
    return done.stdout
