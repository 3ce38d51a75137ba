#include "model/classic_tables.hpp"

#include <algorithm>
#include <cmath>

#include "text/scanner.hpp"

namespace hmmseg {
namespace {

TagScores logarithms(TagScores row) {
  for (double& value : row) {
    value = value > 0 ? std::log(value) : ClassicTables::kImpossible;
  }
  return row;
}

// A run of letters or digits is one atom, but was counted by character. Most words that both
// begin and end with such a character are one run, which as an atom is tagged S.
TagScores as_runs(const TagScores& characters) {
  const double whole = std::min(characters[kB], characters[kE]);
  return {characters[kB] - whole, 0, characters[kE] - whole, whole};
}

// Characters that scan alike share their counts: all digits, or both cases of a letter.
std::map<uint16_t, TagScores> counts_by_point(const ClassicCounts& counts) {
  std::map<uint16_t, TagScores> by_point;
  AtomReader reader;
  for (const auto& entry : counts.emission) {
    std::array<char, 4> bytes;
    reader.read({bytes.data(), encode(entry.first, bytes.data())}, [&](const Atoms& atoms) {
      if (atoms.size == 1 && atoms.kind(0) <= kPunctuation) {
        add_row(by_point[atoms.point[0]], entry.second);
        if (atoms.kind(0) == kLetter && atoms.point[0] != kLettersPoint) {
          add_row(by_point[kLettersPoint], entry.second);
        }
      }
    });
  }
  if (const auto letters = by_point.find(kLettersPoint); letters != by_point.end()) {
    letters->second = as_runs(letters->second);
  }
  if (const auto digit = by_point.find(kDigitsPoint); digit != by_point.end()) {
    for (uint16_t point = kDigitsPoint + 1; point <= kManyDigitsPoint; ++point) {
      by_point[point] = as_runs(digit->second);
    }
  }
  return by_point;
}

}  // namespace

ClassicTables::ClassicTables(ClassicCounts counts)
    : counts_(std::move(counts)),
      transitions_(counts_.transition_probabilities()),
      row_of_(0x10000, kUnseen),
      rows_{logarithms(counts_.emission_probabilities({}))} {
  transitions_.start = logarithms(transitions_.start);
  std::ranges::transform(transitions_.next, transitions_.next.begin(), logarithms);
  for (const auto& [point, row] : counts_by_point(counts_)) {
    row_of_[point] = rows_.size();
    rows_.push_back(logarithms(counts_.emission_probabilities(row)));
  }
}

}  // namespace hmmseg
