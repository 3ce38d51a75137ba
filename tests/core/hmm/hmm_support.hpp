// Models with known answers, and the answers of any small model from enumerating every path.
#pragma once

#include <algorithm>
#include <random>

#include "base/error.hpp"
#include "hmm/inference.hpp"
#include "hmm/learning.hpp"

namespace hmmseg::hmm::test {

using Numbers = std::vector<int32_t>;

inline Hmm weather() {
  return {{{"Sunny", "Rainy"}, {"NoUmbrella", "Umbrella"}},
          {{.6, .4}, {.7, .3, .4, .6}, {.8, .2, .3, .7}}};
}

inline Names numbered(size_t states, size_t symbols) {
  Names names;
  for (size_t i = 0; i < std::max(states, symbols); ++i) {
    names.states.push_back(std::to_string(i));
    names.symbols.push_back(std::to_string(i));
  }
  names.states.resize(states);
  names.symbols.resize(symbols);
  return names;
}

// About a third of the probabilities are 0.
inline Hmm sparse_model(size_t states, size_t symbols, std::mt19937& random) {
  const auto table = [&](size_t rows, size_t columns) {
    std::vector<double> cells(rows * columns);
    for (size_t row = 0; row < rows; ++row) {
      for (size_t share = 0; share < columns + 1; ++share) {
        cells[row * columns + random() % columns] += 1.0 / (columns + 1);
      }
    }
    return cells;
  };
  return {numbered(states, symbols),
          {table(1, states), table(states, states), table(states, symbols)}};
}

inline double path_probability(const Hmm& model, Sequence path, Sequence symbols) {
  const Parameters& p = model.parameters();
  double product = 1;
  for (size_t t = 0; t < path.size(); ++t) {
    product *= t == 0 ? p.start[path[0]] : p.transition[path[t - 1] * model.states() + path[t]];
    product *= symbols[t] == kMissing ? 1 : p.emission[path[t] * model.symbols() + symbols[t]];
  }
  return product;
}

struct BruteForce {
  BruteForce(const Hmm& model, Sequence symbols)
      : through(symbols.size() * model.states()), pairs(model.states() * model.states()) {
    const auto n = static_cast<int32_t>(model.states());
    Numbers path(symbols.size());
    for (size_t digit = 0; digit < path.size();) {
      const double probability = path_probability(model, path, symbols);
      total += probability;
      best = std::max(best, probability);
      for (size_t t = 0; t < path.size(); ++t) {
        through[t * n + path[t]] += probability;
        if (t > 0) {
          pairs[path[t - 1] * n + path[t]] += probability;
        }
      }
      for (digit = 0; digit < path.size() && ++path[digit] == n; ++digit) {
        path[digit] = 0;
      }
    }
  }

  double total = 0;
  double best = 0;
  std::vector<double> through;  // [t][state]
  std::vector<double> pairs;    // [from][to]
};

// The largest gap between a[i] and b[i] / divisor; NaN counts as infinite.
inline double gap(const std::vector<double>& a, const std::vector<double>& b, double divisor = 1) {
  double largest = a.size() == b.size() ? 0 : -kLogZero;
  for (size_t i = 0; i < std::min(a.size(), b.size()); ++i) {
    const double here = std::abs(a[i] - b[i] / divisor);
    largest = std::max(largest, std::isnan(here) ? -kLogZero : here);
  }
  return largest;
}

template <class Body>
std::string error_of(const Body& body) try {
  body();
  return "no error";
} catch (const Error& error) {
  return error.what();
}

}  // namespace hmmseg::hmm::test
