// Reads the lines of sample.py, and prints how often each form of a word finds its sentence.
// Each miss goes to standard error.
#include <fmt/format.h>

#include <array>
#include <chrono>
#include <iostream>

#include "capi/pinyin_search.hpp"

namespace {

using hmmseg::testing::PinyinSearch;

struct Sample {
  std::string word;
  std::string pinyin;
  std::string initials;
  std::string sentence;
};

std::vector<Sample> read_samples() {
  std::vector<Sample> samples;
  for (Sample next; std::getline(std::cin, next.word, '\t');) {
    std::getline(std::cin, next.pinyin, '\t');
    std::getline(std::cin, next.initials, '\t');
    std::getline(std::cin, next.sentence);
    samples.push_back(next);
  }
  return samples;
}

void measure(const std::vector<Sample>& samples, std::string_view name, std::string Sample::*form) {
  constexpr std::array kWays{"phrases", "graph, all terms", "graph, phrase"};
  PinyinSearch search;
  std::array<size_t, kWays.size()> hits{};
  std::vector<double> times;
  for (const Sample& sample : samples) {
    const std::string& query = sample.*form;
    const auto start = std::chrono::steady_clock::now();
    search.parse(query);
    times.push_back(
        std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    const std::array found{search.score(query, sample.sentence) > 0,
                           search.graph_finds_all(query, sample.sentence),
                           search.graph_finds_phrase(query, sample.sentence)};
    for (size_t way = 0; way < kWays.size(); ++way) {
      hits[way] += found[way];
      if (!found[way]) {
        fmt::print(stderr, "{}\t{}\t{}\t{}\n", name, kWays[way], query, sample.word);
      }
    }
  }
  for (size_t way = 0; way < kWays.size(); ++way) {
    fmt::print("{}, {}: {} of {}\n", name, kWays[way], hits[way], samples.size());
  }
  std::ranges::sort(times);
  fmt::print("{}: median parse {:.3f} ms\n", name, 1e3 * times[times.size() / 2]);
}

}  // namespace

int main() try {
  const std::vector<Sample> samples = read_samples();
  if (samples.empty()) {
    throw std::runtime_error("usage: pinyin_recall < SAMPLE");
  }
  measure(samples, "pinyin", &Sample::pinyin);
  measure(samples, "initials", &Sample::initials);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
