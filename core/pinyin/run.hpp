// A run of letters in a query, read as pinyin.
#pragma once

#include "pinyin/query.hpp"
#include "pinyin/speller.hpp"

namespace hmmseg::pinyin {

struct Run : Splits {
  // Known words that the letters may also mean, and that `open` does not accept.
  std::vector<Spelling> words{};

  bool is_readable() const { return !open.empty() || !words.empty(); }
};

// A unit that is no run of letters is not readable.
Run read_run(const Unit& unit, bool prefix, Speller& speller);

// Whether the apostrophe or hyphen before `unit` only parts syllables, as in xi'an.
bool parts_syllables(const Run& before, const Unit& unit, const Run& run);

}  // namespace hmmseg::pinyin
