"""The 19 bioclimatic variables from monthly layers."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Optional

import numpy as np

from ...core.arrays import Floats
from ...core.derive import climate_units as units
from ...core.derive.bioclim import MONTHS, VARIABLES, bioclim
from ...core.messages import SILENT, InputError, Progress, tr
from ...geodata.earth.grid import Grid
from ...geodata.files.staging import PathLike, Staging
from ...geodata.rasters.common_grid import common_grid, with_shared_crs
from ...geodata.rasters.coverage import require_shared_cell
from ...geodata.rasters.stack import Block, Stack, StackReader
from ...geodata.source import RasterSource, as_continuous
from . import monthly_units
from .layers_file import write_derived
from .months import Year, in_calendar_order

_UNITS = ("°C", "°C", "%", "°C × 100", *["°C"] * 7, "mm", "mm", "mm", "%", *["mm"] * 4)
UNITS = {f"bio{number}": unit for number, unit in enumerate(_UNITS, start=1)}
_INPUTS = ("TMIN", "TMAX", "PRECIPITATION")
_SAMPLED_BLOCKS = 8
_CELLS_A_SAMPLED_BLOCK = 2_000
_CHUNK = 8_192  # Cells whose months fit in the processor's cache.


@dataclass(frozen=True)
class MonthlyClimate:
    """Twelve bands of each, in any order. Units are keys of `climate_units`, or None to detect."""

    tmin: Sequence[RasterSource]
    tmax: Sequence[RasterSource]
    precipitation: Sequence[RasterSource]
    temperature_unit: Optional[str] = None
    precipitation_unit: Optional[str] = None


@dataclass(frozen=True)
class BioclimSummary:
    grid: Grid
    readings: list[str]  # How each input was understood.
    notes: list[str]


def write_bioclim(
    climate: MonthlyClimate,
    path: PathLike,
    template: Optional[Grid] = None,
    progress: Progress = SILENT,
) -> BioclimSummary:
    given = climate.tmin, climate.tmax, climate.precipitation
    years = [in_calendar_order(sources, name) for sources, name in zip(given, _INPUTS)]
    # A dry month can truly be framed by 0, but a sea of 0 °C is suspect.
    sources = [replace(source, categorical=False) for year in years[:2] for source in year.sources]
    sources = with_shared_crs([*sources, *map(as_continuous, years[2].sources)])
    _refuse_repeats(sources)
    stack = Stack(sources, common_grid(sources))
    with Staging(s.path for s in sources) as staging, stack.open() as reader:
        target = staging.path(path)
        tmin, tmax, rain = map(monthly_units.Sample, years, _sample(reader, progress.part(0, 0)))
        low, high = monthly_units.temperature_units(tmin, tmax, climate.temperature_unit)
        wet = monthly_units.precipitation_unit(rain, climate.precipitation_unit)
        found = units.TEMPERATURE[low], units.TEMPERATURE[high], units.PRECIPITATION[wet]
        grid = write_derived(
            reader,
            lambda block: _derive(block, found, years),
            target,
            units=UNITS,
            template=template,
            progress=progress,
        )
        degrees = monthly_units.temperature_labels()
        labels = degrees[low], degrees[high], monthly_units.precipitation_labels()[wet]
        return BioclimSummary(grid, list(map(_reading, _INPUTS, years, labels)), reader.notes())


def _refuse_repeats(sources: Sequence[RasterSource]) -> None:
    counts = Counter(source.identity for source in sources)
    for source in sources:
        if counts[source.identity] > 1:
            message = tr(
                "“{name}” is given twice. TMIN, TMAX and PRECIPITATION each need their own layers."
            )
            raise InputError(message.format(name=source.name))


def _sample(reader: StackReader, progress: Progress) -> Floats:
    """Return cells from a few blocks across the layers, with shape (3, 12, cells)."""

    def some_cells(block: Block) -> Floats:
        cells = np.flatnonzero(block.complete)
        cells = cells[:: 1 + len(cells) // _CELLS_A_SAMPLED_BLOCK]
        return np.array([layer.take(cells) for layer in block.layers], np.float64)

    windows = reader.all_windows()
    shuffled = [windows[index] for index in np.random.default_rng(0).permutation(len(windows))]
    parts: list[Floats] = []
    for start in range(0, len(windows), _SAMPLED_BLOCKS):
        batch = shuffled[start : start + _SAMPLED_BLOCKS]
        parts += [part for part in reader.map(some_cells, progress, batch) if part.size]
        if len(parts) >= _SAMPLED_BLOCKS // 2:
            break
    if not parts:
        require_shared_cell(reader, progress)
    return np.hstack(parts).reshape(len(_INPUTS), MONTHS, -1)


def _derive(block: Block, found: Sequence[units.Unit], years: Sequence[Year]) -> Floats:
    complete = block.complete.ravel()
    layers = [layer.ravel() for layer in block.layers]
    result = np.full((VARIABLES, len(complete)), np.nan, np.float32)
    for start in range(0, len(complete), _CHUNK):
        chunk = slice(start, start + _CHUNK)
        known = complete[chunk]
        if not known.any():
            continue
        months = np.array([layer[chunk] for layer in layers], np.float64)
        if not known.all():
            months = months.compress(known, axis=1)
        tmin, tmax, rain = map(units.convert, np.split(months, len(_INPUTS)), found)
        _require_between(tmin, units.COLDEST, units.HOTTEST, years[0])
        _require_between(tmax, units.COLDEST, units.HOTTEST, years[1])
        _require_between(rain, units.DRIEST, units.WETTEST, years[2])
        cells = slice(None) if known.all() else known
        result[:, chunk][:, cells] = bioclim(tmin, tmax, np.maximum(rain, 0, out=rain))
    return result.reshape(VARIABLES, *block.complete.shape)


def _require_between(months: Floats, low: float, high: float, year: Year) -> None:
    if months.min() >= low and months.max() <= high:
        return
    month, cell = np.argwhere((months < low) | (months > high))[0]
    message = tr(
        "“{name}” has a cell of {value:.6g} (in °C or mm), which no climate has. If that means "
        "“no data”, enter the layer's own value under Layer Properties > Transparency > "
        "Additional no data value."
    )
    raise InputError(message.format(name=year.sources[month].name, value=months[month, cell]))


def _reading(variable: str, year: Year, unit: str) -> str:
    message = tr("{variable} is read in {unit}, from “{first}” (January) to “{last}” (December).")
    names = {"first": year.sources[0].name, "last": year.sources[-1].name}
    return message.format(variable=variable, unit=unit, **names)
