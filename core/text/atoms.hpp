// A window of text as atoms: the units, each punctuation mark, and each run of white space.
// Everything after the scanner works on these arrays, in passes.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "base/bits.hpp"
#include "text/unicode.hpp"

namespace hmmseg {

// The most atoms that are segmented together.
inline constexpr size_t kWindow = 1024;
// The scanner stays this far ahead of a window, so that more text cannot change the window.
inline constexpr size_t kLookahead = 176;
// The most characters in an atom. A longer run goes on in the next one.
inline constexpr uint32_t kMaxRun = 1024;
// An atom with more code points than this is kLongPoint, and is never part of a longer word.
inline constexpr uint32_t kMaxJoinedRun = 60;

inline bool makes_runs(uint8_t kind) {
  return kind == kLetter || kind == kDigit || kind == kSpace;
}

inline uint16_t digits_point(size_t count) {
  return std::min<size_t>(kDigitsPoint + count - 1, kManyDigitsPoint);
}

// A value for each atom, with a margin on both sides so that passes need no special ends.
template <class T>
class Lane {
 public:
  T& operator[](ptrdiff_t i) { return values_[kBefore + i]; }
  const T& operator[](ptrdiff_t i) const { return values_[kBefore + i]; }

 private:
  static constexpr ptrdiff_t kBefore = 64;
  alignas(64) std::array<T, kBefore + kWindow + 2 * kLookahead + 96> values_{};
};

// A bit for each atom of a window, for its end, and a spare block.
using AtomBits = Bits<kWindow + 128>;

// What the plain scanner adds for its atoms.
struct Detail {
  uint32_t term_start;  // in the term buffer
  uint32_t term_end;
  uint64_t key;
};

// An atom's key names its fully folded text: it is the code point, or a hash of several.
inline uint64_t extend_key(uint64_t key, char32_t code) {
  return key * 0xD6E8FEB86659FD93 + code;
}

struct Atoms {
  size_t size = 0;
  Lane<uint32_t> start;  // offsets in the text; atoms made from one character share them
  Lane<uint32_t> end;
  Lane<uint16_t> point;  // its character, normalised unless it is punctuation, or a stand-in
  Lane<uint8_t> flags;   // its Kind, and the flags above that
  Lane<Detail> detail;   // only if kDetached

  Kind kind(size_t i) const { return static_cast<Kind>(flags[i] & kKindMask); }
  bool is_unit(size_t i) const { return kind(i) < kPunctuation; }
  bool shares_source(size_t i) const { return start[i] < end[i - 1]; }  // with the one before

  // The first of the atoms that come from the same character as atom `i`.
  size_t source_start(size_t i) const {
    while (shares_source(i)) {
      --i;
    }
    return i;
  }
};

}  // namespace hmmseg
