// Forward and backward in probabilities, kept in range by exact powers of two.
#include <algorithm>
#include <cfenv>
#include <cmath>
#include <numbers>

#include "hmm/product.hpp"
#include "hmm/recursions.hpp"

namespace hmmseg::hmm {
namespace {

// Rescaling only when a row has sunk this far keeps divisions and logarithms out of the loop.
constexpr int kStepBits = 128;
constexpr double kStep = 0x1p128;

// The processor notes for free whether a result left the range. The caller's flags are kept.
class RangeWatch {
 public:
  RangeWatch() : before_(std::fetestexcept(kFlags)) {
    if (before_ != 0) {
      std::fegetexceptflag(&saved_, kFlags);
      std::feclearexcept(kFlags);
    }
  }
  ~RangeWatch() {
    if (before_ != 0) {
      std::fesetexceptflag(&saved_, kFlags);
    }
  }
  RangeWatch(const RangeWatch&) = delete;
  RangeWatch& operator=(const RangeWatch&) = delete;

  // The volatile keeps the arithmetic ahead of the test.
  std::optional<double> if_exact(double result) const {
    const volatile double finished = result;
    return std::fetestexcept(kFlags) == 0 ? std::optional<double>(+finished) : std::nullopt;
  }

 private:
  static constexpr int kFlags = FE_UNDERFLOW | FE_OVERFLOW;
  int before_;
  std::fexcept_t saved_{};
};

// Four sums at once, since one would wait for each addition.
template <class Size>
[[gnu::always_inline]] inline double sum(const double* row, Size n) {
  double part[4] = {};
  size_t i = 0;
  for (; i + 4 <= n; i += 4) {
    for (size_t k = 0; k < 4; ++k) {
      part[k] += row[i + k];
    }
  }
  for (; i < n; ++i) {
    part[0] += row[i];
  }
  return (part[0] + part[1]) + (part[2] + part[3]);
}

// Returns how many times the row was multiplied by kStep.
template <class Size>
[[gnu::always_inline]] inline int rescale(double* row, Size n) {
  int steps = 0;
  double total = sum(row, n);
  while (total < 1 / kStep && total > 0) {
    total *= kStep;
    for (size_t i = 0; i < n; ++i) {
      row[i] *= kStep;
    }
    ++steps;
  }
  return steps;
}

// Each row of `table`, which may be null, is alpha times some factor.
template <class Size>
double forward(const Tables& model, Size n, Sequence symbols, double* table) {
  auto alpha = make_row(n);
  auto predicted = make_row(n);
  std::copy_n(model.start.data(), size_t{n}, predicted.data());
  int64_t steps = 0;
  for (const int32_t symbol : symbols) {
    const double* emitting = model.emitting(symbol);
    for (size_t i = 0; i < n; ++i) {
      alpha[i] = predicted[i] * emitting[i];
    }
    steps += rescale(alpha.data(), n);
    if (table != nullptr) {
      table = std::copy_n(alpha.data(), size_t{n}, table);
    }
    product<SumProduct>(alpha.data(), model.transition.data(), n, predicted.data());
  }
  for (size_t i = 0; i < n; ++i) {
    alpha[i] *= model.end[i];
  }
  return std::log(sum(alpha.data(), n)) -
         static_cast<double>(steps) * kStepBits * std::numbers::ln2;
}

// Turns the rows that `forward` left into posteriors, and adds alpha(from) * ahead(to) / P to
// `pairs`, which may be null.
template <class Size>
void backward(const Tables& model, Size n, Sequence symbols, double* table,
              double* __restrict pairs) {
  auto beta = make_row(n);
  auto ahead = make_row(n);  // the next beta times the next emission; zeros at the end
  auto joint = make_row(n);
  std::copy_n(model.end.data(), size_t{n}, beta.data());
  for (size_t t = symbols.size(); t-- > 0;) {
    double* row = table + t * n;
    for (size_t i = 0; i < n; ++i) {
      joint[i] = row[i] * beta[i];
    }
    const double share = 1 / sum(joint.data(), n);
    for (size_t i = 0; pairs != nullptr && i < n; ++i) {
      const double from = row[i] * share;
      for (size_t j = 0; j < n; ++j) {
        pairs[i * n + j] += from * ahead[j];
      }
    }
    const double* emitting = model.emitting(symbols[t]);
    for (size_t i = 0; i < n; ++i) {
      row[i] = joint[i] * share;
      ahead[i] = beta[i] * emitting[i];
    }
    rescale(ahead.data(), n);
    product<SumProduct>(ahead.data(), model.reverse.data(), n, beta.data());
  }
}

}  // namespace

std::optional<double> scaled_likelihood(const Weights& weights, Sequence symbols) {
  const RangeWatch watch;
  return watch.if_exact(with_size(
      weights.states(), [&](auto n) { return forward(weights.plain, n, symbols, nullptr); }));
}

std::optional<double> scaled_smooth(const Weights& weights, Sequence symbols, double* posteriors,
                                    double* transitions) {
  const RangeWatch watch;
  const Tables& model = weights.plain;
  const size_t cells = transitions == nullptr ? 0 : model.transition.size();
  std::fill_n(transitions, cells, 0.0);
  return with_size(weights.states(), [&](auto n) {
    const std::optional<double> result = watch.if_exact(forward(model, n, symbols, posteriors));
    if (!result || *result == kLogZero) {
      return result;
    }
    backward(model, n, symbols, posteriors, transitions);
    for (size_t cell = 0; cell < cells; ++cell) {
      transitions[cell] *= model.transition[cell];
    }
    return watch.if_exact(*result);
  });
}

}  // namespace hmmseg::hmm
