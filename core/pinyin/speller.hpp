// The likely ways to write a lattice of sounds, from a model's words and each character's
// frequency. A cost is -log2 of a probability.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "model/model.hpp"
#include "pinyin/lattice.hpp"

namespace hmmseg::pinyin {

// A word or a character that is read as some path between two nodes.
struct Arc {
  uint32_t from;
  uint32_t to;
  std::u32string text;
  int cost;
};

struct Spelling {
  std::u32string text;
  std::string lengths;  // of its words
  int cost = 0;
};

// In order of cost, the `count` cheapest different texts from node 0 to node `end`.
std::vector<Spelling> likeliest(std::vector<Arc> arcs, uint32_t end, size_t count);
// The same, of the arcs that reach that far alone.
std::vector<Spelling> likeliest_whole(std::vector<Arc> arcs, uint32_t end, size_t count);

class Speller {
 public:
  Speller(const Model& model, Folding folding);

  Readings& readings() { return readings_; }

  // All searches for words share an allowance of work until this is called again.
  void start_query();

  // The words of two or more characters. A long lattice has none.
  std::vector<Arc> words(const Lattice& lattice);
  // Those, and the commonest characters of each edge.
  std::vector<Arc> words_and_characters(const Lattice& lattice);

  bool accepts(const Lattice& lattice, std::u32string_view text);

 private:
  class Search;

  std::span<const Character> commonest(Sound sound, size_t count);

  Model model_;
  Model lexicon_;  // the built-in model, if `model_` has no words
  Readings readings_;
  size_t steps_left_ = 0;
};

}  // namespace hmmseg::pinyin
