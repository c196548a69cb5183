# Times Hmsc. Arguments: species.csv, predictors.csv, factors, chains, sweeps, and a file for the draws.
# After the burn-in, each draw is written as float32: Beta, and then Lambda, both by species.
suppressMessages(library(Hmsc))
arguments <- commandArgs(TRUE)
numbers <- as.integer(arguments[3:5])
found <- as.matrix(read.csv(arguments[1]))
design <- data.frame(site = factor(seq_len(nrow(found))))
level <- setPriors(HmscRandomLevel(units = design$site), nfMin = numbers[1], nfMax = numbers[1])
model <- Hmsc(Y = found, XData = as.data.frame(scale(read.csv(arguments[2]))), XFormula = ~.,
              distr = "probit", studyDesign = design, ranLevels = list(site = level))
set.seed(0)
burn_in <- numbers[3] %/% 5
seconds <- system.time(
  model <- sampleMcmc(model, samples = numbers[3] - burn_in, transient = burn_in, nChains = numbers[2],
                      nParallel = 2, useSocket = FALSE, verbose = 0, updater = list(GammaEta = FALSE))
)
file <- file(arguments[6], "wb")
for (chain in model$postList) for (draw in chain) {
  writeBin(as.vector(rbind(draw$Beta, draw$Lambda[[1]])), file, size = 4)
}
close(file)
cat("\n", seconds[["elapsed"]], "\n")
