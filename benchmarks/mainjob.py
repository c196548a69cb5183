"""The main job: its time through each interface, and its memory."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

import numpy as np
import peers
from datasets import SHARED
from measure import (
    in_new_process,
    run,
    sample_columns,
    seconds,
    show,
    write_csv,
    write_landscape,
    write_swd,
)
from session import ROOT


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
    arguments = [
        f"{key}={item}"
        for key, value in job.items()
        for item in (value if isinstance(value, list) else [value])
    ]
    _qgis_process(folder, "plugins", "enable", "nichecast")
    times = {
        "maxent.jar, a bare fit": jar,
        "`processing.run`": seconds(partial(run, "modelspecies", **job)),
        "`processing.run`, first use in a session": float(
            np.median([in_new_process("modelspecies", **job)[0] for _ in range(3)])
        ),
        "the modeler workflow, which has no report": seconds(
            partial(run, "speciesworkflow", **inputs, **steps)
        ),
        "`qgis_process`": seconds(
            partial(_qgis_process, folder, "run", "nichecast:modelspecies", "--", *arguments)
        ),
        "`qgis_process`, only starting": seconds(
            partial(_qgis_process, folder, "help", "nichecast:modelspecies")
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


def _qgis_process(folder: Path, *arguments: str) -> None:
    plugins = folder / "profile" / "plugins"
    if not plugins.exists():
        plugins.mkdir(parents=True)
        (plugins / "nichecast").symlink_to(ROOT)
    settings = {"QGIS_CUSTOM_CONFIG_PATH": str(plugins.parent), "QGIS_PLUGINPATH": str(plugins)}
    # Debian's wrapper passes an option that its own program does not know.
    program = (sys.base_prefix == "/usr" and shutil.which("qgis_process.bin")) or "qgis_process"
    subprocess.run(
        [program, *arguments], env={**os.environ, **settings}, check=True, capture_output=True
    )
