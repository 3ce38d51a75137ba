#include "lexicon/dictionary_file.hpp"

#include <boost/test/unit_test.hpp>

#include "support/tokens.hpp"

using namespace hmmseg;
using namespace hmmseg::test;

namespace {

// Each entry as word|count|tag;
std::string read(std::string_view text) {
  std::string all;
  read_dictionary(text, "my.txt", [&](const DictionaryEntry& entry) {
    all += fmt::format("{}|{}|{};", entry.word, entry.count ? std::to_string(*entry.count) : "",
                       entry.tag);
  });
  return all;
}

std::string refusal(std::string_view text) {
  return error_of([&] { Model::builtin().with_dictionary(text, "my.txt"); });
}

}  // namespace

BOOST_AUTO_TEST_SUITE(dictionary_file)

BOOST_AUTO_TEST_CASE(reads_the_lines_of_jieba_cppjieba_and_ik) {
  BOOST_TEST(read("云盘 3 nz\n云盘 0\n云盘 nz\n云盘\n") == "云盘|3|nz;云盘|0|;云盘||nz;云盘||;");
}

BOOST_AUTO_TEST_CASE(a_word_may_hold_spaces) {
  BOOST_TEST(read("machine learning\nVitamin C\niPhone 15 Pro\nCloud Pro考试 20 nz\n") ==
             "machine learning||;Vitamin C||;iPhone 15 Pro||;Cloud Pro考试|20|nz;");
}

BOOST_AUTO_TEST_CASE(a_file_as_people_save_it_reads_like_a_clean_one) {
  BOOST_TEST(read("\uFEFF云盘\t3\tnz\r\n\r\n  星澜\u3000５ \r") == "云盘|3|nz;星澜|5|;");
}

BOOST_AUTO_TEST_CASE(a_bad_line_is_named) {
  BOOST_TEST(refusal("好\n云盘 -3 n").starts_with("my.txt:2: the count '-3'"));
  BOOST_TEST(refusal("云盘 1.5").starts_with("my.txt:1: the count '1.5'"));
  BOOST_TEST(refusal("云盘,3,n") == "my.txt:1: fields are separated by spaces or tabs, not commas");
  BOOST_TEST(refusal("好\n\n\xD4\xC6\xC5\xCC").starts_with("my.txt:3: "));
  BOOST_TEST(refusal("云\x01盘") == "my.txt:1: the word holds a control character");
  BOOST_TEST(refusal(std::string(65, '+')) ==
             "my.txt:1: the word has more than 64 units and marks");
}

BOOST_AUTO_TEST_SUITE_END()
