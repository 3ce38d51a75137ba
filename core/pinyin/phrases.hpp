// A query as alternative phrases, for a host that can join phrases with AND and OR.
#pragma once

#include <span>

#include "pinyin/query.hpp"
#include "pinyin/speller.hpp"

namespace hmmseg::pinyin {

// See hmmseg_pinyin_phrase.
struct Phrase {
  std::string pattern;
  uint32_t start;
  uint32_t end;
  uint32_t part;
  uint32_t weight;
};

struct PhraseOptions {
  bool prefix;
  bool one_phrase;
};

std::vector<Phrase> find_phrases(std::string_view text, std::span<const Unit> units,
                                 PhraseOptions options, Speller& speller);

}  // namespace hmmseg::pinyin
