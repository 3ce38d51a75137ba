#include <boost/test/unit_test.hpp>

#include <cfenv>

#include "core/hmm/hmm_support.hpp"
#include "hmm/recursions.hpp"

namespace hmmseg::hmm::test {
namespace {

void check_against_brute_force(const Hmm& model, const Numbers& symbols) {
  const BruteForce truth(model, symbols);
  std::vector<double> table(truth.through.size());
  std::vector<double> beta(table.size());
  std::vector<double> pairs(truth.pairs.size());
  Numbers path(symbols.size());
  if (truth.total == 0) {
    for (const auto recursion : {forward, backward, posterior}) {
      BOOST_CHECK_THROW(recursion(model, symbols, table), Error);
    }
    BOOST_CHECK_THROW(log_likelihood(model, symbols), Error);
    BOOST_CHECK_THROW(viterbi(model, symbols, path), Error);
    return;
  }
  BOOST_TEST(std::exp(log_likelihood(model, symbols)) == truth.total);
  BOOST_TEST(std::exp(forward(model, symbols, table)) == truth.total);
  BOOST_TEST(std::exp(backward(model, symbols, beta)) == truth.total);
  for (size_t i = 0; i < table.size(); ++i) {
    table[i] = std::exp(table[i] + beta[i]) / truth.total;
  }
  BOOST_CHECK_SMALL(gap(table, truth.through, truth.total), 1e-12);
  BOOST_TEST(std::exp(viterbi(model, symbols, path)) == truth.best);
  BOOST_TEST(path_probability(model, path, symbols) == truth.best);
  for (const auto smoother : {smooth, log_smooth}) {
    const double result = smoother(model.weights(), symbols, table.data(), pairs.data());
    BOOST_TEST(std::exp(result) == truth.total);
    BOOST_CHECK_SMALL(gap(table, truth.through, truth.total), 1e-12);
    BOOST_CHECK_SMALL(gap(pairs, truth.pairs, truth.total), 1e-12);
  }
}

BOOST_AUTO_TEST_SUITE(hmm_inference, *boost::unit_test::tolerance(1e-10))

BOOST_AUTO_TEST_CASE(umbrellas) {
  const Numbers seen = {1, 0, 1, 0};
  std::vector<double> table(8);
  BOOST_TEST(std::exp(forward(weather(), seen, table)) == 0.0467672);
  BOOST_TEST(std::exp(table[0]) == .12);
  BOOST_TEST(std::exp(table[1]) == .28);
  BOOST_TEST(std::exp(backward(weather(), seen, table)) == 0.0467672);
  BOOST_TEST(std::exp(table[0]) == .13334);
  BOOST_TEST(std::exp(table[1]) == .10988);
  Numbers path(4);
  BOOST_TEST(std::exp(viterbi(weather(), seen, path)) == 0.00702464);
  BOOST_TEST(path == Numbers({1, 0, 0, 0}));
}

BOOST_AUTO_TEST_CASE(letter_case) {
  const Hmm model({{"L", "U"}, {"a", "A"}}, {{.5, .5}, {.9, .1, .1, .9}, {.2, .8, .8, .2}});
  Numbers path(7);
  BOOST_TEST(std::exp(viterbi(model, Numbers{0, 0, 0, 1, 1, 1, 1}, path)) == 0.0061917364224);
  BOOST_TEST(path == Numbers({1, 1, 1, 0, 0, 0, 0}));
}

// The sizes reach each unrolled kernel and each block width of the general one.
BOOST_AUTO_TEST_CASE(random_models_agree_with_brute_force) {
  std::mt19937 random(1);
  for (const size_t states : {1, 2, 3, 4, 5, 7, 23}) {
    for (int round = 0; round < 30; ++round) {
      const size_t count = 1 + random() % 4;
      Numbers symbols(1 + random() % (states > 7 ? 2 : 5));
      std::ranges::generate(symbols, [&] { return random() % (count + 1) - 1; });
      BOOST_TEST_CONTEXT(states << " states, round " << round) {
        check_against_brute_force(sparse_model(states, count, random), symbols);
        check_against_brute_force(random_model(numbered(states, count), round), symbols);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(a_million_observations_do_not_underflow) {
  const Hmm model(numbered(2, 2), {{.6, .4}, {.9, .1, .2, .8}, {.25, .75, .25, .75}});
  const Numbers symbols(1'000'000, 0);
  const double truth = 1e6 * std::log(.25);
  std::vector<double> table(2 * symbols.size());
  BOOST_TEST(scaled_likelihood(model.weights(), symbols).value_or(0) == truth);
  BOOST_TEST(forward(model, symbols, table) == truth);
  BOOST_TEST(backward(model, symbols, table) == truth);
  BOOST_TEST(posterior(model, symbols, table) == truth);
  BOOST_TEST(table[1'000'000] == 2.0 / 3);
  Numbers path(symbols.size());
  BOOST_TEST(viterbi(model, symbols, path) == truth + std::log(.6) + 999'999 * std::log(.9));
}

// Scaling alone would drop state 1 during the first run, and never get it back.
BOOST_AUTO_TEST_CASE(a_state_far_behind_can_still_win) {
  const Hmm model(numbered(2, 2), {{.5, .5}, {1, 0, 0, 1}, {.9, .1, .1, .9}});
  Numbers symbols(1000, 0);
  symbols.resize(3000, 1);
  const double truth = std::log(.5) + 1000 * std::log(.1) + 2000 * std::log(.9);
  BOOST_TEST(log_likelihood(model, symbols) == truth);
  std::vector<double> table(6000);
  std::vector<double> pairs(4);
  BOOST_TEST(smooth(model.weights(), symbols, table.data(), pairs.data()) == truth);
  BOOST_TEST(table[2001] == 1.0);
  BOOST_CHECK_SMALL(gap(pairs, {0, 0, 0, 2999}), 1e-6);
}

BOOST_AUTO_TEST_CASE(the_callers_underflow_flag_is_kept_and_ignored) {
  std::feraiseexcept(FE_UNDERFLOW);
  BOOST_TEST(scaled_likelihood(weather().weights(), Numbers{0}).has_value());
  BOOST_TEST(std::fetestexcept(FE_UNDERFLOW) != 0);
}

BOOST_AUTO_TEST_CASE(bad_sequences_are_named) {
  const Hmm model({{"x", "y"}, {"a", "b"}}, {{1, 0}, {1, 0, 0, 1}, {1, 0, 0, 1}});
  BOOST_TEST(log_likelihood(model, {}) == 0.0);
  const auto error = [&](const Numbers& s) { return error_of([&] { log_likelihood(model, s); }); };
  BOOST_TEST(error({0, 0, 1}).ends_with("reached at position 3 emits \"b\""));
  BOOST_TEST(error({0, 2}).starts_with("unknown symbol 2 at position 2"));
  BOOST_TEST(error({-2}).starts_with("unknown symbol -2"));
  BOOST_TEST(error_of([&] { score_chain(model, Numbers{0, 1}); }).ends_with("follow \"x\""));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace hmmseg::hmm::test
