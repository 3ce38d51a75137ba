// An allocator that fails on demand. It serves operator new, and the malloc of all that is linked
// statically: the library and its ICU.
#pragma once

#include <cstddef>

namespace hmmseg::testing {

// While it lives, allocation number `first` fails, counted from 0; if `lasting`, so do the rest.
class ScarceMemory {
 public:
  ScarceMemory(size_t first, bool lasting);
  ScarceMemory(const ScarceMemory&) = delete;
  ScarceMemory& operator=(const ScarceMemory&) = delete;
  ~ScarceMemory();

  size_t asked() const { return asked_; }
  bool failed() const { return asked_ > first_; }
  bool refuses_next() { return asked_++ == first_ || (lasting_ && failed()); }

 private:
  const size_t first_;
  const bool lasting_;
  size_t asked_ = 0;
};

// Blocks that were allocated and not yet freed.
ptrdiff_t live_blocks();

}  // namespace hmmseg::testing
