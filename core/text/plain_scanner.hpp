// The rules for atoms, one character at a time. This is the reference; the vector scanner does
// the common cases and leaves the rest to it.
#pragma once

#include "text/atoms.hpp"
#include "text/folding.hpp"

namespace hmmseg {

// Appends the atom at `offset`, or the few (under kLookahead) that its character expands to, and
// their terms. Returns the offset after them. Nothing before `offset` matters.
template <class Char>
[[gnu::noinline]] uint32_t scan_plain(Text<Char> text, uint32_t offset, Folding folding,
                                      Atoms& atoms, Buffer<Char>& terms);

}  // namespace hmmseg
