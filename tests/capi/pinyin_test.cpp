// What a pinyin query finds, as phrases and as a graph.
#include <boost/test/unit_test.hpp>

#include "capi/pinyin_search.hpp"

namespace hmmseg::testing {
namespace {

struct Case {
  const char* query;
  const char* document;
};

struct Fixture : PinyinSearch {
  void check_found(std::initializer_list<Case> cases) {
    for (const auto& [query, document] : cases) {
      BOOST_TEST_CONTEXT(query << " in " << document) {
        BOOST_TEST(score(query, document) > 0);
        BOOST_TEST(score(query, document, HMMSEG_PINYIN_PHRASE) > 0);
        BOOST_TEST(score(query, document, HMMSEG_PINYIN_PREFIX) > 0);
        BOOST_TEST(score(query, document, HMMSEG_PINYIN_INITIALS) > 0);
        BOOST_TEST(graph_finds_all(query, document));
        BOOST_TEST(graph_finds_phrase(query, document));
      }
    }
  }

  size_t count_in_graph(std::string_view query, const std::string& term) {
    return std::ranges::count(graph(query), term, &Step::term);
  }
};

BOOST_FIXTURE_TEST_SUITE(capi_pinyin, Fixture)

BOOST_AUTO_TEST_CASE(each_way_to_type_a_word_finds_it) {
  for (const char* query : {"beijing", "bei jing", "BeiJing", "BEI　JING", "ｂｅｉｊｉｎｇ",
                            "běijīng", "be\u030Ciji\u0304ng", "bei'jing", "bei-jing", "beij",
                            "beiji", "beijin", "bj", "bjing", "北jing", "bei京", "北j"}) {
    check_found({{query, "我在北京上学"}});
  }
  check_found({{"bjdx", "北京大学"},
               {"hebgydx", "哈尔滨工业大学"},
               {"zhrmghg", "中华人民共和国"},
               {"beijingdx", "北京大学"}});
}

BOOST_AUTO_TEST_CASE(ambiguous_letters_find_each_reading) {
  check_found({{"xian", "西安"},
               {"xian", "先走"},
               {"xi'an", "西安"},
               {"xi’an", "西安"},
               {"xianshi", "显示"},
               {"xianshi", "西安市"},
               {"fangan", "方案"},
               {"fangan", "反感"},
               {"pingan", "平安"},
               {"jie", "饥饿"},
               {"tiananmen", "天安门"},
               {"xianjiaotongdaxue", "西安交通大学"}});
  BOOST_TEST(graph_finds_all("xianzhangsan", "西安张三"));
  BOOST_TEST(score("xi'an", "先走") == 0);
  BOOST_TEST(!graph_finds_all("xi'an", "先走"));
}

BOOST_AUTO_TEST_CASE(umlauts) {
  check_found({{"lvse", "绿色"},
               {"lüse", "绿色"},
               {"LǛSÈ", "绿色"},
               {"lv", "旅行"},
               {"lü", "旅行"},
               {"celue", "策略"},
               {"celve", "策略"},
               {"nver", "女儿"}});
  BOOST_TEST(score("lü", "道路") == 0);
}

BOOST_AUTO_TEST_CASE(names_need_no_dictionary) {
  check_found({{"zhangsan", "张三"},
               {"zs", "张三"},
               {"f a", "冯安"},
               {"w h y", "王火炎"},
               {"li ke", "李珂"},
               {"lina", "李娜"},
               {"ouyangzhenxuan", "欧阳甄萱"},
               {"shanxiongxin", "单雄信"},
               {"zengyike", "曾轶可"},
               {"wangxiaom", "王晓旻"}});
}

BOOST_AUTO_TEST_CASE(characters_with_several_readings) {
  check_found({{"kuaiji", "这位会计很细心"},
               {"chongqing", "重庆"},
               {"yinhang", "银行"},
               {"yinhang", "銀行"},
               {"shoudu", "首都"},
               {"yinyue", "音乐"},
               {"xiamen", "厦门"},
               {"changjiang", "长江"}});
}

BOOST_AUTO_TEST_CASE(latin_words_find_themselves) {
  check_found({{"change", "Change it"},
               {"change", "嫦娥奔月"},
               {"change", "产个"},
               {"women", "men and women"},
               {"women", "我们"},
               {"bei jing", "Bei Jing"},
               {"iphone shouji", "iPhone手机"}});
  BOOST_TEST(score("huawei", "Huawei") > 0);
  BOOST_TEST(graph_finds_all("huawei", "Huawei"));
  BOOST_TEST(graph_finds_phrase("make a change", "Make a change."));
  BOOST_TEST(graph_finds_phrase("don't go", "Don't go."));
  BOOST_TEST(parse("python 3.11").empty());
}

BOOST_AUTO_TEST_CASE(han_characters_never_match_by_sound) {
  BOOST_TEST(parse("攻势").empty());
  BOOST_TEST(!graph_finds_all("攻势", "公式"));
  BOOST_TEST(score("攻shi", "公式") == 0);
  BOOST_TEST(!graph_finds_all("攻shi", "公式"));
  BOOST_TEST(graph_finds_phrase("攻势，很猛", "攻势，很猛"));
}

BOOST_AUTO_TEST_CASE(sounds_are_adjacent_and_in_order) {
  for (const char* document : {"京北", "北的京", "北。京", "北方"}) {
    BOOST_TEST(score("beijing", document) == 0, document);
    BOOST_TEST(!graph_finds_phrase("beijing", document), document);
  }
}

BOOST_AUTO_TEST_CASE(words_are_separate_unless_the_query_is_a_phrase) {
  BOOST_TEST(score("beijing daxue", "大学在北京") > 0);
  BOOST_TEST(score("beijing daxue", "大学在北京", HMMSEG_PINYIN_PHRASE) == 0);
  check_found({{"beijing daxue", "北京大学"}, {"nihao, shijie", "你好，世界"}});
}

BOOST_AUTO_TEST_CASE(only_a_prefix_query_extends_a_whole_syllable) {
  BOOST_TEST(score("xi", "香") == 0);
  BOOST_TEST(score("xi", "香", HMMSEG_PINYIN_PREFIX) > 0);
}

BOOST_AUTO_TEST_CASE(common_words_weigh_more_than_chance_runs) {
  for (const auto& [query, word, chance] : {std::array{"shoudu", "首都", "手读"},
                                            {"yinhang", "银行", "因航"},
                                            {"kuaiji", "会计", "快鸡"},
                                            {"chongqing", "重庆", "虫青"},
                                            {"bjdx", "北京大学", "不见得行"}}) {
    BOOST_TEST_CONTEXT(query) {
      BOOST_TEST(score(query, chance) > 0);
      BOOST_TEST(score(query, word) > score(query, chance));
      BOOST_TEST(count_in_graph(query, word) > count_in_graph(query, chance));
    }
  }
}

BOOST_AUTO_TEST_CASE(user_words_weigh_more_too) {
  const std::string_view dictionary = "甄萱\n";
  hmmseg_model* model = nullptr;
  BOOST_REQUIRE(hmmseg_model_add_dictionary(nullptr, dictionary.data(), dictionary.size(), nullptr,
                                            &model, nullptr) == HMMSEG_OK);
  PinyinSearch with_word(model);
  hmmseg_model_release(model);
  BOOST_TEST(with_word.score("zhenxuan", "甄萱") > score("zhenxuan", "甄萱"));
}

BOOST_AUTO_TEST_CASE(the_options_of_the_index_are_followed) {
  hmmseg_options* options = nullptr;
  BOOST_REQUIRE(hmmseg_options_new(&options, nullptr) == HMMSEG_OK);
  BOOST_REQUIRE(hmmseg_options_set(options, "fold_traditional", "false", nullptr) == HMMSEG_OK);
  PinyinSearch unfolded(nullptr, options);
  hmmseg_options_free(options);
  for (const char* document : {"銀行", "银行"}) {
    BOOST_TEST(unfolded.score("yinhang", document) > 0);
    BOOST_TEST(unfolded.score("yh", document, HMMSEG_PINYIN_INITIALS) > 0);
    BOOST_TEST(unfolded.graph_finds_phrase("yinhang", document));
  }
}

BOOST_AUTO_TEST_CASE(long_and_ambiguous_queries_stay_small_and_lose_nothing) {
  for (const auto& [letters, characters] :
       {Case{"xian", "先"}, {"fangan", "方案"}, {"xi an ", "西安"}, {"zg", "中国"}, {"a", "啊"}}) {
    for (const size_t count : {5, 40, 2000}) {
      std::string query;
      std::string document;
      for (size_t i = 0; i < count; ++i) {
        query += letters;
        document += characters;
      }
      BOOST_TEST_CONTEXT(count << " times " << letters) {
        size_t terms = 0;
        for (const Phrase& phrase : parse(query)) {
          for (const auto& [position, stack] : expand(phrase.pattern)) {
            terms += stack.size();
          }
        }
        BOOST_TEST(terms < 60'000);
        BOOST_TEST(graph(query).back().to <= 1024);
        BOOST_TEST(graph(query).size() <= 8192);
        BOOST_TEST(score(query, document) > 0);
        BOOST_TEST(graph_finds_all(query, document));
      }
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace hmmseg::testing
