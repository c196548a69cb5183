"""Times elapid. Arguments: samples.csv, and to time a map instead of the fit, rasters."""

import sys
import tempfile
import time

import elapid
import pandas

samples, rasters = pandas.read_csv(sys.argv[1]), sys.argv[2:]
predictors = samples.drop(columns=["presence", "x", "y"])
for name in {"vegsys", "calc"} & set(predictors):
    predictors[name] = predictors[name].astype("category")

started = time.perf_counter()
model = elapid.MaxentModel().fit(predictors, samples["presence"])
if rasters:
    with tempfile.TemporaryDirectory() as folder:
        started = time.perf_counter()
        elapid.apply_model_to_rasters(model, rasters, f"{folder}/map.tif", quiet=True)
print(time.perf_counter() - started)
