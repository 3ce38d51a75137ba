// Random numbers that are the same on every machine, as the standard distributions are not.
#pragma once

#include <cstdint>
#include <random>

namespace hmmseg::hmm {

class Random {
 public:
  explicit Random(uint64_t seed) : engine_(seed) {}

  // Above 0, and at most 1.
  double next() { return static_cast<double>((engine_() >> 11) + 1) * 0x1p-53; }

 private:
  std::mt19937_64 engine_;
};

}  // namespace hmmseg::hmm
