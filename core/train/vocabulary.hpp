// The strings that a context model will have rows for: characters, pairs and words.
#pragma once

#include <optional>
#include <unordered_map>

#include "lexicon/trie_builder.hpp"
#include "model/context_tables.hpp"
#include "train/sentences.hpp"

namespace hmmseg {

// Eight weights, laid out as context_tables.hpp says.
using Row = std::array<float, 8>;

// A dictionary's word, in symbols.
struct ListedWord {
  Codes symbols;
  std::optional<uint64_t> count;
  std::string tag;
};

// Leaves out the words that a trie cannot hold: long ones, and those with spaces, numbers or Latin
// words in them.
std::vector<ListedWord> read_listed_words(std::string_view text, std::string_view name);

// A vocabulary in codes, the commonest character first.
struct Lexicon {
  std::vector<uint16_t> key_of;   // a symbol for each code
  std::vector<uint16_t> code_of;  // by symbol
  std::string tags;
  TrieArrays trie;
  // What training starts from.
  std::vector<Row> character_rows;  // by code
  std::vector<Row> node_rows;       // by slot
  std::array<float, 2> bias{};      // cut and single
};

class Vocabulary {
 public:
  // Takes a model's words and, if asked, its pairs and all its weights. Call it first.
  void add_model(const ContextTables& tables, bool with_weights);
  void add_word(const ListedWord& word);
  // Takes a corpus's characters, and its pairs that are common enough.
  void add_pairs(const Sentences& sentences);
  // Takes a corpus's words that are common enough and not yet listed. Call it last.
  void add_words(const Sentences& sentences);

  Lexicon build() const;

 private:
  struct Entry {
    uint32_t word_class = 0;
    Row weights{};
  };

  uint32_t word_class(std::optional<uint64_t> count, std::string_view tag);

  std::unordered_map<Codes, Entry> entries_;  // by symbols
  std::vector<std::string> tags_ = {"-"};     // the first is for words without one
  std::vector<uint64_t> counts_ = std::vector<uint64_t>(0x10000);  // of symbols in the corpus
  // By length, the mean weights of the words of the model that training goes on from.
  std::array<Row, kMaxWordLength + 1> typical_{};
  std::array<float, 2> bias_{};
};

}  // namespace hmmseg
