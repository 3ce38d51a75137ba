// What a model says about one sequence. Logarithms are natural. A table has a row for each
// observation and a column for each state. A symbol out of range, or a sequence that the model
// cannot produce, is an error; an empty sequence has probability 1.
#pragma once

#include "hmm/hmm.hpp"

namespace hmmseg::hmm {

// These four return log P(symbols).
double log_likelihood(const Hmm& model, Sequence symbols);

// log P(the symbols up to t, state i at t).
double forward(const Hmm& model, Sequence symbols, std::span<double> log_alpha);

// log P(the symbols after t | state i at t).
double backward(const Hmm& model, Sequence symbols, std::span<double> log_beta);

// P(state i at t | all the symbols).
double posterior(const Hmm& model, Sequence symbols, std::span<double> posteriors);

// Finds the most probable states, and returns log P(path, symbols).
double viterbi(const Hmm& model, Sequence symbols, std::span<int32_t> path);

// log P(states) under the start and transition tables alone.
double score_chain(const Hmm& model, Sequence states);

// Draws states and, unless `symbols` is empty, a symbol for each. A seed gives the same draw on
// every machine.
void sample(const Hmm& model, uint64_t seed, std::span<int32_t> states, std::span<int32_t> symbols);

// The size of a table for `length` observations. Fails past kMaxTrellisCells.
size_t trellis_size(size_t states, size_t length);

// Says where `symbols` leaves the model no path.
[[noreturn]] void fail_impossible(const Hmm& model, Sequence symbols);

}  // namespace hmmseg::hmm
