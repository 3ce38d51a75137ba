// What the pinyin functions promise of their arguments and results.
#include <boost/test/unit_test.hpp>

#include "capi/pinyin_search.hpp"

namespace hmmseg::testing {
namespace {

struct Calls : PinyinSearch {
  std::string initials_of(std::string_view term) {
    const char* terms = nullptr;
    BOOST_REQUIRE(hmmseg_pinyin_initials(handle(), term.data(), term.size(), &terms, &count,
                                         &error) == HMMSEG_OK);
    return {terms, 2 * count};
  }

  const hmmseg_pinyin_phrase* phrases = nullptr;
  size_t count = 0;
  hmmseg_result result{};
  hmmseg_error error{};
};

BOOST_FIXTURE_TEST_SUITE(capi_pinyin_calls, Calls)

BOOST_AUTO_TEST_CASE(spans_cover_the_pinyin_and_the_characters_that_touch_it) {
  std::set<std::string> spans;
  for (const Phrase& phrase : parse("2024 北jing，python xi'an 旅游")) {
    spans.insert(phrase.span);
  }
  BOOST_TEST(spans == (std::set<std::string>{"北jing", "xi'an"}));
}

BOOST_AUTO_TEST_CASE(a_sound_is_one_position) {
  const std::string pattern = parse("beijing").front().pattern;
  BOOST_REQUIRE(hmmseg_pinyin_expand(handle(), pattern.data(), pattern.size(), 0, &result,
                                     &error) == HMMSEG_OK);
  std::vector<uint32_t> positions;
  for (const hmmseg_token& token : std::span(result.tokens, result.token_count)) {
    if ((token.flags & HMMSEG_FLAG_STACKED) == 0) {
      positions.push_back(token.position);
    }
  }
  BOOST_TEST(positions == (std::vector<uint32_t>{0, 1}));
  BOOST_TEST(result.token_count > 100);
}

BOOST_AUTO_TEST_CASE(an_index_with_initials_needs_few_terms) {
  BOOST_TEST(initials_of("北") == "#b");
  BOOST_TEST(initials_of("重") == "#c#z");
  for (const char* other : {"", "b", "北京", "\xE5\x8C", "あ"}) {
    BOOST_TEST(initials_of(other) == "");
  }
  const Terms terms = expand(parse("bj").front().pattern, HMMSEG_PINYIN_INITIALS);
  BOOST_TEST((terms == Terms{{0, {"#b", "b"}}, {1, {"#j", "j"}}}));
}

BOOST_AUTO_TEST_CASE(a_graph_comes_in_the_encoding_of_its_query) {
  const std::u16string_view query = u"𠮷 běi";
  BOOST_REQUIRE(hmmseg_pinyin_tokenize(handle(), query.data(), query.size(), HMMSEG_UTF16, &result,
                                       &error) == HMMSEG_OK);
  std::map<std::u16string, std::pair<uint32_t, uint32_t>> offsets;
  for (const hmmseg_token& token : std::span(result.tokens, result.token_count)) {
    const auto* terms = static_cast<const char16_t*>(result.terms);
    offsets[{terms + token.term_offset, token.term_length}] = {token.start_offset,
                                                               token.end_offset};
  }
  BOOST_TEST((offsets.at(u"𠮷") == std::pair(0U, 2U)));
  BOOST_TEST((offsets.at(u"北") == std::pair(3U, 6U)));
}

BOOST_AUTO_TEST_CASE(empty_text_gives_nothing) {
  count = 1;
  BOOST_TEST(hmmseg_pinyin_parse(handle(), nullptr, 0, 0, &phrases, &count, &error) == HMMSEG_OK);
  BOOST_TEST(count == 0);
  BOOST_TEST(graph({}).empty());
  BOOST_TEST(expand({}).empty());
}

BOOST_AUTO_TEST_CASE(bad_arguments_are_refused) {
  for (const hmmseg_status status : {
           hmmseg_pinyin_new(nullptr, nullptr, nullptr, &error),
           hmmseg_pinyin_parse(nullptr, "a", 1, 0, &phrases, &count, &error),
           hmmseg_pinyin_parse(handle(), nullptr, 1, 0, &phrases, &count, &error),
           hmmseg_pinyin_parse(handle(), "a", 1, 0, nullptr, &count, &error),
           hmmseg_pinyin_parse(handle(), "a", 1, 8, &phrases, &count, &error),
           hmmseg_pinyin_expand(handle(), "a", 1, 0, nullptr, &error),
           hmmseg_pinyin_expand(handle(), "a", 1, 8, &result, &error),
           hmmseg_pinyin_tokenize(handle(), "a", 1, 2, &result, &error),
           hmmseg_pinyin_set_limits(nullptr, 1024, 1024, &error),
           hmmseg_pinyin_initials(handle(), "a", 1, nullptr, &count, &error),
       }) {
    BOOST_TEST(status == HMMSEG_ERROR_ARGUMENT);
  }
  hmmseg_pinyin_free(nullptr);
}

BOOST_AUTO_TEST_CASE(input_past_the_limits_is_refused) {
  const std::string query(HMMSEG_PINYIN_MAX_LENGTH + 1, 'a');
  BOOST_TEST(hmmseg_pinyin_parse(handle(), query.data(), query.size(), 0, &phrases, &count,
                                 &error) == HMMSEG_ERROR_LIMIT);
  BOOST_TEST(hmmseg_pinyin_tokenize(handle(), query.data(), query.size(), HMMSEG_UTF8, &result,
                                    &error) == HMMSEG_ERROR_LIMIT);
  std::string pattern = parse("zz").front().pattern;
  while (pattern.size() < 1000) {
    pattern += pattern;
  }
  BOOST_TEST(hmmseg_pinyin_expand(handle(), pattern.data(), pattern.size(), 0, &result, &error) ==
             HMMSEG_ERROR_LIMIT);
  BOOST_TEST(score("beijing", "北京") > 0);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace hmmseg::testing
