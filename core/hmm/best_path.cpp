// Viterbi. The way forward keeps scores and no back-pointers, which makes it a plain vector
// product; the way back then finds the one predecessor that it needs at each step.
#include <algorithm>
#include <memory>

#include "hmm/product.hpp"
#include "hmm/recursions.hpp"

namespace hmmseg::hmm {
namespace {

template <class Size>
size_t best_state(const double* scores, const double* weights, Size n) {
  size_t best = 0;
  double top = scores[0] + weights[0];
  for (size_t i = 1; i < n; ++i) {
    const double score = scores[i] + weights[i];
    // Arithmetic, since a branch here cannot be predicted.
    best += (i - best) * static_cast<size_t>(score > top);
    top = std::max(top, score);
  }
  return best;
}

template <class Size>
double decode(const Tables& model, Size n, Sequence symbols, int32_t* path) {
  const auto table = std::make_unique_for_overwrite<double[]>(symbols.size() * n);
  auto scores = make_row(n);
  auto predicted = make_row(n);
  std::copy_n(model.start.data(), size_t{n}, predicted.data());
  for (size_t t = 0; t < symbols.size(); ++t) {
    const double* emitting = model.emitting(symbols[t]);
    for (size_t i = 0; i < n; ++i) {
      scores[i] = predicted[i] + emitting[i];
      table[t * n + i] = scores[i];
    }
    product<MaxSum>(scores.data(), model.transition.data(), n, predicted.data());
  }
  const double* leaving = model.end.data();
  for (size_t t = symbols.size(); t-- > 0;) {
    const size_t state = best_state(&table[t * n], leaving, n);
    path[t] = static_cast<int32_t>(state);
    leaving = &model.reverse[state * n];
  }
  const size_t last = path[symbols.size() - 1];
  return table[(symbols.size() - 1) * n + last] + model.end[last];
}

}  // namespace

double best_path(const Weights& weights, Sequence symbols, int32_t* path) {
  return with_size(weights.states(), [&](auto n) { return decode(weights.log, n, symbols, path); });
}

}  // namespace hmmseg::hmm
