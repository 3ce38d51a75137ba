// Forward and backward in logarithms: slower than scaled.cpp, but right for every model.
#include <algorithm>
#include <cmath>

#include "hmm/product.hpp"
#include "hmm/recursions.hpp"

namespace hmmseg::hmm {
namespace {

// A sum this large cannot have been changed by terms that underflowed.
constexpr double kTrusted = 1e-280;

// log(sum(exp(a[i] + b[i]))).
double log_dot(const double* a, const double* b, size_t n) {
  double top = kLogZero;
  for (size_t i = 0; i < n; ++i) {
    top = std::max(top, a[i] + b[i]);
  }
  double total = 0;
  for (size_t i = 0; i < n; ++i) {
    if (a[i] + b[i] > kLogZero) {
      total += std::exp(a[i] + b[i] - top);
    }
  }
  return top + std::log(total);
}

// One recursion, in either direction. Rows are kept near 0 and their level apart, so that a
// million steps lose no digits.
struct Walk {
  explicit Walk(const std::vector<double>& first)
      : n(first.size()), before(first), after(n), weights(n), sums(n) {}

  // Returns false if no state is left.
  bool observe(const double* log_emitting) {
    for (size_t i = 0; i < n; ++i) {
      after[i] = before[i] + log_emitting[i];
    }
    const double top = *std::ranges::max_element(after);
    for (double& value : after) {
      value -= top;
    }
    level += top;
    return top > kLogZero;
  }

  // Takes n exponentials, not n * n, except for the columns that come out tiny.
  void move(const std::vector<double>& matrix, const std::vector<double>& log_columns) {
    std::ranges::transform(after, weights.begin(), [](double value) { return std::exp(value); });
    product<SumProduct>(weights.data(), matrix.data(), n, sums.data());
    for (size_t j = 0; j < n; ++j) {
      before[j] =
          sums[j] > kTrusted ? std::log(sums[j]) : log_dot(after.data(), &log_columns[j * n], n);
    }
  }

  void store(const std::vector<double>& row, double* table, size_t t) const {
    for (size_t i = 0; table != nullptr && i < n; ++i) {
      table[t * n + i] = static_cast<double>(level) + row[i];
    }
  }

  double total(const std::vector<double>& last) const {
    return static_cast<double>(level) + log_dot(after.data(), last.data(), n);
  }

  size_t n;
  long double level = 0;
  std::vector<double> before;   // the row before an observation is taken in
  std::vector<double> after;    // and after
  std::vector<double> weights;  // exp(after)
  std::vector<double> sums;     // exp(before), where it is above kTrusted
};

// Calls visit(t, walk) at each observation, until no path is left.
template <class Visit>
double walk_forward(const Weights& model, Sequence symbols, const Visit& visit) {
  Walk walk(model.log.start);
  for (size_t t = 0; t < symbols.size(); ++t) {
    if (!walk.observe(model.log.emitting(symbols[t]))) {
      return kLogZero;
    }
    visit(t, walk);
    walk.move(model.plain.transition, model.log.reverse);
  }
  return walk.total(model.log.end);
}

template <class Visit>
double walk_backward(const Weights& model, Sequence symbols, const Visit& visit) {
  Walk walk(model.log.end);
  for (size_t t = symbols.size(); t-- > 0;) {
    visit(t, walk);
    if (!walk.observe(model.log.emitting(symbols[t]))) {
      return kLogZero;
    }
    walk.move(model.plain.reverse, model.log.transition);
  }
  return walk.total(model.log.start);
}

// Shares out each state's posterior among the states that may follow it.
void add_transitions(const Weights& model, const Walk& walk, const double* posterior,
                     double* transitions) {
  const size_t n = walk.n;
  for (size_t i = 0; i < n; ++i) {
    double* counts = transitions + i * n;
    if (walk.sums[i] > kTrusted) {
      const double share = posterior[i] / walk.sums[i];
      for (size_t j = 0; j < n; ++j) {
        counts[j] += share * model.plain.transition[i * n + j] * walk.weights[j];
      }
    } else if (posterior[i] > 0) {
      for (size_t j = 0; j < n; ++j) {
        counts[j] += posterior[i] *
                     std::exp(model.log.transition[i * n + j] + walk.after[j] - walk.before[i]);
      }
    }
  }
}

}  // namespace

double log_forward(const Weights& weights, Sequence symbols, double* log_alpha) {
  return walk_forward(weights, symbols,
                      [&](size_t t, const Walk& walk) { walk.store(walk.after, log_alpha, t); });
}

double log_backward(const Weights& weights, Sequence symbols, double* log_beta) {
  return walk_backward(weights, symbols,
                       [&](size_t t, const Walk& walk) { walk.store(walk.before, log_beta, t); });
}

double log_smooth(const Weights& weights, Sequence symbols, double* posteriors,
                  double* transitions) {
  const size_t n = weights.states();
  const double result = walk_forward(weights, symbols, [&](size_t t, const Walk& walk) {
    std::ranges::copy(walk.after, posteriors + t * n);
  });
  if (result == kLogZero) {
    return result;
  }
  std::fill_n(transitions, transitions == nullptr ? 0 : n * n, 0.0);
  walk_backward(weights, symbols, [&](size_t t, const Walk& walk) {
    double* row = posteriors + t * n;
    const double total = log_dot(row, walk.before.data(), n);
    for (size_t i = 0; i < n; ++i) {
      row[i] = std::exp(row[i] + walk.before[i] - total);
    }
    if (transitions != nullptr && t + 1 < symbols.size()) {
      add_transitions(weights, walk, row, transitions);
    }
  });
  return result;
}

size_t first_impossible(const Weights& weights, Sequence symbols) {
  size_t reached = 0;
  walk_forward(weights, symbols, [&](size_t /*t*/, const Walk& /*walk*/) { ++reached; });
  return reached;
}

}  // namespace hmmseg::hmm
