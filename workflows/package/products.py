"""The maps and tables of a package, made from a model and its map of the present."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Optional

import numpy as np

from ...core.messages import InputError, Progress, tr
from ...core.model.model import Model
from ...core.tables.table import Table
from ...geodata.rasters.stack import Stack
from ...geodata.source import RasterSource, distinct, raster_sources, with_default_crs
from ...geodata.vectors.csv_files import write_csv
from ...geodata.vectors.geopackage import write_polygons
from ...reports.species.results import Deliverables
from ..conservation.change import Future, write_change
from ..conservation.zonal import ClassedMap, zonal_areas, zone_habitat
from ..fetch.provenance import refuse_other_climate
from ..mapping.map_reach import later_reach_tags
from ..mapping.model_inputs import MapSettings, paired_stack
from ..mapping.novelty import Layer, write_novelty_maps
from ..mapping.pairing import pair_sources, rasters_called
from ..mapping.scenarios import Scenario
from ..mapping.suitability import BandFiles, write_map
from ..mapping.tags import SCENARIO_TAG
from ..mapping.threshold import Threshold, write_habitat
from ..records.records import Records
from ..sampling.build import Sampling
from . import files
from .settings import PackageSettings

_PRESENT = "present"


def check_scenarios(predictors: Sequence[RasterSource], settings: PackageSettings) -> None:
    """Stop before any work if a scenario lacks a predictor, or is from another archive."""
    names = [predictor.name for predictor in predictors]
    if settings.scenarios:
        _refuse_paired_static(settings)
    for scenario in settings.scenarios:
        refuse_other_climate(predictors, scenario.sources, scenario.name)
        try:
            pair_sources(names, distinct([*scenario.sources, *settings.static]), settings.pairing)
        except InputError as error:
            message = tr(
                "In the scenario “{name}”: {problem} List the layers that do not change in STATIC."
            )
            raise InputError(message.format(name=scenario.name, problem=error)) from error


def _refuse_paired_static(settings: PackageSettings) -> None:
    in_scenarios = [source for scenario in settings.scenarios for source in scenario.sources]
    for name, wanted in settings.pairing.items():
        found = rasters_called(wanted, settings.static)
        is_static = len(found) == 1 and not rasters_called(wanted, in_scenarios)
        if is_static and found[0].name not in settings.pairing:
            message = tr(
                "“{raster}” is in STATIC, which makes it a predictor of its own, so it cannot "
                "stand for “{name}”. Put it in each scenario instead, or leave “{name}” out."
            )
            raise InputError(message.format(raster=found[0].name, name=name))


def write_products(
    folder: Path,
    model: Model,
    present: Stack,
    mapping: MapSettings,
    settings: PackageSettings,
    progress: Progress,
) -> Deliverables:
    """Write the other products. The folder already holds the map of the stack `present`."""
    rule = model.default_rule
    cut = Threshold(rule, model.thresholds[rule], model.omissions[rule])
    steps = len(settings.scenarios) + 2
    classed, futures, notes = [], [], []
    now = _source(folder / files.MAP_FILE)
    later_reach = (
        later_reach_tags(now, cut.value, progress.unreported) if settings.scenarios else {}
    )
    for done, scenario in enumerate([None, *settings.scenarios]):
        step = progress.step(done, steps)
        own = files.scenario_folder(folder, scenario.name) if scenario else folder
        stack = _on_present_grid(model, scenario, present, settings) if scenario else present
        map_path = own / files.MAP_FILE
        if scenario is not None:
            own.mkdir(parents=True)
            tags = {**mapping.tags, **later_reach, SCENARIO_TAG: scenario.name}
            tagged = replace(mapping, check_units=settings.check_units, tags=tags)
            spread = own / files.UNCERTAINTY_FILE if settings.wants("uncertainty") else None
            band = BandFiles(*(own / name for name in files.BAND_FILES if settings.wants("band")))
            half = step.part(0, 0.5)
            with _naming(scenario):
                summary = write_map(model, stack, map_path, tagged, None, half, spread, band)
            notes += [f"{scenario.name}: {note}" for note in summary.notes]
        mapped = _source(map_path)
        novelty = None
        if settings.wants("novelty") or (scenario and settings.wants("change")):
            path = own / files.NOVELTY_FILE
            write_novelty_maps(model, stack, {Layer.MESS: path}, mapping, None, step.part(0.5, 0.8))
            novelty = _source(path)
        if settings.wants("habitat"):
            path = own / files.HABITAT_FILE
            write_habitat(mapped, path, cut, progress=step.part(0.8, 1))
            classed.append(ClassedMap(_map_name(scenario), _source(path), novelty))
        if scenario is not None:
            futures.append(Future(scenario.name, mapped, novelty))
    last = progress.part(1 - 1 / steps, 1)
    change: Optional[Table] = None
    if futures and settings.wants("change"):
        agreement = folder / "agreement.tif" if len(futures) > 1 else None
        path = folder / "change.tif"
        change, more = write_change(
            now, futures, cut.value, path, agreement, settings.dispersal_km, last.part(0, 0.4)
        )
        notes += more
        if not settings.wants("novelty"):  # Only the range of change needed these maps.
            for scenario in settings.scenarios:
                path = files.scenario_folder(folder, scenario.name) / files.NOVELTY_FILE
                path.unlink()
                path.with_suffix(".qml").unlink()
        write_csv(change, folder / "change.csv")
    if settings.wants("polygons"):
        write_polygons(folder / files.HABITAT_FILE, folder / "habitat_polygons.gpkg", last)
    zones = []
    if settings.zones:
        table = zonal_areas(classed, settings.zones, last.part(0.4, 1))
        write_csv(table, folder / "zones.csv")
        zones = zone_habitat(table)
    names = [scenario.name for scenario in settings.scenarios]
    return Deliverables(change, zones, names, settings.checksums, settings.wants("novelty"), notes)


def write_records(
    folder: Path, sampling: Sampling, records: Records, settings: PackageSettings
) -> None:
    columns = sampling.table.columns
    used = sampling.record >= 0
    places = {n: np.asarray(columns[n])[used] for n in ("lon", "lat", "x", "y") if n in columns}
    table = Table("records", {settings.row_column: sampling.record[used] + 1, **places})
    write_csv(table, folder / files.RECORDS_FILE)
    if settings.wants("ledger"):
        ledger = {**sampling.ledger.table().columns, "x": records.x, "y": records.y}
        ledger = {settings.row_column: ledger.pop("row"), **ledger}
        write_csv(Table("ledger", ledger), folder / "ledger.csv")


@contextmanager
def _naming(scenario: Scenario) -> Iterator[None]:
    """Say which scenario is at fault, because all of them have layers of the same names."""
    try:
        yield
    except InputError as error:
        message = tr("In the scenario “{name}”: {problem}")
        raise type(error)(message.format(name=scenario.name, problem=error)) from error


def _map_name(scenario: Optional[Scenario]) -> str:
    """Return a map's name in zones.csv. Rows are summed by it, so it must be unique."""
    if scenario is None:
        return _PRESENT
    return f"scenarios/{_PRESENT}" if scenario.name == _PRESENT else scenario.name


def _on_present_grid(
    model: Model, scenario: Scenario, present: Stack, settings: PackageSettings
) -> Stack:
    names = [predictor.name for predictor in model.predictors]
    pairing = {name: settings.pairing[name] for name in names if name in settings.pairing}
    sources = [with_default_crs(s, present.grid.crs) for s in (*scenario.sources, *settings.static)]
    with _naming(scenario):
        paired = paired_stack(model, sources, MapSettings(pairing=pairing))
    return replace(present, sources=paired.sources)


def _source(path: Path) -> RasterSource:
    return raster_sources(path)[0]
