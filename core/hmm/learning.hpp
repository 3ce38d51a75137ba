// Estimating a model from sequences. `prior` is a symmetric Dirichlet prior: it is added to each
// count, which gives the posterior mean. With 0 the estimate is maximum likelihood.
#pragma once

#include <functional>

#include "hmm/hmm.hpp"

namespace hmmseg::hmm {

using Sequences = std::span<const Sequence>;

// Counts where the states are known. A row without any count is uniform.
Hmm fit_supervised(Names names, Sequences states, Sequences symbols, double prior = 0);
Hmm fit_chain(std::vector<std::string> names, Sequences states, double prior = 0);

// A starting point for Baum-Welch, which cannot leave a model whose states are all alike.
Hmm random_model(Names names, uint64_t seed);

struct FitOptions {
  uint32_t max_iterations = 100;
  double tolerance = 1e-4;  // stop once the log likelihood moves by less
  double prior = 0;         // not added where the model has a 0, so its structure stays
};

struct FitProgress {
  uint32_t iteration;  // updates so far
  bool converged;
  double log_likelihood;  // of all the sequences, after those updates
};

// Baum-Welch. `report` hears of the first model, the last and each between, and may throw.
Hmm baum_welch(Hmm model, Sequences symbols, const FitOptions& options = {},
               const std::function<void(const FitProgress&)>& report = {});

// Baum-Welch's E step: the counts that sequences are expected to have given, over all paths.
class Expectation {
 public:
  // `weights` must outlive this.
  explicit Expectation(const Weights& weights);

  // Returns the log likelihood; if that is kLogZero, nothing was added. Symbols are in range.
  double add(Sequence symbols);

  Parameters counts() const;

 private:
  const Weights& weights_;
  Parameters counts_;  // with emission as [symbol + 1][state]
  std::vector<double> posteriors_;
  std::vector<double> transitions_;
};

}  // namespace hmmseg::hmm
