#include <boost/test/unit_test.hpp>

#include "support/tokens.hpp"

using namespace hmmseg;
using namespace hmmseg::test;

namespace {

const Settings kChars = {{"mode", "chars"}};

// Each term with its position, and its length if it is stacked.
std::string layout(std::string_view text, const Settings& settings, std::string_view words = "") {
  std::string all;
  for (const Item& item : tokenize(text, settings, words)) {
    all += fmt::format("{}{}@{}", all.empty() ? "" : " ", item.term, item.position);
    all += item.stacked ? fmt::format("+{}", item.length) : "";
  }
  return all;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(modes)

BOOST_AUTO_TEST_CASE(words_mode_gives_the_segmenters_words) {
  BOOST_TEST(layout("我们喜欢音乐，他们喜欢电影。", {}) ==
             "我们@0 喜欢@1 音乐@2 他们@4 喜欢@5 电影@6");
  BOOST_TEST(terms("我們喜歡電影") == "我們/喜歡/電影");
}

BOOST_AUTO_TEST_CASE(chars_mode_gives_units) {
  BOOST_TEST(terms("用iPhone15写C++和C#", kChars) == "用/iphone/15/写/c++/和/c#");
  BOOST_TEST(terms("𠮷㓥カナ한국👍🏽🇨🇳", kChars) ==
             "𠮷/㓥/カ/ナ/한/국/👍🏽/🇨🇳");
}

BOOST_AUTO_TEST_CASE(index_mode_stacks_words_and_the_words_inside_them) {
  BOOST_TEST(layout("星澜云盘", {{"mode", "index"}}, "星澜云盘\n星澜\n云盘\n") ==
             "星@0 星澜云盘@0+4 星澜@0+2 澜@1 云@2 云盘@2+2 盘@3");
  const std::string nation = layout("中华人民共和国", {{"mode", "index"}});
  BOOST_TEST(nation.find("人民@2+2") != std::string::npos);
  BOOST_TEST(nation.find("共和国@4+3") != std::string::npos);
}

BOOST_AUTO_TEST_CASE(query_mode_stacks_words_alone) {
  BOOST_TEST(layout("星澜云盘", {{"mode", "query"}}, "星澜云盘\n云盘\n") ==
             "星@0 星澜云盘@0+4 澜@1 云@2 盘@3");
  BOOST_TEST(layout("*ST远帆", {{"mode", "query"}}, "*ST远帆") == "st@0 *st远帆@0+3 远@1 帆@2");
  BOOST_TEST(layout("3.14", {{"mode", "query"}}) == "3@0 3.14@0+3 14@2");
}

BOOST_AUTO_TEST_CASE(punctuation_skips_one_position_and_white_space_none) {
  BOOST_TEST(layout("“华。！ 人 \t民”", kChars) == "华@0 人@2 民@3");
  BOOST_TEST(layout(std::string_view("a\0b\xFF"
                                     "c",
                                     5),
                    kChars) == "a@0 b@2 c@4");
  BOOST_TEST(layout("a" + std::string(3000, ',') + "b", kChars) == "a@0 b@2");
}

BOOST_AUTO_TEST_CASE(a_lone_surrogate_separates) {
  Tokenizer tokenizer(Model::builtin(), options_of(kChars));
  const Items items = items_of(tokenizer.tokenize<char16_t>(std::u16string{u'中', 0xD800, u'文'}));
  BOOST_TEST(items == (Items{{"中", 0, 1, 0, 1, kHan, false}, {"文", 2, 3, 2, 1, kHan, false}}),
             boost::test_tools::per_element());
}

BOOST_AUTO_TEST_CASE(offsets_point_into_the_original) {
  BOOST_TEST(tokenize("㈱ﬃ e\u0301", kChars) == (Items{{"株", 0, 3, 0, 1, kHan, false},
                                                       {"ffi", 3, 6, 2, 1, kLetter, false},
                                                       {"e", 7, 10, 3, 1, kLetter, false}}),
             boost::test_tools::per_element());
}

BOOST_AUTO_TEST_CASE(search_modes_fold_more_than_words_mode) {
  BOOST_TEST(terms("Ｃａｆé 後") == "café/後");
  BOOST_TEST(terms("Ｃａｆé 後", kChars) == "cafe/后");
  BOOST_TEST(terms("Café 後", {{"fold_accents", "on"}, {"fold_traditional", "on"}}) == "cafe/后");
  BOOST_TEST(terms("Ｃafé", {{"mode", "chars"}, {"normalize", "no"}, {"fold_accents", "no"}}) ==
             "Ｃafé");
}

BOOST_AUTO_TEST_CASE(stop_words_are_folded_and_keep_their_position) {
  BOOST_TEST(layout("The 书 的 後 页",
                    {{"mode", "chars"}, {"stop_words", "\uFEFFTHE\r\n的　后"}}) == "书@1 页@4");
}

BOOST_AUTO_TEST_CASE(stop_punctuation_can_be_changed) {
  BOOST_TEST(terms("a_b c-d", {{"remove_stop_punctuation", "_"}}) == "a_b/c/d");
  BOOST_TEST(layout("a★b", {{"mode", "chars"}, {"add_stop_punctuation", "★"}}) == "a@0 b@2");
  BOOST_TEST(layout("甲，乙。丙", {{"mode", "chars"}, {"stop_punctuation", "。"}}) ==
             "甲@0 ,@1 乙@2 丙@4");
  BOOST_TEST(terms("好！——", {{"keep_punctuation", "true"}}) == "好/!/——");
}

BOOST_AUTO_TEST_CASE(bad_options_list_the_good_ones) {
  BOOST_TEST(error_of([] {
               options_of({{"mode", "fast"}});
             }) == "unknown mode 'fast'; the known ones are words, chars, index, query");
  BOOST_TEST(error_of([] {
               options_of({{"speed", "1"}});
             }).find("mode, normalize") != std::string::npos);
  BOOST_TEST(error_of([] {
               options_of({{"stop_punctuation", ",x"}});
             }) == "stop_punctuation takes punctuation and symbols, not 'x'");
  BOOST_TEST((options_of({{"MODE", "Index"}}).mode == Mode::kIndex));
}

BOOST_AUTO_TEST_CASE(the_fingerprint_follows_what_decides_the_tokens) {
  const auto fingerprint = [](const Settings& settings, std::string_view words) {
    return Tokenizer(Model::builtin().with_dictionary(words, "words"), options_of(settings))
        .fingerprint();
  };
  BOOST_TEST(fingerprint({}, "甲乙\n丙丁") == fingerprint({{"cpu", "plain"}}, "丙丁 5\r\n甲乙\n"));
  BOOST_TEST(fingerprint({}, "甲乙") != fingerprint({}, "甲乙 0"));
  BOOST_TEST(fingerprint({}, "") != fingerprint({{"stop_words", "的"}}, ""));
  BOOST_TEST(fingerprint(kChars, "") == fingerprint(kChars, "甲乙"));
}

BOOST_AUTO_TEST_SUITE_END()
