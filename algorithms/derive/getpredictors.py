from __future__ import annotations

from pathlib import Path
from typing import Any

from qgis.core import (
    QgsApplication,
    QgsProcessingContext,
    QgsProcessingOutputFolder,
    QgsProcessingOutputMultipleLayers,
    QgsProcessingParameterFolderDestination,
)

from ...core.messages import InputError, tr
from ...geodata.files.staging import Earlier
from ...geodata.vectors import world
from ...geodata.vectors.land import Land
from ...workflows.fetch import archives
from ...workflows.fetch.predictor_plan import AUTO, Plan, Wanted
from ...workflows.fetch.predictors import (
    PRESENT,
    SCENARIOS,
    present_file,
    write_predictors,
)
from ...workflows.package.files import own_files, read_summary, write_summary
from .. import network
from ..base import Algorithm
from ..parameters import basic
from ..parameters.area import Area, read_area
from ..run import Run

_SUMMARY = "predictors.json"
_MEGABYTE = 1e6


class GetPredictors(Algorithm):
    ID = "getpredictors"
    GROUP = "derive"

    def displayName(self) -> str:
        return tr("Get predictors")

    def shortHelpString(self) -> str:
        return tr(
            "Downloads climate, elevation or land cover for an area, checks it, and writes it as "
            "“Model a species” takes it. For future climates, name climate models, pathways or "
            "periods.\n"
            "The log gives the licence and the size before the download starts. WorldClim is for "
            "non-commercial use only.\n"
            "Downloads are kept, so a second run fetches only what is new. The servers can see "
            "which files and parts you ask for, and so roughly where the area is."
        )

    def declare(self) -> None:
        self.add(
            Area("AREA", tr("Area")),
            tr(
                "Polygons in any CRS. The rasters cover the box around them. A script may also "
                "give an extent, as west,east,south,north [EPSG:4326]."
            ),
        )
        sources = {
            archives.WORLDCLIM: tr("Climate: WorldClim 2.1, not for commercial use"),
            archives.CHELSA: tr("Climate: CHELSA 2.1"),
            archives.COPERNICUS: tr("Elevation: Copernicus DEM"),
            archives.WORLDCOVER: tr("Land cover: ESA WorldCover 2021"),
        }
        self.add(
            basic.Choice.with_keys("SOURCE", tr("Source"), sources),
            tr("Take the present and the scenarios from one source: their baselines differ."),
        )
        self.add(
            basic.text("VARIABLES", tr("Variables")),
            tr(
                "Such as bio1, bio12, elevation, landcover. By default, bio1 to bio19 for climate. "
                "WorldClim also has the monthly tmin, tmax and prec. Elevation and land cover can "
                "be added to any source."
            ),
        )
        resolutions = {
            AUTO: tr("By the size of the area"),
            "10min": tr("10 minutes, about 19 km"),
            "5min": tr("5 minutes, about 9 km"),
            "2.5min": tr("2.5 minutes, about 5 km"),
            "30s": tr("30 seconds, about 1 km"),
            "3s": tr("90 metres: elevation and land cover"),
            "1s": tr("30 metres: elevation and land cover"),
            "0.3s": tr("10 metres: land cover"),
        }
        self.add(
            basic.Choice.with_keys("RESOLUTION", tr("Resolution"), resolutions),
            tr("A cell that is coarser than the source takes its mean, or its commonest class."),
        )
        self.add(
            basic.text("CLIMATE_MODELS", tr("Climate models")),
            tr(
                "Such as MIROC6, MRI-ESM2-0. If you give only pathways or periods: IPSL-CM6A-LR, "
                "MPI-ESM1-2-HR and MRI-ESM2-0."
            ),
        )
        self.add(
            basic.text("PATHWAYS", tr("Pathways")),
            tr("Any of ssp126, ssp370 and ssp585, and for WorldClim ssp245. By default, ssp370."),
        )
        self.add(
            basic.text("PERIODS", tr("Periods")),
            tr(
                "WorldClim has 2021-2040, 2041-2060, 2061-2080 and 2081-2100. CHELSA has "
                "2011-2040, 2041-2070 and 2071-2100. By default, the one that starts in 2041."
            ),
        )
        self.add(
            basic.flag("SIZE_ONLY", tr("Only state the size and the licence"), False),
            tr("Reads only the files' headers, and writes nothing."),
        )
        self._declare_advanced()
        self.add(
            QgsProcessingParameterFolderDestination("OUTPUT", tr("Folder")),
            tr("It gets the folders “present” and “scenarios”, and the citation."),
        )
        self.addOutput(QgsProcessingOutputMultipleLayers("PREDICTORS", tr("Predictor rasters")))
        self.addOutput(QgsProcessingOutputFolder("SCENARIOS", tr("Folder of scenarios")))
        self.add_number_output("DOWNLOAD_MB", tr("Size of the download (MB)"))

    def _declare_advanced(self) -> None:
        self.add(
            basic.number("MARGIN_KM", tr("Margin (km)"), None, 0, 5_000),
            tr(
                "Land around the area, for background and for windows. By default, a tenth of "
                "the area's longer side, and at most 50 km."
            ),
            advanced=True,
        )
        self.add(
            basic.flag("CLIP", tr("Clip to the polygons"), False),
            tr("Turn this on if the records were sought only inside the area."),
            advanced=True,
        )
        self.add(
            basic.flag("MASK_SEA", tr("Mask the sea"), True),
            tr(
                "For CHELSA and WorldCover, the coast is that of QGIS's map of the world, which "
                "lacks the smallest islands. WorldClim never has data at sea."
            ),
            advanced=True,
        )
        self.add(
            basic.number("LIMIT_MB", tr("Largest download (MB)"), 5_000, 0, 1_000_000),
            tr("A larger download is refused before it starts."),
            advanced=True,
        )
        self.add(
            basic.flag("LOAD", tr("Add the present's layers to the project"), True),
            tr("They can then be picked in “Model a species”."),
            advanced=True,
        )
        self.add(
            basic.text("SERVER", tr("Server")),
            tr("A mirror, or the new address of an archive that has moved."),
            advanced=True,
        )

    def execute(self, run: Run) -> dict[str, Any]:
        countries = Path(QgsApplication.pkgDataPath(), world.FILE)
        land = Land(str(countries)) if countries.is_file() else None
        plan = Plan(_wanted(run), network.sources(), land)
        folder = run.folder("OUTPUT")
        staged = None if run.flag("SIZE_ONLY") else _staged(run, folder)
        run.inform(line for archive in plan.archives for line in archive.terms.lines)
        with network.connect() as client:
            size = plan.measure(client, network.cache_folder(), run.progress.part(0, 0.1))
            run.inform(_described(plan, size))
            run.warn(plan.notes)
            values: dict[str, Any] = {"DOWNLOAD_MB": size / _MEGABYTE}
            if staged is None:
                return {**values, "PREDICTORS": [], "SCENARIOS": None}
            _refuse_over_limit(size / _MEGABYTE, run.number("LIMIT_MB"))
            write_predictors(plan, staged, run.progress.part(0.1, 1))
        files = sorted(f.relative_to(staged).as_posix() for f in staged.rglob("*") if f.is_file())
        write_summary(staged, {"files": files}, _SUMMARY)
        paths = [present_file(folder, layer) for layer in plan.layers]
        if run.flag("LOAD") and (project := run.context.project()):
            for path in paths:
                details = QgsProcessingContext.LayerDetails(path.stem, project)
                run.context.addLayerToLoadOnCompletion(str(path), details)
        values["PREDICTORS"] = [str(path) for path in paths]
        values["SCENARIOS"] = str(folder / SCENARIOS) if plan.futures else None
        return values


