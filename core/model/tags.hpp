// The four states that every segmentation model has.
#pragma once

#include <array>
#include <cstdint>

namespace hmmseg {

// A character begins a word, is in its middle, ends it, or is a word on its own.
enum Tag : uint8_t { kB, kM, kE, kS };

inline constexpr std::array<Tag, 4> kAllTags = {kB, kM, kE, kS};
inline constexpr std::array<char, 4> kTagLetters = {'B', 'M', 'E', 'S'};

inline bool starts_word(Tag tag) {
  return tag == kB || tag == kS;
}

inline bool ends_word(Tag tag) {
  return tag == kE || tag == kS;
}

inline bool may_follow(Tag from, Tag to) {
  return ends_word(from) == starts_word(to);
}

using TagScores = std::array<double, 4>;

inline void add_row(TagScores& sums, const TagScores& row) {
  for (const Tag tag : kAllTags) {
    sums[tag] += row[tag];
  }
}

struct Transitions {
  TagScores start;
  std::array<TagScores, 4> next;  // [from][to]; the eight that cannot happen are not read
};

}  // namespace hmmseg
