#include "train/rounding.hpp"

#include <cmath>

namespace hmmseg {
namespace {

// This share of the nodes may have a weight cut down to fit eight bits.
constexpr double kClippedShare = 0.001;
// A pair that is no word is left out unless one of its weights reaches this, before scaling.
constexpr float kWeakestPair = 3;

float largest(const Row& row) {
  const auto [low, high] = std::minmax_element(row.begin(), row.end());
  return std::max(-*low, *high);
}

float choose_scale(const Weights& weights) {
  std::vector<float> sizes = {1};
  for (const Row& row : weights.nodes) {
    if (row != Row{}) {
      sizes.push_back(std::max(1.0F, largest(row)));
    }
  }
  const auto kept = sizes.end() - 1 - static_cast<ptrdiff_t>(kClippedShare * sizes.size());
  std::nth_element(sizes.begin(), kept, sizes.end());
  float character = largest({weights.bias[0], weights.bias[1], 1});
  for (const Row& row : weights.characters) {
    character = std::max(character, largest(row));
  }
  return std::min(INT8_MAX / *kept, CharacterRow::kLimit / character);
}

template <class T>
std::array<T, 8> round_row(const Row& row, float scale, float limit) {
  std::array<T, 8> rounded;
  for (size_t k = 0; k < row.size(); ++k) {
    rounded[k] = static_cast<T>(std::lround(std::clamp(row[k] * scale, -limit, limit)));
  }
  return rounded;
}

}  // namespace

Model round_to_model(const Lexicon& lexicon, const Weights& weights) {
  const float scale = choose_scale(weights);
  std::vector<CharacterRow> rows;
  std::vector<TrieEntry> entries;
  for (size_t code = 0; code < lexicon.key_of.size(); ++code) {
    rows.push_back({round_row<int16_t>(weights.characters[code], scale, CharacterRow::kLimit)});
    entries.push_back({Codes(1, code), lexicon.trie.roots[code].word_class});
  }
  lexicon.trie.view().for_each_node([&](const Codes& codes, uint32_t slot) {
    const uint32_t word_class = lexicon.trie.nodes[slot].link.word_class;
    if (word_class != 0 || (codes.size() == 2 && largest(weights.nodes[slot]) >= kWeakestPair)) {
      entries.push_back(
          {codes, word_class, round_row<int8_t>(weights.nodes[slot], scale, INT8_MAX)});
    }
  });
  const TrieArrays trie = build_trie(std::move(entries), rows.size());
  std::vector<uint16_t> code_of(lexicon.code_of.size());
  for (size_t point = 0; point < code_of.size(); ++point) {
    code_of[point] = lexicon.code_of[symbol_of(point)];
  }
  const auto bias =
      round_row<int16_t>({weights.bias[0], weights.bias[1]}, scale, CharacterRow::kLimit);
  const ContextTables tables = {
      {0, 0, 0, scale, bias[0], bias[1]}, code_of, lexicon.key_of, rows, trie.view(), lexicon.tags};
  return {tables.pack(), "trained"};
}

}  // namespace hmmseg
