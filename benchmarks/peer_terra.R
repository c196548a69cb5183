# Times terra and dismo, from files to a file. Arguments: the job, its output, and its inputs.
suppressMessages(library(terra))
arguments <- commandArgs(TRUE)
output <- arguments[2]
inputs <- arguments[-(1:2)]
months <- function(read) lapply(list(25:36, 1:12, 13:24), function(part) read(inputs[part]))
jobs <- list(
  five = function() {
    made <- terrain(rast(inputs), c("slope", "aspect", "TRI", "TPI"))
    angle <- made$aspect * (pi / 180)
    writeRaster(c(made$slope, cos(angle), sin(angle), made$TRI, made$TPI), output, overwrite = TRUE)
  },
  # Its one call gives four bands, with aspect in place of northness and eastness.
  four = function() {
    terrain(rast(inputs), c("slope", "aspect", "TRI", "TPI"), filename = output, overwrite = TRUE)
  },
  predicts = function() {
    do.call(predicts::bcvars, c(months(rast), filename = output, overwrite = TRUE))
  },
  dismo = function() {
    values <- do.call(dismo::biovars, months(function(files) values(rast(files))))
    writeRaster(rast(rast(inputs[1]), nlyrs = 19, vals = values), output, overwrite = TRUE)
  }
)
if (arguments[1] %in% c("predicts", "dismo")) invisible(loadNamespace(arguments[1]))
cat("\n", system.time(jobs[[arguments[1]]]())[["elapsed"]], "\n")
