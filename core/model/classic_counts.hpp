// The classic model as it is stored: counts over the characters of a corpus, as they are written.
// They are real numbers, since Baum-Welch adds expected counts.
#pragma once

#include <map>

#include "model/model_file.hpp"
#include "model/tags.hpp"

namespace hmmseg {

struct ClassicCounts {
  static constexpr double kMaxCount = 1e18;
  static constexpr double kDefaultSmoothing = 0.1;

  double smoothing = 0;
  Transitions transitions{};
  TagScores state_count{};  // at least the sum of the state's emissions
  std::map<char32_t, TagScores> emission;

  // Adds the counts of `other`, or none of them. The smoothing stays.
  void add(const ClassicCounts& other);

  // The smoothed estimates. `counts` is a character's row of `emission`, or zeros.
  Transitions transition_probabilities() const;
  TagScores emission_probabilities(const TagScores& counts) const;

  // Fails unless some corpus could have given these counts. Errors do not name the file.
  void validate() const;

  // The binary format. Errors call the file `name`.
  static ClassicCounts unpack(std::string_view payload, std::string_view name);
  ModelFile pack() const;

  // The readable format. Errors do not name the file.
  static ClassicCounts from_json(std::string_view text);
  std::string to_json() const;
};

}  // namespace hmmseg
