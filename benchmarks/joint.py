"""The joint model beside Hmsc, and the paper's case study."""

from __future__ import annotations

import time
from pathlib import Path

import numpy as np
import peers
from datasets import columns_of, community_of
from interfaces import in_new_process
from measure import show, write_csv

from nichecast.core.joint.diagnostics import convergence
from nichecast.core.joint.evaluation import cross_validate_joint
from nichecast.core.joint.fitting import JointSettings, fit_joint, monitored_values
from nichecast.core.joint.read_survey import site_folds


def joint(folder: Path) -> None:
    """Both use two cores, discard a fifth as burn-in, and are judged on the same quantities."""
    rows = []
    for name, factors, chains, sweeps in (("frogs", 3, 4, 5_000), ("birds", 10, 2, 250)):
        community = community_of(name)
        species = write_csv(
            folder / "y.csv", dict(zip(community.species, 1 * (community.signs > 0)))
        )
        predictors = write_csv(
            folder / "x.csv", {v.name: v.values for v in community.sites.variables}
        )
        started = time.perf_counter()
        ours = fit_joint(community, JointSettings(squares=False))  # As Hmsc is run.
        elapsed = time.perf_counter() - started
        theirs = peers.hmsc(
            species, predictors, *map(str, (factors, chains, sweeps)), folder / "draws"
        )
        terms = ours.coefficients.shape[-1]
        draws = np.fromfile(folder / "draws", np.float32).reshape(
            chains, -1, len(community.species), terms + factors
        )
        draws /= np.sqrt(1 + np.square(draws[..., terms:]).sum(axis=-1, keepdims=True))
        r_hats, sizes = convergence(
            monitored_values(draws[..., :terms], draws[..., terms:], ours.pairs)
        )
        found = ours.model.convergence
        runs = {
            "Nichecast": (f"{found.chains} × {found.sweeps}", elapsed, ours.r_hats, ours.sizes),
            "Hmsc": (f"{chains} × {sweeps}", theirs, r_hats, sizes),
        }
        rates = []
        for tool, (length, spent, r_hats, sizes) in runs.items():
            rates.append(np.array([sizes.min(), np.median(sizes)]) / spent)
            rows.append(
                [
                    name,
                    tool,
                    length,
                    spent,
                    *np.quantile(r_hats, [0.5, 1]).tolist(),
                    *rates[-1].tolist(),
                ]
            )
        rows.append([name, "ratio", "", "", "", "", *(rates[0] / rates[1]).tolist()])
    header = [
        "data",
        "tool",
        "sweeps",
        "seconds",
        "median R-hat",
        "largest",
        "least ESS a second",
        "median ESS a second",
    ]
    show("Effective draws, burn-in included", header, rows)
    inputs = {
        "SPECIES_FIELDS": community.species,
        "FIELDS": [v.name for v in community.sites.variables],
    }
    table = write_csv(folder / "birds.csv", columns_of("data/birds/birds.csv.gz"))
    used = in_new_process(
        "fitjoint", SAMPLES=table, **inputs, MODEL=folder / "m.json", REPORT=folder / "r.html"
    )
    show("`fitjoint` on the birds, with its report", ["seconds", "MB"], [used])


def conditioning(folder: Path) -> None:
    """Five random folds of the frogs, for each of five seeds."""
    frogs = community_of("frogs")
    model = fit_joint(frogs, JointSettings(squares=False)).model  # As published.
    known = [frogs.species.index("Lit_ewing")]
    results = [
        cross_validate_joint(model, frogs, site_folds(frogs.sites, 5, False, seed)[0], known, seed)
        for seed in range(5)
    ]
    rows = []
    for kind in ("separate", "marginal", "conditional marginal"):
        aucs = np.mean([result.by_species[kind]["auc"][:7] for result in results], axis=0)
        rows.append(
            [kind, *(f"{auc:.3f}" for auc in (*aucs, np.mean([r.mean_auc(kind) for r in results])))]
        )
    show("AUC on the frogs", ["kind", *frogs.species[:7], "mean without Lit_ewing"], rows)
