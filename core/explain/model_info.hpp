// What a model is: its kind, size, fingerprint, and start and transition tables.
#pragma once

#include "model/model.hpp"

namespace hmmseg {

struct ModelInfo {
  explicit ModelInfo(const Model& model);

  bool classic;
  uint64_t fingerprint;
  // What it has how many of, and a classic model's smoothing.
  std::vector<std::pair<std::string_view, double>> figures;
  // A classic model's probabilities, or a context model's scores. What cannot happen is NaN.
  Transitions transitions;
};

std::string to_table(const ModelInfo& info);
std::string to_json(const ModelInfo& info);

}  // namespace hmmseg
