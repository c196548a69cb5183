"""The report that sets models side by side."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from ...core.analysis.comparison import Comparison, Pair
from ...core.messages import listing, tr
from ...core.methods.registry import describe
from ...core.modelfile import model_hash
from ...core.stats.intervals import Estimate
from ..charts.scores import interval_chart
from ..parts import wording
from ..parts.page import Callout, Picture, Rows, Section, render_page
from .settings import tree_training_notes


def comparison_verdict(comparison: Comparison) -> Callout:
    if not comparison.folds and (own := [e.label for e in comparison.entries if e.is_own]):
        text = tr(
            "The comparison is unfair: these samples trained {names}, but not the others. Give "
            "independent samples, or fit all the models on the same ones."
        )
        return Callout(text.format(names=listing(own)), "bad")
    scored = [entry for entry in comparison.entries if "auc" in entry.scores]
    if len(scored) < 2:
        return Callout(tr("The models could not be tested, so they cannot be compared."), "bad")
    winner = max(scored, key=lambda entry: entry.scores["auc"])
    best = winner.label
    if comparison.folds and (recipe := winner.model.recipe) and recipe.has_given_terms:
        text = tr(
            "“{best}” has the highest AUC, but its terms were fixed in advance "
            "of this test. If they "
            "came from these records, that gives it an unfair lead: compare on independent data."
        )
        return Callout(text.format(best=best), "caution")
    tied = [
        pair.first if pair.second == best else pair.second
        for pair in comparison.pairs
        if best in (pair.first, pair.second) and not _differs(pair)
    ]
    if tied:
        text = tr(
            "“{best}” has the highest AUC, but these data do not show that it beats {others}."
        )
        return Callout(text.format(best=best, others=listing(tied)), "caution")
    return Callout(
        tr("“{best}” has a higher AUC than each of the others.").format(best=best), "good"
    )


def comparison_basis(comparison: Comparison) -> str:
    if comparison.folds:
        text = tr(
            "All were fitted on these samples, so each was cross-validated on the same folds."
        )
        return f"{text} {comparison.folds}"
    return tr(
        "Each model was scored as it is. That is an independent test only if none of these "
        "samples helped to make it."
    )


def comparison_report(comparison: Comparison, name: str, versions: Mapping[str, str]) -> str:
    styles = {"terms": "{:.0f}", "auc": "{:.3f}", "train_auc": "{:.3f}", "variation": "{:.4f}"}
    styles.update(aic="{:.1f}", bic="{:.1f}")
    models = [
        (
            e.label,
            *(wording.figure(e.scores.get(key, np.nan), style) for key, style in styles.items()),
        )
        for e in comparison.entries
    ]
    header = tr("Model"), tr("Terms"), tr("AUC"), tr("Training AUC"), tr("V"), tr("AIC"), tr("BIC")
    intervals = {
        e.label: Estimate(*(e.scores.get(key, np.nan) for key in ("auc", "auc_low", "auc_high")))
        for e in comparison.entries
    }
    caption = tr(
        "AUC with its 95% interval. Overlap does not mean that two models are level: see the pairs."
    )
    picture = Picture(interval_chart(intervals, tr("AUC"), 0.5), tr("AUC of each model"), caption)
    pair_header = [tr("First"), tr("Second"), tr("AUC difference"), tr("95% interval")]
    pair_header += [tr("χ²"), tr("df"), tr("p")]
    explained = tr(
        "The difference is the second's AUC less the first's, paired site by site, with "
        "neighbouring sites as one patch. A nested test needs two unpenalised models of these "
        "samples, of which one contains the other. Its p is too small if the terms were selected "
        "on these samples."
    )
    facts = [
        (e.label, f"{describe(e.model).title}. SHA-256 {model_hash(e.model)}")
        for e in comparison.entries
    ]
    notes = tree_training_notes(entry.model for entry in comparison.entries)
    sections = [
        Section(tr("Finding"), [comparison_verdict(comparison), comparison_basis(comparison)]),
        Section(tr("Models"), [Rows(header, models, range(1, 7)), *notes, picture]),
        Section(
            tr("Pairs"),
            [Rows(pair_header, list(map(_pair_row, comparison.pairs)), range(2, 7)), explained],
        ),
        Section(tr("Settings"), [Rows((), [*facts, (tr("Versions"), wording.versions(versions))])]),
    ]
    return render_page(name, tr("Comparison of models, by Nichecast"), sections)


def _differs(pair: Pair) -> bool:
    return pair.difference is not None and (pair.difference.low > 0 or pair.difference.high < 0)


def _pair_row(pair: Pair) -> tuple[str, ...]:
    difference = pair.difference or Estimate(np.nan, np.nan, np.nan)
    nested = ("–", "–", "–")
    if test := pair.test:
        nested = f"{test.chi_square:.2f}", str(test.degrees), wording.p_value(test.p_chi_square)
    value = wording.figure(difference.value, "{:+.3f}")
    return pair.first, pair.second, value, wording.interval(difference, "{:+.3f}"), *nested
