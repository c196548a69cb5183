"""The public data sets that tests and benchmarks read from `../shared`."""

from __future__ import annotations

import csv
import gzip
import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from session import ROOT, import_checkout

import_checkout()

from nichecast.core.data.predictors import Variable  # noqa: E402
from nichecast.core.data.samples import Samples  # noqa: E402
from nichecast.core.joint.model import Community  # noqa: E402

SHARED = ROOT.parent / "shared"
NCEAS = Path(os.environ.get("NCEAS") or SHARED / "data/nceas").resolve()
CATEGORICAL = ("ecoreg", "vegsys", "calc", "ontveg", "toxicats", "age")
_NOT_PREDICTORS = ("presence", "siteid", "spid", "x", "y", "occ", "group")
_CLASSES = tuple(map(str, range(100)))


@cache
def columns_of(name: str) -> dict[str, Any]:
    """Return the columns of a CSV file: as floats where they are numbers."""
    opener: Any = gzip.open if name.endswith(".gz") else open
    with opener(SHARED / name, "rt") as file:
        header, *rows = csv.reader(file)
    columns = {}
    for key, cells in zip(header, zip(*rows)):
        try:
            columns[key] = np.array(cells, float)
        except ValueError:
            columns[key] = np.array(cells)
    return columns


def variables_of(columns: Mapping[str, Any]) -> tuple[Variable, ...]:
    return tuple(
        Variable(name, values, _CLASSES if name in CATEGORICAL else None)
        for name, values in columns.items()
        if name not in _NOT_PREDICTORS
    )


def samples_of(columns: Mapping[str, Any]) -> Samples:
    return Samples(variables_of(columns), columns["presence"] == 1)


@dataclass(frozen=True)
class BenchmarkSpecies:
    name: str
    region: str
    training: dict[str, Any]  # `presence`, `x`, `y` and the predictors.
    survey: dict[str, Any]
    found: Any  # At each site of the survey.


def nceas_species(target_group: bool = False, folder: Path = NCEAS) -> Iterator[BenchmarkSpecies]:
    """Yield the species of Elith et al. (2020) in a folder, each with its random background.

    With `target_group`, the background is each site of the group's other species, once.
    """
    # The public files may be packed or not, and lie in a folder for each kind.
    files = {path.name.split(".")[0]: str(path) for path in sorted(folder.rglob("*.csv*"))}
    regions = sorted(name.removesuffix("train_po") for name in files if name.endswith("train_po"))
    if not regions:
        raise FileNotFoundError(f"{folder} has no file such as AWTtrain_po.csv.")
    for region in regions:
        records, background = (columns_of(files[f"{region}train_{part}"]) for part in ("po", "bg"))
        names = ["x", "y", *(name for name in records if name not in _NOT_PREDICTORS)]
        for species in np.unique(records["spid"]).tolist():
            own = records["spid"] == species
            group = records["group"][own][0]
            if target_group:
                kin = np.flatnonzero(records["group"] == group)
                sites = records["x"] + 1j * records["y"]
                kin = kin[np.unique(sites[kin], return_index=True)[1]]
                kin = kin[~np.isin(sites[kin], sites[own])]
                background = {name: records[name][kin] for name in names}
            training = {
                "presence": np.append(records["occ"][own], 0 * background["x"]),
                **{name: np.append(records[name][own], background[name]) for name in names},
            }
            # A region with one group has one survey, whose files do not name it.
            survey, answers = (
                columns_of(files.get(f"{stem}_{group}") or files[stem])
                for stem in (f"{region}test_env", f"{region}test_pa")
            )
            yield BenchmarkSpecies(species, region, training, survey, answers[species] == 1)


def community_of(name: str) -> Community:
    """Return “frogs” or “birds”."""
    columns = columns_of(
        {"frogs": "data/frogs/frogs.csv", "birds": "data/birds/birds.csv.gz"}[name]
    )
    names = list(columns)[:-2]  # The last two are coordinates.
    count = len(names) - (3 if name == "frogs" else 8)
    signs = np.array([2 * columns[species] - 1 for species in names[:count]], np.int8)
    variables = tuple(Variable(predictor, columns[predictor]) for predictor in names[count:])
    return Community(
        Samples(variables, np.ones(signs.shape[1], bool), name=name), tuple(names[:count]), signs
    )


def grassland_inputs() -> dict[str, Any]:
    """Return the parameters of `samples` for MIAmaxent's vignette, with every cell as a row."""
    folder = SHARED / "data/grassland"
    return {
        "OCCURRENCES": folder / "records.csv",
        "PREDICTORS": sorted((folder / "continuous").glob("*.asc")),
        "CATEGORICAL": sorted((folder / "categorical").glob("*.asc")),
        "BACKGROUND_SIZE": 20_000,
    }


# The settings of that vignette, as parameters of `selectmaxent`.
MIAMAXENT = {"TRANSFORMS": "L,Z,DO,HF,HR,T,I", "ALPHA": 0.001}
