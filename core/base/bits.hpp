// A fixed set of bits, with its 64-bit blocks in the open for code that works on 64 at once.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace hmmseg {

// The bits below `count`, which may be 64 or more.
inline uint64_t low_bits(size_t count) {
  return count >= 64 ? ~uint64_t{0} : (uint64_t{1} << count) - 1;
}

// `block` is not 0.
inline size_t lowest_bit(uint64_t block) {
  return static_cast<unsigned>(__builtin_ctzll(block));
}

// Calls `visit(base + i)` for each bit i of `block`, lowest first.
template <class Visit>
void for_each_bit(uint64_t block, size_t base, const Visit& visit) {
  for (; block != 0; block &= block - 1) {
    visit(base + lowest_bit(block));
  }
}

template <size_t Size>
struct Bits {
  std::array<uint64_t, Size / 64> blocks{};

  bool operator[](size_t i) const { return ((blocks[i / 64] >> (i % 64)) & 1) != 0; }
  void set(size_t i) { blocks[i / 64] |= uint64_t{1} << (i % 64); }
  void reset(size_t i) { blocks[i / 64] &= ~(uint64_t{1} << (i % 64)); }

  // Block `b` of the set in which bit i is this set's bit i + 1.
  uint64_t following(size_t b) const { return (blocks[b] >> 1) | (blocks[b + 1] << 63); }

  // Bits i to i + 63.
  uint64_t from(size_t i) const {
    return (blocks[i / 64] >> (i % 64)) | (blocks[i / 64 + 1] << 1 << (63 - i % 64));
  }

  // The first set bit after i. There must be one.
  size_t next(size_t i) const {
    size_t b = (i + 1) / 64;
    uint64_t block = blocks[b] & (~uint64_t{0} << ((i + 1) % 64));
    while (block == 0) {
      block = blocks[++b];
    }
    return b * 64 + std::countr_zero(block);
  }

  // The last set bit at or before i. There must be one.
  size_t last(size_t i) const {
    size_t b = i / 64;
    uint64_t block = blocks[b] & (~uint64_t{0} >> (63 - i % 64));
    while (block == 0) {
      block = blocks[--b];
    }
    return b * 64 + 63 - std::countl_zero(block);
  }
};

}  // namespace hmmseg
