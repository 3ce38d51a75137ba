// The BMES Viterbi decoder, plain and in double precision.
#pragma once

#include <span>
#include <vector>

#include "model/tags.hpp"

namespace hmmseg {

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
  // For each position but the first, and each tag, the tag before it on that path.
  const std::vector<std::array<Tag, 4>>& from() const { return from_; }

 private:
  std::vector<TagScores> trellis_;
  std::vector<std::array<Tag, 4>> from_;
  std::vector<Tag> path_;
};

}  // namespace hmmseg
