// What the C layer adds to general HMMs: NULLs, statuses, views and callbacks.
#include <boost/test/unit_test.hpp>

#include <cmath>

#include "hmmseg.h"

namespace {

struct Weather {
  Weather() { BOOST_REQUIRE(hmmseg_hmm_new(&parameters, &hmm, &error) == HMMSEG_OK); }
  ~Weather() {
    hmmseg_hmm_free(hmm);
    hmmseg_hmm_free(made);
  }

  const double start[2] = {.6, .4};
  double transition[4] = {.7, .3, .4, .6};
  const double emission[4] = {.8, .2, .3, .7};
  hmmseg_hmm_parameters parameters = {2, 2, nullptr, nullptr, start, transition, emission};
  const int32_t seen[4] = {1, 0, 1, 0};
  const size_t lengths[2] = {3, 1};
  hmmseg_hmm_sequences sequences = {2, lengths, seen, seen};
  hmmseg_hmm* hmm = nullptr;
  hmmseg_hmm* made = nullptr;
  hmmseg_error error{};
  double result = 0;
};

BOOST_FIXTURE_TEST_SUITE(capi_hmm, Weather, *boost::unit_test::tolerance(1e-10))

BOOST_AUTO_TEST_CASE(tables_are_optional) {
  double table[8];
  for (const auto recursion : {hmmseg_hmm_forward, hmmseg_hmm_backward, hmmseg_hmm_posterior}) {
    for (double* output : {+table, static_cast<double*>(nullptr)}) {
      BOOST_TEST(recursion(hmm, seen, 4, output, &result, nullptr) == HMMSEG_OK);
      BOOST_TEST(std::exp(result) == 0.0467672);
    }
    BOOST_TEST(recursion(hmm, nullptr, 0, nullptr, &result, nullptr) == HMMSEG_OK);
    BOOST_TEST(result == 0.0);
    BOOST_TEST(recursion(nullptr, seen, 4, table, &result, nullptr) == HMMSEG_ERROR_ARGUMENT);
    BOOST_TEST(recursion(hmm, nullptr, 4, table, &result, nullptr) == HMMSEG_ERROR_ARGUMENT);
    BOOST_TEST(recursion(hmm, seen, 4, table, nullptr, nullptr) == HMMSEG_ERROR_ARGUMENT);
    BOOST_TEST(recursion(hmm, seen, 1 << 28, table, &result, nullptr) == HMMSEG_ERROR_LIMIT);
  }
  BOOST_TEST(table[0] == .12 * .13334 / 0.0467672);
}

BOOST_AUTO_TEST_CASE(json_gives_the_model_back) {
  char* json = nullptr;
  BOOST_REQUIRE(hmmseg_hmm_json(hmm, &json, nullptr) == HMMSEG_OK);
  const std::string text = json;
  hmmseg_string_free(json);
  BOOST_TEST(hmmseg_hmm_read(text.data(), 20, "m", &made, &error) == HMMSEG_ERROR_FORMAT);
  BOOST_TEST(std::string_view(error.message).starts_with("m: not valid JSON"));
  BOOST_REQUIRE(hmmseg_hmm_read(text.data(), text.size(), nullptr, &made, nullptr) == HMMSEG_OK);
  BOOST_TEST(hmmseg_hmm_get(made)->states[1] == "1");
  BOOST_TEST(hmmseg_hmm_get(made)->emission[2] == .3);
}

BOOST_AUTO_TEST_CASE(bad_parameters_give_no_model) {
  transition[2] = .5;
  BOOST_TEST(hmmseg_hmm_new(&parameters, &made, &error) == HMMSEG_ERROR_ARGUMENT);
  BOOST_TEST(error.message == "transition row 2 (1) must sum to 1, but sums to 1.1");
  transition[2] = NAN;
  BOOST_TEST(hmmseg_hmm_new(&parameters, &made, &error) == HMMSEG_ERROR_ARGUMENT);
  const char* const names[] = {"a", "\xFF"};
  parameters.states = names;
  BOOST_TEST(hmmseg_hmm_random(&parameters, 1, &made, &error) == HMMSEG_ERROR_ARGUMENT);
  parameters.state_count = SIZE_MAX;
  BOOST_TEST(hmmseg_hmm_new(&parameters, &made, &error) == HMMSEG_ERROR_LIMIT);
  BOOST_TEST(made == nullptr);
}

BOOST_AUTO_TEST_CASE(sequences_are_split_by_their_lengths) {
  BOOST_REQUIRE(hmmseg_hmm_fit_chain(&parameters, &sequences, 0, &made, nullptr) == HMMSEG_OK);
  BOOST_TEST(hmmseg_hmm_get(made)->symbol_count == 0U);
  BOOST_TEST(hmmseg_hmm_score_chain(made, seen, 4, &result, nullptr) == HMMSEG_OK);
  BOOST_TEST(result == std::log(.5));
}

BOOST_AUTO_TEST_CASE(a_callback_can_cancel) {
  uint32_t calls = 0;
  const auto stop_at_two = [](void* context, uint32_t iteration, double, int) {
    ++*static_cast<uint32_t*>(context);
    return iteration == 2 ? 1 : 0;
  };
  BOOST_TEST(hmmseg_hmm_fit(hmm, &sequences, 9, 0, 0, stop_at_two, &calls, &made, nullptr) ==
             HMMSEG_ERROR_CANCELLED);
  BOOST_TEST(calls == 3U);
  BOOST_TEST(made == nullptr);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
