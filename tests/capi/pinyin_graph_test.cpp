// What is particular to a query as a graph: the host's limits, and readings of several lengths.
#include <boost/test/unit_test.hpp>

#include "capi/pinyin_search.hpp"

namespace hmmseg::testing {
namespace {

struct Graphs : PinyinSearch {
  void limit(size_t stack, size_t terms) {
    BOOST_REQUIRE(hmmseg_pinyin_set_limits(handle(), stack, terms, nullptr) == HMMSEG_OK);
  }

  Terms stacks(std::string_view query) {
    Terms terms;
    for (const Step& step : graph(query)) {
      terms[step.from].insert(step.term);
    }
    return terms;
  }

  // The characters that a sound stands for where there is no limit, and that the graph lacks.
  size_t count_lost(const std::string& sound) {
    const Terms all = expand(parse(sound).front().pattern);
    const std::multiset<std::string> kept = stacks(sound + " " + sound).at(0);
    return std::ranges::count_if(all.at(0), [&](const auto& term) { return !kept.contains(term); });
  }
};

BOOST_FIXTURE_TEST_SUITE(capi_pinyin_graph, Graphs)

BOOST_AUTO_TEST_CASE(a_graph_keeps_to_the_limits_and_still_finds_its_text) {
  for (const auto& [stack, terms] :
       {std::pair<size_t, size_t>{1024, 1024}, {1024, 7500}, {2500, 2500}, {9000, 9000}}) {
    limit(stack, terms);
    for (const auto& [query, text] : {std::pair{"yzjyzjyzjyzjyzjyzj", "一直接一直接一直接"},
                                      {"yijiyijiyijiyijiyijiyiji", "以及以及以及"},
                                      {"yi ji yi ji y", "以及以及一"}}) {
      BOOST_TEST_CONTEXT(query << " within " << stack << " and " << terms) {
        BOOST_TEST(graph(query).size() <= terms);
        for (const auto& [position, stacked] : stacks(query)) {
          BOOST_TEST(stacked.size() <= stack);
        }
        BOOST_TEST(graph_finds_phrase(query, std::string(text) + text));
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(limits_out_of_range_are_brought_into_it) {
  const std::string query(100, 'y');
  limit(0, 0);
  BOOST_TEST(graph(query).size() >= 500);
  BOOST_TEST(graph(query).size() <= 1024);
  limit(SIZE_MAX, SIZE_MAX);
  BOOST_TEST(graph(query).size() <= 10'000);
}

BOOST_AUTO_TEST_CASE(a_syllable_has_all_its_characters_under_any_limit) {
  limit(0, 0);
  for (const char* syllable : {"yi", "ji", "yu", "xi", "zhi", "li", "fu"}) {
    BOOST_TEST(count_lost(syllable) == 0, syllable);
  }
}

BOOST_AUTO_TEST_CASE(an_initial_has_all_its_characters_if_the_host_takes_them) {
  BOOST_TEST(count_lost("y") > 0);
  limit(2048, 8192);
  for (const char initial : std::string_view("bcdfghjklmnpqrstwxyz")) {
    BOOST_TEST(count_lost({initial}) == 0, initial);
  }
}

BOOST_AUTO_TEST_CASE(an_initial_has_the_standard_characters_by_default) {
  for (const auto& [query, name] : {std::pair{"lij", "李珺"},
                                    {"wangy", "王赟"},
                                    {"yiy", "易旸"},
                                    {"shiz", "石喆"},
                                    {"jzy", "瑨晫崟"}}) {
    BOOST_TEST(graph_finds_phrase(query, name), query);
  }
}

BOOST_AUTO_TEST_CASE(consonants_are_initials_one_by_one) {
  for (const auto& [query, text] : {std::pair{"xzh", "许泽华"},
                                    {"ysh", "叶思涵"},
                                    {"dnch", "对内存和"},
                                    {"wy", "王瑜"},
                                    {"my", "孟岩"},
                                    {"by ty", "白杨谭遥"}}) {
    BOOST_TEST(graph_finds_phrase(query, text), query);
  }
  BOOST_TEST(graph_finds_all("my", "My"));
  BOOST_TEST(graph_finds_phrase("by my name", "By my name"));
}

BOOST_AUTO_TEST_CASE(common_chinese_is_not_taken_for_english) {
  BOOST_TEST(graph_finds_phrase("women de", "我们的"));
  BOOST_TEST(graph_finds_phrase("beijing shanghai", "北京上海"));
  BOOST_TEST(graph_finds_all("beijing shanghai", "From Beijing to Shanghai"));
}

BOOST_AUTO_TEST_CASE(a_longer_spelling_shifts_the_words_after_it) {
  for (const auto& [query, text] : {std::pair{"xian jiaotong daxue", "考上西安交通大学"},
                                    {"xian 交通大学", "考上西安交通大学"},
                                    {"nihao, xian jiaotong daxue", "你好，西安交通大学"},
                                    {"guaiji lishi", "研究古埃及历史"}}) {
    BOOST_TEST(graph_finds_phrase(query, text), query);
  }
}

BOOST_AUTO_TEST_CASE(a_part_of_an_unlikely_spelling_is_no_match) {
  BOOST_TEST(graph_finds_phrase("xiuxian", "休闲"));
  BOOST_TEST(!graph_finds_phrase("xiuxian", "多休息"));
  BOOST_TEST(!graph_finds_phrase("faxian", "法西斯"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace hmmseg::testing
