// Tokenising through the C ABI, and what hmmseg.h promises of every result.
#pragma once

#include <span>
#include <string>
#include <utility>
#include <vector>

#include "../../cli/call.hpp"

namespace hmmseg::testing {

using cli::call;
using cli::Handle;
using Settings = std::vector<std::pair<const char*, const char*>>;

inline constexpr const char* kModes[] = {"words", "chars", "index", "query"};

template <class Char>
inline constexpr hmmseg_encoding kEncoding = sizeof(Char) == 1 ? HMMSEG_UTF8 : HMMSEG_UTF16;

// Throws, so that it serves tests and fuzzers alike.
inline void require(bool condition, const char* promise) {
  if (!condition) {
    throw std::logic_error(promise);
  }
}

cli::Tokenizer make_tokenizer(const hmmseg_model* model, const Settings& settings);

// Requires valid offsets, terms, positions and types of the tokens of one text.
template <class Char>
void check_tokens(const hmmseg_result& result, std::span<const hmmseg_token> tokens,
                  std::basic_string_view<Char> text);

// A token that outlives its result, with a UTF-8 term whatever the encoding.
struct Kept {
  std::string term;
  uint64_t start;
  uint64_t end;
  uint64_t position;
  uint16_t position_length;
  uint8_t type;
  uint8_t flags;

  bool operator==(const Kept&) const = default;
};

// Both check the tokens. The second gives the text as a stream, `piece` code units at a time.
template <class Char>
std::vector<Kept> tokens_of(const cli::Tokenizer& tokenizer, std::basic_string_view<Char> text);
template <class Char>
std::vector<Kept> tokens_of(const cli::Tokenizer& tokenizer, std::basic_string_view<Char> text,
                            size_t piece);

template <class Char>
std::basic_string<Char> folded(const cli::Tokenizer& tokenizer, std::basic_string_view<Char> text);

// What is ill-formed becomes U+FFFD.
std::u16string to_utf16(std::string_view text);
std::string to_utf8(std::u16string_view text);

}  // namespace hmmseg::testing
