"""What the reports on species are drawn from."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Optional

import numpy as np

from ...core.analysis.crossvalidation import Validation
from ...core.analysis.null_models import NullTest
from ...core.analysis.survey_scores import SurveyScores
from ...core.arrays import Floats, Mask
from ...core.methods.selection.procedure import Selection
from ...core.methods.tuned_maxent import Trial
from ...core.model.model import Model
from ...core.tables.table import Table
from ...geodata.earth.grid import Grid
from ...geodata.earth.site_grid import SiteGrid
from ...geodata.rasters.preview import Preview
from ...geodata.source import RasterSource
from .citation import Credit, Terms


@dataclass(frozen=True)
class StudyFacts:
    grid: Grid
    layer_name: str  # Empty for the default area.
    margin: Optional[float]  # Of the default area: km, or map units with no CRS.
    cells: int
    area_km2: Optional[float]
    background_size: int
    bias_name: str = ""
    target_group_name: str = ""
    is_survey: bool = False  # If so, `background_size` counts its absences.
    is_by_cell: bool = False
    effort_layer_name: str = ""  # The records' own layer, if its other species stand for effort.
    is_effort_known: bool = False


@dataclass(frozen=True)
class Privacy:
    """What a report shows in place of an outline that follows the records."""

    sites: SiteGrid  # No record is located more precisely than its cell of this grid.
    coarse_map: Optional[Preview]  # None where the map's outline reveals no record.
    coarse_study: Optional[Grid]  # Likewise, for the study area.
    spotless_map: Optional[Preview] = None  # Where only the map's bright cells reveal records.

    @property
    def safe_map(self) -> Optional[Preview]:
        """None where the map can be shown as it is."""
        return self.coarse_map or self.spotless_map


@dataclass
class ZoneHabitat:
    """The areas of one zone on the map of the present, in km²."""

    name: str
    total: float = 0.0
    suitable: float = 0.0
    extrapolated: float = 0.0
    not_modelled: float = 0.0
    beyond_reach: float = 0.0  # Suitable too, but not counted in `suitable`.

    @property
    def modelled(self) -> float:
        return self.total - self.not_modelled

    @property
    def suitable_share(self) -> float:
        """Within reach or not, so that a public copy does not tell which zones are near records."""
        return (self.suitable + self.beyond_reach) / self.modelled


@dataclass(frozen=True)
class BeyondReach:
    """The suitable land that is too far from records to count as habitat."""

    on_map: float = 0.0  # In km², or in cells where the grid has no CRS.
    off_map: float = 0.0  # On the rest of the rasters, where the map shows the default area.
    is_estimate: bool = False  # Whether `off_map` comes from a sample.

    @property
    def area(self) -> float:
        return self.on_map + self.off_map


@dataclass(frozen=True)
class Deliverables:
    """What a package adds to the report."""

    change: Optional[Table]
    zones: Sequence[ZoneHabitat]
    scenarios: Sequence[str]
    checksums: Mapping[str, str]
    has_novelty: bool
    notes: Sequence[str]

    @property
    def change_range(self) -> tuple[Optional[float], Optional[float]]:
        """The least and most change in habitat, over all scenarios and any dispersal."""
        if self.change is None:
            return None, None
        low = float(np.min(self.change.columns["no_dispersal_change_low"]))
        high = float(np.max(self.change.columns["full_dispersal_change_high"]))
        return (None, None) if np.isnan(low) else (low, high)


@dataclass(frozen=True)
class SpeciesRow:
    """One species of a batch."""

    species: str
    status: str
    verdict: str = ""
    reason: str = ""
    records: Optional[int] = None
    test_auc: Optional[float] = None
    p_value: Optional[float] = None
    habitat_km2: Optional[float] = None
    folder: str = ""  # Relative to the batch's folder.
    beyond_reach_km2: Optional[float] = None
    change_low: Optional[float] = None  # As `Deliverables.change_range`.
    change_high: Optional[float] = None


@dataclass(frozen=True)
class SpeciesResults:
    model: Model
    validation: Validation
    trials: Sequence[Trial]  # Empty unless the model was tuned.
    selection: Optional[Selection]
    nulls: Optional[NullTest]
    importance: Mapping[str, float]
    leaders: Sequence[str]  # The predictors whose effect the data show.
    study: StudyFacts
    preview: Preview
    mapped_area: float  # In km², or in cells where the grid has no CRS.
    habitat_area: float
    habitat_range: tuple[float, float]  # A 90% range of that area.
    projection_name: str  # Empty where the map shows the study area.
    records_name: str
    outcomes: Sequence[tuple[str, str, int]]  # Status, reason and rows.
    uncertainty_limit_m: Optional[float]
    sources: Sequence[tuple[RasterSource, int]]  # Each with the cells that it lacks.
    shown_records: Optional[Floats]  # Shape (records, 2); None keeps them private.
    notes: Sequence[str]
    versions: Mapping[str, str]
    package: Optional[Deliverables]
    privacy: Optional[Privacy]  # None where the records are shown.
    beyond_reach: Optional[BeyondReach]
    survey: Optional[SurveyScores] = None
    drawn_beyond_reach: Optional[Mask] = None  # On the cells of the map that is drawn.
    credits: Sequence[Credit] = ()  # For records from GBIF.
    archives: Sequence[Terms] = ()  # For fetched predictors.
    is_all_fetched: bool = False  # Whether every predictor is from one of them.

    @property
    def coarse_map(self) -> Optional[Preview]:
        return self.privacy.coarse_map if self.privacy else None

    @property
    def coarse_study(self) -> Optional[Grid]:
        return self.privacy.coarse_study if self.privacy else None
