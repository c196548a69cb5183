"""The report that compares the kinds of community prediction."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

import numpy as np

from ...core.joint import evaluation as kinds
from ...core.joint import scores
from ...core.joint.evaluation import JointEvaluation
from ...core.joint.model import JointModel
from ...core.messages import listing, tr
from ..parts import wording
from ..parts.figure import BLUE, GREY, ORANGE, Chart, bar_chart
from ..parts.page import Block, Callout, Picture, Rows, Section, render_page
from .fit import joint_rows

_MOST_SPECIES = 40


def joint_verdict(result: JointEvaluation, repeated: int = 0) -> Callout:
    """`repeated` counts the test sites that the model was fitted on."""
    auc = result.mean_auc(kinds.MARGINAL)
    grade = result.grade(is_independent=not repeated)
    if np.isnan(auc):
        return Callout(tr("No species has enough presences and absences to be scored."), grade)
    if repeated:
        text = tr(
            "The model was fitted on {repeated:,} of the {sites:,} test sites, so its mean AUC of "
            "{auc:.2f} flatters it. Give other sites, or no test survey, to cross-validate."
        )
        sites = len(result.community.sites)
        return Callout(text.format(repeated=repeated, sites=sites, auc=auc), grade)
    text = tr(
        "At sites that it has not seen, the model's mean AUC over {count} species is "
        "{auc:.2f}. Chance is 0.5."
    )
    return Callout(text.format(count=result.scorable.sum(), auc=auc), grade)


def joint_findings(result: JointEvaluation) -> list[str]:
    gain = result.gain_over_separate
    if gain.low > 0:
        text = tr("The joint model predicts whole communities better than separate models do:")
    elif gain.high < 0:
        text = tr("The joint model predicts whole communities worse than separate models do:")
    else:
        text = tr("These data do not show that the joint model beats separate ones:")
    figure = tr("its log likelihood is {gain:+.2f} a site from theirs (95% interval {interval}).")
    figure = figure.format(gain=gain.value, interval=wording.interval(gain, "{:+.2f}"))
    findings = [f"{text} {figure}"]
    if result.known:
        change = wording.figure(result.gain_from_known, "{:+.3f}")
        names = listing(result.community.species[number] for number in result.known)
        text = tr("Knowing {names} changes the mean AUC of the others by {change}.")
        findings.append(text.format(names=names, change=change))
    if result.unconverged_fits:
        text = tr("{count} of the fits did not converge, so the scores are rough.")
        findings.append(text.format(count=result.unconverged_fits))
    return findings


def joint_scores_report(
    model: JointModel,
    result: JointEvaluation,
    design: str,
    versions: Mapping[str, str],
    repeated: int = 0,
) -> str:
    header = (tr("Metric"), *(_kind_labels()[kind] for kind in result.by_species))
    labels = _metric_labels()

    def table(metrics: Sequence[str], means: Callable[[str], list[float]]) -> Rows:
        rows = [(labels.get(name, name.upper()), *map(_shown, means(name))) for name in metrics]
        return Rows(header, rows, range(1, len(header)))

    meaning = tr(
        "Separate is one probit regression for each species. Marginal is each species alone, from "
        "the joint model, and joint is whole communities drawn from it. The conditional kinds also "
        "use the known species. A dash marks a metric that does not suit a kind."
    )
    finding: list[Block] = [joint_verdict(result, repeated), *joint_findings(result)]
    of_species = tr(
        "Means over the species with at least 3 presences and 3 absences, other than known ones."
    )
    by_species: list[Block] = [of_species, table(scores.BY_SPECIES, result.species_means)]
    if result.scorable.any():
        caption = tr("The AUC of each species, with its presences in brackets.")
        by_species.insert(0, Picture(_auc_chart(result), tr("AUC by species"), caption))
    of_sites = tr(
        "Means over the sites. A dissimilarity is 0 where a simulated "
        "community is the observed one."
    )
    sections = [
        Section(tr("Finding"), [*finding, design, meaning]),
        Section(tr("By species"), by_species),
        Section(tr("By site"), [of_sites, table(scores.BY_SITE, result.site_means)]),
        Section(tr("Settings"), [Rows((), joint_rows(model, versions))]),
    ]
    return render_page(model.name, tr("Evaluation of a joint model, by Nichecast"), sections)


def _shown(mean: float) -> str:
    return "–" if np.isnan(mean) else wording.figure(mean, "{:.3f}")


def _auc_chart(result: JointEvaluation) -> Chart:
    found = (result.community.signs > 0).sum(axis=1)
    shown = sorted(sorted(np.flatnonzero(result.scorable), key=lambda n: -found[n])[:_MOST_SPECIES])
    styles = {
        kinds.SEPARATE: (GREY, "s"),
        kinds.MARGINAL: (BLUE, "o"),
        kinds.CONDITIONAL_MARGINAL: (ORANGE, "^"),
    }
    names = [f"{result.community.species[n]} ({found[n]})" for n in shown]
    with bar_chart(names, 0.28, 0.4) as (chart, axes):
        for shift, (kind, (colour, marker)) in zip((-0.15, 0, 0.15), styles.items()):
            if kind in result.by_species:
                x, y = result.by_species[kind]["auc"][shown], np.arange(len(shown)) + shift
                axes.plot(x, y, marker, color=colour, markersize=5, label=_kind_labels()[kind])
        axes.axvline(0.5, color=GREY, linestyle="--")
        axes.set_xlabel(tr("AUC"))
        chart.figure.legend(loc="upper center", ncol=3)
    return chart


def _kind_labels() -> dict[str, str]:
    return {
        kinds.SEPARATE: tr("Separate"),
        kinds.MARGINAL: tr("Marginal"),
        kinds.JOINT: tr("Joint"),
        kinds.CONDITIONAL_MARGINAL: tr("Conditional marginal"),
        kinds.CONDITIONAL_JOINT: tr("Conditional joint"),
    }


def _metric_labels() -> dict[str, str]:
    """A metric that is not here is shown as its initials, in capitals."""
    named_after_people = ("pearson", "spearman", "kendall", *scores.DISSIMILARITIES)
    return {
        **{name: name.title().replace("_", "–") for name in named_after_people},
        "r2": "R²",
        "bias": tr("Bias"),
        "tpr": tr("True positive rate"),
        "fnr": tr("False negative rate"),
        "tnr": tr("True negative rate"),
        "fpr": tr("False positive rate"),
        "plr": tr("Positive likelihood ratio"),
        "nlr": tr("Negative likelihood ratio"),
        "dor": tr("Diagnostic odds ratio"),
        "ppv": tr("Positive predictive value"),
        "fdr": tr("False discovery rate"),
        "npv": tr("Negative predictive value"),
        "for": tr("False omission rate"),
        "accuracy": tr("Accuracy"),
        "kappa": tr("Kappa"),
        "log_likelihood": tr("Log likelihood"),
        "gower_alternative": tr("Gower, alternative"),
        "richness_difference": tr("Richness, predicted less observed"),
        "joint_log_likelihood": tr("Joint log likelihood"),
    }
