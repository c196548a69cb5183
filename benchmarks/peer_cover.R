# The same products with terra. Prints the seconds from reading the input to writing the output.
suppressMessages(library(terra))
terraOptions(progress = 0)
given <- commandArgs(TRUE)
job <- given[1]
input <- given[2]
grid <- rast(given[3])
metres <- 1000 * as.numeric(given[4])

within_radius <- function(x) {
  disc <- ifelse(focalMat(x, metres, "circle") > 0, 1, NA)
  focal(x, disc, "mean", na.rm = TRUE, na.policy = "omit")
}

started <- Sys.time()
made <- switch(job,
  cells = aggregate(segregate(rast(input)), round(res(grid)[1] / res(rast(input))[1]), "mean", na.rm = TRUE),
  discs = within_radius(segregate(rast(input))),
  # Between cell centres. Its exact distance(grid, shapes) is far slower.
  distance = distance(rasterize(vect(input), grid)),
  exact = distance(rast(grid), vect(input)),
  density = list(
    distance(rasterize(vect(input), grid)),
    within_radius(rasterizeGeom(vect(input), grid, "count"))
  )
)
for (each in if (is.list(made)) made else list(made)) {
  writeRaster(each, given[5], overwrite = TRUE, datatype = "FLT4S", gdal = c("COMPRESS=DEFLATE", "ZLEVEL=1"))
}
cat(as.numeric(Sys.time() - started, units = "secs"), "\n")
