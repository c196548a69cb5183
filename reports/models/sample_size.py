"""The report on an experiment with a virtual species."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ...core.arrays import Array
from ...core.messages import grouped, tr
from ...core.simulation.sample_size import NEAR_ENOUGH, SCORES, Experiment
from ..parts import wording
from ..parts.figure import BLUE, GREEN, INK, ORANGE, Chart, name_ticks, new_chart, title_panel
from ..parts.page import Callout, Picture, Rows, Section, render_page


def experiment_verdict(experiment: Experiment) -> Callout:
    sizes = {method: size for method in experiment.methods if (size := experiment.enough(method))}
    if not sizes:
        text = tr(
            "Even {size:,} records did not give maps near the best possible for this species."
        )
        return Callout(text.format(size=experiment.sizes[-1]), "caution")
    method = min(sizes, key=sizes.__getitem__)
    text = tr("For this species, {size:,} records were enough, with the method “{method}”.")
    return Callout(text.format(size=sizes[method], method=method), "good")


def experiment_report(experiment: Experiment, facts: Sequence[tuple[str, str]]) -> str:
    basis = tr(
        "The true map itself has an AUC of {best:.3f}. “Enough” means that the models' mean true "
        "AUC has {share:.0%} of its lead over chance. A real species is seldom "
        "as simple as this one."
    ).format(best=experiment.best_auc, share=NEAR_ENOUGH)
    caption = tr(
        "Means over the repeats; bands span the middle 80%. True scores hold for endless unbiased "
        "records in the whole area. Estimates are what cross-validation reported: pooled, or as a "
        "mean of the folds' own scores. Spatial folds judge a model within regions that it has not "
        "seen, so they tend to run low. But biased records can make any estimate far too high."
    )
    rows = [
        _row(experiment, method, size) for method in experiment.methods for size in experiment.sizes
    ]
    header = (
        *(tr("Method"), tr("Records"), tr("True AUC"), tr("Estimated AUC")),
        *(tr("Typical error of the estimate"), tr("Rank correlation with the truth"), tr("Failed")),
    )
    sections = [
        Section(tr("Finding"), [experiment_verdict(experiment), basis]),
        Section(
            tr("True and estimated accuracy"),
            [
                Picture(_chart(experiment), tr("Accuracy against sample size"), caption),
                Rows(header, rows, range(1, 7)),
            ],
        ),
        Section(tr("Settings"), [Rows((), facts)]),
    ]
    return render_page(
        tr("How many records are enough?"),
        tr("An experiment on a virtual species, by Nichecast"),
        sections,
    )


def _summary(values: Array) -> list[float]:
    """Return the mean of the defined values, and the ends of their middle 80%."""
    values = values[~np.isnan(values)]
    return [values.mean(), *np.quantile(values, [0.1, 0.9])] if len(values) else [np.nan] * 3


def _row(experiment: Experiment, method: str, size: int) -> tuple[str, ...]:
    true, pooled, correlation = (
        experiment.values(method, size, n) for n in ("true_auc", "pooled_auc", "correlation")
    )
    means = (
        wording.figure(_summary(v)[0], "{:.3f}")
        for v in (true, pooled, abs(pooled - true), correlation)
    )
    return method, grouped(size), *means, str(np.count_nonzero(np.isnan(pooled)))


def _chart(experiment: Experiment) -> Chart:
    sizes, methods = experiment.sizes, experiment.methods
    kinds = {
        "true": (tr("True"), BLUE, "o-"),
        "pooled": (tr("Estimated, pooled"), ORANGE, "s--"),
        "per_fold": (tr("Estimated, mean of folds"), GREEN, "^:"),
    }
    with new_chart(9.3, 0.5 + 2.4 * len(methods)) as chart:
        for column, (score, name) in enumerate(SCORES.items()):
            panels = [
                chart.add_axes(0.65 + 3.05 * column, 0.65 + 2.4 * row, 2.4, 1.7)
                for row in range(len(methods))
            ]
            for axes, method in zip(panels, methods):
                for kind, (text, colour, style) in kinds.items():
                    mean, low, high = np.array(
                        [_summary(experiment.values(method, n, f"{kind}_{score}")) for n in sizes]
                    ).T
                    axes.plot(mean, style, color=colour, markersize=3.5, label=text)
                    if kind != "per_fold":
                        axes.fill_between(
                            range(len(sizes)), low, high, color=colour, alpha=0.15, linewidth=0
                        )
                if score == "auc":
                    axes.axhline(
                        experiment.best_auc, color=INK, linewidth=0.8, label=tr("Best possible")
                    )
                name_ticks(axes.xaxis, range(len(sizes)), list(map(str, sizes)), fontsize=7.5)
                title_panel(axes, f"{method}: {wording.score_label(name)}")
            limits = np.array([axes.get_ylim() for axes in panels])
            for axes in panels:
                axes.set_ylim(limits.min(), limits.max())
            panels[-1].set_xlabel(tr("Records"))
        chart.figure.legend(
            *chart.figure.axes[0].get_legend_handles_labels(), loc="upper center", ncol=4
        )
    return chart
