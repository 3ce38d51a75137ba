// The step that every recursion repeats: a row of scores times a square matrix.
#pragma once

#include <array>
#include <cstddef>
#include <cstring>
#include <type_traits>
#include <vector>

namespace hmmseg::hmm {

// Sums over paths, in probabilities.
struct SumProduct {
  template <class T>
  static T extend(double score, T weight) {
    return score * weight;
  }
  template <class T>
  static T merge(T a, T b) {
    return a + b;
  }
};

// The best of the paths, in logarithms.
struct MaxSum {
  template <class T>
  static T extend(double score, T weight) {
    return score + weight;
  }
  template <class T>
  static T merge(T a, T b) {
    return a > b ? a : b;
  }
};

// Every processor that this builds for has vectors of two doubles. Wider ones would need
// run-time dispatch.
using Pair = double __attribute__((vector_size(2 * sizeof(double))));

// Does as many blocks of `Count` registers as fit from column `first`; returns the next column.
template <class Ring, class Register, size_t Count>
[[gnu::always_inline]] inline size_t product_blocks(const double* in, const double* matrix,
                                                    size_t n, size_t first, double* out) {
  constexpr size_t kLanes = std::is_same_v<Register, Pair> ? 2 : 1;
  for (; first + Count * kLanes <= n; first += Count * kLanes) {
    const auto term = [&](size_t row, size_t k) {
      Register weight;
      std::memcpy(&weight, matrix + row * n + first + k * kLanes, sizeof weight);
      return Ring::extend(in[row], weight);
    };
    Register total[Count];
    for (size_t k = 0; k < Count; ++k) {
      total[k] = term(0, k);
    }
    for (size_t row = 1; row < n; ++row) {
      for (size_t k = 0; k < Count; ++k) {
        total[k] = Ring::merge(total[k], term(row, k));
      }
    }
    for (size_t k = 0; k < Count; ++k) {
      std::memcpy(out + first + k * kLanes, &total[k], sizeof(Register));
    }
  }
  return first;
}

// out[j] merges extend(in[i], matrix[i][j]) over all i. `out` does not overlap `in`.
template <class Ring>
[[gnu::always_inline]] inline void product(const double* in, const double* matrix, size_t n,
                                           double* out) {
  size_t column = product_blocks<Ring, Pair, 8>(in, matrix, n, 0, out);
  column = product_blocks<Ring, Pair, 2>(in, matrix, n, column, out);
  column = product_blocks<Ring, Pair, 1>(in, matrix, n, column, out);
  product_blocks<Ring, double, 1>(in, matrix, n, column, out);
}

// Calls `body` with the number of states: as a constant if it is small, so that loops unroll and
// rows stay in registers.
template <class Body>
auto with_size(size_t states, const Body& body) {
  switch (states) {
    case 2:
      return body(std::integral_constant<size_t, 2>());
    case 3:
      return body(std::integral_constant<size_t, 3>());
    case 4:
      return body(std::integral_constant<size_t, 4>());
    default:
      return body(states);
  }
}

// A row of zeros for either kind of size.
template <size_t N>
std::array<double, N> make_row(std::integral_constant<size_t, N> /*states*/) {
  return {};
}

inline std::vector<double> make_row(size_t states) {
  return std::vector<double>(states);
}

}  // namespace hmmseg::hmm
