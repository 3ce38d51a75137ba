#include "text/vector_scanner.hpp"

#include <cstring>

#include "base/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "text/vector_scanner.cpp"  // NOLINT(bugprone-suspicious-include)
#include <hwy/foreach_target.h>

#include "base/vector-inl.hpp"

#if HMMSEG_HAS_VECTORS
HWY_BEFORE_NAMESPACE();
namespace hmmseg::HWY_NAMESPACE {
namespace {

constexpr hn::ScalableTag<int8_t> d8;
constexpr hn::ScalableTag<int16_t> d16;
constexpr hn::ScalableTag<int32_t> d32;
using Bytes = hn::Vec<decltype(d8)>;

// A bit for each of 64 code units.
struct Block {
  uint64_t letter = 0;
  uint64_t digit = 0;
  uint64_t space = 0;
  uint64_t high = 0;          // UTF-8 alone: not ASCII
  uint64_t continuation = 0;  // UTF-8 alone
};

template <class D>
HWY_INLINE hn::Vec<D> copy_lower_case(D d, const void* from, void* to) {
  auto units = hn::LoadU(d, static_cast<const hn::TFromD<D>*>(from));
  units = hn::Or(units, hn::IfThenElseZero(within(d, units, 'A', 'Z'), hn::Set(d, 0x20)));
  hn::StoreU(units, d, static_cast<hn::TFromD<D>*>(to));
  return units;
}

// Gives a byte for each code unit, which is the unit itself if that is ASCII.
HWY_INLINE Bytes copy_units(const char* from, char* to) {
  return copy_lower_case(d8, from, to);
}

HWY_INLINE Bytes copy_units(const char16_t* from, char16_t* to) {
  constexpr hn::Half<decltype(d8)> half;
  const size_t lanes = hn::Lanes(d16);
  const auto low = hn::DemoteTo(half, copy_lower_case(d16, from, to));
  return hn::Combine(d8, hn::DemoteTo(half, copy_lower_case(d16, from + lanes, to + lanes)), low);
}

template <class Char>
HWY_INLINE Block copy_block(const Char* from, Char* to) {
  Block block;
  for (size_t i = 0; i < 64; i += hn::Lanes(d8)) {
    const Bytes bytes = copy_units(from + i, to + i);
    const auto space = hn::Or(within(d8, bytes, '\t', '\r'), hn::Eq(bytes, hn::Set(d8, ' ')));
    block.letter |= lane_bits(d8, within(d8, bytes, 'a', 'z')) << i;
    block.digit |= lane_bits(d8, within(d8, bytes, '0', '9')) << i;
    block.space |= lane_bits(d8, space) << i;
    if constexpr (sizeof(Char) == 1) {
      block.high |= lane_bits(d8, hn::Lt(bytes, hn::Zero(d8))) << i;
      block.continuation |= lane_bits(d8, hn::Lt(bytes, hn::Set(d8, -64))) << i;
    }
  }
  return block;
}

// The units that start an atom. A stray continuation byte after ASCII starts one too.
HWY_INLINE uint64_t atom_starts(const Block& now, const Block& before) {
  const auto after = [](uint64_t bits, uint64_t earlier) { return (bits << 1) | (earlier >> 63); };
  return ~((now.letter & after(now.letter, before.letter)) |
           (now.digit & after(now.digit, before.digit)) |
           (now.space & after(now.space, before.space)) |
           (now.continuation & after(now.high, before.high)));
}

// Leaves each atom's first four bytes in its `end`, for find_points. Works eight at a time,
// whatever is left, so that the loop's length is easy to predict.
template <class Char>
HWY_INLINE size_t add_starts(uint64_t starts, uint32_t offset, const Char* mirror, size_t size,
                             Atoms& atoms) {
  const size_t new_size = size + hwy::PopCount(starts);
  for (; size < new_size; size += 8) {
#pragma GCC unroll 8
    for (size_t i = 0; i < 8; ++i) {
      const uint32_t start = offset + std::countr_zero(starts);
      starts &= starts - 1;
      atoms.start[size + i] = start;
      std::memcpy(&atoms.end[size + i], mirror + start, sizeof(uint32_t));
    }
  }
  return new_size;
}

template <class Char>
HWY_INLINE void find_points(size_t first, Atoms& atoms) {
  const auto all = [](int32_t value) HWY_ATTR { return hn::Set(d32, value); };
  const auto lane = [](uint32_t& value) { return reinterpret_cast<int32_t*>(&value); };
  const size_t size = atoms.size;
  for (size_t i = first; i < size; i += hn::Lanes(d32)) {
    const auto bytes = hn::LoadU(d32, lane(atoms.end[i]));
    const auto end = hn::LoadU(d32, lane(atoms.start[i + 1]));
    const auto length = hn::Sub(end, hn::LoadU(d32, lane(atoms.start[i])));
    hn::StoreU(end, d32, lane(atoms.end[i]));

    const auto unit = hn::And(bytes, all(sizeof(Char) == 1 ? 0xFF : 0xFFFF));
    auto wide = unit;
    if constexpr (sizeof(Char) == 1) {
      wide = hn::Or3(hn::And(hn::ShiftLeft<12>(bytes), all(0xF000)),
                     hn::And(hn::ShiftRight<2>(bytes), all(0x0FC0)),
                     hn::And(hn::ShiftRight<16>(bytes), all(0x003F)));
      const auto three =
          hn::Eq(hn::Or(hn::And(unit, all(0xF0)), hn::ShiftLeft<8>(length)), all(0x3E0));
      const auto valid = hn::And(three, hn::Gt(wide, all(0x7FF)));
      wide = hn::IfThenElse(valid, wide, all(kIrregularPoint));
    }
    const auto run = hn::IfThenElse(hn::Gt(unit, all(' ')), all(kLettersPoint), all(' '));
    auto ascii = hn::IfThenElse(hn::Gt(length, all(1)), run, unit);
    const auto digits = hn::Min(hn::Add(length, all(kDigitsPoint - 1)), all(kManyDigitsPoint));
    ascii = hn::IfThenElse(within(d32, unit, '0', '9'), digits, ascii);
    ascii = hn::IfThenElse(hn::Gt(length, all(kMaxJoinedRun)), all(kIrregularPoint), ascii);
    const auto point = hn::IfThenElse(hn::Lt(unit, all(0x80)), ascii, wide);
    constexpr hn::Rebind<uint16_t, decltype(d32)> narrow;
    hn::StoreU(hn::DemoteTo(narrow, point), narrow, &atoms.point[i]);
  }
}

// Returns whether any atom is irregular.
HWY_INLINE bool find_flags(size_t first, Atoms& atoms) {
  const size_t size = atoms.size;
  const uint8_t* quick = kUnicode.quick.data();
  std::memset(&atoms.point[size], 0, 4 * sizeof(uint16_t));
  uint32_t irregular = 0;
  for (size_t i = first; i < size; i += 4) {
    const uint32_t flags = quick[atoms.point[i]] | quick[atoms.point[i + 1]] << 8 |
                           quick[atoms.point[i + 2]] << 16 |
                           uint32_t{quick[atoms.point[i + 3]]} << 24;
    std::memcpy(&atoms.flags[i], &flags, sizeof flags);
    // Of the kinds in the table, only kIrregular carries into the next bit.
    irregular |= (flags & 0x0F0F0F0F) + 0x01010101 * (16 - kIrregular);
  }
  return (irregular & 0x10101010) != 0;
}

template <class Char>
RoughScan scan(const Char* text, uint32_t offset, uint32_t limit, Char* mirror, size_t wanted,
               Atoms& atoms) {
  const size_t first = atoms.size;
  const uint32_t begin = offset;
  std::array<uint64_t, kMaxScan / 64> starts;
  size_t blocks = 0;
  Block before;
  for (size_t size = first; offset < limit && size < wanted; ++blocks) {
    const uint32_t count = std::min(limit - offset, 64U);
    // The last block overlaps the one before, or else is read from a copy.
    const uint32_t overlap = blocks != 0 ? 64 - count : 0;
    const Char* from = text + offset - overlap;
    if (count + overlap < 64) {
      from =
          static_cast<Char*>(std::memcpy(mirror + offset, from, (limit - offset) * sizeof(Char)));
    }
    const Block block = copy_block(from, mirror + offset - overlap);
    starts[blocks] = atom_starts(block, before) >> overlap & low_bits(count);
    size += hwy::PopCount(starts[blocks]);
    before = block;
    offset += count;
  }
  size_t size = first;
  for (size_t b = 0; b < blocks; ++b) {
    size = add_starts(starts[b], begin + 64 * b, mirror, size, atoms);
  }
  atoms.start[size] = offset;
  atoms.size = size;
  find_points<Char>(first, atoms);
  return {offset, find_flags(first, atoms)};
}

}  // namespace
}  // namespace hmmseg::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace hmmseg {

template <class Char>
VectorScanner<Char> vector_scanner(Cpu cpu) {
  return HMMSEG_FOR_CPU(cpu, VectorScanner<Char>{}, scan<Char>);
}

template VectorScanner<char> vector_scanner(Cpu);
template VectorScanner<char16_t> vector_scanner(Cpu);

}  // namespace hmmseg
#endif
