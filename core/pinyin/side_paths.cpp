#include "pinyin/side_paths.hpp"

#include <algorithm>

namespace hmmseg::pinyin {
namespace {

// In a phrase each is a clause, and three fields should fit in Lucene's default limit.
constexpr size_t kMaxSidePathTerms = 330;
constexpr size_t kMaxSingles = 300;

std::span<const Character> single_characters(const Run& run, Speller& speller) {
  if (!run.open.has_single_step()) {
    return {};
  }
  const auto whole = std::ranges::find(run.open.nodes.front(), run.open.end(), &Edge::to);
  return speller.readings().characters(whole->sound);
}

}  // namespace

bool wants_side_paths(const Unit& unit, const Run& run, Speller& speller) {
  if (!run.open.has_single_step()) {
    return run.open.empty() || (is_english(unit.letters) && !is_two_initials(unit.letters));
  }
  const bool ambiguous = run.open.edge_count() > 1 || !run.words.empty();
  return ambiguous && single_characters(run, speller).size() < kMaxSingles;
}

std::vector<Terms> side_paths(const Unit& unit, const Run& run, Speller& speller) {
  std::vector<Terms> paths{{unit.term}};
  for (const Character& character : single_characters(run, speller)) {
    paths.push_back({{character.code}});
  }
  std::vector<Arc> arcs = speller.words_and_characters(run.open);
  std::erase_if(arcs, [&](const Arc& arc) {
    return arc.text.size() == 1 && arc.from == 0 && arc.to == run.open.end();
  });
  std::vector<Spelling> spellings = likeliest(arcs, run.open.end(), kMaxSidePathTerms / 2);
  spellings.insert(spellings.end(), run.words.begin(), run.words.end());
  // All the words first. The commonest are there twice, and as their own terms, to score more.
  std::ranges::stable_sort(spellings, {}, [](const Spelling& spelling) {
    return std::pair(spelling.lengths.size() > 1, spelling.cost);
  });
  size_t terms = paths.size();
  for (size_t i = 0; i < spellings.size() && terms < kMaxSidePathTerms; ++i) {
    Terms path;
    for (const char32_t code : spellings[i].text) {
      path.emplace_back(1, code);
    }
    if (i < kMaxFavoured && spellings[i].lengths.size() == 1) {
      paths.insert(paths.end(), {path, {spellings[i].text}});
      terms += path.size() + 1;
    }
    terms += path.size();
    paths.push_back(std::move(path));
  }
  return paths;
}

}  // namespace hmmseg::pinyin
