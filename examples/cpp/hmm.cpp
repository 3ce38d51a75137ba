// Evaluates, decodes and learns with a general HMM, and fits a plain Markov chain.
#include <fmt/format.h>

#include <cmath>

#include "hmm/inference.hpp"
#include "hmm/learning.hpp"

namespace hmm = hmmseg::hmm;

int main() try {
  const hmm::Hmm weather(
      {.states = {"Sunny", "Rainy"}, .symbols = {"NoUmbrella", "Umbrella"}},
      {.start = {.6, .4}, .transition = {.7, .3, .4, .6}, .emission = {.8, .2, .3, .7}});
  const std::vector<int32_t> seen = {1, 0, 1, 0};
  fmt::print("likelihood {:.7f}\n", std::exp(hmm::log_likelihood(weather, seen)));

  std::vector<int32_t> path(seen.size());
  hmm::viterbi(weather, seen, path);
  for (const int32_t state : path) {
    fmt::print("{}\n", weather.names().states[state]);
  }

  std::vector<int32_t> states(10'000);
  std::vector<int32_t> symbols(states.size());
  hmm::sample(weather, 1, states, symbols);
  const hmm::Sequence hidden[] = {symbols};
  const hmm::Hmm fitted = hmm::baum_welch(weather, hidden, {.max_iterations = 20});
  fmt::print("{}", hmm::to_json(fitted));

  const hmm::Sequence visible[] = {states};
  const hmm::Hmm chain = hmm::fit_chain(weather.names().states, visible, /*prior=*/1);
  fmt::print("the chain gives the path {:.4f}\n", std::exp(hmm::score_chain(chain, path)));
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
