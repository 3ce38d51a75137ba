// The atoms that are segmented together, and what the passes find out about them.
#pragma once

#include "text/classes.hpp"

namespace hmmseg {

struct Window {
  Atoms atoms;      // the scanner's; there may be more than `size`
  size_t size = 0;  // at most kWindow
  WindowClasses classes;
  Lane<uint16_t> codes;  // the context model's
  Lane<uint64_t> keys;   // only if there are user words

  // Bit i is about the boundary before atom i. The bits from `size` to the end of its block
  // count as cuts.
  AtomBits must_cut;
  AtomBits must_join;
  AtomBits cuts;

  // The atoms of user words, which are tokens whatever they hold.
  AtomBits user;
};

}  // namespace hmmseg
