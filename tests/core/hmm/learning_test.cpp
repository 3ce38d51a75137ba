#include <boost/test/unit_test.hpp>

#include "core/hmm/hmm_support.hpp"
#include "hmm/reader.hpp"

namespace hmmseg::hmm::test {
namespace {

std::vector<Sequence> views(const std::vector<Numbers>& sequences) {
  return {sequences.begin(), sequences.end()};
}

BOOST_AUTO_TEST_SUITE(hmm_learning, *boost::unit_test::tolerance(1e-10))

BOOST_AUTO_TEST_CASE(a_chain_is_counted) {
  const std::vector<Numbers> states = {{0, 0, 1}, {}, {0, 1, 0}};
  const Hmm plain = fit_chain({"a", "b", "c"}, views(states));
  const double third = 1.0 / 3;
  BOOST_CHECK_SMALL(gap(plain.parameters().start, {1, 0, 0}), 1e-15);
  BOOST_CHECK_SMALL(gap(plain.parameters().transition, {1, 2, 0, 3, 0, 0, 1, 1, 1}, 3), 1e-15);
  BOOST_TEST(score_chain(plain, states[0]) == std::log(third * 2 * third));
  const Hmm smoothed = fit_chain({"a", "b", "c"}, views(states), 1);
  BOOST_CHECK_SMALL(gap(smoothed.parameters().start, {3, 1, 1}, 5), 1e-15);
  BOOST_TEST(score_chain(smoothed, Numbers{1, 2}) == std::log(.2 * .25));
  BOOST_CHECK_THROW(log_likelihood(plain, Numbers{0}), Error);
}

BOOST_AUTO_TEST_CASE(counting_a_sample_finds_its_model) {
  Numbers states(100'000);
  Numbers symbols(states.size());
  sample(weather(), 7, states, symbols);
  symbols[5] = kMissing;
  const Hmm found = fit_supervised(weather().names(), views({states}), views({symbols}));
  BOOST_CHECK_SMALL(gap(found.parameters().transition, weather().parameters().transition), .01);
  BOOST_CHECK_SMALL(gap(found.parameters().emission, weather().parameters().emission), .01);
}

BOOST_AUTO_TEST_CASE(one_update_agrees_with_brute_force) {
  const Hmm model = random_model(numbered(3, 2), 5);
  const std::vector<Numbers> sequences = {{0, 1, 1, 0}, {1}, {1, kMissing, 0}};
  Parameters counts{{0, 0, 0}, std::vector<double>(9), std::vector<double>(6)};
  for (const Numbers& symbols : sequences) {
    const BruteForce truth(model, symbols);
    for (size_t cell = 0; cell < truth.through.size(); ++cell) {
      const double share = truth.through[cell] / truth.total;
      counts.start[cell % 3] += cell < 3 ? share : 0;
      if (symbols[cell / 3] != kMissing) {
        counts.emission[cell % 3 * 2 + symbols[cell / 3]] += share;
      }
    }
    for (size_t cell = 0; cell < 9; ++cell) {
      counts.transition[cell] += truth.pairs[cell] / truth.total;
    }
  }
  const Parameters next = baum_welch(model, views(sequences), {.max_iterations = 1}).parameters();
  BOOST_CHECK_SMALL(gap(next.start, counts.start, 3), 1e-12);
  for (size_t i = 0; i < 3; ++i) {
    const double* row = &counts.transition[3 * i];
    BOOST_TEST(next.transition[3 * i + 1] == row[1] / (row[0] + row[1] + row[2]));
    row = &counts.emission[2 * i];
    BOOST_TEST(next.emission[2 * i] == row[0] / (row[0] + row[1]));
  }
}

BOOST_AUTO_TEST_CASE(the_likelihood_rises_until_the_tolerance) {
  Numbers states(500);
  Numbers symbols(states.size());
  sample(weather(), 3, states, symbols);
  std::vector<FitProgress> history;
  const Hmm found =
      baum_welch(random_model(weather().names(), 1), views({symbols}), {10'000, 1e-3, 0},
                 [&](const FitProgress& progress) { history.push_back(progress); });
  BOOST_TEST(std::ranges::is_sorted(history, {}, &FitProgress::log_likelihood));
  BOOST_TEST(history.back().converged);
  BOOST_TEST(history.back().iteration + 1 == history.size());
  BOOST_TEST(history.back().log_likelihood == log_likelihood(found, symbols));
}

BOOST_AUTO_TEST_CASE(zeros_and_unvisited_states_are_kept) {
  const Hmm model(numbered(2, 2), {{1, 0}, {1, 0, .3, .7}, {.5, .5, .1, .9}});
  const Parameters plain = baum_welch(model, views({{0, 0, 0, 1}})).parameters();
  BOOST_CHECK_SMALL(gap(plain.emission, {.75, .25, .1, .9}), 1e-12);
  const Parameters smoothed = baum_welch(model, views({{0, 0, 0, 1}}), {.prior = 1}).parameters();
  BOOST_TEST(smoothed.transition[1] == 0.0);
  BOOST_TEST(smoothed.emission[0] == 4.0 / 6);
}

BOOST_AUTO_TEST_CASE(bad_input_is_refused) {
  BOOST_CHECK_THROW(baum_welch(weather(), views({{}})), Error);
  BOOST_CHECK_THROW(baum_welch(weather(), views({{0}}), {.prior = -1}), Error);
  BOOST_CHECK_THROW(fit_supervised(weather().names(), views({{0}}), views({{0, 1}})), Error);
  BOOST_CHECK_THROW(fit_chain({"a"}, views({{kMissing}})), Error);
  const std::string error = error_of([] { baum_welch(weather(), views({{0}, {0, 2}})); });
  BOOST_TEST(error.starts_with("sequence 2: unknown symbol 2 at position 2"));
}

BOOST_AUTO_TEST_CASE(json_keeps_every_digit) {
  const Hmm model = random_model({{"\"x\"", "雨"}, {"a b", "\\"}}, 1);
  const Hmm again = from_json(to_json(model), "f");
  BOOST_TEST(again.names().states == model.names().states);
  BOOST_TEST(again.names().symbols == model.names().symbols);
  BOOST_TEST((again.parameters().emission == model.parameters().emission));
}

BOOST_AUTO_TEST_CASE(a_reader_adds_all_of_a_text_or_none) {
  SequenceReader reader(nullptr, Items::kLabelled, false);
  reader.add_text("a/x 1/2/y\n\na/y\n", "f");
  const std::string error = error_of([&] { reader.add_text("b/z\nc", "g"); });
  BOOST_TEST(error == "g:2: \"c\" at position 1 is not symbol/state");
  reader.add_text("b/z", "h");
  BOOST_TEST(reader.symbol_names() == std::vector<std::string>({"a", "1/2", "b"}));
  BOOST_TEST(reader.symbols() == Numbers({0, 1, 0, 2}));
  BOOST_TEST(reader.states() == Numbers({0, 1, 1, 2}));
  BOOST_TEST(reader.lengths() == std::vector<size_t>({2, 1, 1}));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace hmmseg::hmm::test
