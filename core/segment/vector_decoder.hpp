// Scoring and Viterbi for the context model, in vector code. The cuts are exactly those of
// context_scores.hpp and viterbi.hpp.
#pragma once

#include "model/context_tables.hpp"
#include "segment/window.hpp"

namespace hmmseg {

struct DecoderScratch {
  // A string that starts at `atom`, and the slot of its node or the base of its children.
  struct Match {
    uint32_t atom;
    uint32_t node;
  };

  Lane<uint32_t> pair_slots;
  Lane<Match> prefixes;
  Lane<Match> words;
  Lane<std::array<int16_t, 2>> sums;  // of the character and pair rows: cut and single
  Lane<int16_t> word_cut;             // of the longer words' rows
  Lane<int16_t> cut;
  Lane<int16_t> single;
  Lane<int16_t> lead;
};

// Sets `codes` and `cuts`, given `must_cut` and `must_join`.
using VectorDecoder = void (*)(const ContextTables& tables, Window& window,
                               DecoderScratch& scratch);

// Null for Cpu::kPlain.
VectorDecoder vector_decoder(Cpu cpu);

}  // namespace hmmseg
