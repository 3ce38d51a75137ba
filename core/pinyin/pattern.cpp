#include "pinyin/pattern.hpp"

#include <algorithm>

namespace hmmseg::pinyin {
namespace {

constexpr char kWhole = '.';
constexpr char kPartial = '*';
// No longer than the shortest code, and too rare to be anyone's stop word.
constexpr std::string_view kStandIn = "\u3400";

}  // namespace

std::string code_of(Sound sound) {
  return kMark + std::string(sound.letters) + (sound.partial ? kPartial : kWhole);
}

std::string escaped(std::string_view text) {
  std::string copy(text);
  std::ranges::replace_if(
      copy, [](char byte) { return byte == kMark || byte == '\0'; }, '\x01');
  return copy;
}

Pattern read_pattern(std::string_view pattern) {
  Pattern read;
  for (size_t i = 0; i < pattern.size(); ++i) {
    const std::string_view code = pattern.substr(i + 1, kLongestSyllable + 1);
    const size_t size = pattern[i] == kMark ? code.find_first_of(".*") : code.npos;
    const std::optional<Sound> sound =
        size == code.npos ? std::nullopt
                          : Sound::find(code.substr(0, size), code[size] == kPartial);
    if (sound) {
      read.sounds.emplace(read.text.size(), *sound);
      read.text += kStandIn;
      read.text.resize(i + size + 2, ' ');
      i += size + 1;
    } else {
      read.text += pattern[i];
    }
  }
  return read;
}

}  // namespace hmmseg::pinyin
