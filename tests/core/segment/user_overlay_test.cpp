#include <boost/test/unit_test.hpp>
#include <random>

#include "support/tokens.hpp"

using namespace hmmseg::test;

BOOST_AUTO_TEST_SUITE(user_words)

BOOST_AUTO_TEST_CASE(a_word_may_hold_any_character) {
  BOOST_TEST(terms("磁盘I/O很慢", {}, "I/O").starts_with("磁盘/i/o/很"));
  BOOST_TEST(tokenize("I/O", {}, "I/O").size() == 1U);
  BOOST_TEST(terms("*ST远帆停牌", {}, "*ST远帆 10 nt") == "*st远帆/停牌");
  BOOST_TEST(terms("通过CLOUD\u3000 pro考试", {}, "Cloud Pro考试 2000") == "通过/cloud pro考试");
  BOOST_TEST(terms("安全第一,预防为主", {}, "安全第一，预防为主") == "安全第一,预防为主");
  BOOST_TEST(terms("a => b + c", {}, "=>\n+") == "a/=>/b/+/c");
  BOOST_TEST(terms("𠮷野家", {}, "𠮷野家") == "𠮷野家");
}

BOOST_AUTO_TEST_CASE(a_word_is_normalised_like_the_text) {
  BOOST_TEST(terms("畅游５ｇ套餐", {}, "畅游5G") == "畅游5g/套餐");
  BOOST_TEST(terms("星瀾雲盤", {}, "星澜云盘") == "星瀾雲盤");
}

BOOST_AUTO_TEST_CASE(a_word_wins_over_the_model) {
  BOOST_TEST(terms("我们喜欢音乐", {}, "们喜") == "我/们喜/欢/音乐");
  BOOST_TEST(terms("我们喜欢音乐", {}, "喜欢音乐") == "我们/喜欢音乐");
  BOOST_TEST(terms("ラーメンスープ", {}, "スープ") == "ラーメン/スープ");
}

BOOST_AUTO_TEST_CASE(the_longer_word_wins_and_then_the_models_choice) {
  BOOST_TEST(terms("我们喜欢音乐", {}, "们喜\n喜欢音") == "我们/喜欢音/乐");
  BOOST_TEST(terms("我们喜欢音乐", {}, "们喜\n喜欢") == "我们/喜欢/音乐");
}

BOOST_AUTO_TEST_CASE(a_word_tears_no_latin_word_and_no_longer_known_word) {
  BOOST_TEST(terms("password iPhone15 3.14", {}, "word\niphone\n14") == "password/iphone15/3.14");
  BOOST_TEST(terms("电视台", {}, "电视") == "电视台");
  BOOST_TEST(terms("音乐", {}, "音") == "音乐");
}

BOOST_AUTO_TEST_CASE(single_characters_leave_names_whole) {
  const std::string text = "记者采访了斯特凡诺维奇和王晓岚";
  BOOST_TEST(terms(text, {}, "斯\n凡\n奇\n晓\n岚") == terms(text));
}

// The tuned paths rule most matches out in bulk, which a dense dictionary tries hardest.
BOOST_AUTO_TEST_CASE(a_dense_dictionary_gives_the_cuts_of_the_plain_path) {
  std::mt19937 random(1);
  const std::array pieces = {"电", "视", "台", "中", "国", "人", "民", "大", "学", "生", "，", "a"};
  const auto draw = [&](size_t count) {
    std::string text;
    for (size_t i = 0; i < count; ++i) {
      text += random() % 8 == 0 ? "电视台" : pieces[random() % pieces.size()];
    }
    return text;
  };
  for (int round = 0; round < 40; ++round) {
    std::string words;
    for (int i = 0; i < 10 * round; ++i) {
      words += draw(1 + random() % 5) + (round % 2 == 0 && i % 5 == 0 ? " 0\n" : " 1\n");
    }
    const std::string text = draw(random() % 1500);
    BOOST_TEST_REQUIRE(terms(text, {}, words) == terms(text, {{"cpu", "plain"}}, words));
  }
}

BOOST_AUTO_TEST_CASE(count_0_removes_a_word) {
  BOOST_TEST(terms("电视台", {}, "电视台 0") == "电视/台");
  BOOST_TEST(terms("音乐", {}, "音乐 0") == "音/乐");
  BOOST_TEST(terms("音乐", {}, "音乐 0\n音乐 3") == "音乐");
  BOOST_TEST(terms("电视台", {{"mode", "index"}}, "电视 0").find("电视/") == std::string::npos);
}

BOOST_AUTO_TEST_CASE(a_word_is_found_wherever_a_window_ends) {
  const hmmseg::Model model = hmmseg::Model::builtin().with_dictionary("星澜，云盘", "words");
  hmmseg::Tokenizer tokenizer(model, {});
  for (std::string lead; lead.size() < 3300; lead += "的") {
    const Items items = items_of(tokenizer.tokenize<char>(fmt::format("{0}星澜，云盘{0}", lead)));
    BOOST_TEST_REQUIRE(std::ranges::count(items, "星澜,云盘", &Item::term) == 1);
  }
}

BOOST_AUTO_TEST_SUITE_END()
