// Scores a model against segmented text, as the SIGHAN bakeoffs did.
#pragma once

#include "model/model.hpp"

namespace hmmseg {

// hmmseg_score explains the fields.
struct Score {
  uint64_t gold_words = 0;
  uint64_t output_words = 0;
  uint64_t correct_words = 0;
  uint64_t unknown_words = 0;
  uint64_t correct_unknown_words = 0;

  static double share(uint64_t part, uint64_t whole) {
    return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
  }
  double precision() const { return share(correct_words, output_words); }
  double recall() const { return share(correct_words, gold_words); }
  double f1() const { return share(2 * correct_words, gold_words + output_words); }
  double unknown_recall() const { return share(correct_unknown_words, unknown_words); }
};

// Fails if the corpus cannot be read, or is empty. Errors call it `name`.
void check_gold(std::string_view corpus, std::string_view name);

// Adds to `score`.
void evaluate(const Model& model, std::string_view corpus, std::string_view name, Score& score);

}  // namespace hmmseg
