#include "text/classes.hpp"

#include "base/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "text/classes.cpp"  // NOLINT(bugprone-suspicious-include)
#include <hwy/foreach_target.h>

#include "base/vector-inl.hpp"

#if HMMSEG_HAS_VECTORS
HWY_BEFORE_NAMESPACE();
namespace hmmseg::HWY_NAMESPACE {
namespace {

void classify(const Atoms& atoms, size_t size, WindowClasses& classes) {
  constexpr hn::ScalableTag<int8_t> d;
  const auto all = [&](int value) HWY_ATTR { return hn::Set(d, static_cast<int8_t>(value)); };
  const auto top_bits = [&](auto lanes)
                            HWY_ATTR { return lane_bits(d, hn::Lt(lanes, hn::Zero(d))); };
  const auto classify_lanes = [&](size_t i) HWY_ATTR {
    const auto* lanes = reinterpret_cast<const int8_t*>(&atoms.flags[i]);
    // Past the end they count as white space, which is in no class.
    const auto inside = hn::FirstN(d, std::min(size - i, hn::Lanes(d)));
    const auto flags = hn::IfThenElse(inside, hn::Load(d, lanes), all(kSpace));
    const auto kind = hn::And(flags, all(kKindMask));
    const auto doubled = hn::Add(flags, flags);
    static_assert(kDetached == 0x80 && kStale == 0x40 && kJoiner == 0x20);
    return Classes{.han = lane_bits(d, hn::Eq(kind, all(kHan))),
                   .digit = lane_bits(d, hn::Eq(kind, all(kDigit))),
                   .unit = lane_bits(d, hn::Lt(kind, all(kPunctuation))),
                   .punctuation = lane_bits(d, hn::Eq(kind, all(kPunctuation))),
                   .control = lane_bits(d, hn::Eq(kind, all(kControl))),
                   .joiner = top_bits(hn::Add(doubled, doubled)),
                   .stale = top_bits(doubled),
                   .detached = top_bits(flags)};
  };
  if (size <= hn::Lanes(d)) {
    classes[0] = classify_lanes(0);
    return;
  }
  for (size_t first = 0; first <= size; first += 64) {
    Classes found{};
    for (size_t i = 0; i < 64 && first + i < size; i += hn::Lanes(d)) {
      const Classes part = classify_lanes(first + i);
      found.han |= part.han << i;
      found.digit |= part.digit << i;
      found.unit |= part.unit << i;
      found.punctuation |= part.punctuation << i;
      found.control |= part.control << i;
      found.joiner |= part.joiner << i;
      found.stale |= part.stale << i;
      found.detached |= part.detached << i;
    }
    classes[first / 64] = found;
  }
}

}  // namespace
}  // namespace hmmseg::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace hmmseg {
namespace {

void classify_plain(const Atoms& atoms, size_t size, WindowClasses& classes) {
  std::fill_n(classes.begin(), size / 64 + 1, Classes{});
  for (size_t i = 0; i < size; ++i) {
    const auto bit = [&](bool value) { return uint64_t{value} << (i % 64); };
    Classes& found = classes[i / 64];
    found.han |= bit(atoms.kind(i) == kHan);
    found.digit |= bit(atoms.kind(i) == kDigit);
    found.unit |= bit(atoms.is_unit(i));
    found.punctuation |= bit(atoms.kind(i) == kPunctuation);
    found.control |= bit(atoms.kind(i) == kControl);
    found.joiner |= bit((atoms.flags[i] & kJoiner) != 0);
    found.stale |= bit((atoms.flags[i] & kStale) != 0);
    found.detached |= bit((atoms.flags[i] & kDetached) != 0);
  }
}

}  // namespace

Classifier classifier(Cpu cpu) {
  return HMMSEG_FOR_CPU(cpu, &classify_plain, classify);
}

}  // namespace hmmseg
#endif
