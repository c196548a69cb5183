"""The speed of fitting, tuning and selecting."""

from __future__ import annotations

import time
from functools import partial
from pathlib import Path

import numpy as np
import peers
import processing
from datasets import (
    CATEGORICAL,
    MIAMAXENT,
    grassland_inputs,
    nceas_species,
    samples_of,
    variables_of,
)
from jobs import run
from measure import seconds, show, write_csv, write_swd

from nichecast.core.methods.maxent import MaxentSettings, fit_maxent
from nichecast.core.model.lambdas_file import write_lambdas
from nichecast.core.model.prediction import predict

# Each setting is fitted on all rows, without each fold, and without each pair of folds.
_TUNING_FITS = 45 * (1 + 4 + 6)
_MIAMAXENT_SECONDS = 76  # Of processor time.


def fit(folder: Path) -> None:
    rows = []
    for species in list(nceas_species())[::10]:
        training = species.training
        samples, table = samples_of(training), write_csv(folder / "samples.csv", training)
        classes = [name for name in CATEGORICAL if name in training]
        algorithm = partial(
            run, "fitmaxent", SAMPLES=table, CATEGORICAL_FIELDS=classes, MODEL=folder / "model.json"
        )
        ours = [seconds(partial(fit_maxent, samples)), seconds(algorithm)]
        jar = peers.jar_fit(*write_swd(folder, training), folder / "jar", classes)
        times = [*ours, jar, peers.maxnet(table), peers.elapid(table)]
        ratios = [jar / ours[0], min(times[2:]) / ours[0], jar / ours[1]]
        rows.append([species.name, samples.size, *times, *ratios])
    rows.append(["median", "", *np.median([row[2:] for row in rows], axis=0).tolist()])
    header = ["species", "records", "core", "fitmaxent", "maxent.jar", "maxnet", "elapid"]
    show(
        "One default fit (seconds)",
        [*header, "jar ÷ core", "fastest ÷ core", "jar ÷ fitmaxent"],
        rows,
    )


def tune(folder: Path) -> None:
    """5 feature sets × 9 multipliers × 4 folds, with the nested score."""
    rows = []
    for species in list(nceas_species())[::30]:
        training = species.training
        table, classes = (
            write_csv(folder / "samples.csv", training),
            [n for n in CATEGORICAL if n in training],
        )
        outputs = {"MODEL": folder / "model.json", "TABLE": folder / "table.csv"}
        ours = seconds(
            partial(run, "tunemaxent", SAMPLES=table, CATEGORICAL_FIELDS=classes, **outputs), 1
        )
        jar = peers.jar_fit(*write_swd(folder, training), folder / "jar", classes)
        maxnet = peers.maxnet(table, "grid")
        rows.append(
            [
                species.name,
                int(training["presence"].sum()),
                ours,
                jar,
                ours / jar,
                maxnet,
                maxnet / (ours / _TUNING_FITS),
            ]
        )
    rows.append(["median", "", *np.median([row[2:] for row in rows], axis=0).tolist()])
    header = [
        "species",
        "records",
        "tunemaxent",
        "one maxent.jar fit",
        "in jar fits",
        "maxnet, a fit",
        "maxnet ÷ ours, a fit",
    ]
    show("Tuning (seconds)", header, rows)


def select(folder: Path) -> None:
    """MIAmaxent cannot be installed beside the others, so its time is a recorded one."""
    table, model = folder / "samples.gpkg", folder / "model.json"
    inputs = grassland_inputs()

    def whole_run() -> None:
        samples = run("samples", **inputs, OUTPUT="memory:")["OUTPUT"]
        processing.run(
            "nichecast:selectmaxent", {"SAMPLES": samples, "MODEL": str(model), **MIAMAXENT}
        )

    run("samples", **inputs, OUTPUT=table)
    selection = partial(run, "selectmaxent", SAMPLES=table, MODEL=model, **MIAMAXENT)
    jobs = {
        "`selectmaxent`, from a GeoPackage": selection,
        "`samples` and `selectmaxent`, from the rasters": whole_run,
        "`selectmaxent` with its report, which selects five times": partial(
            selection, REPORT=folder / "report.html"
        ),
    }
    rows = []
    for name, job in jobs.items():
        started = time.process_time()
        elapsed = seconds(job, 5)
        processor = (time.process_time() - started) / 5
        rows.append([name, elapsed, processor, _MIAMAXENT_SECONDS / processor])
    show(
        "Selection on the grassland data", ["", "seconds", "CPU seconds", "MIAmaxent ÷ ours"], rows
    )


def export(folder: Path) -> None:
    """Let maxent.jar predict from an exported model, on sites beyond the training range too."""
    rows = []
    for species in list(nceas_species())[::30]:
        model = fit_maxent(samples_of(species.training), MaxentSettings("lqpht"))
        (folder / "model.lambdas").write_text(write_lambdas(model))
        names = ["x", "y", *(predictor.name for predictor in model.predictors)]
        sites = {"species": ["site"] * len(species.found), **{n: species.survey[n] for n in names}}
        arguments = (
            folder / "model.lambdas",
            write_csv(folder / "sites.csv", sites),
            folder / "out.csv",
        )
        peers.jar(*arguments, "-z", "nowritemess", "nowriteclampgrid", main="density.Project")
        theirs = np.loadtxt(folder / "out.csv", delimiter=",", skiprows=1, usecols=2)
        difference = np.abs(theirs - predict(model, variables_of(species.survey))).max()
        rows.append([species.name, len(theirs), f"{difference:.1e}"])
    show(
        "An exported model in maxent.jar",
        ["species", "sites", "largest difference in cloglog"],
        rows,
    )
