// Any bytes, as a query and as a pattern, give results that keep the promises of hmmseg.h.
#include <cstdlib>

#include "capi/pinyin_search.hpp"

namespace {

void require(bool condition) {
  if (!condition) {
    std::abort();
  }
}

void check_tokens(const hmmseg_result& result, size_t length) {
  hmmseg_token before{};
  for (const hmmseg_token& token : std::span(result.tokens, result.token_count)) {
    require(before.start_offset <= token.start_offset && before.position <= token.position);
    require(token.start_offset <= token.end_offset && token.end_offset <= length);
    require(token.term_length > 0 && token.term_offset + token.term_length <= result.terms_length);
    require(token.position_length > 0);
    before = token;
  }
}

void check_graph(hmmseg_pinyin* pinyin, const void* text, size_t length, hmmseg_encoding encoding) {
  hmmseg_result result;
  require(hmmseg_pinyin_tokenize(pinyin, text, length, encoding, &result, nullptr) == HMMSEG_OK);
  check_tokens(result, length);
  std::map<uint32_t, size_t> stacks;
  for (const hmmseg_token& token : std::span(result.tokens, result.token_count)) {
    require(++stacks[token.position] <= 1024);
    require(token.position_length == 1 || result.token_count <= 1024);
  }
  require(stacks.size() <= 1024);
}

void check_phrases(hmmseg::testing::PinyinSearch& search, std::string_view query, uint32_t flags) {
  size_t start = 0;
  size_t end = 0;
  for (const auto& phrase : search.parse(query, flags)) {
    require(phrase.start >= end || (phrase.start == start && start + phrase.span.size() == end));
    start = phrase.start;
    end = start + phrase.span.size();
    require(phrase.weight >= 1 && phrase.weight <= 3);
    require(!search.expand(phrase.pattern, HMMSEG_PINYIN_INITIALS).empty());
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  static hmmseg::testing::PinyinSearch search;
  const std::string_view text(reinterpret_cast<const char*>(data), size);

  check_phrases(search, text, size % 4);
  check_graph(search.handle(), text.data(), size, HMMSEG_UTF8);
  std::u16string wide(size / 2, 0);
  std::copy_n(data, 2 * wide.size(), reinterpret_cast<uint8_t*>(wide.data()));
  check_graph(search.handle(), wide.data(), wide.size(), HMMSEG_UTF16);

  hmmseg_result result;
  const hmmseg_status status =
      hmmseg_pinyin_expand(search.handle(), text.data(), size, 0, &result, nullptr);
  require(status == HMMSEG_OK || status == HMMSEG_ERROR_LIMIT);
  if (status == HMMSEG_OK) {
    check_tokens(result, size);
  }

  const char* terms = nullptr;
  size_t count = 0;
  require(hmmseg_pinyin_initials(search.handle(), text.data(), size, &terms, &count, nullptr) ==
          HMMSEG_OK);
  require(count <= 26);
  return 0;
}
