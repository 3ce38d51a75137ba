// A discrete hidden Markov model, or a plain Markov chain, which is one without symbols.
#pragma once

#include <string>
#include <string_view>

#include "hmm/weights.hpp"

namespace hmmseg::hmm {

inline constexpr size_t kMaxModelCells = size_t{1} << 26;    // states times states, or symbols
inline constexpr size_t kMaxTrellisCells = size_t{1} << 28;  // states times observations

struct Names {
  std::vector<std::string> states;
  std::vector<std::string> symbols;
};

struct Parameters {
  std::vector<double> start;
  std::vector<double> transition;  // [from][to]
  std::vector<double> emission;    // [state][symbol]
};

// Immutable, so threads may share it.
class Hmm {
 public:
  // Fails unless the names are distinct and each row is a distribution of the right length.
  Hmm(Names names, Parameters parameters);

  const Names& names() const { return names_; }
  const Parameters& parameters() const { return parameters_; }
  size_t states() const { return names_.states.size(); }
  size_t symbols() const { return names_.symbols.size(); }

  // Fails for a chain.
  const Weights& weights() const;

 private:
  Names names_;
  Parameters parameters_;
  Weights weights_;
};

// Fails if a model of this size has no states or is past the limit.
void check_size(size_t states, size_t symbols);

// Fails unless each number of `sequence` is from `lowest` to count - 1. `kind` is for the message.
void check_range(Sequence sequence, int32_t lowest, size_t count, std::string_view kind);

// The model file. Errors call the text `name`.
Hmm from_json(std::string_view text, std::string_view name);
std::string to_json(const Hmm& model);

}  // namespace hmmseg::hmm
