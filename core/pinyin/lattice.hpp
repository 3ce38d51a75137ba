// The ways to cut typed letters into sounds.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "pinyin/readings.hpp"

namespace hmmseg::pinyin {

// One step of a reading: a sound, or else text that stands for itself.
struct Edge {
  uint32_t to;
  Sound sound{};
  std::string text{};
  uint32_t units = 1;  // the positions that it takes in a document
  char32_t han = 0;    // the text, folded, if it is one Han character

  bool is_sound() const { return !sound.letters.empty(); }
};

// Node n has the edges that leave it, and every edge is on a path from 0 to end().
struct Lattice {
  std::vector<std::vector<Edge>> nodes;

  uint32_t end() const { return nodes.size(); }
  bool empty() const { return nodes.empty() || nodes.front().empty(); }
  size_t edge_count() const;
  // Whether one edge leads from start to end.
  bool has_single_step() const;
  void append(const Lattice& next);
};

bool has_vowel(std::string_view letters);

// Two consonants are more often initials than a word, even `by` and `my`.
inline bool is_two_initials(std::string_view letters) {
  return letters.size() == 2 && !has_vowel(letters);
}

// In these lattices node n is the place before letter n.
struct Splits {
  // Syllables; or syllables and then a half-typed one or initials; or initials alone. These
  // stand for any characters with such readings.
  Lattice open;
  // The letters are syllables to the end, so `open` has neither of the other forms.
  bool whole = false;
};

// `letters` are a to z. With `prefix`, a last syllable that is complete may still go on.
Splits split(std::string_view letters, bool prefix);

// Lattices that are too loose for any characters, and are tried on the lexicon's words.
Lattice split_initials(std::string_view letters);
Lattice split_freely(std::string_view letters);  // syllables and initials in any order

}  // namespace hmmseg::pinyin
