"""The report of the main job."""

from __future__ import annotations

import math
from collections.abc import Callable
from pathlib import PurePath

from ...core.analysis.verdict import UNUSABLE, judge
from ...core.invariants import required
from ...core.messages import SILENT, Progress, grouped, tr
from ...core.methods.registry import describe
from ...core.model.band import band_of
from ...core.model.model import Training
from ...core.stats import thresholds
from ...geodata.earth.crs import crs_name
from ...geodata.earth.grid import Grid
from ..charts.maps import band_chart, map_chart, spread_chart
from ..charts.scores import importance_chart
from ..models.crossvalidation import scores_in_words, validation_section, verdict
from ..models.importance import leaders_in_words, permutation_in_words
from ..models.null_models import null_section, null_verdict
from ..models.selection import formula_section, trail_section
from ..models.settings import model_rows
from ..models.tuning import tuning_section
from ..parts import wording
from ..parts.figure import Chart
from ..parts.page import Picture, Rows, Section, render_page
from .citation import citation_section
from .conservation import change_in_words, change_section, zones_section
from .effort import with_effort
from .handover import odmap_section, review_section
from .results import BeyondReach, Deliverables, SpeciesResults
from .survey import output_in_words, survey_section, values_in_words


def species_report(results: SpeciesResults, curves: Chart, progress: Progress = SILENT) -> str:
    training = required(results.model.training)
    rule = results.model.default_rule
    background = _background(results)
    package = results.package
    sections = [_finding(results, training, rule), _map(results, results.model.thresholds[rule])]
    if package and package.change:
        sections.append(change_section(package.change))
    if package and package.zones:
        sections.append(_zones(results, package))
    sections.append(validation_section(results.validation))
    if results.survey:
        sections.append(survey_section(results.survey))
    if results.trials:
        sections.append(tuning_section(results.model, results.trials))
    if results.selection:
        sections += [formula_section(results.selection), trail_section(results.selection)]
    if results.nulls:
        sections.append(null_section(results.nulls, background))
    sections += [_curves(curves), _importance(results), _records(results, training)]
    if results.credits or results.archives:
        lists_datasets = results.shown_records is not None
        sections.append(citation_section(results.credits, results.archives, lists_datasets))
    if package:
        sections.append(review_section(results, background))
        sections.append(odmap_section(results, package, background))
    sections.append(_settings(results, rule))
    progress.check()
    return render_page(results.model.name, tr("Habitat suitability model, by Nichecast"), sections)


def _finding(results: SpeciesResults, training: Training, rule: str) -> Section:
    basis = tr("The model rests on {count:,} records.").format(count=training.sample_size)
    if results.leaders:
        basis += " " + leaders_in_words(results.leaders, results.importance)
    compared = tr("The records are compared with {background}.")
    return Section(
        tr("Finding"),
        [
            with_effort(verdict(results.validation), results.study.is_effort_known),
            *([null_verdict(results.nulls)] if results.nulls else []),
            " ".join([*scores_in_words(results.validation), basis]),
            f"{_habitat(results, rule)} {_habitat_range(results)}".rstrip(),
            values_in_words(results.model),
            *_beyond_reach(results),
            *_change(results),
            *(filter(None, [describe(results.model).summary])),
            _study_area(results),
            compared.format(background=_background(results)),
            *results.notes,
        ],
    )


def _habitat(results: SpeciesResults, rule: str) -> str:
    grid = results.study.grid
    is_rough = results.coarse_map is not None
    area = _roughly(results.habitat_area) if is_rough else results.habitat_area
    habitat = wording.area(area, grid)
    beyond = results.beyond_reach
    if beyond and beyond.on_map:
        text = tr(
            "Within reach of the records, the map rates {habitat} as suitable. Suitable means a "
            "value of at least {threshold:g}, the {rule}."
        )
        habitat = _about(habitat) if is_rough else habitat
    elif is_rough:
        text = tr(
            "The map rates about {habitat} as suitable. Suitable means a value of at least "
            "{threshold:g}, the {rule}."
        )
    else:
        text = tr(
            "The map rates {habitat} as suitable, which is {share:.0%} of the {mapped} mapped. "
            "Suitable means a value of at least {threshold:g}, the {rule}."
        )
    return text.format(
        habitat=habitat,
        share=results.habitat_area / results.mapped_area,
        mapped=wording.area(results.mapped_area, grid),
        threshold=results.model.thresholds[rule],
        rule=thresholds.rule_labels()[rule],
    )


def _habitat_range(results: SpeciesResults) -> str:
    areas = results.habitat_range
    if not areas[1]:  # As in a transfer, where no land is within reach.
        return ""
    if results.coarse_map:  # Outwards, or both ends could round to one figure.
        areas = _roughly(areas[0], math.floor), _roughly(areas[1], math.ceil)
    least, most = (wording.area(area, results.study.grid) for area in areas)
    text = tr("Allowing for the map's error, the suitable area is {least} to {most} (a 90% range).")
    return text.format(least=least, most=most)


