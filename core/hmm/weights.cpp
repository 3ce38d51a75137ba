#include "hmm/weights.hpp"

#include <cmath>

namespace hmmseg::hmm {

void append_transposed(std::span<const double> table, size_t rows, std::vector<double>& out) {
  const size_t columns = table.size() / rows;
  out.reserve(out.size() + table.size());
  for (size_t column = 0; column < columns; ++column) {
    for (size_t row = 0; row < rows; ++row) {
      out.push_back(table[row * columns + column]);
    }
  }
}

Weights::Weights(std::span<const double> start, std::span<const double> transition,
                 std::span<const double> emission, std::span<const double> end) {
  const size_t n = start.size();
  plain.start.assign(start.begin(), start.end());
  plain.end.assign(end.begin(), end.end());
  plain.end.resize(n, 1);
  plain.transition.assign(transition.begin(), transition.end());
  append_transposed(transition, n, plain.reverse);
  plain.emission.assign(n, 1);
  append_transposed(emission, n, plain.emission);

  log = plain;
  for (auto* table : {&log.start, &log.end, &log.transition, &log.reverse, &log.emission}) {
    for (double& value : *table) {
      value = std::log(value);
    }
  }
}

}  // namespace hmmseg::hmm
