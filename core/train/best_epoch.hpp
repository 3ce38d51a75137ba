// Scores the model of each epoch on the dev corpora, and keeps the best.
#pragma once

#include <optional>

#include "train/evaluation.hpp"

namespace hmmseg {

struct BestEpoch {
  std::optional<Model> model;
  double f1 = 0;

  // Returns the candidate's F1. A tie goes to the later epoch.
  double offer(const Model& candidate, const std::vector<std::string>& dev) {
    Score score;
    for (const std::string& gold : dev) {
      evaluate(candidate, gold, "dev", score);
    }
    if (score.f1() >= f1) {
      model = candidate;
      f1 = score.f1();
    }
    return score.f1();
  }
};

}  // namespace hmmseg
