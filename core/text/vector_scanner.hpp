// The scanner's common case, in vector code: ASCII, and characters of the basic plane that are
// one atom each. Any other character becomes a kIrregular atom, for the plain scanner.
#pragma once

#include "base/cpu.hpp"
#include "text/atoms.hpp"

namespace hmmseg {

// How many code units past the text the mirror must have room for.
inline constexpr size_t kMirrorPadding = 80;

// The most code units in one call.
inline constexpr uint32_t kMaxScan = 4096;

struct RoughScan {
  uint32_t end;    // the offset reached, which may be inside the last atom
  bool irregular;  // whether any atom is
};

// Appends atoms of text[offset, limit) until there are `wanted`, or up to 64 more. Copies that
// text to the same offsets of `mirror` in lower case, where it serves as the atoms' terms.
template <class Char>
using VectorScanner = RoughScan (*)(const Char* text, uint32_t offset, uint32_t limit, Char* mirror,
                                    size_t wanted, Atoms& atoms);

// Null for Cpu::kPlain.
template <class Char>
VectorScanner<Char> vector_scanner(Cpu cpu);

}  // namespace hmmseg
