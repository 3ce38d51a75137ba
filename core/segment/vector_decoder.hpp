// Scoring and Viterbi for the context model, in vector code. The cuts are exactly those of
// context_scores.hpp and viterbi.hpp.
#pragma once

#include "model/context_tables.hpp"
#include "segment/window.hpp"

namespace hmmseg {

struct DecoderScratch {
  Lane<uint32_t> pairs;    // where the node of the pair at each atom lies, in bytes
  Lane<int32_t> prefixes;  // the atoms at which a longer string may start
  Lane<int32_t> words;
  Lane<std::array<int16_t, 2>> sums;  // of the character and pair rows: cut and single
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
