// Forward, backward and Viterbi on bare numbers. The symbols are in range, a sequence is not
// empty, and a table has a row of states() numbers for each observation. Each function returns a
// log probability, which is kLogZero, with the outputs unspecified, if no path fits.
#pragma once

#include <optional>

#include "hmm/weights.hpp"

namespace hmmseg::hmm {

// Scaled probabilities are fast, but a state that falls 1e308 behind the others is lost, though
// it may win later. These give nothing if any product left the range of a double.
std::optional<double> scaled_likelihood(const Weights& weights, Sequence symbols);
std::optional<double> scaled_smooth(const Weights& weights, Sequence symbols, double* posteriors,
                                    double* transitions);

// Logarithms lose nothing. The tables of the first two may be null.
double log_forward(const Weights& weights, Sequence symbols, double* log_alpha);
double log_backward(const Weights& weights, Sequence symbols, double* log_beta);
double log_smooth(const Weights& weights, Sequence symbols, double* posteriors,
                  double* transitions);

// The first observation at which no path is left, or the length if there is none.
size_t first_impossible(const Weights& weights, Sequence symbols);

inline double likelihood(const Weights& weights, Sequence symbols) {
  const std::optional<double> fast = scaled_likelihood(weights, symbols);
  return fast ? *fast : log_forward(weights, symbols, nullptr);
}

// Fills `posteriors`. Unless it is null, sets transitions[from][to] to the expected counts.
inline double smooth(const Weights& weights, Sequence symbols, double* posteriors,
                     double* transitions) {
  const std::optional<double> fast = scaled_smooth(weights, symbols, posteriors, transitions);
  return fast ? *fast : log_smooth(weights, symbols, posteriors, transitions);
}

// Ties go to the lower state, from the end backwards.
double best_path(const Weights& weights, Sequence symbols, int32_t* path);

}  // namespace hmmseg::hmm
