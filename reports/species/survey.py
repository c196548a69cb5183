"""What a report says of a model that was fitted on a survey."""

from __future__ import annotations

from ...core.analysis.survey_scores import SurveyScores
from ...core.messages import tr
from ...core.model.model import Model
from ..charts.scores import calibration_chart
from ..parts.page import Picture, Section


def output_in_words(model: Model) -> str:
    if model.is_discriminative:
        return tr("probability of presence, with predictors clamped to their training range")
    return tr("cloglog, with predictors clamped to their training range")


def values_in_words(model: Model) -> str:
    if model.is_discriminative:
        return tr(
            "The values are probabilities of presence: the chance that a like survey finds the "
            "species at a site."
        )
    return tr(
        "This is modelled habitat: it is not the occupied range, and the values are not "
        "probabilities of presence."
    )


def survey_section(scores: SurveyScores) -> Section:
    tss = tr(
        "At withheld sites the TSS is {value:.2f} (95% interval {low:.2f} to {high:.2f}), with "
        "the threshold that was best at the other sites. Chance is 0, and 1 is perfect."
    ).format(**vars(scores.tss))
    error = tr(
        "The mean squared error of the probabilities (the Brier score) is {error:.3g}. One "
        "probability for all sites would give {flat:.3g}."
    ).format(error=scores.error, flat=scores.flat_error)
    caption = tr(
        "The share of withheld sites with the species, among those with like probabilities, "
        "with 95% intervals. Good probabilities lie on the diagonal."
    )
    picture = Picture(calibration_chart(scores.bins), tr("Calibration plot"), caption)
    texts = [tss, error]
    if scores.distant:
        distant = tr(
            "These scores are for the sites within reach of the presences. Of the {sites:,} "
            "absences beyond reach, {suitable:,} are above the threshold. The species may never "
            "have come there, or something that the predictors lack may keep it out."
        )
        texts.append(distant.format(**vars(scores.distant)))
    return Section(tr("Probability of presence"), [*texts, picture])
