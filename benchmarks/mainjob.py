"""The main job: its time through each interface, and its memory."""

from __future__ import annotations

import shutil
from functools import partial
from pathlib import Path

import numpy as np
import peers
from datasets import SHARED
from interfaces import by_qgis_process, in_new_process, qgis_process
from jobs import run
from measure import sample_columns, seconds, show, write_csv, write_landscape, write_swd


def sloth(folder: Path) -> None:
    data = Path(
        shutil.copytree(SHARED / "data/bradypus", folder / "sloth", copy_function=shutil.copyfile)
    )
    rasters, biome = sorted(data.glob("bio[0-9]*.tif")), data / "biome.tif"
    inputs = {"OCCURRENCES": data / "records.csv", "PREDICTORS": rasters, "CATEGORICAL": [biome]}
    files = {
        "OUTPUT": "map.tif",
        "REPORT": "report.html",
        "MODEL": "model.json",
        "CURVES": "curves.png",
    }
    job = {**inputs, **{key: folder / name for key, name in files.items()}}
    steps = dict.fromkeys(
        ("predict:OUTPUT", "fitmaxent:MODEL", "responsecurves:CURVES"), "TEMPORARY_OUTPUT"
    )
    swd = write_swd(folder, sample_columns([*rasters, biome], **inputs))
    jar = seconds(partial(peers.jar_fit, *swd, folder / "jar", ["biome"]))
    times = {
        "maxent.jar, a bare fit": jar,
        "`processing.run`": seconds(partial(run, "modelspecies", **job)),
        "`processing.run`, first use in a session": float(
            np.median([in_new_process("modelspecies", **job)[0] for _ in range(3)])
        ),
        "the modeler workflow, which has no report": seconds(
            partial(run, "speciesworkflow", **inputs, **steps)
        ),
        "`qgis_process`": seconds(partial(by_qgis_process, folder, "modelspecies", job)),
        "`qgis_process`, only starting": seconds(
            partial(qgis_process, folder, "help", "nichecast:modelspecies")
        ),
    }
    show(
        "The sloth, with its report",
        ["", "seconds", "÷ maxent.jar"],
        [[k, t, t / jar] for k, t in times.items()],
    )


def memory(folder: Path) -> None:
    rows = []
    for side in (2450, 8000):
        rasters, records = write_landscape(folder / "land", side)
        outputs = {"OUTPUT": folder / "map.tif", "REPORT": folder / "report.html"}
        measured = in_new_process(
            "modelspecies", OCCURRENCES=records, PREDICTORS=rasters, **outputs
        )
        rows.append([f"`modelspecies`, {side * side / 1e6:.0f} million cells", *measured])
    values = np.random.default_rng(0).normal(size=(50, 100_500))
    values[:4, :500] = values[:4, :500] * 0.6 + 1
    columns = {
        "presence": (np.arange(100_500) < 500) * 1,
        **{f"v{i}": v for i, v in enumerate(values)},
    }
    measured = in_new_process(
        "fitmaxent", SAMPLES=write_csv(folder / "wide.csv", columns), MODEL=folder / "model.json"
    )
    rows.append(["`fitmaxent`, 100,000 background rows × 50 predictors", *measured])
    show("Peak memory of the whole process, QGIS included", ["", "seconds", "MB"], rows)
