// The context model's scores, plainly: the reference for the vector decoder.
#pragma once

#include "model/context_tables.hpp"
#include "segment/viterbi.hpp"

namespace hmmseg {

Transitions context_transitions(const ContextTables& tables);

// `codes` has kEdgeCode at -1, `size` and `size` + 1.
void context_emissions(const ContextTables& tables, const uint16_t* codes, size_t size,
                       std::vector<TagScores>& emissions);

}  // namespace hmmseg
