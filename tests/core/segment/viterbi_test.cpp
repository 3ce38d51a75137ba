#include "segment/viterbi.hpp"

#include <boost/test/unit_test.hpp>
#include <random>

using namespace hmmseg;

BOOST_AUTO_TEST_SUITE(viterbi)

BOOST_AUTO_TEST_CASE(no_way_to_cut_scores_better) {
  std::mt19937 random(1);
  const auto draw = [&] {
    TagScores scores;
    std::ranges::generate(scores, [&] { return static_cast<double>(random() % 1000); });
    return scores;
  };
  Viterbi decoder;
  for (int round = 0; round < 300; ++round) {
    const size_t size = 1 + random() % 8;
    const Transitions transitions = {draw(), {draw(), draw(), draw(), draw()}};
    std::vector<TagScores> emissions;
    std::vector<Boundary> boundaries;
    for (size_t i = 0; i < size; ++i) {
      emissions.push_back(draw());
      boundaries.push_back(random() % 3 == 0 ? Boundary(1 + random() % 2) : Boundary::kFree);
    }
    // Bit i of `cuts` is the boundary before position i.
    const auto score = [&](unsigned cuts) {
      cuts |= 1 | 1 << size;
      double sum = 0;
      Tag before = kS;
      for (size_t i = 0; i < size; ++i) {
        const Tag tag = std::array{kM, kB, kE, kS}[cuts >> i & 3];
        if (i > 0 && boundaries[i] == (starts_word(tag) ? Boundary::kJoin : Boundary::kCut)) {
          return -1.0;
        }
        sum += emissions[i][tag] + (i == 0 ? transitions.start : transitions.next[before])[tag];
        before = tag;
      }
      return sum;
    };
    double best = 0;
    unsigned found = 0;
    for (unsigned cuts = 0; cuts < 1U << size; ++cuts) {
      best = std::max(best, score(cuts));
    }
    decoder.decode(transitions, emissions, boundaries);
    for (size_t i = 0; i < size; ++i) {
      found |= unsigned{starts_word(decoder.path()[i])} << i;
    }
    BOOST_TEST(score(found) == best);
  }
}

BOOST_AUTO_TEST_SUITE_END()
