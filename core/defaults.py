"""The defaults and limits that decide a result, each stated once."""

SEED = 0
BACKGROUND_SIZE = 10_000
FEATURES = "auto"
MULTIPLIER = 1.0
TAU = 0.5
FEATURE_SETS = ("l", "lq", "h", "lqh", "lqph")
MULTIPLIERS = (0.25, 0.5, 1.0, 1.5, 2.0, 4.0, 6.0, 8.0, 10.0)
TRANSFORMS = ("L", "M", "D", "HF", "HR", "T", "P", "O")
ALPHA = 0.01
LEAST_GAIN = 0.01
EFFECTIVE_SIZE = 400
JOINT_DRAWS = 200
NULL_RUNS = 99
EXPERIMENT_SIZES = (5, 10, 20, 40, 80, 160)
EXPERIMENT_REPEATS = 10

# The site grid. Reports and the default study area locate a record only to its cell.
SITE_DEGREES = 0.1
SITE_MAP_UNITS = 20_000.0  # With no CRS.

# The default study area reaches this share of the records' spread beyond them.
MARGIN_SHARE = 0.25
WIDEST_MARGIN_KM = 500.0
MARGIN_CELLS = 10  # The least margin, where that is no wider than the widest.
LEAST_MARGIN_CELLS = 3  # However large the cells are.
LEAST_BUFFER_KM = 10

THINNING_KM = 10.0
PSEUDO_ABSENCE_KM = 5.0
MOST_CORRELATION = 0.7
MOST_VIF = 10.0

# A record is dropped if its stated uncertainty is over so many cell widths.
UNCERTAINTY_CELLS = 3
LEAST_UNCERTAINTY_LIMIT_M = 100

FEWEST_RECORDS = 3
FEWEST_TO_CALIBRATE = 5
FEWEST_SITES = 5
FEWEST_TARGET_CELLS = 20
# For a layer's other species to stand for effort, in a species' study area.
FEWEST_EFFORT_SPECIES = 7
FEWEST_EFFORT_CELLS = 100
# With fewer test presences than this, scores are too noisy to rely on.
FEWEST_FOR_SCORES = 15
# With fewer records than these, each is left out alone.
FEWEST_FOR_BLOCKS = 12
FEWEST_FOR_RANDOM_FOLDS = 25
CONFIDENCE = 0.95

MOST_BACKGROUND = 1_000_000
MOST_PREDICTORS = 200
MOST_FOLDS = 1_000
MOST_SETTINGS = 1_000
MOST_BACKWARD_TERMS = 100
MOST_RUNS = 99_999
MOST_NULL_RUNS = 9_999
MOST_TRIALS = 10_000
MOST_PAIRED_PREDICTORS = 40
MOST_JOINT_VALUES = 20_000_000
MOST_JOINT_SPECIES = 1_900
MOST_LEFT_OUT = 30
MOST_SIMULATIONS = 10_000
MOST_FULL_SPECIES = 100
MOST_SPECIES = 20_000
MOST_COMPARED = 20
MOST_REPLICATES = 30
MOST_CLASSES = 2_000
MOST_SHARE_CLASSES = 100
MOST_RADIUS_KM = 1_000
MOST_CELLS = 20_000_000_000
