"""Many species under two scenarios, beside maxent.jar."""

from __future__ import annotations

import json
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import peers
from interfaces import in_new_process
from measure import CELL, CRS, NORTH, WEST, show, write_csv, write_landscape
from osgeo import gdal

SIDE, SPECIES, TIMED_IN_JAR = 2048, 200, 3


def batch(folder: Path) -> None:
    rasters, _ = write_landscape(folder / "land", SIDE)
    scenarios = [_write_scenario(folder / "scenarios" / f"plus{n}", rasters, n) for n in (1, 2)]
    records, rows = _records(rasters), []
    names = np.unique(records["species"])

    def file_of(count: int, columns: Sequence[str] = ("species", "x", "y")) -> Path:
        table = {name: records[name] for name in columns}
        return write_csv(folder / "all.csv", table, np.isin(records["species"], names[:count]))

    swd = file_of(TIMED_IN_JAR, list(records))
    jar = _jar_batch(folder, swd, rasters, scenarios) / TIMED_IN_JAR
    rows.append(["maxent.jar", TIMED_IN_JAR, jar, 1.0, ""])
    job = {"PREDICTORS": rasters, "SCENARIOS": folder / "scenarios", "OUTPUT": folder / "out"}
    job["STUDY_AREA"] = _write_whole_area(folder / "area.gpkg")
    bare = {"PRODUCTS": "suitability"}
    for count, products in ((20, bare), (SPECIES, bare), (6, {})):
        elapsed, peak = in_new_process("batch", OCCURRENCES=file_of(count), **job, **products)
        maps = [gdal.Open(str(path)) for path in job["OUTPUT"].rglob("suitability.tif")]
        assert [m.RasterXSize * m.RasterYSize for m in maps] == [SIDE**2] * 3 * count
        del maps
        shutil.rmtree(job["OUTPUT"])
        label = "`batch`, three maps" if products else "`batch`, its default products"
        rows.append([label, count, elapsed / count, jar * count / elapsed, peak])
    header = ["", "species", "seconds each", "maxent.jar ÷ this", "MB"]
    show("A fit, cross-validation and three maps of 4.2 million cells", header, rows)


def _records(rasters: Sequence[Path]) -> dict[str, Any]:
    """Each species likes its own mix of the layers, and has 15 to 300 records."""
    random = np.random.default_rng(1)
    cells = random.choice(SIDE**2, 100_000, False)
    values = np.array([gdal.Open(str(path)).ReadAsArray().ravel()[cells] for path in rasters])
    cells, values = cells[values[0] > -9999], (values[:, values[0] > -9999] - 20.0) / 5
    names, chosen = [], []
    for index in range(SPECIES):
        link = random.normal(0, 0.6, len(values)) @ values - values[index % len(values)] ** 2
        chance, size = np.exp(link), round(15 * 20 ** random.random())
        chosen.append(random.choice(cells, size, False, chance / chance.sum()))
        names += [f"s{index:03}"] * size
    rows, columns = np.divmod(np.hstack(chosen), SIDE)
    x, y = WEST + (columns + 0.5) * CELL, NORTH - (rows + 0.5) * CELL
    # maxent.jar fails to sample its own format, so it gets the records' values.
    layers = {path.stem: gdal.Open(str(path)).ReadAsArray()[rows, columns] for path in rasters}
    return {"species": np.array(names), "x": x, "y": y, **layers}


def _write_whole_area(path: Path) -> Path:
    """By default, a species with a small range would get a smaller map than the jar's."""
    east, south = WEST + SIDE * CELL, NORTH - SIDE * CELL
    ring = [[WEST, south], [east, south], [east, NORTH], [WEST, NORTH], [WEST, south]]
    shape = json.dumps({"type": "Polygon", "coordinates": [ring]})
    gdal.VectorTranslate(str(path), shape, options=f"-f GPKG -a_srs {CRS}")
    return path


def _write_scenario(folder: Path, rasters: Sequence[Path], added: int) -> list[Path]:
    folder.mkdir(parents=True)
    options = f"-scale 0 1 {added} {added + 1} -co COMPRESS=DEFLATE -co TILED=YES"
    for path in rasters:
        gdal.Translate(str(folder / path.name), str(path), options=options)
    return [folder / path.name for path in rasters]


def _write_background(folder: Path, rasters: Sequence[Path]) -> Path:
    layers = {path.stem: gdal.Open(str(path)).ReadAsArray().ravel() for path in rasters}
    land = np.flatnonzero(layers[rasters[0].stem] > -9999)
    cells = np.random.default_rng(2).choice(land, 10_000, False)
    table = {"species": ["background"] * len(cells), "x": cells % SIDE, "y": cells // SIDE}
    values = {name: layer[cells] for name, layer in layers.items()}
    return write_csv(folder / "background.csv", {**table, **values})


def _jar_batch(
    folder: Path, records: Path, rasters: Sequence[Path], scenarios: Sequence[Sequence[Path]]
) -> float:
    """It gets its own format both ways, a thread for each core, and no plots or fold maps."""
    present = peers.jar_grids(folder / "now", rasters)[1]
    later = []
    for number, own in enumerate(scenarios):
        later.append(peers.jar_grids(folder / "later", own)[1].rename(folder / f"later{number}"))
    output = folder / "jar"
    output.mkdir()
    shared = ("-s", records, "-o", output, "-z", "-a", "-r", "threads=2")
    bare = ("nowarnings", "nopictures", "noplots", "nowriteclampgrid", "nowritemess")
    # Given grids, it would also write five maps that sum up the folds.
    elapsed = peers.jar(*shared, *bare, "-e", _write_background(folder, rasters), "replicates=4")
    assert len(list(output.glob("*.lambdas"))) == 4 * TIMED_IN_JAR, "maxent.jar failed"
    elapsed += peers.jar(
        *shared, *bare, "-e", present, "outputfiletype=mxe", "-j", ",".join(map(str, later))
    )
    assert len(list(output.glob("*.mxe"))) == 3 * TIMED_IN_JAR, "maxent.jar failed"
    return elapsed
