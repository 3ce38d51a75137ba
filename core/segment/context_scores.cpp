#include "segment/context_scores.hpp"

namespace hmmseg {

Transitions context_transitions(const ContextTables& tables) {
  const double cut = tables.constants.cut_bias;
  const TagScores into = {cut, 0, 0, cut + tables.constants.single_bias};
  return {into, {into, into, into, into}};
}

void context_emissions(const ContextTables& tables, const uint16_t* codes, size_t size,
                       std::vector<TagScores>& emissions) {
  emissions.assign(size, {});
  const auto end = static_cast<ptrdiff_t>(size);
  const auto add = [&](ptrdiff_t position, int cut, int single) {
    if (position >= 0 && position < end) {
      emissions[position][kB] += cut;
      emissions[position][kS] += cut + single;
    }
  };
  const Trie& trie = tables.trie;
  for (ptrdiff_t i = -1; i <= end; ++i) {
    const auto& character = tables.rows[codes[i]].weights;
    const auto& pair = trie.nodes[trie.child(trie.roots[codes[i]], codes[i + 1])].weights;
    for (ptrdiff_t k = 0; k < 4; ++k) {
      add(i - 1 + k, character[2 * k] + pair[2 * k], character[2 * k + 1] + pair[2 * k + 1]);
    }
  }
  for (ptrdiff_t i = 0; i < end; ++i) {
    trie.for_each_prefix(codes + i, end - i, [&](size_t length, uint32_t slot) {
      const Node& node = trie.nodes[slot];
      for (ptrdiff_t k = 0; k < 8 && length > 2 && node.link.word_class != 0; ++k) {
        add(i + k, node.weights[k], 0);
      }
    });
  }
}

}  // namespace hmmseg
