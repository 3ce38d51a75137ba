// Helpers for vector code. Highway includes this once for each target.
#if defined(HMMSEG_VECTOR_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef HMMSEG_VECTOR_INL
#undef HMMSEG_VECTOR_INL
#else
#define HMMSEG_VECTOR_INL
#endif

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace hmmseg::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// Bit i is lane i of the mask.
template <class D>
HWY_INLINE uint64_t lane_bits(D d, hn::Mask<D> mask) {
  uint64_t bits = 0;
  hn::StoreMaskBits(d, mask, reinterpret_cast<uint8_t*>(&bits));
  return bits;
}

// The lanes, which are signed, that lie in [low, high].
template <class D>
HWY_INLINE hn::Mask<D> within(D d, hn::Vec<D> v, int low, int high) {
  return hn::And(hn::Gt(v, hn::Set(d, low - 1)), hn::Lt(v, hn::Set(d, high + 1)));
}

}  // namespace hmmseg::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
