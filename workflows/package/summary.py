"""The file that says what a package holds, and how well its model did."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Optional

from ...core import defaults
from ...core.analysis.null_models import NullTest
from ...core.analysis.verdict import judge
from ...core.invariants import required
from ...reports.models.crossvalidation import verdict
from ...reports.species.citation import Credit
from ...reports.species.effort import with_effort
from ...reports.species.results import Deliverables
from ..fitting import Fitted
from ..mapping.suitability import MapSummary
from .citation import summary_entries
from .files import write_summary


def summarise(
    folder: Path,
    fitted: Fitted,
    nulls: Optional[NullTest],
    mapped: MapSummary,
    beyond_reach_km2: Optional[float],
    made: Deliverables,
    is_outlined: bool,
    is_effort_known: bool,
    credits: Sequence[Credit],
    archives: Sequence[str],
) -> None:
    auc = fitted.validation.auc
    zones = [zone for zone in made.zones if zone.modelled > 1e-9]
    files = [file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file()]
    entries = {
        "species": fitted.model.name,
        "verdict": judge(fitted.validation, nulls).usability,
        "finding": with_effort(verdict(fitted.validation, nulls), is_effort_known).text,
        "records": required(fitted.model.training).sample_size,
        "test_auc": auc and auc.value,
        "p_value": nulls and nulls.p_value,
        "habitat_km2": mapped.habitat_km2,
        "beyond_reach_km2": beyond_reach_km2,
        "change_low": made.change_range[0],
        "change_high": made.change_range[1],
        "outlined": is_outlined,
        "site_degrees": defaults.SITE_DEGREES,
        "scenarios": list(made.scenarios),
        "zones": [[zone.name, zone.modelled, zone.suitable_share] for zone in zones],
        "files": sorted(files),
        **summary_entries(credits, archives),
    }
    if survey := fitted.survey:
        entries["test_tss"] = survey.tss.value
        entries["brier_score"] = survey.error
        entries["calibration"] = [[predicted, found.value] for predicted, found in survey.bins]
        if survey.distant:
            entries["distant_absences"] = survey.distant.sites
            entries["distant_absences_suitable"] = survey.distant.suitable
    write_summary(folder, entries)
