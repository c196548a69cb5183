from __future__ import annotations

from typing import Any

import numpy as np

from ...core import defaults
from ...core.messages import InputError, tr
from ...core.stats.fold_schemes import EAST, NORTH
from ...core.stats.folds import FoldSettings, Scheme, fold_column, make_folds
from ...core.tables.read_samples import read_places
from ...core.tables.table import Table
from ..base import Algorithm
from ..layers.foldstyle import style_folds
from ..layers.sinks import Destination
from ..layers.snapshots import crs_text
from ..layers.tables import open_source, read_table
from ..parameters import basic, training
from ..run import Run

_AXES = {
    "lat_lon": (NORTH, EAST),
    "lon_lat": (EAST, NORTH),
    "lon_lon": (EAST,),
    "lat_lat": (NORTH,),
}


class MakeFolds(Algorithm):
    ID = "folds"
    GROUP = "prepare"

    def displayName(self) -> str:
        return tr("Divide samples into folds")

    def shortHelpString(self) -> str:
        return tr(
            "Adds the column “fold” to samples. Every tool that cross-validates then uses these "
            "folds. A row with a blank fold is always used for training.\n"
            "Random folds flatter a model whose records are clustered, because each test record "
            "has neighbours in training. Blocks and masked bins test how it does in a place that "
            "is new to it."
        )

    def declare(self) -> None:
        training.add_for_model(
            self, tr("The output of “Build samples”, or a table like it."), optional=False
        )
        schemes = {
            "auto": tr("By sample size (auto)"),
            "blocks": tr("Spatial blocks (blocks)"),
            "masked": tr("Masked geographic bins (masked)"),
            "geographic": tr("Geographic bins (geographic)"),
            "checkerboard": tr("Checkerboard (checkerboard)"),
            "random": tr("Random (random)"),
            "leaveoneout": tr("Leave one out (leaveoneout)"),
            "holdout": tr("Repeated hold-out (holdout)"),
            "field": tr("By a field (field)"),
        }
        self.add(
            basic.Choice("METHOD", tr("Method"), schemes),
            tr(
                "Blocks, masked bins, the checkerboard and random folds withhold "
                "their background too."
            ),
        )
        self.add(
            basic.integer("FOLDS", tr("Number of folds or repeats"), None, 2, defaults.MOST_FOLDS),
            tr("By default, 4 folds or 20 repeats."),
        )
        self.add(
            basic.field("FIELD", tr("Fold field"), "SAMPLES"),
            tr("Each of its values, such as a site or a year, is a fold."),
        )
        self.add(
            basic.number("TEST_PERCENT", tr("Hold-out: percent withheld"), 25, 1, 99),
            tr("The share of the records that each repeat tests on."),
            advanced=True,
        )
        self.add(
            basic.number("SQUARE_SIZE", tr("Checkerboard: side of a square"), None, 1e-9, 1e9),
            tr("In the units of x and y. By default, a sixth of the records' spread."),
            advanced=True,
        )
        self.add(
            basic.Choice(
                "ORIENTATION", tr("Blocks: order of the cuts"), {key: key for key in _AXES}
            ),
            tr(
                "As in ENMeval: lat_lon halves by latitude and then by longitude, and "
                "lon_lon makes strips."
            ),
            advanced=True,
        )
        basic.add_seed(self)
        self.add(
            basic.main_layer("OUTPUT", tr("Samples with folds")),
            tr(
                "The samples, coloured by fold. In a repeated hold-out, a cell lists "
                "several, as in 1;4."
            ),
        )
        self.add_number_output("FOLD_COUNT", tr("Number of folds"))

    def execute(self, run: Run) -> dict[str, Any]:
        scheme = Scheme(basic.choice(run, "METHOD"))
        field = run.text("FIELD")
        if field and scheme is Scheme.AUTO:
            scheme = Scheme.FIELD
        if (scheme is Scheme.FIELD) != bool(field):
            raise InputError(
                tr("Give the method “field” together with a column in “Field” (FIELD), or neither.")
            )
        source = open_source(run, "SAMPLES")
        output = Destination(run, "OUTPUT", required=True)
        own = read_table(source, source.fields.names(), run.progress)
        table = training.with_background(run, own)
        samples = read_places(table, crs_text(source.crs), field)
        settings = FoldSettings(
            scheme,
            count=run.optional_integer("FOLDS"),
            test_share=run.number("TEST_PERCENT") / 100,
            square=run.optional_number("SQUARE_SIZE"),
            axes=_AXES[basic.choice(run, "ORIENTATION")],
            seed=run.integer("SEED"),
        )
        folds = make_folds(samples, settings)
        cells = np.full(len(table), None, object)
        cells[samples.row] = [cell or None for cell in fold_column(folds)]
        if table is own:
            output.copy_features(source, added={"fold": cells})
        else:
            texts = {name: [word or None for word in table.words(name)] for name in table.columns}
            output.write_table(Table(table.name, {**texts, "fold": cells}))
        labels = ["1"] if scheme is Scheme.HOLD_OUT else folds.labels
        style_folds(run, "OUTPUT", output.staged, labels)
        counts = [samples.observations_in(held & samples.presence) for held in folds.held]
        spread = tr("They hold from {least:,} to {most:,} records each.")
        run.inform([f"{folds.description} {spread.format(least=min(counts), most=max(counts))}"])
        return {"FOLD_COUNT": len(counts)}
