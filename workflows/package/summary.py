"""The file that says what a package holds, and how its model fared."""

from __future__ import annotations

from pathlib import Path
from typing import Optional

from ...core import defaults
from ...core.analysis.null_models import NullTest
from ...core.invariants import required
from ...geodata.earth.crs import on_earth
from ...reports.models.crossvalidation import VERDICTS, overall_verdict
from ...reports.species.conservation import zone_habitat
from ...reports.species.results import Deliverables
from ..fitting import Fitted
from ..mapping.suitability import MapSummary
from .files import write_summary


def summarise(
    folder: Path,
    fitted: Fitted,
    nulls: Optional[NullTest],
    mapped: MapSummary,
    made: Deliverables,
    is_outlined: bool,
) -> None:
    finding = overall_verdict(fitted.validation, nulls)
    auc = fitted.validation.auc
    training = required(fitted.model.training)
    zones = zone_habitat(made.zones) if made.zones else {}
    write_summary(
        folder,
        {
            "species": fitted.model.name,
            "verdict": VERDICTS[finding.tone],
            "finding": finding.text,
            "records": training.sample_size,
            "test_auc": auc and auc.value,
            "p_value": nulls and nulls.p_value,
            "habitat_km2": mapped.habitat_area if on_earth(mapped.preview.grid.crs) else None,
            "outlined": is_outlined,
            "site_degrees": defaults.SITE_DEGREES,
            "scenarios": list(made.scenarios),
            # Each with its modelled km², and the share of that which is suitable.
            "zones": [
                [zone, a[0] - a[3], a[1] / (a[0] - a[3])]
                for zone, a in zones.items()
                if a[0] - a[3] > 1e-9
            ],
            "files": sorted(
                file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file()
            ),
        },
    )
