"""A survey that covers more land than its species has reached.

Where the species is missing from like conditions, as on another continent, those absences would
lower its probability where it lives. Where it is not, they show the limits of its niche.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Optional

import numpy as np

from ...core.data.samples import DISTANT_ABSENCE, Samples
from ...core.linear.penalties import automatic_classes
from ...core.messages import Progress, tr
from ...core.methods.maxent import MaxentProblem
from ...core.model.design import Design
from ...core.model.scales import default_output
from ...core.tables.read_samples import read_samples
from ...geodata.earth.cell_areas import cell_side_km
from ...geodata.rasters.stack import Stack
from .survey import FEWEST_ABSENT_CELLS
from .table import SampleRows, samples_table

_LOCAL_SURVEY_KM = 1_000
_MOST_LOST_SHARE = 0.1


@dataclass(frozen=True)
class WideSurvey:
    presences: SampleRows
    near: SampleRows  # The absences within reach of the presences.
    distant: SampleRows
    distant_sites: Samples  # The same, as a model takes them.
    fits_distant: bool

    @property
    def fitted(self) -> list[SampleRows]:
        parts = [self.presences, self.near]
        return [*parts, self.distant] if self.fits_distant else parts

    def note(self) -> str:
        if self.fits_distant:
            text = tr(
                "All {total:,} absences are fitted. {distant:,} are beyond reach of the presences, "
                "and do not set the level of the probabilities, the threshold or the scores."
            )
        else:
            text = tr(
                "The {near:,} absences within reach of the presences are fitted. The other "
                "{distant:,} are not: many have conditions like those where the species lives, so "
                "they would lower its probability there. To fit them, give a study area "
                "(STUDY_AREA) that holds them."
            )
        near = self.near.size
        return text.format(total=near + self.distant.size, near=near, distant=self.distant.size)


def is_wide(area: Stack) -> bool:
    return max(area.grid.shape) * (cell_side_km(area.grid) or 0) > _LOCAL_SURVEY_KM


def split_by_reach(
    reach: Stack, presences: SampleRows, absences: SampleRows, progress: Progress
) -> Optional[WideSurvey]:
    """Return None if no absence is beyond reach, or too few are within it to set a level."""
    cells = reach.grid.cell_numbers(absences.x, absences.y)
    is_near = cells >= 0
    if reach.footprint is not None:
        is_near &= reach.footprint.contains(absences.x, absences.y)
    if is_near.all() or len(np.unique(cells[is_near])) < FEWEST_ABSENT_CELLS:
        return None
    near = absences.take(np.flatnonzero(is_near))
    distant = replace(absences.take(np.flatnonzero(~is_near)), role=DISTANT_ABSENCE)
    samples = read_samples(samples_table("", reach, [presences, near, distant]))[0]
    fits_distant = _lost_share(samples, progress) <= _MOST_LOST_SHARE
    sites = samples.without(samples.within_reach)
    return WideSurvey(presences, near, distant, sites, fits_distant)


def _lost_share(samples: Samples, progress: Progress) -> float:
    """Return the share of the presences that a trial fit of all the sites expects beyond reach."""
    if not any(variable.varies for variable in samples.variables):
        return 1.0
    design = Design.of(samples, is_discriminative=True)
    likelihood = design.likelihood
    link = MaxentProblem(design, automatic_classes(samples.size)).solve(1.0, progress).link
    probability = default_output(link + likelihood.loss(link).intercept, True)
    return float((likelihood.weights * probability)[~samples.within_reach].sum() / likelihood.found)
