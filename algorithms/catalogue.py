"""Every algorithm of the provider, in the order of the toolbox."""

from .base import Algorithm
from .communities.evaluatejoint import EvaluateJoint
from .communities.fitjoint import FitJoint
from .communities.predictjoint import PredictJoint
from .conservation.publiccopy import PublicCopy
from .conservation.rangechange import RangeChange
from .conservation.rangesize import RangeSize
from .conservation.richness import Richness
from .conservation.surveysites import SurveySites
from .conservation.zonalhabitat import ZonalHabitat
from .derive.bioclim import Bioclim
from .derive.covershares import CoverShares
from .derive.distanceto import DistanceTo
from .derive.getpredictors import GetPredictors
from .derive.getrecords import GetRecords
from .derive.terrain import Terrain
from .evaluate.comparemodels import CompareModels
from .evaluate.crossvalidate import CrossValidate
from .evaluate.evaluate import Evaluate
from .evaluate.importance import Importance
from .evaluate.nullmodels import NullModels
from .evaluate.responsecurves import ResponseCurves
from .exchange.exportmaxent import ExportMaxent
from .exchange.importmaxent import ImportMaxent
from .exchange.sampleexperiment import SampleExperiment
from .exchange.virtualspecies import MakeVirtualSpecies
from .fit.calibrate import Calibrate
from .fit.fitboosted import FitBoosted
from .fit.fitensemble import FitEnsemble
from .fit.fitforest import FitForest
from .fit.fitmaxent import FitMaxent
from .fit.selectmaxent import SelectMaxent
from .fit.tunemaxent import TuneMaxent
from .map.novelty import Novelty
from .map.predict import Predict
from .map.predictpoints import PredictPoints
from .map.threshold import ClassifyHabitat
from .prepare.alignpredictors import AlignPredictors
from .prepare.biassurface import BiasSurface
from .prepare.cleanrecords import CleanRecords
from .prepare.explore import Explore
from .prepare.folds import MakeFolds
from .prepare.samples import BuildSamples
from .prepare.screenpredictors import ScreenPredictors
from .prepare.studyarea import StudyArea
from .prepare.thin import Thin
from .start.batch import Batch
from .start.exampledata import ExampleData
from .start.modelspecies import ModelSpecies

ALGORITHMS: tuple[type[Algorithm], ...] = (
    ModelSpecies,
    Batch,
    ExampleData,
    GetRecords,
    GetPredictors,
    Terrain,
    Bioclim,
    CoverShares,
    DistanceTo,
    CleanRecords,
    Thin,
    StudyArea,
    BiasSurface,
    AlignPredictors,
    BuildSamples,
    ScreenPredictors,
    Explore,
    MakeFolds,
    FitEnsemble,
    FitMaxent,
    TuneMaxent,
    SelectMaxent,
    FitForest,
    FitBoosted,
    Calibrate,
    CrossValidate,
    Evaluate,
    CompareModels,
    NullModels,
    Importance,
    ResponseCurves,
    Predict,
    PredictPoints,
    Novelty,
    ClassifyHabitat,
    RangeChange,
    Richness,
    ZonalHabitat,
    RangeSize,
    SurveySites,
    PublicCopy,
    FitJoint,
    PredictJoint,
    EvaluateJoint,
    MakeVirtualSpecies,
    SampleExperiment,
    ImportMaxent,
    ExportMaxent,
)
