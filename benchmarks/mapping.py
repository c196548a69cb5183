"""Mapping a model, beside the peers and beside GDAL's bare reading and writing."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import peers
from floors import write_deflated
from jobs import run
from measure import sample_columns, seconds, show, write_csv, write_landscape, write_swd
from osgeo import gdal

from nichecast.core.modelfile import load_model
from nichecast.geodata.source import raster_sources
from nichecast.workflows.mapping.suitability import predict_map


def gdal_alone(inputs: Sequence[Path], values: object, like: Path) -> None:
    """Read the inputs, and write the map with our own compression, on one thread."""
    for path in inputs:
        gdal.Open(str(path)).ReadAsArray()
    write_deflated(like.with_name("floor.tif"), values)


def predict(folder: Path) -> None:
    rows = []
    for side, tiled in ((2048, True), (2000, False), (6400, True)):
        rasters, records = write_landscape(folder / "land", side, tiled=tiled)
        output, others = folder / "map.tif", []
        sources = [source for path in rasters for source in raster_sources(path)]
        if side < 3000:
            columns = sample_columns(rasters, OCCURRENCES=records, PREDICTORS=rasters)
            table = write_csv(folder / "samples.csv", columns)
            others = [
                _jar_map(folder, write_swd(folder, columns), rasters),
                peers.maxnet(table, *rasters),
                peers.elapid(table, *rasters),
            ]
        for method in ("maxent", "mixed"):  # The peers map the first. The second is our default.
            job = {"PREDICTORS": rasters, "OUTPUT": output, "MODEL": folder / "model.json"}
            run("modelspecies", OCCURRENCES=records, METHOD=method, **job)
            python = seconds(
                partial(predict_map, load_model(folder / "model.json"), sources, output)
            )
            ours = seconds(partial(run, "predict", **job))
            floor = seconds(
                partial(gdal_alone, rasters, gdal.Open(str(output)).ReadAsArray(), output)
            )
            case = f"{side * side / 1e6:.1f}", "tiles" if tiled else "strips", method
            compared = [*others, min(others) / ours] if others else [""] * 4
            rows.append([*case, python, ours, floor, ours / floor, *compared])
    header = ["million cells", "layout", "method", "Python", "predict", "GDAL alone", "÷ GDAL"]
    show(
        "A map from 8 layers (seconds)",
        [*header, "maxent.jar", "maxnet", "elapid", "fastest ÷ predict"],
        rows,
    )


def _jar_map(folder: Path, swd: tuple[Path, Path], rasters: Sequence[Path]) -> float:
    grids, binary = peers.jar_grids(folder, rasters)
    peers.jar_fit(*swd, folder / "jar", ())
    lambdas, quiet = folder / "jar" / "species.lambdas", ("nowriteclampgrid", "nowritemess", "-z")
    times = []
    for place in (grids, binary):
        output = folder / f"jar_map.{place.name}"
        times.append(peers.jar(lambdas, place, output, *quiet, main="density.Project"))
        assert output.stat().st_size > 1e6, "maxent.jar failed, though its exit code is 0"
        output.unlink()
    return min(times)
