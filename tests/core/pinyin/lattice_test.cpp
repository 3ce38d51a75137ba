#include "pinyin/lattice.hpp"

#include <boost/test/unit_test.hpp>

#include <set>

namespace hmmseg::pinyin {
namespace {

void collect(const Lattice& lattice, uint32_t node, const std::string& path,
             std::set<std::string>& paths) {
  if (node == lattice.end()) {
    paths.insert(path);
    return;
  }
  for (const Edge& edge : lattice.nodes[node]) {
    const std::string sound = std::string(edge.sound.letters) + (edge.sound.partial ? "*" : "");
    collect(lattice, edge.to, path.empty() ? sound : path + '-' += sound, paths);
  }
}

std::string paths_of(const Lattice& lattice) {
  std::set<std::string> paths;
  collect(lattice, 0, "", paths);
  std::string all;
  for (const std::string& path : paths) {
    all += all.empty() ? path : " " + path;
  }
  return all;
}

std::string splits(std::string_view letters, bool prefix = false) {
  return paths_of(split(letters, prefix).open);
}

BOOST_AUTO_TEST_SUITE(pinyin_lattice)

BOOST_AUTO_TEST_CASE(every_cut_into_syllables_is_kept) {
  BOOST_TEST(splits("beijing") == "bei-jing");
  BOOST_TEST(splits("xian") == "xi-an xian");
  BOOST_TEST(splits("fangan") == "fan-gan fang-an");
  BOOST_TEST(splits("change") == "chan-ge chang-e");
}

BOOST_AUTO_TEST_CASE(umlauts_are_typed_either_way) {
  BOOST_TEST(splits("lv") == "lv");
  BOOST_TEST(splits("nue") == "nu-e nve");
  BOOST_TEST(splits("xv") == "xu");
}

BOOST_AUTO_TEST_CASE(the_last_syllable_may_be_unfinished) {
  BOOST_TEST(splits("beij") == "bei-j*");
  BOOST_TEST(splits("beijing", true) == "bei-jing*");
  BOOST_TEST(splits("beizho") == "bei-zho*");
  BOOST_TEST(splits("zhangsf") == "zhang-s*-f*");
}

BOOST_AUTO_TEST_CASE(initials_are_one_sound_a_letter) {
  BOOST_TEST(splits("bjdx") == "b*-j*-d*-x*");
  BOOST_TEST(splits("e") == "e*");
  BOOST_TEST(splits("ayh") == "a*-y*-h*");
  BOOST_TEST(splits("adlghg") == "a*-d*-l*-g*-h*-g*");
}

BOOST_AUTO_TEST_CASE(most_latin_words_have_no_reading) {
  for (const char* word : {"", "iphone", "python", "windows", "vip"}) {
    BOOST_TEST(split(word, false).open.empty(), word);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace hmmseg::pinyin
