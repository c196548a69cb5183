"""Model files, in and out, and the scale of their predictions."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from qgis.core import (
    QgsProcessing,
    QgsProcessingParameterFile,
    QgsProcessingParameterFileDestination,
    QgsProcessingParameterMultipleLayers,
)

from ...core import defaults
from ...core.joint.model import JointModel
from ...core.messages import tr
from ...core.model.band import bound_labels
from ...core.model.model import Model
from ...core.model.scales import Output, Scale
from ...core.modelfile import load_joint_model, load_model
from ...workflows.mapping.suitability import BandFiles, layer_name
from ..base import Algorithm
from ..run import Run
from . import basic

_BOUNDS = ("LOWER_90", "UPPER_90")


def file_filter() -> str:
    return tr("Nichecast models (*.json)")


def add_input(algorithm: Algorithm, optional: bool = False) -> None:
    algorithm.add(
        QgsProcessingParameterFile("MODEL", tr("Model"), extension="json", optional=optional),
        tr("A model file made by Nichecast."),
    )


def add_several(algorithm: Algorithm) -> None:
    algorithm.add(
        QgsProcessingParameterMultipleLayers(
            "MODELS", tr("Models"), QgsProcessing.SourceType.TypeFile
        ),
        tr("Model files made by Nichecast. Each goes by its file's name."),
    )


def add_output(algorithm: Algorithm, optional: bool = False) -> None:
    parameter: Any = QgsProcessingParameterFileDestination(
        "MODEL", tr("Model"), file_filter(), optional=optional
    )
    algorithm.add(
        parameter,
        tr(
            "The fitted model, to map with later. Its ranges can hint at a record's "
            "cell, so share it with care."
        ),
    )


def add_scale(algorithm: Algorithm, with_clamp: bool = True) -> None:
    algorithm.add(
        basic.Choice("SCALE", tr("Scale"), {scale.value: scale.label for scale in Scale}),
        tr(
            "All scales rank places alike. cloglog and logistic run from 0 to 1, and "
            "cumulative from 0 to 100. raw sums to 1 over the samples, and ratio averages 1. "
            "For a calibrated or discriminative model, the first two give its probability."
        ),
        advanced=True,
    )
    algorithm.add(
        basic.number("TAU", tr("Logistic τ"), defaults.TAU, 1e-6, 1 - 1e-6),
        tr("The value at a typical record, on the logistic scale only."),
        advanced=True,
    )
    if with_clamp:
        add_clamp(algorithm)


def add_clamp(algorithm: Algorithm) -> None:
    algorithm.add(
        basic.flag("CLAMP", tr("Clamp to the training range"), True),
        tr("Hold each predictor within the range that the model saw, instead of extrapolating."),
        advanced=True,
    )


def add_uncertainty(algorithm: Algorithm) -> None:
    algorithm.add(
        basic.extra_raster("UNCERTAINTY", tr("Spread among members or folds")),
        tr(
            "The standard deviation among an ensemble's members, or else among the models of "
            "a cross-validation's folds. It shows where they disagree, and misses the errors that "
            "they share. For how wrong the map may be, use the 90% band."
        ),
    )


def add_band(algorithm: Algorithm) -> None:
    meaning = tr(
        "The true value lies between the two bounds in about 90% of habitat cells, as tested on "
        "virtual species. That assumes unbiased records, the right predictors, and conditions "
        "like those of the fit."
    )
    for name, label in zip(_BOUNDS, bound_labels()):
        algorithm.add(basic.extra_raster(name, label), meaning)


def read_band_files(run: Run) -> BandFiles:
    return BandFiles(*map(run.output_file, _BOUNDS))


def name_spread_and_band(run: Run, model: Model) -> None:
    for name, label in zip(("UNCERTAINTY", *_BOUNDS), (tr("Spread"), *bound_labels())):
        run.name_layer(name, layer_name(model, label))


def add_units_check(algorithm: Algorithm) -> None:
    algorithm.add(
        basic.flag("CHECK_UNITS", tr("Check units"), True),
        tr("Stop if a predictor seems to be in other units than the model was fitted on."),
        advanced=True,
    )


def read(run: Run) -> Model:
    return load_model(run.input_file("MODEL"))


def read_joint(run: Run) -> JointModel:
    return load_joint_model(run.input_file("MODEL"))


def read_several(run: Run) -> dict[str, Model]:
    """Name each by its file. The modeler gives all its files one name, so those get numbers."""
    paths = run.algorithm.parameterAsFileList(run.only("MODELS"), "MODELS", run.context)
    labels = [Path(path).stem for path in paths]
    if len(set(labels)) < len(labels):
        labels = [f"{number} {label}" for number, label in enumerate(labels, start=1)]
    for path in paths:
        run.staging.protect_file(path)
    return dict(zip(labels, map(load_model, paths)))


def read_scale(run: Run, with_clamp: bool = True) -> Output:
    clamp = run.flag("CLAMP") if with_clamp else True
    return Output(Scale(basic.choice(run, "SCALE")), clamp, run.number("TAU"))
