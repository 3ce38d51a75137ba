#include <boost/test/unit_test.hpp>

#include "support/tokens.hpp"

using namespace hmmseg::test;

BOOST_AUTO_TEST_SUITE(rules)

BOOST_AUTO_TEST_CASE(numbers_and_dates_stay_whole) {
  BOOST_TEST(terms("A380 3.14 1,000 50% 12:30 2024-03-05 2024/3/5 ３．５") ==
             "a380/3.14/1,000/50%/12:30/2024-03-05/2024/3/5/3.5");
}

BOOST_AUTO_TEST_CASE(other_punctuation_ends_a_word) {
  BOOST_TEST(terms("Python,Go 1,2 3，000 5-8 end.Next") == "python/go/1/2/3/000/5/8/end/next");
  BOOST_TEST(terms("don't 'quoted'") == "don't/quoted");
}

BOOST_AUTO_TEST_CASE(latin_words_do_not_join_han) {
  BOOST_TEST(terms("使用Python编程") == "使用/python/编程");
}

BOOST_AUTO_TEST_CASE(a_run_of_another_script_is_a_word) {
  BOOST_TEST(terms("これはカタカナ한국어") == "これは/カタカナ/한국어");
}

BOOST_AUTO_TEST_CASE(endless_runs_are_cut) {
  for (const std::string_view piece : {"a", "a1", "カ", "㌖", "哈"}) {
    std::string text;
    for (int i = 0; i < 20000; ++i) {
      text += piece;
    }
    const Items items = tokenize(text);
    BOOST_TEST(items.back().end == text.size());
    BOOST_TEST(
        std::ranges::all_of(items, [](const Item& item) { return item.term.size() <= 1024; }));
  }
}

BOOST_AUTO_TEST_SUITE_END()
