#include "segment/user_screen.hpp"

#include "base/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "segment/user_screen.cpp"  // NOLINT(bugprone-suspicious-include)
#include <hwy/foreach_target.h>

#include "base/vector-inl.hpp"

#if HMMSEG_HAS_VECTORS
HWY_BEFORE_NAMESPACE();
namespace hmmseg::HWY_NAMESPACE {
namespace {

constexpr hn::ScalableTag<uint32_t> d;
using Lanes = hn::Vec<decltype(d)>;

// The low half of UserWords::extend.
HWY_INLINE Lanes extend(Lanes hash, const uint64_t* keys) {
  const auto* halves = reinterpret_cast<const uint32_t*>(keys);
  const Lanes key = hn::ConcatEven(d, hn::LoadU(d, halves + hn::Lanes(d)), hn::LoadU(d, halves));
  return hn::Mul(hn::Add(hn::Add(hash, key), hn::Set(d, 1)),
                 hn::Set(d, static_cast<uint32_t>(UserWords::kMultiplier)));
}

struct Answers {
  hn::Mask<decltype(d)> word;
  hn::Mask<decltype(d)> prefix;
};

// Scalar loads in a loop of their own overlap more cache misses than a gather does.
HWY_INLINE void fetch(WordFilter filter, size_t size, Screen& screen) {
  for (size_t i = 0; i < size; i += 8) {
#pragma GCC unroll 8
    for (size_t k = i; k < i + 8; ++k) {
      screen.cells[k] = filter.cells[screen.hashes[k] >> filter.shift];
    }
  }
}

HWY_INLINE Answers ask(const Screen& screen, size_t i) {
  const Lanes hash = hn::Load(d, &screen.hashes[i]);
  const Lanes cell = hn::Load(d, &screen.cells[i]);
  const Lanes spread = hn::Mul(hash, hn::Set(d, WordFilter::kSpread));
  const Lanes one = hn::Set(d, 1);
  const Lanes bits = hn::Or(hn::Shl(one, hn::ShiftRight<27>(spread)),
                            hn::Shl(one, hn::And(hn::ShiftRight<22>(spread), hn::Set(d, 31))));
  const Lanes rotated = hn::RotateRight<WordFilter::kPrefixRotation>(cell);
  return {hn::Eq(hn::And(cell, bits), bits), hn::Eq(hn::And(rotated, bits), bits)};
}

void screen_window(const UserWords& words, const Window& window, Screen& screen) {
  const size_t size = window.size;
  const uint64_t* keys = &window.keys[0];
  for (size_t i = 0; i < size; i += hn::Lanes(d)) {
    hn::Store(extend(extend(hn::Zero(d), keys + i), keys + i + 1), d, &screen.hashes[i]);
  }
  fetch(words.filter(), size, screen);
  uint64_t any = 0;
  for (size_t first = 0; first < size; first += 64) {
    Screened found;
    for (size_t i = first; i < std::min(size, first + 64); i += hn::Lanes(d)) {
      const Answers answers = ask(screen, i);
      found.pairs |= lane_bits(d, answers.word) << (i % 64);
      found.longer |= lane_bits(d, answers.prefix) << (i % 64);
      // Those that cannot go on all ask about one cell, which is in the cache.
      const Lanes triple = extend(hn::Load(d, &screen.hashes[i]), keys + i + 2);
      hn::Store(hn::IfThenElseZero(answers.prefix, triple), d, &screen.hashes[i]);
    }
    screen.blocks[first / 64] = found;
    any |= found.longer;
  }
  if (any == 0) {
    return;
  }
  fetch(words.filter(), size, screen);
  for (size_t first = 0; first < size; first += 64) {
    Screened& found = screen.blocks[first / 64];
    uint64_t triples = 0;
    uint64_t longer = 0;
    for (size_t i = first; i < std::min(size, first + 64); i += hn::Lanes(d)) {
      const Answers answers = ask(screen, i);
      triples |= lane_bits(d, answers.word) << (i % 64);
      longer |= lane_bits(d, answers.prefix) << (i % 64);
    }
    found.triples = triples & found.longer;
    found.longer &= longer;
  }
}

}  // namespace
}  // namespace hmmseg::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace hmmseg {
namespace {

void screen_nothing(const UserWords& /*words*/, const Window& /*window*/, Screen& screen) {
  screen.blocks.fill({~uint64_t{0}, ~uint64_t{0}, ~uint64_t{0}});
}

}  // namespace

Screener screener(Cpu cpu) {
  return HMMSEG_FOR_CPU(cpu, &screen_nothing, screen_window);
}

}  // namespace hmmseg
#endif
