"""The review sheet and the ODMAP protocol (Zurell et al. 2020), as far as a run knows them."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import PurePath

from ...core import defaults
from ...core.invariants import required
from ...core.messages import grouped, tr
from ...core.methods.registry import describe
from ...core.stats import thresholds
from ..models.crossvalidation import scores_in_words, verdict
from ..parts import wording
from ..parts.page import Block, Open, Rows, Section
from .results import Deliverables, SpeciesResults


def review_section(results: SpeciesResults, background: str) -> Section:
    model, validation, study = results.model, results.validation, results.study
    size, is_corrected = (
        required(model.training).sample_size,
        bool(study.bias_name or study.target_group_name),
    )
    rating = Open(tr("ideal / acceptable / problematic"))
    evidence: dict[str, str | Open] = {
        tr("Species data: quantity"): tr("{count:,} records.").format(count=size)
        + (" " + tr("Too few for reliable scores.")) * (size < defaults.FEWEST_FOR_SCORES),
        tr("Species data: sampling bias"): background if is_corrected else tr("Not corrected for."),
        tr("Species data: identification"): Open(tr("Who checked the records?")),
        tr("Predictors: relevance"): Open(tr("Do they limit this species?")),
        tr("Predictors: resolution"): wording.cell_size(study.grid),
        tr("Process: method"): describe(model).title,
        tr("Process: validation"): f"{validation.folds.description} {verdict(validation).text}",
        tr("Products: map and curves"): Open(tr("Do they agree with what experts know?")),
    }
    captured = [
        (thresholds.rule_labels()[rule], f"{value:g}", f"{1 - model.omissions[rule]:.0%}")
        for rule, value in model.thresholds.items()
    ]
    closing = (
        tr("Intended uses"),
        tr("Uses that it does not suit"),
        tr("Verdict"),
        tr("Reviewer and date"),
    )
    return Section(
        tr("Review sheet"),
        [
            Rows(
                (tr("Topic"), tr("Evidence"), tr("Rating")),
                [(*row, rating) for row in evidence.items()],
            ),
            Rows(
                (tr("Threshold rule"), tr("Value"), tr("Training records captured")),
                captured,
                (1, 2),
            ),
            Rows((), [(label, Open(tr("For the reviewer."))) for label in closing]),
        ],
    )


def odmap_section(results: SpeciesResults, package: Deliverables, background: str) -> Section:
    model, study, blank = results.model, results.study, Open(tr("For the author."))
    training = required(model.training)
    rule = thresholds.default_rule(training.sample_size)
    names = ", ".join(predictor.name for predictor in model.predictors)
    extent = wording.extent(results.coarse_study or study.grid)
    cleaning = "; ".join(f"{reason}: {grouped(n)}" for _, reason, n in results.outcomes if reason)
    parts: dict[str, Mapping[str, str | Open]] = {
        tr("Overview"): {
            tr("Authors and aim"): blank,
            tr("Taxon"): model.name,
            tr("Location and scale"): f"{extent}; {wording.cell_size(study.grid)}",
            tr("Period"): blank,
            tr("Assumptions"): tr(
                "The species is at equilibrium with the predictors, and the background "
                "shares the records' sampling bias."
            ),
            tr("Software"): wording.versions(results.versions),
        },
        tr("Data"): {
            tr("Records"): tr("{count:,} from “{layer}”").format(
                count=training.sample_size, layer=results.records_name
            ),
            tr("Their sources and citations"): blank,
            tr("Cleaning"): cleaning or tr("No row was removed."),
            tr("Background"): background,
            tr("Partitions"): results.validation.folds.description,
            tr("Predictors"): names,
            tr("Their sources and periods"): blank,
        },
        tr("Model"): {
            tr("Method"): describe(model).title,
            tr("Settings and seed"): ", ".join(
                f"{key} = {value}"
                for key, value in {**model.recipe.settings, "seed": model.recipe.seed}.items()
            )
            if model.recipe
            else "",
            tr("Collinearity"): Open(tr("Say whether the predictors were screened.")),
            tr("Threshold"): f"{model.thresholds[rule]:g}, {thresholds.rule_labels()[rule]}",
        },
        tr("Assessment"): {
            tr("Performance"): " ".join(scores_in_words(results.validation)),
            tr("Plausibility"): tr("See the response curves."),
            tr("Expert check"): blank,
        },
        tr("Prediction"): {
            tr("Units"): tr("cloglog, with predictors clamped to their training range"),
            tr("Scenarios"): ", ".join(package.scenarios) or tr("none"),
            tr("Uncertainty"): tr("The spread among members or folds.")
            if len(results.preview.values) > 1
            else blank,
            tr("Novel conditions"): tr("MESS, in novelty.tif.") if package.has_novelty else blank,
        },
    }
    blocks: list[Block] = [Rows((title, ""), list(rows.items())) for title, rows in parts.items()]
    files = [
        ("/".join(PurePath(path).parts[-2:]), digest) for path, digest in package.checksums.items()
    ]
    return Section(
        tr("ODMAP protocol"), [*blocks, tr("The SHA-256 of each input raster:"), Rows((), files)]
    )
