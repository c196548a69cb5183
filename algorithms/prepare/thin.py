from __future__ import annotations

from typing import Any

from ...core import defaults
from ...core.messages import tr
from ...workflows.records.cleaning import thin_records
from ..base import Algorithm
from ..parameters import basic, occurrences
from ..run import Run


class Thin(Algorithm):
    ID = "thin"
    GROUP = "prepare"
    NEEDS = ("scipy",)

    def displayName(self) -> str:
        return tr("Thin records")

    def shortHelpString(self) -> str:
        return tr(
            "Keeps as many records as possible that are all at least a distance apart, measured "
            "on the ellipsoid. That softens the pull of well-searched places on a model.\n"
            "Absences, fossils and rows with no place are dropped first, so that none of them "
            "displaces a sighting."
        )

    def declare(self) -> None:
        occurrences.add_layer(self)
        self.add(
            basic.number("DISTANCE_KM", tr("Least distance (km)"), defaults.THINNING_KM, 0, 20_000),
            tr("About the distance over which searching is clustered: often a few cells."),
        )
        occurrences.add_species(self, tr("By default, each is thinned on its own."))
        occurrences.add_coordinates(self)
        occurrences.add_keep_strays(self)
        basic.add_seed(self)
        occurrences.add_kept(self, tr("Thinned records"))

    def execute(self, run: Run) -> dict[str, Any]:
        rules = occurrences.read_rules(run)
        distance = run.number("DISTANCE_KM")
        seed = run.integer("SEED")
        layer = occurrences.read(run, rules)
        ledger = thin_records(layer.records, distance, rules, seed, run.progress.part(0.1, 0.9))
        return occurrences.write_kept(run, layer, ledger)
