# Times maxnet. Arguments: samples.csv, and to time a map instead of the fit, rasters.
suppressMessages(library(maxnet))
arguments <- commandArgs(TRUE)
samples <- read.csv(arguments[1])
predictors <- samples[setdiff(names(samples), c("presence", "x", "y"))]
for (name in intersect(names(predictors), c("vegsys", "calc"))) {
  predictors[[name]] <- factor(predictors[[name]])
}
seconds <- system.time(model <- maxnet(samples$presence, predictors))
if (length(arguments) > 1) {
  suppressMessages(library(terra))
  seconds <- system.time(
    terra::predict(rast(arguments[-1]), model, type = "cloglog", na.rm = TRUE,
                   filename = tempfile(fileext = ".tif"))
  )
}
cat("\n", seconds[["elapsed"]], "\n")
