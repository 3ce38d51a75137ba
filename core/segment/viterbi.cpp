#include "segment/viterbi.hpp"

#include <limits>

namespace hmmseg {
namespace {

constexpr double kNever = -std::numeric_limits<double>::infinity();

// Chooses between a tag that goes on with a word and one that starts a word.
Tag choose(Tag goes_on, double its_score, Tag starts, double start_score, Boundary boundary) {
  const bool cut =
      boundary == Boundary::kFree ? start_score > its_score : boundary == Boundary::kCut;
  return cut ? starts : goes_on;
}

}  // namespace

void Viterbi::decode(const Transitions& transitions, std::span<const TagScores> emissions,
                     std::span<const Boundary> boundaries) {
  const size_t size = emissions.size();
  trellis_.resize(size);
  from_.resize(size);
  path_.resize(size);
  if (size == 0) {
    return;
  }
  const auto boundary = [&](size_t i) { return i == 0 ? Boundary::kCut : boundaries[i]; };
  for (size_t i = 0; i < size; ++i) {
    for (const Tag tag : {kB, kM, kE, kS}) {
      double score = transitions.start[tag];
      if (i > 0) {
        const auto via = [&](Tag from) {
          return trellis_[i - 1][from] + transitions.next[from][tag];
        };
        const Tag goes_on = starts_word(tag) ? kE : kM;
        const Tag starts = starts_word(tag) ? kS : kB;
        from_[i][tag] = choose(goes_on, via(goes_on), starts, via(starts), boundary(i - 1));
        score = via(from_[i][tag]);
      }
      const bool ruled_out = boundary(i) == (starts_word(tag) ? Boundary::kJoin : Boundary::kCut);
      trellis_[i][tag] = ruled_out ? kNever : score + emissions[i][tag];
    }
  }
  path_.back() = choose(kE, trellis_.back()[kE], kS, trellis_.back()[kS], boundary(size - 1));
  for (size_t i = size - 1; i > 0; --i) {
    path_[i - 1] = from_[i][path_[i]];
  }
}

}  // namespace hmmseg
