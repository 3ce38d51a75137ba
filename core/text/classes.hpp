// The atoms of a window as sets of bits, on which later passes work 64 at a time.
#pragma once

#include "base/cpu.hpp"
#include "text/atoms.hpp"

namespace hmmseg {

// For 64 atoms. Bits past the end of the window are 0.
struct Classes {
  uint64_t han;
  uint64_t digit;
  uint64_t unit;
  uint64_t punctuation;
  uint64_t control;
  uint64_t joiner;
  uint64_t stale;
  uint64_t detached;
};

using WindowClasses = std::array<Classes, kWindow / 64 + 1>;

// Fills the blocks up to and including size / 64.
using Classifier = void (*)(const Atoms& atoms, size_t size, WindowClasses& classes);

Classifier classifier(Cpu cpu);

}  // namespace hmmseg
