// Lays strings out as a Trie.
#pragma once

#include "lexicon/trie.hpp"

namespace hmmseg {

struct TrieEntry {
  Codes codes;  // one to kMaxWordLength of them
  uint32_t word_class = 0;
  std::array<int8_t, 8> weights{};
};

struct TrieArrays {
  std::vector<Link> roots;
  std::vector<Node> nodes;

  Trie view() const { return {roots, nodes}; }
};

// Entries are distinct. Prefixes that are not among them get nodes without weights.
TrieArrays build_trie(std::vector<TrieEntry> entries, size_t code_count);

}  // namespace hmmseg
