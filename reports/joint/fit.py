"""The report on a joint model's fit."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np

from ...core.arrays import Floats, Indexes
from ...core.joint.fitting import Posterior
from ...core.joint.model import JointModel
from ...core.joint.summaries import (
    Summary,
    coefficient_summary,
    correlated_pairs,
    correlation_summary,
)
from ...core.messages import tr
from ...core.modelfile import model_hash
from ...core.stats.intervals import Estimate
from ..parts import figure, wording
from ..parts.figure import BLUE, GREEN, GREY, INK, ORANGE, Chart, label, name_ticks, new_chart
from ..parts.page import Block, Callout, Picture, Rows, Section, render_page

_MOST_SPECIES = 40
_MOST_TERMS = 12
_MOST_PAIRS = 20
_TRACES = 6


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
    factors = model.loadings.shape[2]
    kind = tr("{count} latent factors").format(count=factors)
    if factors == len(model.species):
        kind = tr("a full correlation matrix")
    survey = tr("{species:,} species at {sites:,} sites")
    chains = tr("{chains} of {sweeps:,} sweeps, of which the first fifth is burn-in")
    return [
        (tr("Method"), tr("Multivariate probit, with {kind}").format(kind=kind)),
        (tr("Survey"), survey.format(species=len(model.species), sites=model.site_count)),
        (tr("Terms"), ", ".join(term.name for term in model.terms)),
        (tr("Chains"), chains.format(**vars(model.convergence))),
        (tr("Seed"), str(model.recipe.seed)),
        (tr("Model SHA-256"), model_hash(model)),
        (tr("Versions"), wording.versions(versions)),
    ]


def joint_report(posterior: Posterior, notes: Sequence[str], versions: Mapping[str, str]) -> str:
    model = posterior.model
    shown = np.sort(np.argsort(-np.array(model.presences), kind="stable")[:_MOST_SPECIES])
    names = [model.species[number] for number in shown]
    between = correlation_summary(posterior, shown)
    clear = correlated_pairs(between)
    finding = tr(
        "Of {pairs:,} pairs of species, {clear:,} are found together more or less often than the "
        "predictors explain. That can come from a missing predictor or from how sites were "
        "searched: it does not show that they interact."
    ).format(pairs=len(shown) * (len(shown) - 1) // 2, clear=len(clear))
    if len(shown) < len(model.species):
        text = tr("This report shows the {count} commonest species. The draws have all.")
        finding += " " + text.format(count=len(shown))
    caption = tr(
        "The change on the probit scale for one standard deviation of a predictor, or "
        "for a class, with 95% intervals. Blue ones exclude 0."
    )
    coefficients = Picture(_coefficient_chart(posterior, shown), tr("Coefficients"), caption)
    caption = tr(
        "The quantities that mixed worst, with a colour for each of four chains. They "
        "should overlap, with no trend."
    )
    sections = [
        Section(tr("Finding"), [convergence_verdict(model), finding, *notes]),
        Section(tr("Coefficients"), [coefficients]),
        Section(tr("Residual correlations"), _correlation_blocks(names, between, clear)),
        Section(tr("Convergence"), [Picture(_traces(posterior), tr("Trace plots"), caption)]),
        Section(tr("Settings"), [Rows((), joint_rows(model, versions))]),
    ]
    return render_page(model.name, tr("Joint species model, by Nichecast"), sections)


def _correlation_blocks(
    names: Sequence[str], between: Summary, clear: Sequence[tuple[int, int]]
) -> list[Block]:
    caption = tr(
        "Correlations of what the predictors leave unexplained. A dot marks a 95% "
        "interval that excludes 0."
    )
    chart = Picture(_heat_map(names, between.mean, clear), tr("Heat map of correlations"), caption)
    rows = []
    for a, b in clear[:_MOST_PAIRS]:
        estimate = Estimate(*(part[a, b] for part in between))
        mean = wording.figure(estimate.value, "{:+.2f}")
        rows.append((names[a], names[b], mean, wording.interval(estimate, "{:+.2f}")))
    header = tr("Species"), tr("With"), tr("Correlation"), tr("95% interval")
    return [chart, Rows(header, rows, (2, 3))] if rows else [chart]


def _coefficient_chart(posterior: Posterior, shown: Indexes) -> Chart:
    terms = posterior.model.terms[:_MOST_TERMS]
    names = [label(posterior.model.species[number], 24) for number in shown]
    summary = coefficient_summary(posterior, shown)
    places = np.arange(len(shown))
    left = 0.25 + 0.075 * max(map(len, names))
    height = 0.18 * len(names) + 0.1
    with new_chart(left + 1.85 * min(len(terms), 4), (height + 0.7) * -(-len(terms) // 4)) as chart:
        for index, term in enumerate(terms):
            row, column = divmod(index, 4)
            axes = chart.add_axes(left + 1.85 * column, 0.3 + (height + 0.7) * row, 1.65, height)
            colours = np.where(summary.excludes_zero[:, index], BLUE, GREY)
            axes.hlines(places, summary.low[:, index], summary.high[:, index], colors=colours)
            axes.scatter(summary.mean[:, index], places, s=12, c=colours)
            axes.axvline(0, color=INK, linewidth=0.6)
            name_ticks(axes.yaxis, *(([], []) if column else (places, names)))
            axes.set_ylim(len(names) - 0.5, -0.5)
            figure.title_panel(axes, label(term.name, 22))
            axes.locator_params(axis="x", nbins=4)
    return chart


def _heat_map(names: Sequence[str], mean: Floats, clear: Sequence[tuple[int, int]]) -> Chart:
    labels = [label(name, 24) for name in names]
    margin = 0.25 + 0.068 * max(map(len, labels))
    side = min(max(0.38 * len(names), 2), 6.4)
    with new_chart(margin + side + 0.9, margin + side + 0.1) as chart:
        axes = chart.add_axes(margin, 0.1, side, side)
        cells = np.where(np.eye(len(names)), np.nan, mean)
        image = axes.imshow(cells, "RdBu_r", vmin=-1, vmax=1, interpolation="none")
        rows, columns = np.reshape(clear, (-1, 2)).T
        x, y = [*rows, *columns], [*columns, *rows]
        axes.scatter(x, y, s=60 * side / len(names), c=INK, edgecolors="white", linewidths=0.4)
        name_ticks(axes.xaxis, range(len(names)), labels, rotation=90, fontsize=8)
        name_ticks(axes.yaxis, range(len(names)), labels, fontsize=8)
        chart.figure.colorbar(image, chart.add_axes(margin + side + 0.15, 0.1, 0.15, min(side, 3)))
    return chart


def _traces(posterior: Posterior) -> Chart:
    names = posterior.names(posterior.pairs)
    worst = np.argsort(posterior.sizes)[:_TRACES]
    with new_chart(9.3, 3.9) as chart:
        for index, number in enumerate(worst):
            axes = chart.add_axes(0.55 + 3.05 * (index % 3), 0.4 + 1.85 * (index // 3), 2.5, 1.2)
            values = posterior.monitored[:4, :, number]
            thinned = values[:, :: 1 + values.shape[1] // 250]
            for chain, colour in zip(thinned, (BLUE, ORANGE, GREEN, INK)):
                axes.plot(chain, color=colour, linewidth=0.5)
            text = tr("R-hat {r_hat:.2f}, effective size {size:.0f}")
            figures = text.format(r_hat=posterior.r_hats[number], size=posterior.sizes[number])
            axes.set_title(f"{label(names[number], 40)}\n{figures}", fontsize=8, y=1, pad=3)
            axes.set_xticks([])
            axes.locator_params(axis="y", nbins=4)
    return chart
