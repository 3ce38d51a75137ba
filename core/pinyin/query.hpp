// A query as units, with what pinyin needs to know of each.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "token/tokenizer.hpp"

namespace hmmseg::pinyin {

// What lies between a unit and the one before it.
enum class Gap : uint8_t { kNone, kSpace, kApostrophe, kHyphen, kBreak };

struct Unit {
  std::u32string term;
  uint32_t start;
  uint32_t end;
  uint32_t position;
  uint8_t type;  // a Kind
  Gap gap = Gap::kNone;
  bool shares_text = false;  // with a neighbour, as the four units of U+337F do
  std::string letters{};     // a to z without tones, and `v` for ü; empty if it has anything else
};

// `tokens` are those of `text` in chars mode.
template <class Char>
std::vector<Unit> read_units(Text<Char> text, const Result<Char>& tokens);

}  // namespace hmmseg::pinyin