def _change(results: SpeciesResults) -> list[str]:
    if not (results.package and results.package.change):
        return []
    # Such a model is often flat, so its narrow range would read as a species that is safe.
    if judge(results.validation, results.nulls).usability == UNUSABLE:
        text = tr(
            "This model cannot tell how the habitat will change. A small change under "
            "“Scenarios” does not show that the species is safe."
        )
        return [text]
    return change_in_words(results.package.change)


def _beyond_reach(results: SpeciesResults) -> list[str]:
    beyond = results.beyond_reach or BeyondReach()
    on_map = tr(
        "The map rates another {beyond} as suitable, which is not counted as habitat. It is far "
        "from all records, across a wide sea, or where a complete survey found none."
    )
    off_map = tr(
        "Beyond the reach of the records, where it is untested, the model rates another {beyond} "
        "of the rasters as suitable. That land is neither mapped nor counted."
    )
    lines = []
    parts = (on_map, beyond.on_map, False), (off_map, beyond.off_map, beyond.is_estimate)
    for text, area, is_estimate in parts:
        is_rough = is_estimate or results.coarse_map is not None
        if area:
            line = text.format(
                beyond=wording.area(_roughly(area) if is_rough else area, results.study.grid)
            )
            lines.append(line + " " + tr("That area is approximate.") if is_rough else line)
    return lines


def _about(amount: str) -> str:
    return tr("about {amount}").format(amount=amount)


def _zones(results: SpeciesResults, package: Deliverables) -> Section:
    if results.coarse_map:
        text = tr("The zones are only in zones.csv, as their areas would show where records lie.")
        return Section(tr("Zones"), [text])
    return zones_section(package.zones)


def _roughly(value: float, rounding: Callable[[float], int] = round) -> float:
    """Keep one significant digit. An exact area would reveal where a coast cuts a buffer.

    >>> _roughly(1640), _roughly(1640, math.floor), _roughly(2040, math.ceil), _roughly(0)
    (2000.0, 1000.0, 3000.0, 0.0)
    """
    power = 10.0 ** math.floor(math.log10(value or 1))
    return rounding(value / power) * power


def _study_area(results: SpeciesResults) -> str:
    study = results.study
    if study.margin is None:
        text = tr("The study area is the layer “{layer}”, cut to the rasters.")
    else:
        text = tr(
            "The study area is the land within reach of the records: the cells of a fixed grid "
            "that hold them, widened by {margin} at most and cut to the rasters."
        )
    if results.coarse_study:
        text += " " + tr(
            "Its outline would show where records lie, so its exact extent and size are "
            "withheld. It spans roughly {extent}. The scores hold only for this area."
        )
    else:
        text += " " + tr(
            "It spans {extent}, and has data on {area}. The scores hold for this area: a wider "
            "one would flatter them."
        )
    return text.format(
        layer=study.layer_name,
        margin=wording.distance(study.margin or 0, study.grid),
        extent=wording.extent(results.coarse_study or study.grid),
        area=wording.area(study.area_km2 or study.cells, study.grid),
    )


def _background(results: SpeciesResults) -> str:
    study = results.study
    if study.is_survey:
        return tr("{count:,} surveyed absences").format(count=study.background_size)
    if study.is_by_cell:
        text = tr("{count:,} cells, drawn whatever their area, as the records fill a lattice")
    elif study.target_group_name:
        text = tr("{count:,} cells where the target group “{group}” was recorded")
    elif study.effort_layer_name:
        text = tr("{count:,} cells, mostly those where other species of “{group}” were recorded")
    elif study.bias_name:
        text = tr("{count:,} cells, drawn by area and by the sampling effort in “{bias}”")
    elif results.coarse_study:
        text = tr("{count:,} cells, drawn by area")
    else:
        text = tr("{count:,} cells, drawn by area from the {cells:,} of the study area")
    count = study.background_size
    if results.coarse_study:  # In a small area the count is that of its cells, which is withheld.
        text = tr("about {background}").format(background=text)
        count = int(_roughly(count))
    return text.format(
        count=count,
        cells=study.cells,
        bias=study.bias_name,
        group=study.target_group_name or study.effort_layer_name,
    )


