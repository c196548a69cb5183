"""The report on an experiment with a virtual species."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ...core.messages import grouped, tr
from ...core.simulation.sample_size import NEAR_ENOUGH, SCORES, Experiment
from ...core.simulation.summaries import accuracy, fewest_enough, learning_curve
from ..parts import wording
from ..parts.figure import BLUE, GREEN, INK, ORANGE, Chart, name_ticks, new_chart, title_panel
from ..parts.page import Callout, Picture, Rows, Section, render_page


def experiment_verdict(experiment: Experiment) -> Callout:
    enough = fewest_enough(experiment)
    if enough is None:
        text = tr(
            "Even {size:,} records did not give maps near the best possible for this species."
        )
        return Callout(text.format(size=experiment.sizes[-1]), "caution")
    method, size = enough
    text = tr("For this species, {size:,} records were enough, with the method “{method}”.")
    return Callout(text.format(size=size, method=method), "good")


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
    picture = Picture(_chart(experiment), tr("Accuracy against sample size"), caption)
    sections = [
        Section(tr("Finding"), [experiment_verdict(experiment), basis]),
        Section(tr("True and estimated accuracy"), [picture, Rows(header, rows, range(1, 7))]),
        Section(tr("Settings"), [Rows((), facts)]),
    ]
    subtitle = tr("An experiment on a virtual species, by Nichecast")
    return render_page(tr("How many records are enough?"), subtitle, sections)


def _row(experiment: Experiment, method: str, size: int) -> tuple[str, ...]:
    means, failures = accuracy(experiment, method, size)
    return method, grouped(size), *(wording.figure(mean, "{:.3f}") for mean in means), str(failures)


def _chart(experiment: Experiment) -> Chart:
    sizes = experiment.sizes
    methods = experiment.methods
    ticks = range(len(sizes))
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
                    mean, low, high = learning_curve(experiment, method, f"{kind}_{score}")
                    axes.plot(mean, style, color=colour, markersize=3.5, label=text)
                    if kind != "per_fold":
                        axes.fill_between(ticks, low, high, color=colour, alpha=0.15, linewidth=0)
                if score == "auc":
                    axes.axhline(
                        experiment.best_auc, color=INK, linewidth=0.8, label=tr("Best possible")
                    )
                name_ticks(axes.xaxis, ticks, list(map(str, sizes)), fontsize=7.5)
                title_panel(axes, f"{method}: {wording.score_label(name)}")
            limits = np.array([axes.get_ylim() for axes in panels])
            for axes in panels:
                axes.set_ylim(limits.min(), limits.max())
            panels[-1].set_xlabel(tr("Records"))
        chart.figure.legend(
            *chart.figure.axes[0].get_legend_handles_labels(), loc="upper center", ncol=4
        )
    return chart
