"""The review sheet and the ODMAP protocol (Zurell et al. 2020), as far as a run knows them."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import PurePath
from typing import Union

from ...core import defaults
from ...core.invariants import required
from ...core.messages import grouped, tr
from ...core.methods.method import Description
from ...core.methods.registry import describe
from ...core.stats import thresholds
from ..models.crossvalidation import scores_in_words, verdict
from ..models.settings import tree_training_notes
from ..parts import wording
from ..parts.page import Block, Open, Rows, Section
from .citation import archives_line, citation_line
from .results import Deliverables, SpeciesResults
from .survey import output_in_words


def _method(method: Description) -> str:
    return f"{method.title}. {method.summary}" if method.summary else method.title


def review_section(results: SpeciesResults, background: str) -> Section:
    model = results.model
    validation = results.validation
    study = results.study
    size = required(model.training).sample_size
    quantity = tr("{count:,} records.").format(count=size)
    if size < defaults.FEWEST_FOR_SCORES:
        quantity += " " + tr("Too few for reliable scores.")
    is_corrected = study.is_effort_known
    rating = Open(tr("ideal / acceptable / problematic"))
    evidence: dict[str, str | Open] = {
        tr("Species data: quantity"): quantity,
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
    uses = tr("Intended uses"), tr("Uses that it does not suit")
    closing = (*uses, tr("Verdict"), tr("Reviewer and date"))
    rated = [(*row, rating) for row in evidence.items()]
    header = tr("Threshold rule"), tr("Value"), tr("Training records captured")
    tables: list[Block] = [
        Rows((tr("Topic"), tr("Evidence"), tr("Rating")), rated),
        Rows(header, captured, numeric=(1, 2)),
        *tree_training_notes([model]),
        Rows((), [(label, Open(tr("For the reviewer."))) for label in closing]),
    ]
    return Section(tr("Review sheet"), tables)


def _predictor_sources(results: SpeciesResults, blank: Open) -> Union[str, Open]:
    """It stays open while the source of any predictor is unknown."""
    if not results.archives:
        return blank
    known = archives_line(results.archives)
    if results.is_all_fetched:
        return known
    return Open(tr("{sources}. Add those of the other predictors.").format(sources=known))


def odmap_section(results: SpeciesResults, package: Deliverables, background: str) -> Section:
    model = results.model
    study = results.study
    blank = Open(tr("For the author."))
    training = required(model.training)
    rule = model.default_rule
    names = ", ".join(predictor.name for predictor in model.predictors)
    extent = wording.extent(results.coarse_study or study.grid)
    cleaning = "; ".join(f"{reason}: {grouped(n)}" for _, reason, n in results.outcomes if reason)
    settings = {**model.recipe.settings, "seed": model.recipe.seed} if model.recipe else {}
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
            tr("Their sources and citations"): citation_line(results.credits) or blank,
            tr("Cleaning"): cleaning or tr("No row was removed."),
            tr("Background"): background,
            tr("Partitions"): results.validation.folds.description,
            tr("Predictors"): names,
            tr("Their sources and periods"): _predictor_sources(results, blank),
        },
        tr("Model"): {
            tr("Method"): _method(describe(model)),
            tr("Settings and seed"): ", ".join(f"{k} = {value}" for k, value in settings.items()),
            tr("Collinearity"): Open(tr("Say whether the predictors were screened.")),
            tr("Threshold"): f"{model.thresholds[rule]:g}, {thresholds.rule_labels()[rule]}",
        },
        tr("Assessment"): {
            tr("Performance"): " ".join(scores_in_words(results.validation)),
            tr("Plausibility"): tr("See the response curves."),
            tr("Expert check"): blank,
        },
        tr("Prediction"): {
            tr("Units"): output_in_words(model),
            tr("Scenarios"): ", ".join(package.scenarios) or tr("none"),
            tr("Uncertainty"): tr("A 90% band, calibrated on virtual species. See the map."),
            tr("Novel conditions"): tr("MESS, in novelty.tif.") if package.has_novelty else blank,
        },
    }
    blocks: list[Block] = [Rows((title, ""), list(rows.items())) for title, rows in parts.items()]
    files = [("/".join(PurePath(p).parts[-2:]), digest) for p, digest in package.checksums.items()]
    blocks += [tr("The SHA-256 of each input raster:"), Rows((), files)]
    return Section(tr("ODMAP protocol"), blocks)
