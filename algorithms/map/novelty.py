from __future__ import annotations

from typing import Any

from ...core.messages import InputError, tr
from ...workflows.mapping.novelty import Layer, write_novelty
from ...workflows.mapping.suitability import layer_name
from ..base import Algorithm
from ..parameters import basic, mapping, models, training
from ..run import Run


class Novelty(Algorithm):
    ID = "novelty"
    GROUP = "map"

    def displayName(self) -> str:
        return tr("Map novel conditions")

    def shortHelpString(self) -> str:
        return tr(
            "Shows where a model has to extrapolate, because a predictor lies outside the range "
            "that it saw or has a class that it never saw. Distrust the suitability there.\n"
            "It can also map which predictor is the most novel, how much clamping changes the "
            "prediction, and which predictor holds suitability down."
        )

    def declare(self) -> None:
        models.add_input(self)
        mapping.add(self)
        training.add_for_model(
            self,
            tr(
                "The training samples make the similarity exact. Without them, the "
                "model's percentiles serve."
            ),
            advanced=True,
        )
        options = {"all": tr("All the samples (all)"), "records": tr("The records alone (records)")}
        self.add(
            basic.Choice("REFERENCE", tr("Compare with"), options),
            tr("The model saw all the samples. Comparing with the records alone needs “Samples”."),
            advanced=True,
        )
        self.add(
            basic.main_raster("OUTPUT", Layer.MESS.label),
            tr(
                "Percent: 100 at the median of every predictor, negative outside a range, "
                "and -100 or less at an unseen class."
            ),
        )
        meanings = {
            Layer.DISSIMILAR: tr("The number of the predictor with the lowest similarity."),
            Layer.CLAMPING: tr("How far the cloglog prediction moves when clamping is turned off."),
            Layer.UNSEEN: tr("The number of a predictor whose class here was never seen, or 0."),
            Layer.LIMITING: tr(
                "The number of the predictor whose typical value would raise "
                "suitability most, or 0."
            ),
        }
        for layer, meaning in meanings.items():
            self.add(basic.extra_raster(layer.name, layer.label), meaning)
        self.add_number_output("NOVEL_SHARE", tr("Share of the area that is novel"))
        self.add_number_output("NOVEL_KM2", tr("Novel area (km²)"))

    def execute(self, run: Run) -> dict[str, Any]:
        model = models.read(run)
        against_records = basic.choice(run, "REFERENCE") == "records"
        samples = training.read_with(run, model.predictors) if run.has("SAMPLES") else None
        if against_records and samples is None:
            raise InputError(tr("To compare with the records, give “Samples” (SAMPLES)."))
        sources, settings = mapping.read(run, model)
        names = {layer: "OUTPUT" if layer is Layer.MESS else layer.name for layer in Layer}
        files = {layer: run.output_file(name, name == "OUTPUT") for layer, name in names.items()}
        paths = {layer: path for layer, path in files.items() if path}
        summary = write_novelty(
            model, sources, paths, settings, samples, against_records, run.progress
        )
        for layer, name in names.items():
            run.name_layer(name, layer_name(model, layer.label))
        novel = tr("{share:.1%} of the area is novel.").format(share=summary.novel_share)
        run.inform([*summary.pairs, novel])
        run.warn(summary.notes)
        return {"NOVEL_SHARE": summary.novel_share, "NOVEL_KM2": summary.novel_km2}
