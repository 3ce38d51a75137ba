// The classic model as it is decoded: log probabilities by atom, worked out from the counts.
#pragma once

#include "model/classic_counts.hpp"
#include "text/atoms.hpp"

namespace hmmseg {

class ClassicTables {
 public:
  // Stands for log 0. Being finite, it lets a text that the model cannot produce still be cut:
  // the path with the fewest impossible steps wins, and the probabilities decide among those.
  static constexpr double kImpossible = -1e6;

  explicit ClassicTables(ClassicCounts counts);

  const ClassicCounts& counts() const { return counts_; }
  const Transitions& transitions() const { return transitions_; }
  const TagScores& emission(uint16_t point) const { return rows_[row_of_[point]]; }

  // It scores Han characters and whatever else it has counted. Any other atom, such as white
  // space, ends a sentence.
  bool scores(const Atoms& atoms, size_t i) const {
    return row_of_[atoms.point[i]] != kUnseen || atoms.kind(i) == kHan;
  }

 private:
  static constexpr uint16_t kUnseen = 0;

  ClassicCounts counts_;
  Transitions transitions_;
  std::vector<uint16_t> row_of_;  // by point
  std::vector<TagScores> rows_;
};

}  // namespace hmmseg
