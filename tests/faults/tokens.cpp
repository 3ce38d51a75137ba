#include "faults/tokens.hpp"

#include <unicode/ustring.h>

#include "text/encoding.hpp"

namespace hmmseg::testing {
namespace {

template <class Char>
bool well_formed(Text<Char> text) {
  for (uint32_t offset = 0; offset < text.size();) {
    if (const char32_t code = decode(text, offset); U_IS_SURROGATE(code)) {
      return false;
    }
  }
  return true;
}

template <class Char>
bool splits_character(Text<Char> text, uint32_t offset) {
  for (uint32_t start = offset - std::min(offset, 3U); start < offset; ++start) {
    uint32_t end = start;
    if (const char32_t code = decode(text, end); !U_IS_SURROGATE(code) && end > offset) {
      return true;
    }
  }
  return false;
}

template <class Char>
Text<Char> term_of(const hmmseg_result& result, const hmmseg_token& token) {
  return {static_cast<const Char*>(result.terms) + token.term_offset, token.term_length};
}

template <class Char>
void keep(const hmmseg_result& result, Text<Char> text, std::vector<Kept>& kept) {
  const std::span tokens(result.tokens, result.token_count);
  check_tokens(result, tokens, text);
  for (const hmmseg_token& token : tokens) {
    std::string term;
    if constexpr (sizeof(Char) == 1) {
      term = term_of<Char>(result, token);
    } else {
      term = to_utf8(term_of<Char>(result, token));
    }
    kept.push_back({std::move(term), result.offset_base + token.start_offset,
                    result.offset_base + token.end_offset, result.position_base + token.position,
                    token.position_length, token.type, token.flags});
    require(kept.back().term.size() <= 32766, "a term fits into Lucene");
  }
}

}  // namespace

cli::Tokenizer make_tokenizer(const hmmseg_model* model, const Settings& settings) {
  const auto options = cli::Options::make(hmmseg_options_new);
  for (const auto& [name, value] : settings) {
    call(hmmseg_options_set, options.get(), name, value);
  }
  return cli::Tokenizer::make(hmmseg_tokenizer_new, model, options.get());
}

template <class Char>
void check_tokens(const hmmseg_result& result, std::span<const hmmseg_token> tokens,
                  Text<Char> text) {
  hmmseg_token before{};
  for (const hmmseg_token& token : tokens) {
    require(token.start_offset < token.end_offset && token.end_offset <= text.size(),
            "a token is a part of the text");
    require(
        !splits_character(text, token.start_offset) && !splits_character(text, token.end_offset),
        "offsets lie between characters");
    require(before.start_offset <= token.start_offset, "start offsets never decrease");
    require(before.position <= token.position, "positions never decrease");
    require(token.term_length > 0 &&
                size_t{token.term_offset} + token.term_length <= result.terms_length,
            "a term is a part of the terms");
    require(well_formed(term_of<Char>(result, token)), "a term is well formed");
    require(token.position_length == 1 ||
                (token.position_length > 1 && (token.flags & HMMSEG_FLAG_STACKED) != 0),
            "only a stacked token spans several positions");
    require(hmmseg_token_type_name(token.type) != nullptr, "a token has a known type");
    before = token;
  }
}

template <class Char>
std::vector<Kept> tokens_of(const cli::Tokenizer& tokenizer, Text<Char> text) {
  // A copy of the exact size lets AddressSanitizer see a read past the end.
  const std::vector<Char> exact(text.begin(), text.end());
  hmmseg_result result;
  call(hmmseg_tokenize, tokenizer.get(), exact.data(), exact.size(), kEncoding<Char>, &result);
  std::vector<Kept> kept;
  keep(result, text, kept);
  return kept;
}

template <class Char>
std::vector<Kept> tokens_of(const cli::Tokenizer& tokenizer, Text<Char> text, size_t piece) {
  std::vector<Kept> kept;
  for (size_t at = 0; at <= text.size(); at += piece) {
    const Text<Char> part = text.substr(at, piece);
    hmmseg_result result;
    call(hmmseg_tokenize_stream, tokenizer.get(), part.data(), part.size(), kEncoding<Char>,
         part.size() < piece, &result);
    const Text<Char> copy(static_cast<const Char*>(result.text), result.text_length);
    require(copy == text.substr(result.offset_base, copy.size()), "a stream shows its text");
    keep(result, copy, kept);
  }
  return kept;
}

template <class Char>
std::basic_string<Char> folded(const cli::Tokenizer& tokenizer, Text<Char> text) {
  hmmseg_result result;
  call(hmmseg_fold, tokenizer.get(), text.data(), text.size(), kEncoding<Char>, &result);
  const Text<Char> terms(static_cast<const Char*>(result.terms), result.terms_length);
  require(well_formed(terms), "a folded text is well formed");
  return std::basic_string<Char>(terms);
}

std::u16string to_utf16(std::string_view text) {
  std::u16string wide(text.size(), 0);
  int32_t length = 0;
  UErrorCode status = U_ZERO_ERROR;
  u_strFromUTF8WithSub(wide.data(), wide.size(), &length, text.data(), text.size(), 0xFFFD, nullptr,
                       &status);
  wide.resize(length);
  return wide;
}

std::string to_utf8(std::u16string_view text) {
  std::string narrow(3 * text.size(), 0);
  int32_t length = 0;
  UErrorCode status = U_ZERO_ERROR;
  u_strToUTF8WithSub(narrow.data(), narrow.size(), &length, text.data(), text.size(), 0xFFFD,
                     nullptr, &status);
  narrow.resize(length);
  return narrow;
}

template void check_tokens(const hmmseg_result&, std::span<const hmmseg_token>, Text<char>);
template void check_tokens(const hmmseg_result&, std::span<const hmmseg_token>, Text<char16_t>);
template std::vector<Kept> tokens_of(const cli::Tokenizer&, Text<char>);
template std::vector<Kept> tokens_of(const cli::Tokenizer&, Text<char16_t>);
template std::vector<Kept> tokens_of(const cli::Tokenizer&, Text<char>, size_t);
template std::vector<Kept> tokens_of(const cli::Tokenizer&, Text<char16_t>, size_t);
template std::string folded(const cli::Tokenizer&, Text<char>);
template std::u16string folded(const cli::Tokenizer&, Text<char16_t>);

}  // namespace hmmseg::testing
