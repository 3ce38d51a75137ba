// Asks the filter of the user's words about every pair and triple of a window, in vector code.
#pragma once

#include "lexicon/user_words.hpp"
#include "segment/window.hpp"

namespace hmmseg {

// For 64 atoms: where a word of two atoms, of three, or of more may start.
struct Screened {
  uint64_t pairs = 0;
  uint64_t triples = 0;
  uint64_t longer = 0;
};

struct Screen {
  std::array<Screened, kWindow / 64> blocks;
  Lane<uint32_t> hashes;  // scratch space
  Lane<uint32_t> cells;
};

// Needs `keys`. A word that it lets through may run past the end of the window.
using Screener = void (*)(const UserWords& words, const Window& window, Screen& screen);

// The one for Cpu::kPlain lets everything through.
Screener screener(Cpu cpu);

}  // namespace hmmseg
