// The numbers of an HMM, laid out for the recursions.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace hmmseg::hmm {

// States and symbols are numbered from 0.
using Sequence = std::span<const int32_t>;

// In place of a symbol: nothing was observed, which every state explains equally well.
inline constexpr int32_t kMissing = -1;

inline constexpr double kLogZero = -std::numeric_limits<double>::infinity();

struct Tables {
  std::vector<double> start;
  std::vector<double> end;
  std::vector<double> transition;  // [from][to]
  std::vector<double> reverse;     // [to][from]
  std::vector<double> emission;    // [symbol + 1][state]

  // How well each state explains `symbol`.
  const double* emitting(int32_t symbol) const {
    return emission.data() + static_cast<size_t>(symbol + 1) * start.size();
  }
};

// Nothing is checked here, and rows need not sum to 1.
struct Weights {
  Weights() = default;

  // `transition` and `emission` have a row for each state. If `end` is given, a path's weight is
  // multiplied by that of its last state.
  Weights(std::span<const double> start, std::span<const double> transition,
          std::span<const double> emission, std::span<const double> end = {});

  size_t states() const { return plain.start.size(); }
  size_t symbols() const { return plain.emission.size() / states() - 1; }

  Tables plain;
  Tables log;
};

// Appends the columns of `table`, which has `rows` rows, to `out`.
void append_transposed(std::span<const double> table, size_t rows, std::vector<double>& out);

}  // namespace hmmseg::hmm
