"""Large and awkward inputs: a GBIF download, a global raster, and unaligned layers."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np
from interfaces import in_new_process
from jobs import run
from measure import CELL, CRS, NORTH, WEST, seconds, show, write_csv, write_landscape
from osgeo import gdal, ogr

from nichecast.geodata.earth.crs import WGS84, reference, transform


def gbif(folder: Path) -> None:
    rasters, _ = write_landscape(folder / "land", 2048)
    random, rows = np.random.default_rng(0), []
    for count in (100_000, 1_000_000):
        x, y = random.uniform(0, 2048 * CELL, (2, count))
        lon, lat = transform(WEST + x, NORTH - y, CRS, WGS84)
        path, others = folder / "download.csv", "\t".join(f"value {i}" for i in range(42))
        named = "gbifID species locality occurrenceStatus decimalLatitude decimalLongitude"
        header = [
            *named.split(),
            "coordinateUncertaintyInMeters",
            "year",
            *(f"c{i}" for i in range(42)),
        ]
        with open(path, "w") as file:
            file.write("\t".join(header) + "\n")
            for i in range(count):
                place = f"{lat[i]:.5f}\t{lon[i]:.5f}"
                cells = i, f"Species {i % 200}", "pond", "PRESENT", place, i % 400, 1950 + i % 70
                print(*cells, others, sep="\t", file=file)
        floor = seconds(partial(_scan, path), 1)
        rows.append([f"{count:,}", "GDAL, only stepping through the rows", floor, ""])
        one = {"OCCURRENCES": path, "SPECIES": "Species 7"}
        rows += [
            [
                f"{count:,}",
                "`samples`, one species of 200",
                *in_new_process("samples", **one, PREDICTORS=rasters, OUTPUT=folder / "s.gpkg"),
            ],
            [
                f"{count:,}",
                "`cleanrecords`, writing a seventh of the rows",
                *in_new_process(
                    "cleanrecords", OCCURRENCES=path, MIN_YEAR=2010, OUTPUT=folder / "c.gpkg"
                ),
            ],
        ]
    show("A GBIF download of 50 columns", ["rows", "", "seconds", "MB"], rows)


def thin(folder: Path) -> None:
    random, rows = np.random.default_rng(0), []
    for count in (10_000, 100_000, 1_000_000):
        for name, clusters in (("50 a cluster", count // 50), ("20 clusters", 20)):
            centres = random.uniform(
                -0.05 * np.sqrt(count) ** 0.85, 0.05 * np.sqrt(count) ** 0.85, (clusters, 2)
            )
            lon, lat = (
                20
                + centres[random.integers(0, clusters, count)]
                + random.normal(0, 0.1, (count, 2))
            ).T
            path = write_csv(folder / "r.csv", {"lon": lon, "lat": lat})
            rows.append(
                [
                    f"{count:,}",
                    name,
                    *in_new_process("thin", OCCURRENCES=path, OUTPUT=folder / "t.gpkg"),
                ]
            )
    show("`thin` at 10 km, from a CSV file", ["records", "layout", "seconds", "MB"], rows)


def globe(folder: Path) -> None:
    world = [_write_globe(folder / f"layer{index}.tif", index) for index in range(3)]
    (folder / "cut").mkdir()
    cuts = [folder / "cut" / path.name for path in world]
    for path, cut in zip(world, cuts):
        gdal.Translate(str(cut), str(path), options="-projwin 6 50 14 42 -co COMPRESS=DEFLATE")
    lon, lat = np.random.default_rng(0).uniform((8, 44), (12, 48), (200, 2)).T
    job = {
        "OCCURRENCES": write_csv(folder / "r.csv", {"lon": lon, "lat": lat}),
        "OUTPUT": folder / "m.tif",
    }
    rows = [
        [
            "`modelspecies` on the global files",
            *in_new_process("modelspecies", **job, PREDICTORS=world),
        ],
        [
            "`modelspecies` on copies cut to the region",
            *in_new_process("modelspecies", **job, PREDICTORS=cuts),
        ],
        ["GDAL, reading the global files once", seconds(partial(_read_whole, world), 1), ""],
    ]
    show(
        "A study area of 6° × 6°, in 3 files of 902 million cells in strips",
        ["", "seconds", "MB"],
        rows,
    )


def align(folder: Path) -> None:
    rasters, records = write_landscape(folder / "land", 2048)
    model, output = folder / "model.json", folder / "map.tif"
    run("modelspecies", OCCURRENCES=records, PREDICTORS=rasters, OUTPUT=output, MODEL=model)
    predict = partial(run, "predict", MODEL=model, GRID=rasters[0], OUTPUT=output)
    aligned, rows = seconds(partial(predict, PREDICTORS=rasters), 3), []
    cases = {
        "4 × coarser": ("-tr 400 400", "near"),
        "shifted by a third of a cell": (
            f"-te {WEST - 33} {NORTH - 204_833} {WEST + 204_867} {NORTH + 67} -tr 100 100",
            "near",
        ),
        "in degrees": ("-t_srs EPSG:4326 -tr 0.0015 0.0009", "near"),
        "2 × finer": ("-tr 50 50 -r bilinear", "average"),
        "2 × finer, in degrees": ("-t_srs EPSG:4326 -tr 0.00075 0.00045 -r bilinear", "average"),
    }
    (folder / "moved").mkdir()
    for name, (options, method) in cases.items():
        moved = [folder / "moved" / path.name for path in rasters[1:]]
        for path, copy in zip(rasters[1:], moved):
            copy.unlink(missing_ok=True)
            gdal.Warp(
                str(copy),
                str(path),
                options=f"{options} -co COMPRESS=DEFLATE -co ZLEVEL=1 -co TILED=YES",
            )
        ours = seconds(partial(predict, PREDICTORS=[rasters[0], *moved]), 3)
        warp = seconds(partial(_warp, moved, method), 1)
        rows.append([name, ours, ours / aligned, warp, ours / warp])
    header = [
        "7 of the 8 layers are",
        "predict",
        f"÷ aligned ({aligned:.2f})",
        "GDAL's warp alone",
        "÷ warp",
    ]
    show("A map of 4.2 million cells, aligned on the fly (seconds)", header, rows)


def _scan(path: Path) -> int:
    dataset = ogr.Open(str(path))
    return sum(1 for _ in dataset.GetLayer(0))


def _warp(paths: Sequence[Path], method: str) -> None:
    bounds = f"{WEST} {NORTH - 2048 * CELL} {WEST + 2048 * CELL} {NORTH}"
    for path in paths:
        gdal.Warp(
            "", str(path), options=f"-of MEM -t_srs {CRS} -te {bounds} -ts 2048 2048 -r {method}"
        )


def _write_globe(path: Path, seed: int) -> Path:
    """Write a layer with the size, type and one-row strips of CHELSA's."""
    options = [
        "COMPRESS=DEFLATE",
        "ZLEVEL=1",
        "PREDICTOR=2",
        "BLOCKYSIZE=1",
        "NUM_THREADS=ALL_CPUS",
    ]
    dataset = gdal.GetDriverByName("GTiff").Create(
        str(path), 43_200, 20_880, 1, gdal.GDT_UInt16, options
    )
    dataset.SetGeoTransform((-180.000139, 1 / 120, 0, 83.999861, 0, -1 / 120))
    dataset.SetSpatialRef(reference(WGS84))
    steps = np.random.default_rng(seed).integers(-1, 2, (240, 43_200))
    values = (2800 + steps.cumsum(axis=1)).astype(np.uint16)
    for row in range(0, 20_880, 240):
        dataset.GetRasterBand(1).WriteArray(values, 0, row)
        dataset.GetRasterBand(1).FlushCache()
    return path


def _read_whole(paths: Sequence[Path]) -> None:
    for dataset in map(gdal.Open, map(str, paths)):
        for row in range(0, dataset.RasterYSize, 240):
            dataset.ReadAsArray(0, row, dataset.RasterXSize, 240)
            dataset.FlushCache()
