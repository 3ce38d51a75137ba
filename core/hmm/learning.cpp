#include "hmm/learning.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/error.hpp"
#include "hmm/inference.hpp"
#include "hmm/random.hpp"
#include "hmm/recursions.hpp"

namespace hmmseg::hmm {
namespace {

constexpr auto kTables = {&Parameters::start, &Parameters::transition, &Parameters::emission};

void check_setting(double value, std::string_view name) {
  if (!(value >= 0 && value <= 1e100)) {
    fail(Status::kArgument, "the {} must be a number from 0 to 1e100, not {}", name, value);
  }
}

void check_not_empty(Sequences sequences) {
  if (std::ranges::all_of(sequences, &Sequence::empty)) {
    fail(Status::kArgument, "there is no sequence to learn from");
  }
}

// Calls `body` with the number of each sequence, which its errors then name.
void for_each_sequence(Sequences sequences, const std::function<void(size_t)>& body) {
  size_t k = 0;
  try {
    for (; k < sequences.size(); ++k) {
      body(k);
    }
  } catch (const Error& error) {
    fail(error.status(), "sequence {}: {}", k + 1, error.what());
  }
}

Parameters filled(size_t states, size_t symbols, double value) {
  check_size(states, symbols);
  return {std::vector(states, value), std::vector(states * states, value),
          std::vector(states * symbols, value)};
}

// A row without counts is taken from `fallback`, or else is uniform.
Hmm normalised(Names names, Parameters counts, const Parameters* fallback = nullptr) {
  for (const auto member : kTables) {
    std::vector<double>& table = counts.*member;
    const size_t columns = (member == &Parameters::emission ? names.symbols : names.states).size();
    for (size_t first = 0; first < table.size(); first += columns) {
      const double total = std::accumulate(&table[first], &table[first] + columns, 0.0);
      for (size_t at = first; at < first + columns; ++at) {
        if (total > 0) {
          table[at] /= total;
        } else {
          table[at] = fallback != nullptr ? (fallback->*member)[at] : 1.0 / columns;
        }
      }
    }
  }
  return {std::move(names), std::move(counts)};
}

Parameters count_states(const Names& names, Sequences states, double prior) {
  check_setting(prior, "prior");
  check_not_empty(states);
  const size_t n = names.states.size();
  Parameters counts = filled(n, names.symbols.size(), prior);
  for_each_sequence(states, [&](size_t k) {
    check_range(states[k], 0, n, "state");
    double* row = counts.start.data();
    for (const int32_t state : states[k]) {
      ++row[state];
      row = &counts.transition[state * n];
    }
  });
  return counts;
}

Hmm maximise(const Hmm& model, Parameters counts, double prior) {
  for (const auto member : kTables) {
    std::ranges::transform(
        counts.*member, model.parameters().*member, (counts.*member).begin(),
        [prior](double count, double old) { return old > 0 ? count + prior : 0; });
  }
  return normalised(model.names(), std::move(counts), &model.parameters());
}

}  // namespace

Hmm fit_supervised(Names names, Sequences states, Sequences symbols, double prior) {
  if (!std::ranges::equal(states, symbols, {}, &Sequence::size, &Sequence::size)) {
    fail(Status::kArgument, "each symbol needs exactly one state");
  }
  Parameters counts = count_states(names, states, prior);
  const size_t columns = names.symbols.size();
  for_each_sequence(symbols, [&](size_t k) {
    check_range(symbols[k], kMissing, columns, "symbol");
    for (size_t t = 0; t < symbols[k].size(); ++t) {
      if (symbols[k][t] != kMissing) {
        ++counts.emission[states[k][t] * columns + symbols[k][t]];
      }
    }
  });
  return normalised(std::move(names), std::move(counts));
}

Hmm fit_chain(std::vector<std::string> names, Sequences states, double prior) {
  const Names chain{std::move(names), {}};
  return normalised(chain, count_states(chain, states, prior));
}

Hmm random_model(Names names, uint64_t seed) {
  Parameters weights = filled(names.states.size(), names.symbols.size(), 0);
  Random random(seed);
  for (const auto member : kTables) {
    std::ranges::generate(weights.*member, [&] { return random.next(); });
  }
  return normalised(std::move(names), std::move(weights));
}

Hmm baum_welch(Hmm model, Sequences symbols, const FitOptions& options,
               const std::function<void(const FitProgress&)>& report) {
  check_setting(options.prior, "prior");
  check_setting(options.tolerance, "tolerance");
  check_not_empty(symbols);
  const size_t known = model.weights().symbols();
  for_each_sequence(symbols, [&](size_t k) { check_range(symbols[k], kMissing, known, "symbol"); });
  double previous = kLogZero;
  for (uint32_t iteration = 0;; ++iteration) {
    const bool last = iteration == options.max_iterations;
    Expectation expectation(model.weights());
    double total = 0;
    for_each_sequence(symbols, [&](size_t k) {
      total += last ? log_likelihood(model, symbols[k]) : expectation.add(symbols[k]);
      if (total == kLogZero) {
        fail_impossible(model, symbols[k]);
      }
    });
    const bool converged = std::abs(total - previous) < options.tolerance;
    if (report) {
      report({iteration, converged, total});
    }
    if (converged || last) {
      return model;
    }
    previous = total;
    model = maximise(model, expectation.counts(), options.prior);
  }
}

Expectation::Expectation(const Weights& weights)
    : weights_(weights),
      counts_(filled(weights.states(), weights.symbols(), 0)),
      transitions_(counts_.transition) {
  counts_.emission.resize(weights.plain.emission.size());
}

double Expectation::add(Sequence symbols) {
  if (symbols.empty()) {
    return 0;
  }
  const size_t n = weights_.states();
  posteriors_.resize(std::max(posteriors_.size(), trellis_size(n, symbols.size())));
  const double result = smooth(weights_, symbols, posteriors_.data(), transitions_.data());
  if (result == kLogZero) {
    return result;
  }
  const auto add_to = [](double* __restrict sums, const double* __restrict values, size_t count) {
    for (size_t i = 0; i < count; ++i) {
      sums[i] += values[i];
    }
  };
  add_to(counts_.start.data(), posteriors_.data(), n);
  add_to(counts_.transition.data(), transitions_.data(), n * n);
  for (size_t t = 0; t < symbols.size(); ++t) {
    add_to(&counts_.emission[(symbols[t] + 1) * n], &posteriors_[t * n], n);
  }
  return result;
}

Parameters Expectation::counts() const {
  Parameters counts{counts_.start, counts_.transition, {}};
  const size_t n = weights_.states();
  append_transposed(std::span(counts_.emission).subspan(n), weights_.symbols(), counts.emission);
  return counts;
}

}  // namespace hmmseg::hmm
