#include "pinyin/readings.hpp"

#include <boost/test/unit_test.hpp>

#include <algorithm>

#include "pinyin/pattern.hpp"

namespace hmmseg::pinyin {
namespace {

bool is_read(char32_t code, std::string_view syllable, Folding folding = kFullFolding) {
  Readings readings(folding);
  return std::ranges::count(readings.characters({syllable}), code, &Character::code) == 1;
}

BOOST_AUTO_TEST_SUITE(pinyin_readings)

BOOST_AUTO_TEST_CASE(a_character_has_all_its_modern_readings) {
  BOOST_TEST(is_read(U'行', "xing"));
  BOOST_TEST(is_read(U'行', "hang"));
  BOOST_TEST(is_read(U'单', "shan"));
  BOOST_TEST(is_read(U'嗯', "en"));
  BOOST_TEST(!is_read(U'能', "nai"));
}

BOOST_AUTO_TEST_CASE(characters_are_folded_as_the_index_is) {
  BOOST_TEST(!is_read(U'銀', "yin"));
  BOOST_TEST(is_read(U'銀', "yin", Folding{}));
}

BOOST_AUTO_TEST_CASE(the_commonest_character_is_first) {
  Readings readings(kFullFolding);
  BOOST_TEST((readings.characters({"wo"}).front().code == U'我'));
  BOOST_TEST((readings.characters({"bei"}).front().code == U'北'));
}

BOOST_AUTO_TEST_CASE(a_neighbour_can_decide_the_reading) {
  BOOST_TEST(reading_in_word(U"银行家", 1) == "hang");
  BOOST_TEST(reading_in_word(U"会计", 0) == "kuai");
  BOOST_TEST(reading_in_word(U"行走", 0) == "");
}

// Indexes store these, and FTS5 must get the same terms again to delete a row.
BOOST_AUTO_TEST_CASE(initials_never_change) {
  uint64_t hash = 0;
  for (const Folding folding : {Folding{}, kFullFolding}) {
    Readings readings(folding);
    for (char32_t code = 0; code <= 0x10FFFF; ++code) {
      hash = hash * 1'000'003 + readings.initials(code);
    }
  }
  BOOST_TEST(hash == 14417748187046961390U);
}

BOOST_AUTO_TEST_CASE(a_pattern_gives_its_sounds_back) {
  const std::string text = "北" + code_of({"jing"}) + code_of({"d", true});
  const Pattern pattern = read_pattern(text);
  BOOST_TEST(pattern.text.size() == text.size());
  BOOST_REQUIRE(pattern.sounds.size() == 2);
  BOOST_TEST((pattern.sounds.at(3) == Sound{"jing"}));
  BOOST_TEST((pattern.sounds.at(9) == Sound{"d", true}));
}

BOOST_AUTO_TEST_CASE(text_cannot_pose_as_a_sound) {
  BOOST_TEST(read_pattern(escaped(code_of({"jing"}))).sounds.empty());
  for (const char* broken : {"\2", "\2.", "\2jing", "\2qqq.", "\2zhuangg."}) {
    BOOST_TEST(read_pattern(broken).text == broken);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace hmmseg::pinyin
