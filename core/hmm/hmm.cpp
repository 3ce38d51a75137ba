#include "hmm/hmm.hpp"

#include <unicode/utf8.h>

#include <algorithm>
#include <cmath>

#include "base/error.hpp"

namespace hmmseg::hmm {
namespace {

// Lets thirds be written with six digits.
constexpr double kSumTolerance = 1e-5;

bool is_name(std::string_view name) {
  UChar32 code = 0;
  size_t at = 0;
  while (at < name.size() && (at == 0 || code > 0)) {
    U8_NEXT(name.data(), at, name.size(), code);
  }
  return code > 0;
}

void check_names(const std::vector<std::string>& names, std::string_view kind) {
  std::vector<std::string_view> sorted(names.begin(), names.end());
  if (const auto bad = std::ranges::find_if_not(sorted, is_name); bad != sorted.end()) {
    fail(Status::kArgument, "the name of {} {} is empty or not UTF-8 text", kind,
         bad - sorted.begin() + 1);
  }
  std::ranges::sort(sorted);
  if (const auto twice = std::ranges::adjacent_find(sorted); twice != sorted.end()) {
    fail(Status::kArgument, "the {} \"{}\" is listed twice", kind, *twice);
  }
}

void check_row(std::span<const double> row, std::string_view what) {
  double total = 0;
  for (const double value : row) {
    if (!(value >= 0 && value <= 1 + kSumTolerance)) {
      fail(Status::kArgument, "{} holds {}, which is not a probability", what, value);
    }
    total += value;
  }
  if (std::abs(total - 1) > kSumTolerance) {
    fail(Status::kArgument, "{} must sum to 1, but sums to {:.9g}", what, total);
  }
}

void check_length(std::span<const double> table, size_t length, std::string_view what) {
  if (table.size() != length) {
    fail(Status::kArgument, "{} needs {} numbers, but has {}", what, length, table.size());
  }
}

void check_table(std::span<const double> table, const std::vector<std::string>& states,
                 size_t columns, std::string_view what) {
  check_length(table, states.size() * columns, what);
  for (size_t i = 0; columns > 0 && i < states.size(); ++i) {
    check_row(table.subspan(i * columns, columns),
              fmt::format("{} row {} ({})", what, i + 1, states[i]));
  }
}

}  // namespace

Hmm::Hmm(Names names, Parameters parameters)
    : names_(std::move(names)), parameters_(std::move(parameters)) {
  check_size(states(), symbols());
  check_names(names_.states, "state");
  check_names(names_.symbols, "symbol");
  check_length(parameters_.start, states(), "start");
  check_row(parameters_.start, "start");
  check_table(parameters_.transition, names_.states, states(), "transition");
  check_table(parameters_.emission, names_.states, symbols(), "emission");
  if (symbols() > 0) {
    weights_ = Weights(parameters_.start, parameters_.transition, parameters_.emission);
  }
}

const Weights& Hmm::weights() const {
  if (symbols() == 0) {
    fail(Status::kArgument, "the model has no symbols: it is a plain Markov chain");
  }
  return weights_;
}

void check_size(size_t states, size_t symbols) {
  if (states == 0) {
    fail(Status::kArgument, "a model needs at least one state");
  }
  if (std::max(states, symbols) > kMaxModelCells / states) {
    fail(Status::kLimit, "{} states and {} symbols need a table of more than {} numbers", states,
         symbols, kMaxModelCells);
  }
}

void check_range(Sequence sequence, int32_t lowest, size_t count, std::string_view kind) {
  const auto outside = [lowest, end = static_cast<int32_t>(count)](int32_t number) {
    return static_cast<int>(number < lowest) | static_cast<int>(number >= end);
  };
  // Without an early exit the loop is vectorised.
  int any = 0;
  for (const int32_t number : sequence) {
    any |= outside(number);
  }
  if (any != 0) {
    const auto bad = std::ranges::find_if(sequence, outside);
    fail(Status::kArgument, "unknown {0} {1} at position {2}: the model has {3} {0}s", kind, *bad,
         bad - sequence.begin() + 1, count);
  }
}

}  // namespace hmmseg::hmm