def _map(results: SpeciesResults, threshold: float) -> Section:
    if results.projection_name:
        caption = tr(
            "Suitability in “{layer}”. Beyond the study area the model is untested, and "
            "predictors are held within the range that it saw."
        ).format(layer=results.projection_name)
    else:
        caption = tr("Suitability in the study area.")
    caption += " " + tr("The line on the scale is the threshold, and grey has no data.") + " "
    caption += _protection(results)
    preview = (results.privacy and results.privacy.safe_map) or results.preview
    label = results.model.output_label()
    hatched = results.drawn_beyond_reach
    if hatched is not None:
        caption += " " + tr("Hatched land is beyond the reach of the records.")
    chart = map_chart(preview, threshold, results.shown_records, label, hatched)
    pictures = [Picture(chart, tr("Suitability map"), caption)]
    caption = tr(
        "The 90% band. In tests on virtual species with as many records, the true value lay "
        "between these two maps in about 90% of habitat cells. The band does not allow for biased "
        "records, a missing predictor, or conditions that the model has not seen."
    )
    chart = band_chart(preview, band_of(results.model), threshold, label)
    pictures.append(Picture(chart, tr("90% band"), caption))
    if len(preview.values) > 1:
        caption = tr(
            "The standard deviation among the ensemble's members, or else the fold models. It "
            "shows where they disagree. It is no interval, as it misses the errors that they share."
        )
        pictures.append(
            Picture(spread_chart(preview), tr("Spread among members or folds"), caption)
        )
    return Section(tr("Map"), pictures)


def _protection(results: SpeciesResults) -> str:
    if results.privacy is None:
        return tr("White dots are records: take care with whom you share this report.")
    sites = results.privacy.sites
    one_cell = Grid(sites.crs, 0, 0, sites.size, sites.size, 1, 1)
    text = tr(
        "Records are not drawn, and no outline or extent in this report places one better than "
        "a grid of {size}."
    ).format(size=wording.cell_size(one_cell))
    if results.coarse_map:
        text += " " + tr(
            "The map's own outline would, so this picture shows means in cells of {size}, and "
            "leaves out the map's edge. The map file has all the detail, and SHOW_RECORDS "
            "draws it here."
        ).format(size=wording.cell_size(results.coarse_map.grid))
    elif results.privacy.spotless_map:
        text += " " + tr(
            "Trees make the map brightest at the records themselves, so this picture shows means "
            "in the cells of that grid. The map file has all the detail: share it with care."
        )
    return text


def _curves(chart: Chart) -> Section:
    caption = tr(
        "A marginal curve varies one predictor, with the others at their mean among the "
        "records, or their commonest class. The dashed curve is a model of that predictor "
        "alone. Where the two differ, the predictor shares its signal with others. The rugs "
        "show where the records and the background lie: trust a curve only where there are data."
    )
    return Section(tr("Response curves"), [Picture(chart, tr("Response curves"), caption)])


def _importance(results: SpeciesResults) -> Section:
    caveat = tr(
        "It shows what this model leans on, not what causes the distribution: of two "
        "correlated predictors, one may take all the credit."
    )
    caption = f"{permutation_in_words(results.model)} {caveat}"
    picture = Picture(importance_chart(results.importance), tr("Permutation importance"), caption)
    shares = {name: f"{share:.1f}%" for name, share in results.importance.items()}
    rows = [
        (
            source.name,
            tr("categorical") if source.categorical else tr("continuous"),
            shares.get(source.name, tr("left out")),
            wording.cell_size(source.grid),
            "–" if results.coarse_study else grouped(missing),
            tr("{file}, band {band}").format(file=PurePath(source.path).name, band=source.band),
        )
        for source, missing in results.sources
    ]
    header = (
        tr("Predictor"),
        tr("Kind"),
        tr("Importance"),
        tr("Cell size"),
        tr("Cells without data"),
        tr("Source"),
    )
    return Section(tr("Predictor importance"), [picture, Rows(header, rows, (2, 3, 4))])


def _records(results: SpeciesResults, training: Training) -> Section:
    statuses = {"used": tr("Used"), "merged": tr("Merged"), "dropped": tr("Dropped")}
    rows = [(statuses[status], reason, grouped(n)) for status, reason, n in results.outcomes]
    text = tr(
        "“{layer}” has {rows:,} rows. Those used make {count:,} observations: a cell, a shape "
        "or a site group counts once."
    ).format(
        layer=results.records_name,
        rows=sum(count for _, _, count in results.outcomes),
        count=training.sample_size,
    )
    if results.study.is_survey:
        text = tr("“{layer}” is a survey, with {count:,} presences and {absences}.").format(
            layer=results.records_name, count=training.sample_size, absences=_background(results)
        )
    table = Rows((tr("Outcome"), tr("Reason"), tr("Rows")), rows, (2,))
    return Section(tr("Records used and dropped"), [text, table])


def _settings(results: SpeciesResults, rule: str) -> Section:
    model = results.model
    grid = results.study.grid
    limit = results.uncertainty_limit_m
    rows = [
        (tr("Background"), _background(results)),
        (tr("Grid"), f"{wording.cell_size(grid)}, {crs_name(grid.crs)}"),
        (tr("Uncertainty limit"), tr("none") if limit is None else f"{wording.amount(limit)} m"),
        (tr("Output"), output_in_words(model)),
        (tr("Threshold"), f"{model.thresholds[rule]:g}, {thresholds.rule_labels()[rule]}"),
    ]
    return Section(tr("Settings"), [Rows((), rows + model_rows(model, results.versions))])
