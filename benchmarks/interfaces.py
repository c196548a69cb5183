"""Running an algorithm in a new process, in `qgis_process`, and as the one step of a model."""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from jobs import Job, plain
from qgis.core import (
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelChildParameterSource,
    QgsProcessingModelOutput,
)
from session import ROOT


def in_new_process(algorithm: str, **parameters: Any) -> tuple[float, float]:
    """Return an algorithm's seconds on first use, and the peak MB of its whole process."""
    script = """
import json, sys, time
from pathlib import Path
from session import leave, start_qgis
start_qgis()
import processing
started = time.perf_counter()
processing.run("nichecast:" + sys.argv[1], json.loads(sys.argv[2]))
peak = Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]
print(time.perf_counter() - started, int(peak) / 1024)
leave()
"""
    command = [sys.executable, "-c", script, algorithm, json.dumps(plain(parameters))]
    done = subprocess.run(
        command, cwd=ROOT / "tools", stdout=subprocess.PIPE, text=True, check=True
    )
    elapsed, megabytes = map(float, done.stdout.split()[-2:])
    return elapsed, megabytes


def in_modeler(algorithm: Any, job: Job) -> None:
    import processing

    model, step = QgsProcessingModelAlgorithm(), QgsProcessingModelChildAlgorithm(algorithm.id())
    step.setChildId("step")
    outputs, paths = {}, {}
    for name, value in job.items():
        if not algorithm.parameterDefinition(name).isDestination():
            source = QgsProcessingModelChildParameterSource.fromStaticValue(value)
            step.addParameterSources(name, [source])
        elif value:
            outputs[name] = QgsProcessingModelOutput(name, name)
            outputs[name].setChildId("step")
            outputs[name].setChildOutputName(name)
            paths[f"step:{name}"] = value
    step.setModelOutputs(outputs)
    model.addChildAlgorithm(step)
    model.updateDestinationParameters()
    processing.run(model, paths)


def by_qgis_process(folder: Path, algorithm: str, job: Job) -> None:
    arguments = [
        f"{key}={item}"
        for key, value in job.items()
        for item in (value if isinstance(value, list) else [value])
        if item is not None
    ]
    qgis_process(folder, "run", f"nichecast:{algorithm}", "--", *arguments)


def qgis_process(folder: Path, *arguments: str) -> None:
    plugins = folder / "profile" / "plugins"
    if not plugins.exists():
        plugins.mkdir(parents=True)
        (plugins / "nichecast").symlink_to(ROOT)
        qgis_process(folder, "plugins", "enable", "nichecast")
    settings = {"QGIS_CUSTOM_CONFIG_PATH": str(plugins.parent), "QGIS_PLUGINPATH": str(plugins)}
    # Debian's wrapper passes an option that its own program does not know.
    program = (sys.base_prefix == "/usr" and shutil.which("qgis_process.bin")) or "qgis_process"
    subprocess.run(
        [program, *arguments], env={**os.environ, **settings}, check=True, capture_output=True
    )
