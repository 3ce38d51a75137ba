// A Bloom filter over the hashes of words and of their prefixes. A false answer is certain.
#pragma once

#include <bit>
#include <cstdint>

namespace hmmseg {

// A view. It uses the low half of a hash alone, so that vector code can work in 32-bit lanes.
struct WordFilter {
  // A hash chooses a cell by its top bits, and two bits in it by those of this multiple.
  static constexpr uint32_t kSpread = 0x85EBCA6B;
  // A prefix sets the bits that a word would, rotated by this many.
  static constexpr int kPrefixRotation = 11;

  const uint32_t* cells;
  int shift;

  static uint32_t word_bits(uint32_t hash) {
    return 1U << (hash * kSpread >> 27) | 1U << (hash * kSpread >> 22 & 31);
  }
  static uint32_t prefix_bits(uint32_t hash) { return std::rotl(word_bits(hash), kPrefixRotation); }

  bool may_be_word(uint32_t hash) const { return (~cells[hash >> shift] & word_bits(hash)) == 0; }
  bool may_go_on(uint32_t hash) const { return (~cells[hash >> shift] & prefix_bits(hash)) == 0; }
};

}  // namespace hmmseg
