from __future__ import annotations

import shutil
from dataclasses import replace
from typing import Any

from qgis.core import QgsProcessingParameterFolderDestination

from ...core.messages import InputError, tr
from ...reports.species import batch as index
from ...workflows.batch.batch import check_batch, run_batch
from ...workflows.batch.folder import own_paths
from ...workflows.batch.planning import plan_batch
from ...workflows.records.wide_survey import as_long_records
from ..base import Algorithm
from ..layers.sinks import Destination
from ..libraries import load_libraries
from ..parameters import basic, occurrences, species
from ..run import Run


class Batch(Algorithm):
    ID = "batch"
    GROUP = "start"
    NEEDS = ("scipy", "matplotlib", "jinja2")

    def displayName(self) -> str:
        return tr("Model many species")

    def shortHelpString(self) -> str:
        return tr(
            "Runs “Model a species” for every species of a layer, under every scenario, and gives "
            "each a folder and a verdict. A species that fails gets a row with the reason.\n"
            "Run it again into the same folder after a stop, or with new records: it redoes only "
            "what is missing or changed, and keeps what it replaces."
        )

    def cancelled_message(self) -> str:
        return tr("Cancelled. Finished species are kept. Run it again on the same folder to go on.")

    def declare(self) -> None:
        species.add(self, ("suitability", "habitat", "change", "report", "ledger", "band"))
        self.removeParameter("SPECIES")
        field = self.parameterDefinition("SPECIES_FIELD")
        field.setFlags(field.flags() & ~field.Flag.FlagAdvanced)
        self.add(
            basic.flag("CHECK_ONLY", tr("Only check, and estimate the time and disk"), False),
            tr(
                "It tries one species in a temporary folder, and writes nothing to "
                "the output folder."
            ),
        )
        self.add(
            basic.text("SCHEDULER", tr("Dask scheduler")),
            tr(
                "Such as tcp://host:8786. Use only a cluster that you trust: it gets the "
                "records, and can run code here."
            ),
            advanced=True,
        )
        self.add(
            QgsProcessingParameterFolderDestination("OUTPUT", tr("Folder")),
            tr("An empty folder, or that of an earlier batch. Open index.html in it."),
        )
        basic.add_table(self, tr("A row for each species, those that failed too."))
        basic.add_report(self, tr("A copy of the index page."))
        numbers = {
            "MODELLED": tr("Species with a model"),
            "FAILED": tr("Species refused or failed"),
            "SECONDS": tr("Estimated seconds, if only checking"),
            "MEGABYTES": tr("Estimated megabytes, if only checking"),
        }
        for name, label in numbers.items():
            self.add_number_output(name, label)

    def execute(self, run: Run) -> dict[str, Any]:
        load_libraries()
        sources, settings = species.read(run)
        given = occurrences.read(run, settings.sampling.records).records
        records = as_long_records(given, settings.sampling.records)
        if records is not given:  # “Model a species” sees only one column of a wide survey.
            settings = replace(settings, finds_effort=False)
        folder = run.folder("OUTPUT")
        table = Destination(run, "TABLE")
        report = run.output_file("REPORT")
        if taken := next(filter(run.staging.has_files_in, own_paths(folder)), None):
            message = tr(
                "The batch writes “{path}”, which is also an input or another output. "
                "Move or rename that."
            )
            raise InputError(message.format(path=taken))
        jobs = plan_batch(records, sources, folder, settings, run.progress.unreported)
        values = {}
        notes = []
        if unnamed := len(records) - sum(len(job.records) for job in jobs):
            text = tr("{count:,} rows name no species, and are left out.")
            notes.append(text.format(count=unnamed))
        if run.flag("CHECK_ONLY"):
            rows, seconds, size = check_batch(jobs, run.progress)
            values = {"SECONDS": seconds, "MEGABYTES": size / 1e6}
            free = shutil.disk_usage(next(p for p in (folder, *folder.parents) if p.exists())).free
            text = tr(
                "Checked only. What is left to do takes about {minutes:.1f} minutes, and "
                "{size:,.0f} MB of the {free:,.0f} MB that are free."
            )
            notes.append(text.format(minutes=seconds / 60, size=size / 1e6, free=free / 1e6))
        else:
            rows = run_batch(
                jobs,
                run.text("SCHEDULER"),
                run.progress,
                on_row=lambda row: run.inform([f"{row.species}: {row.reason}"]),
            )
            run.inform([index.batch_in_words(rows)])
        table.write_table(index.batch_table(rows))
        if report:
            page = index.batch_report(rows, folder, folder.as_uri() + "/", notes)
            report.write_text(page, "utf-8")
        kept = [row.species for row in rows if row.status == index.KEPT]
        run.warn([*notes, *index.kept_notes(kept)])
        names = {job.name for job in jobs}
        own = [row for row in rows if row.species in names]
        failed = sum(row.status == index.FAILED for row in own)
        return {"MODELLED": sum(bool(row.folder) for row in own), "FAILED": failed, **values}
