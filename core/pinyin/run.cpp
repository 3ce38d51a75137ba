#include "pinyin/run.hpp"

#include <algorithm>
#include <array>

namespace hmmseg::pinyin {
namespace {

constexpr size_t kMaxWords = 12;
constexpr size_t kMaxGuesses = 3;

// `beijin` is two whole syllables, but far more likely a half-typed 北京 than any word of its own.
std::vector<Spelling> completions(const Unit& unit, const Run& run, Speller& speller) {
  constexpr int kMargin = 4;
  const std::vector<Spelling> own =
      likeliest(speller.words_and_characters(run.open), run.open.end(), 1);
  const Lattice longer = split(unit.letters, true).open;
  std::vector<Spelling> found = likeliest(speller.words(longer), longer.end(), kMaxGuesses);
  std::erase_if(found, [&](const Spelling& word) {
    return own.empty() || word.cost + kMargin > own.front().cost;
  });
  return found;
}

}  // namespace

Run read_run(const Unit& unit, bool prefix, Speller& speller) {
  Run run{split(unit.letters, prefix)};
  if (!run.whole) {
    const Lattice free = split_freely(unit.letters);
    if (free.edge_count() > run.open.edge_count() && !is_english(unit.letters)) {
      run.words = likeliest(speller.words(free), free.end(), kMaxWords);
    }
  } else if (run.open.has_single_step()) {
    const Lattice initials = split_initials(unit.letters);  // fa: 方案
    run.words = likeliest_whole(speller.words(initials), initials.end(), kMaxGuesses);
  } else if (!prefix) {
    run.words = completions(unit, run, speller);
  }
  std::erase_if(run.words,
                [&](const Spelling& word) { return speller.accepts(run.open, word.text); });
  return run;
}

bool parts_syllables(const Run& before, const Unit& unit, const Run& run) {
  constexpr std::array<std::string_view, 6> kContractions{"s", "t", "d", "m", "re", "ll"};
  if (unit.gap == Gap::kApostrophe) {
    return !before.open.empty() && !run.open.empty() &&
           std::ranges::count(kContractions, unit.letters) == 0;
  }
  return unit.gap == Gap::kHyphen && before.whole && run.whole;
}

}  // namespace hmmseg::pinyin
