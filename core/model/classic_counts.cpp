#include "model/classic_counts.hpp"

#include <unicode/utf.h>

#include "base/error.hpp"

namespace hmmseg {
namespace {

// The payload is this, then the characters in order, then a row of counts for each.
struct Head {
  double smoothing;
  Transitions transitions;
  TagScores state_count;
  uint32_t character_count;
  uint32_t padding;
};

// What follows `from`: only two tags can. A row without counts is even.
TagScores following(Tag from, const TagScores& counts, double smoothing) {
  const double total = counts[kB] + counts[kM] + counts[kE] + counts[kS] + 2 * smoothing;
  TagScores probabilities{};
  for (const Tag to : kAllTags) {
    if (may_follow(from, to)) {
      probabilities[to] = total > 0 ? (counts[to] + smoothing) / total : 0.5;
    }
  }
  return probabilities;
}

void check_count(double count, std::string_view table) {
  if (!(count >= 0 && count <= ClassicCounts::kMaxCount)) {
    fail(Status::kFormat, "{} holds {}, which is not from 0 to {}", table, count,
         ClassicCounts::kMaxCount);
  }
}

}  // namespace

void ClassicCounts::add(const ClassicCounts& other) {
  // Only this can fail, and the rows of zeros that it may leave are never stored.
  for (const auto& entry : other.emission) {
    emission.try_emplace(entry.first);
  }
  for (const auto& [character, row] : other.emission) {
    add_row(emission[character], row);
  }
  add_row(transitions.start, other.transitions.start);
  add_row(state_count, other.state_count);
  for (const Tag tag : kAllTags) {
    add_row(transitions.next[tag], other.transitions.next[tag]);
  }
}

Transitions ClassicCounts::transition_probabilities() const {
  Transitions probabilities{following(kS, transitions.start, smoothing), {}};
  for (const Tag from : kAllTags) {
    probabilities.next[from] = following(from, transitions.next[from], smoothing);
  }
  return probabilities;
}

// All unseen characters together count as one more symbol.
TagScores ClassicCounts::emission_probabilities(const TagScores& counts) const {
  TagScores probabilities{};
  for (const Tag tag : kAllTags) {
    const double total = state_count[tag] + smoothing * static_cast<double>(emission.size() + 1);
    probabilities[tag] = total > 0 ? (counts[tag] + smoothing) / total : 0;
  }
  return probabilities;
}

void ClassicCounts::validate() const {
  check_count(smoothing, "smoothing");
  TagScores emitted{};
  for (const auto& [character, row] : emission) {
    if (character > 0x10FFFF || U_IS_SURROGATE(character)) {
      fail(Status::kFormat, "emit_mat lists {:#x}, which is no character", uint32_t{character});
    }
    for (const double count : row) {
      check_count(count, "emit_mat");
    }
    add_row(emitted, row);
  }
  if (emitted == TagScores{}) {
    fail(Status::kFormat, "emit_mat has no counts");
  }
  for (const Tag tag : kAllTags) {
    const char letter = kTagLetters[tag];
    check_count(transitions.start[tag], "init_vec");
    if (!starts_word(tag) && transitions.start[tag] != 0) {
      fail(Status::kFormat, "init_vec counts {}, but a sentence starts with B or S", letter);
    }
    for (const Tag to : kAllTags) {
      check_count(transitions.next[tag][to], "trans_mat");
      if (!may_follow(tag, to) && transitions.next[tag][to] != 0) {
        fail(Status::kFormat, "trans_mat counts {} after {}, which cannot happen", kTagLetters[to],
             letter);
      }
    }
    check_count(state_count[tag], "state_count");
    if (emitted[tag] > state_count[tag] * (1 + 1e-4)) {
      fail(Status::kFormat, "state_count has {} for {}, but its counts in emit_mat sum to {}",
           state_count[tag], letter, emitted[tag]);
    }
  }
}

ClassicCounts ClassicCounts::unpack(std::string_view payload, std::string_view name) {
  const Head head = read_section<Head>(payload, 1, name)[0];
  const auto characters = read_section<char32_t>(payload, head.character_count, name);
  const auto rows = read_section<TagScores>(payload, head.character_count, name);
  ClassicCounts counts{head.smoothing, head.transitions, head.state_count, {}};
  for (size_t i = 0; i < characters.size(); ++i) {
    if (i > 0 && characters[i] <= characters[i - 1]) {
      fail_damaged(name, "its characters are out of order");
    }
    counts.emission.emplace_hint(counts.emission.end(), characters[i], rows[i]);
  }
  return counts;
}

ModelFile ClassicCounts::pack() const {
  std::vector<char32_t> characters;
  std::vector<TagScores> rows;
  for (const auto& [character, row] : emission) {
    if (row != TagScores{}) {
      characters.push_back(character);
      rows.push_back(row);
    }
  }
  const Head head{smoothing, transitions, state_count, static_cast<uint32_t>(rows.size()), 0};
  std::string payload;
  write_section<Head>(payload, {&head, 1});
  write_section<char32_t>(payload, characters);
  write_section<TagScores>(payload, rows);
  return ModelFile::pack(ModelKind::kClassic, payload);
}

}  // namespace hmmseg
