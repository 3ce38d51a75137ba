#include "hmm/inference.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/error.hpp"
#include "hmm/random.hpp"
#include "hmm/recursions.hpp"

namespace hmmseg::hmm {
namespace {

template <class Recursion, class... Outputs>
double run(Recursion recursion, const Hmm& model, Sequence symbols, Outputs... outputs) {
  const Weights& weights = model.weights();
  check_range(symbols, kMissing, model.symbols(), "symbol");
  const double result = symbols.empty() ? 0 : recursion(weights, symbols, outputs...);
  if (result == kLogZero) {
    fail_impossible(model, symbols);
  }
  return result;
}

template <class T>
T* sized(std::span<T> output, size_t size) {
  if (output.size() != size) {
    fail(Status::kArgument, "the output needs {} numbers, but has {}", size, output.size());
  }
  return output.data();
}

double* table_for(const Hmm& model, Sequence symbols, std::span<double> table) {
  return sized(table, trellis_size(model.states(), symbols.size()));
}

// Draws from the rows of a table.
class Sampler {
 public:
  Sampler(std::vector<double> table, size_t columns) : sums_(std::move(table)), columns_(columns) {
    for (size_t at = 0; at < sums_.size(); at += columns) {
      double* row = &sums_[at];
      std::partial_sum(row, row + columns, row);
    }
  }

  int32_t draw(size_t row, Random& random) const {
    const double* sums = &sums_[row * columns_];
    const double point = random.next() * sums[columns_ - 1];
    return static_cast<int32_t>(std::lower_bound(sums, sums + columns_, point) - sums);
  }

 private:
  std::vector<double> sums_;
  size_t columns_;
};

}  // namespace

double log_likelihood(const Hmm& model, Sequence symbols) {
  return run(likelihood, model, symbols);
}

double forward(const Hmm& model, Sequence symbols, std::span<double> log_alpha) {
  return run(log_forward, model, symbols, table_for(model, symbols, log_alpha));
}

double backward(const Hmm& model, Sequence symbols, std::span<double> log_beta) {
  return run(log_backward, model, symbols, table_for(model, symbols, log_beta));
}

double posterior(const Hmm& model, Sequence symbols, std::span<double> posteriors) {
  return run(smooth, model, symbols, table_for(model, symbols, posteriors), nullptr);
}

double viterbi(const Hmm& model, Sequence symbols, std::span<int32_t> path) {
  trellis_size(model.states(), symbols.size());
  return run(best_path, model, symbols, sized(path, symbols.size()));
}

double score_chain(const Hmm& model, Sequence states) {
  check_range(states, 0, model.states(), "state");
  const std::vector<std::string>& names = model.names().states;
  const double* row = model.parameters().start.data();
  long double total = 0;
  for (size_t t = 0; t < states.size(); ++t) {
    if (row[states[t]] == 0) {
      fail(Status::kArgument, "the sequence is impossible: \"{}\" at position {} cannot {}",
           names[states[t]], t + 1,
           t == 0 ? "come first" : fmt::format("follow \"{}\"", names[states[t - 1]]));
    }
    total += std::log(row[states[t]]);
    row = &model.parameters().transition[states[t] * model.states()];
  }
  return static_cast<double>(total);
}

void sample(const Hmm& model, uint64_t seed, std::span<int32_t> states,
            std::span<int32_t> symbols) {
  const Parameters& parameters = model.parameters();
  const Sampler start(parameters.start, model.states());
  const Sampler transition(parameters.transition, model.states());
  Random random(seed);
  for (size_t t = 0; t < states.size(); ++t) {
    states[t] = t == 0 ? start.draw(0, random) : transition.draw(states[t - 1], random);
  }
  if (!symbols.empty()) {
    const Sampler emission(parameters.emission, model.weights().symbols());
    std::ranges::transform(states, sized(symbols, states.size()),
                           [&](int32_t state) { return emission.draw(state, random); });
  }
}

size_t trellis_size(size_t states, size_t length) {
  if (length > kMaxTrellisCells / states) {
    fail(Status::kLimit, "a sequence has {} observations, but the limit for {} states is {}",
         length, states, kMaxTrellisCells / states);
  }
  return states * length;
}

void fail_impossible(const Hmm& model, Sequence symbols) {
  // Some state can always follow, so the culprit is never a missing observation.
  const size_t t = first_impossible(model.weights(), symbols);
  fail(Status::kArgument,
       "the sequence is impossible: no state that can be reached at position {} emits \"{}\"",
       t + 1, model.names().symbols.at(symbols[t]));
}

}  // namespace hmmseg::hmm
