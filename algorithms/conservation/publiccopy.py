from __future__ import annotations

from pathlib import Path
from typing import Any

from qgis.core import QgsProcessingParameterFolderDestination

from ...core.messages import InputError, tr
from ...reports.species.batch import kept_notes
from ...workflows.batch.folder import kept_in, packages_in, unmodelled_in
from ...workflows.package.public import PublicSettings, write_public_copy
from ...workflows.records.filters import required_column
from ..base import Algorithm
from ..layers.tables import open_source, read_table
from ..parameters import basic, conservation, training
from ..run import Run


class PublicCopy(Algorithm):
    ID = "publiccopy"
    GROUP = "conservation"
    NEEDS = ("matplotlib", "jinja2")

    def displayName(self) -> str:
        return tr("Make a public copy")

    def shortHelpString(self) -> str:
        return tr(
            "Builds a run's records, maps and report anew on a coarse grid, so that they can be "
            "published without giving a site away. It copies no file: there is no model, ledger, "
            "curve or outline.\n"
            "Give the package of “Model a species”, or the folder of a batch."
        )

    def declare(self) -> None:
        self.add(
            conservation.folder("FOLDER", tr("Folder of a run"), optional=False),
            tr("A package, or a batch."),
        )
        levels = {
            "high": tr("High: 0.1°"),
            "extreme": tr("Extreme: 1°, and no records"),
            "medium": tr("Medium: 0.01°"),
            "low": tr("Low: 0.001°"),
        }
        self.add(
            basic.Choice.with_keys("SENSITIVITY", tr("Sensitivity"), levels),
            tr("For every species that the table does not list."),
        )
        self.add(
            training.samples_parameter(True, "SENSITIVITIES", tr("Table of sensitivities")),
            tr("With the columns “species” and “sensitivity”: extreme, high, medium or low."),
        )
        self.add(
            basic.flag("PUBLIC_OUTLINE", tr("The study area's outline is public"), False),
            tr(
                "Tick it for a border, such as a country's. Otherwise a map that was cut to "
                "an area, or whose edge follows the records, gets cells ten times as wide."
            ),
        )
        self.add(
            basic.flag("PUBLIC_SOURCE", tr("Cite GBIF's DOI and datasets"), True),
            tr(
                "GBIF's terms ask for them, and they lead to the records as GBIF shows them. "
                "Without this, and always at extreme sensitivity, the copy names only GBIF and "
                "the licences."
            ),
        )
        self.add(
            basic.text("REASON", tr("Reason")), tr("Why the places are withheld. It is published.")
        )
        self.add(
            basic.text("REVIEW_DATE", tr("Review date")),
            tr("When the sensitivity is to be judged again."),
        )
        self.add(
            QgsProcessingParameterFolderDestination("OUTPUT", tr("Public folder")),
            tr("A new or empty folder, outside the run's."),
        )
        self.add_number_output("COPIED", tr("Species copied"))

    def execute(self, run: Run) -> dict[str, Any]:
        source = Path(run.input_file("FOLDER")).resolve()
        folder = run.folder("OUTPUT")
        # Anything already there might be finer than this copy, and would be published with it.
        if source in folder.parents or (folder.exists() and any(folder.iterdir())):
            text = tr("The public folder “{folder}” must be empty, and outside the run's folder.")
            raise InputError(text.format(folder=folder))
        settings = PublicSettings(
            sensitivity=basic.choice(run, "SENSITIVITY"),
            by_species=_levels(run),
            reason=run.text("REASON"),
            review_date=run.text("REVIEW_DATE"),
            is_outline_public=run.flag("PUBLIC_OUTLINE"),
            is_source_public=run.flag("PUBLIC_SOURCE"),
            unmodelled=unmodelled_in(source),
            kept=kept_in(source),
        )
        run.warn(kept_notes(settings.kept))
        packages = packages_in(source)
        copied = write_public_copy(packages, run.staging.folder(folder), settings, run.progress)
        return {"COPIED": len(copied)}


def _levels(run: Run) -> list[tuple[str, str]]:
    if run.raw("SENSITIVITIES") is None:
        return []
    source = open_source(run, "SENSITIVITIES")
    table = read_table(source, source.fields.names(), run.progress.unreported, ())
    species = table.labels(required_column(table, "species"))
    levels = table.labels(required_column(table, "sensitivity"))
    rows = [(name, level.lower()) for name, level in zip(species, levels) if name or level]
    if not rows or not all(name for name, _ in rows):
        raise InputError(tr("The table of sensitivities is empty, or has a row with no species."))
    return rows
