// A corpus as the context model sees it: atoms, the rules' boundaries, and the right cuts.
#pragma once

#include <span>

#include "segment/viterbi.hpp"
#include "text/scanner.hpp"
#include "train/corpus.hpp"

namespace hmmseg {

// A symbol names an atom in any model: it is the key of its point. Control characters are
// kEdgeCode like white space, which leaves their numbers for the unlisted characters of each Kind.
uint16_t symbol_of(uint16_t point);

inline constexpr uint16_t kReservedSymbols = kPunctuation + 2;

// The symbol that stands for this one where a model does not list it.
uint16_t fallback_symbol(uint16_t symbol);

struct Sentence {
  std::span<const uint16_t> symbols;
  std::span<const Boundary> rules;
  std::span<const uint8_t> cuts;  // whether a word starts at each atom; they obey the rules
};

class Sentences {
 public:
  // A very long sentence becomes several.
  void add(const Words& words);

  size_t size() const { return ends_.size(); }
  Sentence operator[](size_t index) const;

  // Keeps the first `count`.
  void truncate(size_t count);

 private:
  std::vector<uint16_t> symbols_;
  std::vector<Boundary> rules_;
  std::vector<uint8_t> cuts_;
  std::vector<size_t> ends_;
  AtomReader reader_;
};

}  // namespace hmmseg
