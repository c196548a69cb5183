"""A public copy of a run, built anew from an allow-list. No file of the run is copied."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from ...core.messages import SILENT, InputError, Progress, listing, tr
from ...core.tables.table import Cells, Table
from ...geodata.earth.cell_areas import km_per_unit
from ...geodata.earth.crs import WGS84
from ...geodata.earth.site_grid import SiteGrid
from ...geodata.rasters.preview import Preview
from ...geodata.vectors.csv_files import write_csv
from ...reports.species.citation import RECORDS, citation_line, licence_line
from ...reports.species.public import PublicFacts, public_report
from ..fetch.provenance import terms_for
from ..records.species_names import tidy_name
from .citation import credits_in, without_links, write_citation
from .files import MAP_FILE, RECORDS_FILE, read_summary, safe_name, scenario_folder
from .public_grid import MapRules, public_maps, read_places, write_public_map

# In degrees, after Chapman (2020), Current best practices for generalizing sensitive species data.
GRID_SIZES = {"high": 0.1, "extreme": 1.0, "medium": 0.01, "low": 0.001}
_LEAST_ZONE_CELLS = 4


@dataclass(frozen=True)
class PublicSettings:
    sensitivity: str = "high"
    by_species: Sequence[tuple[str, str]] = ()  # A species listed twice gets the higher level.
    reason: str = ""
    review_date: str = ""
    is_outline_public: bool = False
    unmodelled: Sequence[str] = ()  # The batch's species that have no package.
    kept: Sequence[str] = ()  # The species that only its earlier runs had.
    is_source_public: bool = True  # Whether readers may be led to the records at GBIF.


def write_public_copy(
    packages: list[Path], folder: Path, settings: PublicSettings, progress: Progress = SILENT
) -> Table:
    """Write a subfolder for each package. Return a row for each."""
    summaries = [read_summary(package) or {} for package in packages]
    _check_sensitivities([summary["species"] for summary in summaries], settings)
    rows = []
    for done, (package, summary) in enumerate(zip(packages, summaries)):
        name = str(summary["species"])
        step = progress.step(done, len(packages))
        listed = [level for own, level in settings.by_species if tidy_name(own) == tidy_name(name)]
        level = max(listed or [settings.sensitivity], key=GRID_SIZES.__getitem__)
        subfolder = safe_name(name)
        side = _copy(package, summary, folder / subfolder, level, settings, step)
        rows.append((name, level, GRID_SIZES[level], side, str(summary["verdict"]), subfolder))
    header = ("species", "sensitivity", "grid_degrees", "map_degrees", "verdict", "folder")
    table = Table.of_rows("public", header, rows)
    write_csv(table, folder / "species.csv")
    return table


def _check_sensitivities(species: Sequence[str], settings: PublicSettings) -> None:
    rated = {tidy_name(name) for name, _ in settings.by_species}
    # A misspelt name would leave its species at a lower sensitivity than was meant.
    if unknown := rated - {tidy_name(name) for name in (*settings.unmodelled, *species)}:
        message = tr("The run has no species {names}. Check the table of sensitivities.")
        raise InputError(message.format(names=listing(sorted(unknown))))
    # So would the old name of a species that was renamed between two runs.
    if rated and (unrated := [name for name in settings.kept if tidy_name(name) not in rated]):
        message = tr(
            "The batch also holds {names} from earlier runs, which may be old names of sensitive "
            "species. Add them to the table of sensitivities, or delete their folders."
        )
        raise InputError(message.format(names=listing(unrated)))
    if wrong := {level for _, level in settings.by_species} - set(GRID_SIZES):
        message = tr("{names} is no sensitivity. Give extreme, high, medium or low.")
        raise InputError(message.format(names=listing(sorted(wrong))))


def _copy(
    package: Path,
    summary: Mapping[str, Any],
    folder: Path,
    level: str,
    settings: PublicSettings,
    progress: Progress,
) -> float:
    """Write the public copy of one package. Return its maps' cell size, in degrees."""
    folder.mkdir()
    size = GRID_SIZES[level]
    name = str(summary["species"])
    maps = {MAP_FILE: package / MAP_FILE}
    for own in summary["scenarios"]:
        maps[f"suitability_{safe_name(own)}.tif"] = scenario_folder(package, own) / MAP_FILE
    hides_records = level == "extreme"
    rules = MapRules(
        size=size,
        hides_records=hides_records,
        was_cut=summary["outlined"],
        is_outline_public=settings.is_outline_public,
        box_degrees=summary.get("site_degrees", 0),
    )
    records = package / RECORDS_FILE
    public = public_maps(name, list(maps.values()), records, rules, progress.unreported)
    grid = public.grid
    for file, values in zip(maps, public.values):
        write_public_map(folder / file, grid, values)
    withheld = tr("Exact places, dates and all other columns are withheld.")
    withheld = f"{withheld} {settings.reason}".strip()
    credits = credits_in(summary)
    if hides_records or not settings.is_source_public:
        credits = list(map(without_links, credits))
    archives = terms_for(summary.get("archives", ()))
    write_citation(folder, credits, archives)
    if not hides_records:
        # Each cell comes once and in order, so that neither counts nor the rows' order tell more.
        lon, lat = SiteGrid(WGS84, size).occupied(*read_places(records), WGS84)
        generalised = tr("Generalised to the centre of a {size:g}° cell.").format(size=size)
        columns: dict[str, Cells] = {
            "species": [name] * len(lon),
            "decimalLongitude": lon,
            "decimalLatitude": lat,
            "dataGeneralizations": [generalised] * len(lon),
            "informationWithheld": [withheld] * len(lon),
            "reviewDate": [settings.review_date] * len(lon),
        }
        if own_credits := [credit for credit in credits if credit.role == RECORDS]:
            columns["license"] = [licence_line(own_credits)] * len(lon)
            columns["bibliographicCitation"] = [citation_line(own_credits)] * len(lon)
        write_csv(Table("records", columns), folder / RECORDS_FILE)
    cell_km2 = (grid.cell_width * km_per_unit(WGS84)) ** 2
    zones = [
        (str(zone), round(share, 2))
        for zone, area, share in summary["zones"]
        if area >= _LEAST_ZONE_CELLS * cell_km2
    ]
    # Where the modelled land follows the records, so does the list of zones that have some.
    if zones and not public.follows_records:
        write_csv(Table.of_rows("zones", ("zone", "suitable_share"), zones), folder / "zones.csv")
    facts = PublicFacts(
        name=name,
        finding=str(summary["finding"]),
        verdict=str(summary["verdict"]),
        test_auc=summary["test_auc"],
        records=int(summary["records"]),
        cell_degrees=grid.cell_width,
        withheld=withheld,
        review_date=settings.review_date,
        preview=Preview.of(grid, np.array(public.values[:1])),
        credits=credits,
        archives=archives,
    )
    (folder / "report.html").write_text(public_report(facts), "utf-8")
    progress.update(1)
    return grid.cell_width
