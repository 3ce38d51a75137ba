// Why a model cuts a text as it does.
#pragma once

#include "model/model.hpp"
#include "segment/viterbi.hpp"

namespace hmmseg {

// One atom: a column of the trellis. What cannot happen scores minus infinity.
struct Step {
  std::string text;  // printable: white space is U+2423, and a control character U+FFFD
  uint32_t start;    // offsets in the text
  uint32_t end;
  Boundary rule;  // what was decided about the boundary before it, whatever the model says

  // The rest is set only if the model scores this atom.
  bool scored = false;
  bool first = false;  // of a path
  Tag tag = kS;        // on the best path
  TagScores emission{};
  TagScores score{};          // of the best path to each tag
  std::array<Tag, 4> from{};  // the tag before it on that path
};

// The steps from `begin` to before `end`.
struct Span {
  size_t begin;
  size_t end;
};

// A word in the text that the model or the user lists.
struct Evidence : Span {
  enum Source : uint8_t { kLexicon, kUser, kRemoved };

  Source source;
  int weight;   // lexicon: what its row adds to the cuts at its ends, less those inside it
  bool chosen;  // it is one of the words
};

struct Explanation {
  bool classic = false;  // scores are then log probabilities
  double score = 0;      // of the best path
  std::vector<Step> steps;
  std::vector<Span> words;  // with the user's words laid over the path; without white space
  std::vector<Evidence> evidence;

  std::string text(Span span) const;
};

// Fails if the text has more than kWindow atoms.
Explanation explain(const Model& model, std::string_view text);

std::string to_table(const Explanation& explanation);
std::string to_json(const Explanation& explanation);
std::string to_svg(const Explanation& explanation);

// A score as the table and the picture show it.
std::string format_score(const Explanation& explanation, double score);
// A lexicon word's weight, "user" or "removed".
std::string format_evidence(const Evidence& evidence);

}  // namespace hmmseg
