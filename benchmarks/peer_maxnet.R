# Times maxnet. Arguments: samples.csv, and then rasters to time a map instead of the fit,
# or "grid" for the mean time of a fit in tuning, or "pairs" for that of a small model.
suppressMessages(library(maxnet))
arguments <- commandArgs(TRUE)
samples <- read.csv(arguments[1])
predictors <- samples[setdiff(names(samples), c("presence", "x", "y"))]
for (name in intersect(names(predictors), c("vegsys", "calc"))) {
  predictors[[name]] <- factor(predictors[[name]])
}
if (identical(arguments[2], "grid")) {
  # Each feature set once, on the share of the rows that our tuning fits use on average.
  set.seed(0)
  rows <- runif(nrow(samples)) < 7 / 11
  presence <- samples$presence[rows]
  part <- droplevels(predictors[rows, ])
  times <- mapply(function(classes, multiplier) {
    formula <- maxnet.formula(presence, part, classes)
    # maxnet fails where a model has one term. Such a fit is left out.
    tryCatch(system.time(maxnet(presence, part, formula, multiplier))[["elapsed"]], error = function(e) NA)
  }, c("l", "lq", "h", "lqh", "lqph"), c(0.5, 8, 1, 4, 2))
  cat("\n", mean(times, na.rm = TRUE), "\n")
  quit()
}
if (identical(arguments[2], "pairs")) {
  # The mean over every eighth pair, with the classes in the third argument.
  pairs <- combn(names(predictors), 2, simplify = FALSE)
  times <- sapply(pairs[seq(1, length(pairs), 8)], function(pair) {
    formula <- maxnet.formula(samples$presence, predictors[pair], arguments[3])
    tryCatch(system.time(maxnet(samples$presence, predictors[pair], formula, 0.5))[["elapsed"]], error = function(e) NA)
  })
  cat("\n", mean(times, na.rm = TRUE), "\n")
  quit()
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
