#include <boost/test/unit_test.hpp>
#include <map>
#include <random>

#include "lexicon/trie_builder.hpp"

using namespace hmmseg;

BOOST_AUTO_TEST_SUITE(trie)

BOOST_AUTO_TEST_CASE(holds_its_words_and_no_others) {
  constexpr size_t kCodes = 40;
  std::mt19937 random(1);
  const auto draw = [&] {
    Codes codes(1 + random() % kMaxWordLength, 0);
    std::ranges::generate(codes, [&] { return random() % (1 + random() % kCodes); });
    return codes;
  };
  std::map<Codes, uint32_t> words;
  std::vector<TrieEntry> entries;
  while (words.size() < 3000) {
    words[draw()] = 1 + random() % 900;
  }
  entries.reserve(words.size());
  for (const auto& [codes, word_class] : words) {
    entries.push_back({codes, word_class});
  }
  const TrieArrays arrays = build_trie(entries, kCodes);
  const Trie trie = arrays.view();
  BOOST_TEST(trie.is_valid());
  for (int round = 0; round < 20000; ++round) {
    const Codes codes = draw();
    const std::vector<uint16_t> units(codes.begin(), codes.end());
    BOOST_TEST_REQUIRE(trie.word_class(units.data(), units.size()) ==
                       (words.contains(codes) ? words[codes] : 0));
  }
  std::map<Codes, uint32_t> listed;
  trie.for_each_node([&](const Codes& codes, uint32_t slot) {
    if (const uint32_t word_class = trie.nodes[slot].link.word_class) {
      listed[codes] = word_class;
    }
  });
  std::erase_if(words, [](const auto& word) { return word.first.size() == 1; });
  BOOST_TEST((listed == words));
}

BOOST_AUTO_TEST_SUITE_END()
