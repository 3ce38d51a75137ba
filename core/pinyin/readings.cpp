#include "pinyin/readings.hpp"

#include <algorithm>

#include "base/embed.hpp"

HMMSEG_EMBED(pinyin_syllables, HMMSEG_DATA_DIR "/pinyin_syllables.txt")
HMMSEG_EMBED(pinyin_pairs, HMMSEG_DATA_DIR "/pinyin_pairs.txt")
HMMSEG_EMBED(pinyin_english, HMMSEG_DATA_DIR "/pinyin_english.txt")

namespace hmmseg::pinyin {
namespace {

// The rest of a sorted table, from the first line that is not less than `key`.
std::string_view seek(std::string_view table, std::string_view key) {
  size_t low = 0;
  size_t high = table.size();
  while (low < high) {
    const size_t end = table.find('\n', (low + high) / 2);
    const size_t start = table.rfind('\n', end - 1) + 1;
    if (table.substr(start, end - start) < key) {
      low = end + 1;
    } else {
      high = start;
    }
  }
  return table.substr(low);
}

std::string_view take_field(std::string_view& table) {
  const std::string_view field = table.substr(0, table.find_first_of(" \n"));
  table.remove_prefix(std::min(table.size(), field.size() + 1));
  return field;
}

std::vector<std::string_view> list_syllables() {
  std::vector<std::string_view> syllables;
  for (std::string_view table = pinyin_syllables(); !table.empty();) {
    syllables.push_back(take_field(table));
    table.remove_prefix(table.find('\n') + 1);
  }
  return syllables;
}

// Calls take(syllable, character) for each reading that `sound` accepts.
template <class Take>
void for_each_reading(Sound sound, const Take& take) {
  std::string_view table = seek(pinyin_syllables(), sound.letters);
  while (!table.empty()) {
    const std::string_view syllable = take_field(table);
    if (!sound.accepts(syllable)) {
      return;
    }
    Character character{};
    uint32_t offset = 0;
    for (char32_t code = 0; (code = decode(table, offset)) != '\n';) {
      if (code > 'z') {
        character.code = code;
        take(syllable, character);
      } else if (code != ' ') {
        character.usual = code < 'a';
        character.band = code - (character.usual ? 'A' : 'a');
      }
    }
    table.remove_prefix(offset);
  }
}

}  // namespace

std::optional<Sound> Sound::find(std::string_view letters, bool partial) {
  static const std::vector<std::string_view> syllables = list_syllables();
  const auto first = std::ranges::lower_bound(syllables, letters);
  if (letters.empty() || first == syllables.end() || !Sound{letters, partial}.accepts(*first)) {
    return std::nullopt;
  }
  return Sound{first->substr(0, letters.size()), partial};
}

const std::vector<Character>& Readings::characters(Sound sound) {
  const std::pair key(sound.letters, sound.partial);
  if (const auto known = characters_.find(key); known != characters_.end()) {
    return known->second;
  }
  std::vector<Character> all;
  for_each_reading(sound, [&](std::string_view, Character character) {
    const char32_t folded = folding_.bare(character.code);
    character.usual = character.usual && folded == character.code;
    character.code = folded;
    all.push_back(character);
  });
  std::ranges::sort(all, {}, &Character::code);
  std::vector<Character> merged;
  for (const Character& character : all) {
    if (merged.empty() || merged.back().code != character.code) {
      merged.push_back(character);
    }
    merged.back().band = std::max(merged.back().band, character.band);
    merged.back().usual = merged.back().usual || character.usual;
  }
  std::ranges::stable_sort(merged, std::greater(), &Character::band);
  return characters_[key] = std::move(merged);
}

uint32_t Readings::initials(char32_t code) {
  constexpr char32_t kEnd = 0x32400;  // of the Han blocks
  if (initials_.empty()) {
    initials_.resize(kEnd);
    for_each_reading({"", true}, [&](std::string_view syllable, Character character) {
      initials_.at(folding_.bare(character.code)) |= 1U << (syllable.front() - 'a');
    });
  }
  return code < kEnd ? initials_[code] : 0;
}

std::string_view reading_in_word(std::u32string_view word, size_t i) {
  for (size_t start = i == 0 ? 0 : i - 1; start <= i && start + 1 < word.size(); ++start) {
    const std::string pair = encoded<char>(word.substr(start, 2));
    std::string_view table = seek(pinyin_pairs(), pair);
    if (take_field(table) == pair) {
      const std::string_view first = take_field(table);
      return start == i ? first : take_field(table);
    }
  }
  return {};
}

bool is_english(std::string_view letters) {
  std::string_view table = seek(pinyin_english(), letters);
  return !letters.empty() && take_field(table) == letters;
}

}  // namespace hmmseg::pinyin
