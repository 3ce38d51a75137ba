// hmmseg hmm: general hidden Markov models and Markov chains.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "call.hpp"

namespace hmmseg::cli {

using Hmm = Handle<hmmseg_hmm, hmmseg_hmm_free>;
using HmmReader = Handle<hmmseg_hmm_reader, hmmseg_hmm_reader_free>;

enum class HmmQuestion { kForward, kBackward, kPosterior, kViterbi, kScore };

struct HmmArguments {
  std::string model;
  std::vector<std::string> items;
  std::vector<std::string> files;
  bool allow_missing = false;
  bool no_table = false;

  // sample and fit
  uint64_t seed = 1;
  bool labelled = false;

  // sample
  size_t length = 0;
  size_t count = 1;

  // fit
  std::string output;
  bool chain = false;
  size_t states = 0;
  uint32_t iterations = 100;
  double tolerance = 1e-4;
  double prior = 0;
};

void run_hmm_question(HmmQuestion question, const HmmArguments& arguments);
void run_hmm_sample(const HmmArguments& arguments);
void run_hmm_fit(const HmmArguments& arguments);

// The sequences that the arguments give or name; there is at least one. `hmm` may be null.
HmmReader read_sequences(const hmmseg_hmm* hmm, hmmseg_hmm_items items,
                         const HmmArguments& arguments);

}  // namespace hmmseg::cli