def _wanted(run: Run) -> Wanted:
    return Wanted(
        area=read_area(run, "AREA"),
        source=basic.choice(run, "SOURCE"),
        variables=archives.variables_in(run.names("VARIABLES")),
        resolution=basic.choice(run, "RESOLUTION"),
        models=run.items("CLIMATE_MODELS"),
        pathways=archives.pathways_in(run.names("PATHWAYS")),
        periods=archives.periods_in(run.names("PERIODS")),
        margin_km=run.optional_number("MARGIN_KM"),
        masks_sea=run.flag("MASK_SEA"),
        clips=run.flag("CLIP"),
        server=run.text("SERVER"),
    )


def _staged(run: Run, folder: Path) -> Path:
    """An earlier result moves aside whole, so that none of its scenarios joins the new ones."""
    has_rasters = any(any(folder.glob(f"{part}/*")) for part in (PRESENT, SCENARIOS))
    if has_rasters and not read_summary(folder, _SUMMARY):
        message = tr("“{folder}” already holds other rasters or scenarios. Choose an empty folder.")
        raise InputError(message.format(folder=folder))
    archive = folder.with_name(f"{folder.name}-previous")
    return run.staging.folder(folder, Earlier(own_files(folder, _SUMMARY), archive))


def _described(plan: Plan, size: int) -> list[str]:
    grid = tr("Layers: {count}, of {columns:,} × {rows:,} cells at the resolution {resolution}.")
    lines = [
        grid.format(
            count=len(plan.layers),
            columns=plan.grid.columns,
            rows=plan.grid.rows,
            resolution=plan.resolution,
        )
    ]
    if plan.futures:
        names = ", ".join(future.name for future in plan.futures)
        lines.append(tr("Scenarios: {names}.").format(names=names))
    download = tr("To download: {size:,.1f} MB. Downloads are kept in “{folder}”.")
    return [*lines, download.format(size=size / _MEGABYTE, folder=network.cache_folder())]


def _refuse_over_limit(megabytes: float, limit: float) -> None:
    if megabytes > limit:
        message = tr(
            "The download is {size:,.1f} MB, and the limit is {limit:,.0f} MB. Choose fewer layers "
            "or a coarser resolution, or raise “Largest download” (LIMIT_MB)."
        )
        raise InputError(message.format(size=megabytes, limit=limit))
