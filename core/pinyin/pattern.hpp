// Patterns: UTF-8 text in which a sound is a mark, its letters, and a sign that ends it.
#pragma once

#include <map>
#include <string>

#include "pinyin/readings.hpp"

namespace hmmseg::pinyin {

inline constexpr char kMark = '\x02';

// The terms that the sounds of one query may stand for, all told. A host opens an iterator for
// each, so this bounds its time and memory.
inline constexpr size_t kMaxTerms = 20'000;

std::string code_of(Sound sound);

// `text` without what a pattern gives a meaning to.
std::string escaped(std::string_view text);

struct Pattern {
  std::string text;  // of the same length, with a Han character in place of each sound
  std::map<uint32_t, Sound> sounds;  // by offset in `text`
};

// A mark that starts no code stays, as the control character that it is.
Pattern read_pattern(std::string_view pattern);

// The term that an index may stack on the characters that have this initial.
inline std::string initial_term(char letter) {
  return {'#', letter};
}

}  // namespace hmmseg::pinyin
