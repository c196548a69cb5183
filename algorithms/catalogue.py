"""Every algorithm of the provider, in the order of the toolbox."""

from .base import Algorithm
from .evaluate.responsecurves import ResponseCurves
from .fit.fitmaxent import FitMaxent
from .map.predict import Predict
from .map.predictpoints import PredictPoints
from .prepare.alignpredictors import AlignPredictors
from .prepare.biassurface import BiasSurface
from .prepare.cleanrecords import CleanRecords
from .prepare.samples import BuildSamples
from .prepare.screenpredictors import ScreenPredictors
from .prepare.studyarea import StudyArea
from .prepare.thin import Thin
from .start.exampledata import ExampleData
from .start.modelspecies import ModelSpecies

ALGORITHMS: tuple[type[Algorithm], ...] = (
    ModelSpecies,
    ExampleData,
    CleanRecords,
    Thin,
    StudyArea,
    BiasSurface,
    AlignPredictors,
    BuildSamples,
    ScreenPredictors,
    FitMaxent,
    ResponseCurves,
    Predict,
    PredictPoints,
)
