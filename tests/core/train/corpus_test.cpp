#include "train/corpus.hpp"

#include <boost/test/unit_test.hpp>

#include "base/error.hpp"

namespace hmmseg {
namespace {

// Each sentence as "word|word;", or the error.
std::string read(std::string_view text) try {
  std::string all;
  read_corpus(text, "f",
              [&](const Words& words) { all += fmt::format("{};", fmt::join(words, "|")); });
  return all;
} catch (const Error& error) {
  return error.what();
}

std::string row(std::string_view id, std::string_view form, char gap = '\t') {
  return fmt::format("{1}{0}{2}{0}_{0}NOUN{0}_{0}_{0}0{0}root{0}_{0}_\r\n", gap, id, form);
}

BOOST_AUTO_TEST_SUITE(corpus)

BOOST_AUTO_TEST_CASE(plain_text_as_it_is_saved) {
  BOOST_TEST(read("\uFEFF我  喜欢\t看\r\n\r\n\u3000很\u3000好 \r\n") == "我|喜欢|看;很|好;");
  BOOST_TEST(read("# 话题 #\n") == "#|话题|#;");
  BOOST_TEST(read("1 月 3 日 ， 第 2 次 开会 。") == "1|月|3|日|，|第|2|次|开会|。;");
}

BOOST_AUTO_TEST_CASE(slashes_in_plain_text_survive) {
  BOOST_TEST(read("约 1/2 是 5 km/h\nkm/h\n[ / ]") == "约|1/2|是|5|km/h;km/h;[|/|];");
}

BOOST_AUTO_TEST_CASE(tags_are_dropped) {
  BOOST_TEST(read("我/r 1/2/m km/h/q //w [/w ]/w  /x 走/VV\n好/a") == "我|1/2|km/h|/|[|]|走;好;");
}

BOOST_AUTO_TEST_CASE(peoples_daily_marks_are_dropped) {
  BOOST_TEST(
      read("19980101-01-001-001/m  [中央/n  电台/n]nt  慢慢/d  地{de5}/u  [北京/ns 站/n]/ns") ==
      "中央|电台|慢慢|地|北京|站;");
}

BOOST_AUTO_TEST_CASE(plain_and_tagged_text_can_be_joined) {
  BOOST_TEST(read("我 很 喜欢 看 书\n他/r 不/d 看/v") == "我|很|喜欢|看|书;他|不|看;");
  BOOST_TEST(read("我/r 很/d 喜欢/v 看/v 书/n\n每 秒 m/s") == "我|很|喜欢|看|书;每|秒|m/s;");
}

BOOST_AUTO_TEST_CASE(conllu_gives_its_forms) {
  const std::string text = "# text = 我们走\n" + row("1-2", "我们走") + row("1", "我们") +
                           row("2", "走") + row("2.1", "了") + "\n" + row("1", "#") +
                           row("2", "New York") + row("1", "好", ' ');
  BOOST_TEST(read(text) == "我们|走;#|New|York;好;");
}

BOOST_AUTO_TEST_CASE(errors_name_the_line) {
  BOOST_TEST(read(row("1", "我") + "2\t走\n").starts_with("f:2: a CoNLL-U row"));
  BOOST_TEST(read("好\n\n\xD6\xD0").starts_with("f:3: the text is not UTF-8"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace hmmseg
