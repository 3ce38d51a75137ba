// The boundaries that no model decides: those around punctuation, Latin words and numbers.
#pragma once

#include "segment/viterbi.hpp"
#include "segment/window.hpp"

namespace hmmseg {

// The boundary before atom `i`, among the first `size` atoms.
[[gnu::noinline, gnu::flatten]] Boundary boundary_rule(const Atoms& atoms, size_t i, size_t size);

// Sets `must_cut` and `must_join` by those rules. Unless `everywhere`, it settles the common
// boundaries from the classes alone. Returns whether any boundary is left free.
bool apply_rules(Window& window, size_t size, bool everywhere);

}  // namespace hmmseg
