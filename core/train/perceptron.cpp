#include "train/perceptron.hpp"

#include <numeric>

namespace hmmseg {
namespace {

// The right cuts must win by this much at each boundary.
constexpr float kMargin = 20;
// What an update adds to a weight. The more strings a row serves, the more often it is updated, and
// a full step would let it outweigh the rows of rarer, more telling strings.
constexpr float kNodeStep = 1;
constexpr float kCharacterStep = 0.5;
constexpr float kSharedStep = 0.125;
// Training hides some words and pairs, so that the model learns to cut text in which they are new.
// A word is hidden more often the rarer it is.
constexpr double kRareWordDropout = 0.1;
constexpr double kPairDropout = 0.15;

// The shared rows: one for the bias, one for each Kind, and a set for each length of word.
constexpr size_t kBiasRow = 0;
constexpr size_t kFirstKindRow = 1;
constexpr size_t kFirstClassRow = kFirstKindRow + kReservedSymbols;
constexpr size_t kRowsPerLength = 1 + WordClass::kBands + WordClass::kTags + WordClass::kCount;
constexpr size_t kSharedRows = kFirstClassRow + kMaxWordLength * kRowsPerLength;

// No weight reaches across a separator, so that text is cut the same way whatever lies beyond one.
constexpr uint8_t kCharacterLanes = 0x7F;
constexpr uint8_t kInnerLanes = 0x3C;
constexpr uint8_t kBiasLanes = 0x0C;

constexpr ptrdiff_t kPadding = 8;  // positions

uint8_t word_lanes(size_t length) {
  return low_bits(length + 1);
}

}  // namespace

Perceptron::Perceptron(const Lexicon& lexicon, hmm::Random& random)
    : lexicon_(lexicon),
      trie_(lexicon.trie.view()),
      random_(random),
      first_character_(lexicon.node_rows.size()),
      first_shared_(first_character_ + lexicon.character_rows.size()),
      rows_(lexicon.node_rows),
      timed_changes_(first_shared_ + kSharedRows),
      updates_(timed_changes_.size()),
      pruned_(first_character_) {
  rows_.insert(rows_.end(), lexicon.character_rows.begin(), lexicon.character_rows.end());
  rows_.resize(timed_changes_.size());
  rows_[first_shared_ + kBiasRow] = {0, 0, lexicon.bias[0], lexicon.bias[1]};
}

Perceptron::Rows Perceptron::character_rows(uint16_t code) const {
  Rows rows;
  rows.add(first_character_ + code);
  rows.add(first_shared_ + kFirstKindRow + fallback_symbol(lexicon_.key_of[code]));
  if (const uint32_t word_class = trie_.roots[code].word_class) {
    rows.add(first_shared_ + kFirstClassRow + 1 + WordClass::band(word_class));
    rows.add(first_shared_ + kFirstClassRow + 1 + WordClass::kBands + WordClass::tag(word_class));
  }
  return rows;
}

void Perceptron::add_class_rows(size_t length, uint32_t word_class, Rows& rows) const {
  if (word_class != 0) {
    const size_t first = first_shared_ + kFirstClassRow + (length - 1) * kRowsPerLength;
    rows.add(first);
    rows.add(first + 1 + WordClass::band(word_class));
    rows.add(first + 1 + WordClass::kBands + WordClass::tag(word_class));
    rows.add(first + 1 + WordClass::kBands + WordClass::kTags + word_class);
  }
}

uint8_t Perceptron::pair_lanes(uint16_t first, uint16_t second) const {
  const auto separates = [&](uint16_t code) {
    return code == kEdgeCode || fallback_symbol(lexicon_.key_of[code]) == 1 + kPunctuation;
  };
  return separates(first) || separates(second) ? kInnerLanes : 0xFF;
}

bool Perceptron::drops_word(uint32_t word_class) {
  const uint32_t band = WordClass::band(word_class) % (WordClass::kBands - 1);
  return random_.next() * (1 + band) < kRareWordDropout;
}

void Perceptron::find_matches(const Sentence& sentence) {
  const auto size = static_cast<int32_t>(sentence.symbols.size());
  codes_.assign(size + 3, kEdgeCode);
  uint16_t* const codes = &codes_[1];
  for (int32_t i = 0; i < size; ++i) {
    codes[i] = lexicon_.code_of[sentence.symbols[i]];
  }
  matches_.clear();
  for (int32_t i = -1; i <= size; ++i) {
    matches_.push_back({character_rows(codes[i]), i, kCharacterLanes, false});
    const size_t reach = i < 0 ? 2 : std::max(size - i, 2);
    trie_.for_each_prefix(codes + i, reach, [&](size_t length, uint32_t slot) {
      const uint32_t word_class = trie_.nodes[slot].link.word_class;
      if (word_class != 0 ? drops_word(word_class) : length > 2 || pruned_[slot]) {
        return;
      }
      Rows rows;
      if (random_.next() > kPairDropout) {
        rows.add(slot);
      }
      add_class_rows(length, word_class, rows);
      const uint8_t lanes = length > 2 ? word_lanes(length) : pair_lanes(codes[i], codes[i + 1]);
      matches_.push_back({rows, i, lanes, length > 2});
    });
  }
}

// Finds the cuts that score best when each wrong one is given the margin.
void Perceptron::decode(const Sentence& sentence) {
  const size_t size = sentence.symbols.size();
  scores_.assign(2 * (size + 2 * kPadding), 0);
  float* const scores = &scores_[2 * kPadding];
  for (const Match& match : matches_) {
    Row sum{};
    for (uint32_t r = 0; r < match.rows.size; ++r) {
      const Row& row = rows_[match.rows.numbers[r]];
      for (size_t k = 0; k < sum.size(); ++k) {
        sum[k] += row[k];
      }
    }
    float* const first = scores + 2 * (match.position - !match.is_long);
    for (size_t k = 0; k < sum.size(); ++k) {
      first[k << match.is_long] += (match.lanes >> k & 1) != 0 ? sum[k] : 0;
    }
  }
  const Row& bias = rows_[first_shared_ + kBiasRow];
  emissions_.resize(size);
  for (size_t i = 0; i < size; ++i) {
    const double cut = scores[2 * i] + bias[2] + (sentence.cuts[i] != 0 ? -kMargin : kMargin);
    emissions_[i] = {cut, 0, 0, cut + scores[2 * i + 1] + bias[3]};
  }
  viterbi_.decode({}, emissions_, sentence.rules);
}

size_t Perceptron::learn(const Sentence& sentence) {
  find_matches(sentence);
  decode(sentence);
  time_ += 1;

  // The scores become the right path's features less those of the path that was found.
  const size_t size = sentence.symbols.size();
  std::fill(scores_.begin(), scores_.end(), 0.0F);
  float* const errors = &scores_[2 * kPadding];
  size_t wrong = 0;
  Row bias{};
  for (size_t i = 0; i < size; ++i) {
    const Tag found = viterbi_.path()[i];
    const bool single = sentence.cuts[i] != 0 && (i + 1 == size || sentence.cuts[i + 1] != 0);
    bias[2] += errors[2 * i] = static_cast<float>(sentence.cuts[i] - starts_word(found));
    bias[3] += errors[2 * i + 1] = static_cast<float>(single - (found == kS));
    wrong += errors[2 * i] != 0;
  }
  if (wrong == 0) {
    return 0;
  }
  update(first_shared_ + kBiasRow, bias);
  for (const Match& match : matches_) {
    const float* const first = errors + 2 * (match.position - !match.is_long);
    Row change;
    for (size_t k = 0; k < change.size(); ++k) {
      change[k] = (match.lanes >> k & 1) != 0 ? first[k << match.is_long] : 0;
    }
    for (uint32_t r = 0; change != Row{} && r < match.rows.size; ++r) {
      update(match.rows.numbers[r], change);
    }
  }
  return wrong;
}

void Perceptron::update(uint32_t row, const Row& change) {
  ++updates_[row];
  const float unshared_step = row < first_character_ ? kNodeStep : kCharacterStep;
  const float step = row < first_shared_ ? unshared_step : kSharedStep;
  for (size_t k = 0; k < change.size(); ++k) {
    rows_[row][k] += step * change[k];
    timed_changes_[row][k] += time_ * step * change[k];
  }
}

void Perceptron::prune_pairs(size_t count) {
  const Weights weights = average();
  std::vector<std::pair<float, uint32_t>> ranked;
  trie_.for_each_node([&](const Codes& codes, uint32_t slot) {
    const Node& node = trie_.nodes[slot];
    if (codes.size() == 2 && node.link.word_class == 0 && node.children == 0) {
      const Row& row = weights.nodes[slot];
      const float strength = std::inner_product(row.begin(), row.end(), row.begin(), 0.0F);
      ranked.emplace_back(strength * static_cast<float>(1 + updates_[slot]), slot);
    }
  });
  std::sort(ranked.begin(), ranked.end(), std::greater());
  for (size_t i = count; i < ranked.size(); ++i) {
    const uint32_t slot = ranked[i].second;
    pruned_[slot] = true;
    rows_[slot] = {};
    timed_changes_[slot] = {};
  }
}

Weights Perceptron::average() const {
  const auto sum = [&](const Rows& rows, uint8_t lanes) {
    Row total{};
    for (uint32_t r = 0; r < rows.size; ++r) {
      const uint32_t row = rows.numbers[r];
      for (size_t k = 0; k < total.size(); ++k) {
        if ((lanes >> k & 1) != 0) {
          total[k] += static_cast<float>(rows_[row][k] - timed_changes_[row][k] / time_);
        }
      }
    }
    return total;
  };
  Weights weights;
  for (size_t code = 0; code < lexicon_.key_of.size(); ++code) {
    weights.characters.push_back(sum(character_rows(code), kCharacterLanes));
  }
  weights.nodes.resize(trie_.nodes.size());
  trie_.for_each_node([&](const Codes& codes, uint32_t slot) {
    Rows rows;
    rows.add(slot);
    add_class_rows(codes.size(), trie_.nodes[slot].link.word_class, rows);
    weights.nodes[slot] =
        sum(rows, codes.size() > 2 ? word_lanes(codes.size()) : pair_lanes(codes[0], codes[1]));
  });
  Rows bias_row;
  bias_row.add(first_shared_ + kBiasRow);
  const Row bias = sum(bias_row, kBiasLanes);
  weights.bias = {bias[2], bias[3]};
  return weights;
}

}  // namespace hmmseg
