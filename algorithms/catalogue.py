"""Every algorithm of the provider, in the order of the toolbox."""

from .base import Algorithm
from .evaluate.responsecurves import ResponseCurves
from .fit.fitmaxent import FitMaxent
from .map.predict import Predict
from .map.predictpoints import PredictPoints
from .prepare.samples import BuildSamples
from .start.exampledata import ExampleData
from .start.modelspecies import ModelSpecies

ALGORITHMS: tuple[type[Algorithm], ...] = (
    ModelSpecies,
    ExampleData,
    BuildSamples,
    FitMaxent,
    ResponseCurves,
    Predict,
    PredictPoints,
)
