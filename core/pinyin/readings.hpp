// Which characters are read how, from the tables that tools/pinyin makes.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/folding.hpp"

namespace hmmseg::pinyin {

// A syllable without its tone or, if `partial`, every syllable that starts with these letters.
struct Sound {
  std::string_view letters;  // static; `v` is u with an umlaut
  bool partial = false;

  static std::optional<Sound> find(std::string_view letters, bool partial);

  bool is_letter() const { return partial && letters.size() == 1; }
  bool accepts(std::string_view syllable) const {
    return partial ? syllable.starts_with(letters) : syllable == letters;
  }
  bool operator==(const Sound&) const = default;
};

inline constexpr size_t kLongestSyllable = 6;

struct Character {
  char32_t code;
  uint8_t band;  // log2 of how often it is read so, in 2^26 words
  bool usual;    // it is read so when it stands alone
};

// The table as an index with this folding sees it: a folded character has the readings of all
// the characters that fold to it.
class Readings {
 public:
  explicit Readings(Folding folding) : folding_(folding) {}

  // Commonest first. The result lives as long as this object.
  const std::vector<Character>& characters(Sound sound);

  // Bit n is set if a reading of the folded character starts with 'a' + n.
  uint32_t initials(char32_t code);

 private:
  Folding folding_;
  std::map<std::pair<std::string_view, bool>, std::vector<Character>> characters_;
  std::vector<uint32_t> initials_;
};

// How word[i] is read if a neighbour decides that, as in 银行; or else nothing.
std::string_view reading_in_word(std::u32string_view word, size_t i);

// Knows only the English words that could be taken for pinyin or initials.
bool is_english(std::string_view letters);

}  // namespace hmmseg::pinyin
