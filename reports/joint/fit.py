"""The report on a joint model's fit."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np

from ...core.arrays import Array
from ...core.joint.fitting import Posterior
from ...core.joint.model import JointModel, correlations
from ...core.messages import tr
from ...core.modelfile import model_hash
from ...core.stats.intervals import TAILS, Estimate
from ..parts import wording
from ..parts.figure import (
    BLUE,
    GREEN,
    GREY,
    INK,
    ORANGE,
    Chart,
    label,
    name_ticks,
    new_chart,
    title_panel,
)
from ..parts.page import Callout, Picture, Rows, Section, render_page

_MOST_SPECIES, _MOST_TERMS, _MOST_PAIRS, _TRACES = 40, 12, 20, 6


def convergence_verdict(model: JointModel) -> Callout:
    found = model.convergence
    if found.is_sound:
        text = tr(
            "The {chains} chains agree: R-hat is at most {most_r_hat:.3f}, and every "
            "effective sample size is at least {least_size:.0f}."
        )
    else:
        text = tr(
            "The chains have not converged after {sweeps:,} sweeps: R-hat reaches "
            "{most_r_hat:.2f}, and the least effective "
            "sample size is {least_size:.0f}. Do not rely on the intervals. Allow more "
            "sweeps (MAX_SWEEPS), or leave out the rarest species."
        )
    return Callout(text.format(**vars(found)), "good" if found.is_sound else "bad")


def joint_rows(model: JointModel, versions: Mapping[str, str]) -> list[tuple[str, str]]:
    factors, found = model.loadings.shape[2], model.convergence
    kind = (
        tr("a full correlation matrix")
        if factors == len(model.species)
        else tr("{count} latent factors").format(count=factors)
    )
    return [
        (tr("Method"), tr("Multivariate probit, with {kind}").format(kind=kind)),
        (
            tr("Survey"),
            tr("{species:,} species at {sites:,} sites").format(
                species=len(model.species), sites=model.site_count
            ),
        ),
        (tr("Terms"), ", ".join(term.name for term in model.terms)),
        (
            tr("Chains"),
            tr("{chains} of {sweeps:,} sweeps, of which the first fifth is burn-in").format(
                **vars(found)
            ),
        ),
        (tr("Seed"), str(model.recipe.seed)),
        (tr("Model SHA-256"), model_hash(model)),
        (tr("Versions"), wording.versions(versions)),
    ]


def joint_report(posterior: Posterior, notes: Sequence[str], versions: Mapping[str, str]) -> str:
    model = posterior.model
    shown = np.sort(np.argsort(-np.array(model.presences), kind="stable")[:_MOST_SPECIES])
    names = [model.species[number] for number in shown]
    loadings = posterior.loadings[:, :: 1 + posterior.loadings.shape[1] // 250, shown]
    between = correlations(loadings.reshape(-1, *loadings.shape[2:]))
    mean, (low, high) = between.mean(axis=0), np.quantile(between, TAILS, axis=0)
    clear = [(a, b) for a, b in zip(*np.triu_indices(len(shown), 1)) if low[a, b] * high[a, b] > 0]
    clear.sort(key=lambda pair: -abs(mean[pair]))
    finding = tr(
        "Of {pairs:,} pairs of species, {clear:,} are found together more or less often "
        "than the predictors explain. "
        "That can come from a missing predictor or from how sites were searched: it does "
        "not show that they interact."
    ).format(pairs=len(shown) * (len(shown) - 1) // 2, clear=len(clear))
    if len(shown) < len(model.species):
        finding += " " + tr(
            "This report shows the {count} commonest species. The draws have all."
        ).format(count=len(shown))
    pairs = [
        (
            names[a],
            names[b],
            wording.figure(mean[a, b], "{:+.2f}"),
            wording.interval(Estimate(0, low[a, b], high[a, b]), "{:+.2f}"),
        )
        for a, b in clear[:_MOST_PAIRS]
    ]
    captions = (
        tr(
            "The change on the probit scale for one standard deviation of a predictor, or "
            "for a class, with 95% intervals. Blue ones exclude 0."
        ),
        tr(
            "Correlations of what the predictors leave unexplained. A dot marks a 95% "
            "interval that excludes 0."
        ),
        tr(
            "The quantities that mixed worst, with a colour for each of four chains. They "
            "should overlap, with no trend."
        ),
    )
    header = tr("Species"), tr("With"), tr("Correlation"), tr("95% interval")
    sections = [
        Section(tr("Finding"), [convergence_verdict(model), finding, *notes]),
        Section(
            tr("Coefficients"),
            [Picture(_coefficient_chart(posterior, shown), tr("Coefficients"), captions[0])],
        ),
        Section(
            tr("Residual correlations"),
            [
                Picture(_heat_map(names, mean, clear), tr("Heat map of correlations"), captions[1]),
                *[Rows(header, pairs, (2, 3))] * bool(pairs),
            ],
        ),
        Section(tr("Convergence"), [Picture(_traces(posterior), tr("Trace plots"), captions[2])]),
        Section(tr("Settings"), [Rows((), joint_rows(model, versions))]),
    ]
    return render_page(model.name, tr("Joint species model, by Nichecast"), sections)


def _coefficient_chart(posterior: Posterior, shown: Array) -> Chart:
    model = posterior.model
    terms, names = model.terms[:_MOST_TERMS], [label(model.species[number], 24) for number in shown]
    draws, places = posterior.coefficients[:, :, shown], np.arange(len(shown))
    mean, (low, high) = draws.mean(axis=(0, 1)), np.quantile(draws, TAILS, axis=(0, 1))
    left, height = 0.25 + 0.075 * max(map(len, names)), 0.18 * len(names) + 0.1
    with new_chart(left + 1.85 * min(len(terms), 4), (height + 0.7) * -(-len(terms) // 4)) as chart:
        for index, term in enumerate(terms):
            axes = chart.add_axes(
                left + 1.85 * (index % 4), 0.3 + (height + 0.7) * (index // 4), 1.65, height
            )
            colours = np.where(low[:, index + 1] * high[:, index + 1] > 0, BLUE, GREY)
            axes.hlines(places, low[:, index + 1], high[:, index + 1], colors=colours)
            axes.scatter(mean[:, index + 1], places, 12, colours)
            axes.axvline(0, color=INK, linewidth=0.6)
            name_ticks(axes.yaxis, *(([], []) if index % 4 else (places, names)))
            axes.set_ylim(len(names) - 0.5, -0.5)
            title_panel(axes, label(term.name, 22))
            axes.locator_params(axis="x", nbins=4)
    return chart


def _heat_map(names: Sequence[str], mean: Array, clear: Sequence[tuple[int, int]]) -> Chart:
    labels = [label(name, 24) for name in names]
    margin, side = 0.25 + 0.068 * max(map(len, labels)), min(max(0.38 * len(names), 2), 6.4)
    with new_chart(margin + side + 0.9, margin + side + 0.1) as chart:
        axes = chart.add_axes(margin, 0.1, side, side)
        image = axes.imshow(
            np.where(np.eye(len(names)), np.nan, mean),
            "RdBu_r",
            vmin=-1,
            vmax=1,
            interpolation="none",
        )
        rows, columns = np.reshape(clear, (-1, 2)).T
        axes.scatter(
            [*rows, *columns],
            [*columns, *rows],
            60 * side / len(names),
            INK,
            edgecolors="white",
            linewidths=0.4,
        )
        name_ticks(axes.xaxis, range(len(names)), labels, rotation=90, fontsize=8)
        name_ticks(axes.yaxis, range(len(names)), labels, fontsize=8)
        chart.figure.colorbar(image, chart.add_axes(margin + side + 0.15, 0.1, 0.15, min(side, 3)))
    return chart


def _traces(posterior: Posterior) -> Chart:
    names, worst = posterior.names(posterior.pairs), np.argsort(posterior.sizes)[:_TRACES]
    with new_chart(9.3, 3.9) as chart:
        for index, number in enumerate(worst):
            axes = chart.add_axes(0.55 + 3.05 * (index % 3), 0.4 + 1.85 * (index // 3), 2.5, 1.2)
            values = posterior.watched[:4, :, number]
            for chain, colour in zip(
                values[:, :: 1 + values.shape[1] // 250], (BLUE, ORANGE, GREEN, INK)
            ):
                axes.plot(chain, color=colour, linewidth=0.5)
            figures = tr("R-hat {r_hat:.2f}, effective size {size:.0f}").format(
                r_hat=posterior.r_hats[number], size=posterior.sizes[number]
            )
            axes.set_title(f"{label(names[number], 40)}\n{figures}", fontsize=8, y=1, pad=3)
            axes.set_xticks([])
            axes.locator_params(axis="y", nbins=4)
    return chart
