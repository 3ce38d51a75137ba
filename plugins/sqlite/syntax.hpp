// What hmmseg_query writes into an FTS5 string, and the tokenizer reads out of it.
#pragma once

#include <string>
#include <string_view>

namespace hmmseg::sqlite {

// Starts a string that a words table takes as one word, without cutting it again. Like
// HMMSEG_PINYIN_MARK it is a control character, and so stop punctuation everywhere else.
inline constexpr char kWholeWordMark = '\x03';

inline std::string doubled_quotes(std::string_view text) {
  std::string result;
  for (const char byte : text) {
    result.append(byte == '"' ? 2 : 1, byte);
  }
  return result;
}

}  // namespace hmmseg::sqlite
