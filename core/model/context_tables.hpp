// The context model: a character's emission scores are a sum of learned rows.
//
// Of the four scores B, M, E and S only two are free, since a word ends where the next begins.
// So a row holds, for each position, `cut` (a word starts here: B and S gain it) and `single`
// (and it ends here too: S gains it). Three kinds of row add up:
//
//   the character at i           cut and single at i - 1, i, i + 1 and i + 2, in that order
//   the pair at i and i + 1      the same; it includes what the pair weighs as a word
//   a longer word that starts at i   cut at i to i + 7
#pragma once

#include "lexicon/trie.hpp"
#include "model/model_file.hpp"

namespace hmmseg {

struct alignas(16) CharacterRow {
  // Keeps every sum well inside 16 bits.
  static constexpr int kLimit = 511;

  std::array<int16_t, 8> weights;
};

// A word's class is its frequency band and the number of its tag.
struct WordClass {
  static constexpr uint32_t kTags = 64;
  static constexpr uint32_t kBands = 15;  // the last is for words that came without a count
  static constexpr uint32_t kCount = 1 + kBands * kTags;

  static uint32_t of(uint32_t band, uint32_t tag) { return 1 + band * kTags + tag; }
  static uint32_t band(uint32_t word_class) { return (word_class - 1) / kTags; }
  static uint32_t tag(uint32_t word_class) { return (word_class - 1) % kTags; }
};

struct ContextTables {
  struct Constants {
    uint32_t code_count;
    uint32_t node_count;
    uint32_t tags_size;
    float scale;  // of these weights to the trainer's
    // The transition scores: into B or S, and further into S.
    int16_t cut_bias;
    int16_t single_bias;
  };

  Constants constants{};
  std::span<const uint16_t> code_of;   // by an atom's point
  std::span<const uint16_t> key_of;    // by code: its folded character; below 32 if it has many
  std::span<const CharacterRow> rows;  // by code
  Trie trie;
  std::string_view tags;  // their names in order, each followed by a space

  // Views the payload of a model file. Errors call it `name`.
  static ContextTables view(std::string_view payload, std::string_view name);

  // Makes sure that no text can lead outside the tables.
  void validate(std::string_view name) const;

  ModelFile pack() const;
};

}  // namespace hmmseg
