from __future__ import annotations

from typing import Any

from qgis.core import QgsProcessingParameterAuthConfig, QgsProcessingParameterString

from ...core.messages import InputError, tr
from ...reports.species.citation import citation_text
from ...workflows.fetch.gbif_names import Gbif
from ...workflows.fetch.gbif_orders import Account
from ...workflows.fetch.gbif_records import Wanted, get_records
from .. import network
from ..base import Algorithm
from ..layers.records import write_records
from ..layers.shapes import read_shapes
from ..layers.sinks import Destination
from ..parameters import basic
from ..parameters.area import Area
from ..run import Run


class GetRecords(Algorithm):
    ID = "getrecords"
    GROUP = "derive"
    NEEDS = ("scipy",)

    def displayName(self) -> str:
        return tr("Get records from GBIF")

    def shortHelpString(self) -> str:
        return tr(
            "Gets a species' records from GBIF, ready for “Model a species”. The log shows what "
            "the name matched. The citation and licences stay with the records.\n"
            "Without an account it gets up to 100,000 records, and they have no DOI. With a free "
            "GBIF account it orders a download, which has one.\n"
            "It sends GBIF the names, the years and a coarse outline of the area."
        )

    def declare(self) -> None:
        self.add(
            QgsProcessingParameterString("SPECIES", tr("Species")),
            tr("The scientific name of a species or subspecies, such as Bradypus variegatus."),
        )
        self.add(
            Area("AREA", tr("Area"), optional=True),
            tr(
                "Only records in these polygons are kept. By default: the whole world. A script "
                "may also give an extent, as west,east,south,north [EPSG:4326]."
            ),
        )
        self.add(
            basic.integer("MIN_YEAR", tr("First year"), None, 0, 9999),
            tr("Earlier records, and those with no year, are left out."),
        )
        self.add(
            basic.integer("MAX_YEAR", tr("Last year"), None, 0, 9999),
            tr("Later records, and those with no year, are left out."),
        )
        self.add(
            basic.text("TARGET_TAXON", tr("Target group")),
            tr(
                "A higher taxon that people search for in the same way, such as Mammalia. Its "
                "records show where they searched. Give genus, family, order or class for the "
                "species' own."
            ),
        )
        self.add(
            QgsProcessingParameterAuthConfig("ACCOUNT", tr("GBIF account"), optional=True),
            tr(
                "Your user name and password at GBIF.org, kept in QGIS's authentication store as "
                "“Basic authentication”. With it, the records come as a download with a DOI."
            ),
        )
        self.add(
            basic.text("SERVER", tr("Server")),
            tr("The root of GBIF's API, without /v1. Set it only if the service has moved."),
            advanced=True,
        )
        self.add(
            basic.main_layer("OUTPUT", tr("Records"), basic.POINTS),
            tr("The records, with the columns that the checks read, the licence and the source."),
        )
        self.add(
            basic.extra_layer("TARGET_GROUP", tr("Target-group records"), basic.POINTS),
            tr("The records of the target group, in the same area and years."),
        )
        self.add(
            basic.extra_file("CITATION", tr("Citation"), tr("Text files (*.txt)")),
            tr("How to cite the records, their licences, and their counts by dataset."),
        )
        self.add_number_output("RECORDS", tr("Records found"))

    def execute(self, run: Run) -> dict[str, Any]:
        account = run.text("ACCOUNT")
        wanted = Wanted(
            species=run.text("SPECIES"),
            area=read_shapes(run, "AREA"),
            first_year=run.optional_integer("MIN_YEAR"),
            last_year=run.optional_integer("MAX_YEAR"),
            target_taxon=run.text("TARGET_TAXON"),
            account=Account(account, network.user_name(account)) if account else None,
        )
        outputs = [Destination(run, "OUTPUT", required=True)]
        if wanted.target_taxon:
            outputs.append(Destination(run, "TARGET_GROUP", required=True))
        elif run.has("TARGET_GROUP") and not run.is_temporary("TARGET_GROUP"):
            message = tr("Target-group records need a taxon in “Target group” (TARGET_TAXON).")
            raise InputError(message)
        citation = run.output_file("CITATION")
        source = network.sources()["gbif"]
        server = run.text("SERVER") or source["server"]
        with network.connect() as client:
            gbif = Gbif(client, server, source["checklist"], source["largest_search"])
            found = get_records(
                gbif, wanted, network.cache_folder(), run, run.progress.part(0, 0.9)
            )
        for name, output, records in zip(("OUTPUT", "TARGET_GROUP"), outputs, found):
            if records:
                write_records(output, records)
                if name == "TARGET_GROUP" and not run.has(name):
                    run.load_with_the_others(name)
                run.name_layer(name, records.name)
        credits = found.credits
        run.inform(filter(None, citation_text(credits, lists_datasets=False).splitlines()))
        if citation:
            citation.write_text(citation_text(credits), "utf-8")
        return {"RECORDS": len(found.records)}
