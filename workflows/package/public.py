"""A public copy of a run, built anew from an allow-list. No file of the run is copied."""

from __future__ import annotations

import csv
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from ...core.arrays import Array
from ...core.longitudes import wrap
from ...core.messages import SILENT, InputError, Progress, listing, tr
from ...core.table import Table
from ...geodata.area import cell_side_km, km_per_unit
from ...geodata.crs import WGS84, on_earth, transform
from ...geodata.grid import Grid, Window
from ...geodata.preview import Preview
from ...geodata.source import as_amounts, raster_sources
from ...geodata.stack import Block, Stack
from ...geodata.style import write_ramp_style
from ...geodata.writer import NODATA, RasterFile, write_raster
from ...reports.public import PublicFacts, public_report
from ..csvfile import write_csv
from .products import MAP_FILE, RECORDS_FILE, scenario_folder
from .settings import read_summary, safe_name

# In degrees, after Chapman (2020), Current best practices for generalizing sensitive species data.
GRID_SIZES = {"high": 0.1, "extreme": 1.0, "medium": 0.01, "low": 0.001}
_LEAST_ZONE_CELLS, _MOST_CELLS = 4, 50_000_000


@dataclass(frozen=True)
class PublicSettings:
    sensitivity: str = "high"
    by_species: Sequence[tuple[str, str]] = ()  # Of two for one species, the higher holds.
    reason: str = ""
    review_date: str = ""
    is_outline_public: bool = False


def write_public_copy(
    packages: list[Path], folder: Path, settings: PublicSettings, progress: Progress = SILENT
) -> Table:
    """Write a subfolder for each package. Return a row for each."""
    summaries = [read_summary(package) or {} for package in packages]
    # A misspelt name would leave its species at a lower sensitivity than was meant.
    if unknown := {name for name, _ in settings.by_species} - {
        summary["species"] for summary in summaries
    }:
        raise InputError(
            tr("The run has no species {names}. Check the table of sensitivities.").format(
                names=listing(sorted(unknown))
            )
        )
    if wrong := {level for _, level in settings.by_species} - set(GRID_SIZES):
        message = tr("{names} is no sensitivity. Give extreme, high, medium or low.")
        raise InputError(message.format(names=listing(sorted(wrong))))
    rows = []
    for done, (package, summary) in enumerate(zip(packages, summaries)):
        name, step = (
            str(summary["species"]),
            progress.part(done / len(packages), (done + 1) / len(packages)),
        )
        listed = [level for own, level in settings.by_species if own == name]
        level = max(listed or [settings.sensitivity], key=GRID_SIZES.__getitem__)
        _copy(package, summary, folder / safe_name(name), level, settings, step)
        rows.append((name, level, GRID_SIZES[level], str(summary["verdict"]), safe_name(name)))
    table = Table.of_rows(
        "public", ("species", "sensitivity", "grid_degrees", "verdict", "folder"), rows
    )
    write_csv(table, folder / "species.csv")
    return table


def _copy(
    package: Path,
    summary: Mapping[str, Any],
    folder: Path,
    level: str,
    settings: PublicSettings,
    progress: Progress,
) -> None:
    folder.mkdir()
    size, name = GRID_SIZES[level], str(summary["species"])
    maps = {
        "": package / MAP_FILE,
        **{own: scenario_folder(package, own) / MAP_FILE for own in summary["scenarios"]},
    }
    # An outline may be buffers of the records, and its arcs locate their centres within a cell.
    is_telling = summary["outlined"] and not settings.is_outline_public
    grid = _public_grid(raster_sources(maps[""])[0].grid, size * 10 if is_telling else size, name)
    previews = [
        _write_coarse(
            path,
            folder / (f"suitability_{safe_name(own)}.tif" if own else MAP_FILE),
            grid,
            progress.unreported,
        )
        for own, path in maps.items()
    ]
    generalised = tr("Generalised to the centre of a {size:g}° cell.").format(size=size)
    withheld = " ".join(
        [tr("Exact places, dates and all other columns are withheld."), settings.reason]
    ).strip()
    if level != "extreme":
        lon, lat = _cell_centres(package / RECORDS_FILE, size)
        texts = {
            "dataGeneralizations": generalised,
            "informationWithheld": withheld,
            "reviewDate": settings.review_date,
        }
        columns = {"species": [name] * len(lon), "decimalLongitude": lon, "decimalLatitude": lat}
        write_csv(
            Table(
                "records", {**columns, **{key: [text] * len(lon) for key, text in texts.items()}}
            ),
            folder / RECORDS_FILE,
        )
    cell_km2 = (size * km_per_unit(WGS84)) ** 2
    zones = [
        (str(zone), round(share, 2))
        for zone, area, share in summary["zones"]
        if area >= _LEAST_ZONE_CELLS * cell_km2
    ]
    if zones:
        write_csv(Table.of_rows("zones", ("zone", "suitable_share"), zones), folder / "zones.csv")
    facts = PublicFacts(
        name,
        str(summary["finding"]),
        str(summary["verdict"]),
        summary["test_auc"],
        int(summary["records"]),
        grid.cell_width,
        withheld,
        settings.review_date,
        previews[0],
    )
    (folder / "report.html").write_text(public_report(facts), "utf-8")
    progress.update(1)


