// The BMES Viterbi decoder, plain and in double precision.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace hmmseg {

// A character begins a word, is in its middle, ends it, or is a word on its own.
enum Tag : uint8_t { kB, kM, kE, kS };

inline constexpr std::array<char, 4> kTagLetters = {'B', 'M', 'E', 'S'};

inline bool starts_word(Tag tag) {
  return tag == kB || tag == kS;
}

using TagScores = std::array<double, 4>;

struct Transitions {
  TagScores start;
  std::array<TagScores, 4> next;  // [from][to]; the eight that cannot happen are not read
};

// What is already decided about the boundary before a position.
enum class Boundary : uint8_t { kFree, kCut, kJoin };

// Keeps its buffers from one text to the next.
class Viterbi {
 public:
  // Finds the best tags that respect the boundaries, of which there is one for each emission. The
  // text ends in E or S, even if every path scores minus infinity. A tie goes to the longer word.
  void decode(const Transitions& transitions, std::span<const TagScores> emissions,
              std::span<const Boundary> boundaries);

  const std::vector<Tag>& path() const { return path_; }
  // For each position and tag, the score of the best path to it.
  const std::vector<TagScores>& trellis() const { return trellis_; }

 private:
  std::vector<TagScores> trellis_;
  std::vector<std::array<Tag, 4>> from_;
  std::vector<Tag> path_;
};

}  // namespace hmmseg
