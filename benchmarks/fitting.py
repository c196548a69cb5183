"""One default fit, and its accuracy, on the NCEAS species."""

from __future__ import annotations

from functools import partial
from pathlib import Path

import numpy as np
import peers
from datasets import CATEGORICAL, nceas_species, samples_of, variables_of
from measure import run, seconds, show, write_csv, write_swd

from nichecast.core.maxent import fit_maxent
from nichecast.core.metrics import auc
from nichecast.core.prediction import predict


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


def accuracy(folder: Path) -> None:
    scores: dict[str, list[float]] = {"AWT": [], "NSW": [], "SWI": [], "all": []}
    for species in nceas_species():
        model = fit_maxent(samples_of(species.training))
        for key in (species.region, "all"):
            scores[key].append(auc(predict(model, variables_of(species.survey)), species.found))
    rows = [[key, len(values), f"{np.mean(values):.4f}"] for key, values in scores.items()]
    show("Survey AUC", ["region", "species", "mean"], rows)