def _public_grid(mapped: Grid, size: float, name: str) -> Grid:
    """Return whole cells of the public grid, or of a coarser one where the map's own are larger."""
    bounds = mapped.bounds_in(WGS84) if on_earth(mapped.crs) else None
    if bounds is None:
        message = tr(
            "The run of “{name}” has no CRS, so it cannot be generalised to degrees. "
            "Assign one, and run it again."
        )
        raise InputError(message.format(name=name))
    while size * km_per_unit(WGS84) < (cell_side_km(mapped) or 0) * 0.999 and size < 1:
        size = round(size * 10, 6)
    west, south = (int(np.floor(edge / size + 1e-9)) for edge in bounds[:2])
    east, north = (int(np.ceil(edge / size - 1e-9)) for edge in bounds[2:])
    if (east - west) * (north - south) > _MOST_CELLS:
        message = tr(
            "The public map of “{name}” would have over {most:,} cells. Choose a "
            "higher sensitivity."
        )
        raise InputError(message.format(name=name, most=_MOST_CELLS))
    return Grid(
        WGS84, round(west * size, 6), round(north * size, 6), size, size, east - west, north - south
    )


def _write_coarse(source: Path, path: Path, grid: Grid, progress: Progress) -> Preview:
    """Each cell gets the mean of the map's cells in it, to two decimals."""
    fine, preview = as_amounts(raster_sources(source)[0]), Preview(grid, 900)
    sums, counts = np.zeros((2, grid.size))

    def tally(block: Block) -> tuple[Array, Array]:
        rows, columns = np.nonzero(block.complete)
        x, y = (
            fine.grid.x_of(columns + block.window.column),
            fine.grid.y_of(rows + block.window.row),
        )
        return grid.cell_numbers(*transform(x, y, fine.grid.crs, WGS84)), block.layers[0][
            rows, columns
        ]

    with Stack([fine], fine.grid).open() as reader:
        for cells, values in reader.map(tally, progress):
            own, places = np.unique(cells[cells >= 0], return_inverse=True)
            sums[own] += np.bincount(places, values[cells >= 0], len(own))
            counts[own] += np.bincount(places, minlength=len(own))
    means = np.where(counts > 0, (sums / np.maximum(counts, 1)).round(2), NODATA).reshape(
        grid.shape
    )
    whole = Window(0, 0, grid.columns, grid.rows)
    preview.add(whole, means, means != NODATA)
    write_raster(RasterFile(path, [tr("Mean suitability")]), grid, [(whole, means)])
    write_ramp_style(path, 1.0)
    return preview


def _cell_centres(path: Path, size: float) -> Array:
    """Each cell comes once and in order, so that neither counts nor the rows' order tell more."""
    with path.open(newline="", encoding="utf-8-sig") as file:
        lon, lat = np.array([(row["lon"], row["lat"]) for row in csv.DictReader(file)], float).T
    cells = np.unique(np.floor(np.column_stack([wrap(lon, -180), lat]) / size), axis=0)
    return ((cells + 0.5) * size).round(6).T
