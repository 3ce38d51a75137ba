#include "pinyin/columns.hpp"

#include <algorithm>
#include <set>

namespace hmmseg::pinyin {
namespace {

void allow(Column& column, const std::u32string& term) {
  if (std::ranges::count(column.terms, term) == 0) {
    column.terms.push_back(term);
  }
}

// Lets the columns match a spelling that is not on their paths, or as much of it as they span.
void overlay(const Spelling& spelling, std::span<Column> columns) {
  size_t at = 0;
  for (const uint8_t length : spelling.lengths) {
    for (size_t i = at; i < std::min(at + length, columns.size()); ++i) {
      // A word's first character alone would start too many other words.
      const bool as_word = i == at && length > 1 && spelling.text.size() > columns.size();
      allow(columns[i], spelling.text.substr(i, as_word ? length : 1));
    }
    at += length;
  }
}

}  // namespace

std::vector<std::vector<Edge>> shortest_paths(const Lattice& lattice) {
  std::vector<uint32_t> steps_left(lattice.end() + 1);
  for (uint32_t node = lattice.end(); node-- > 0;) {
    steps_left[node] = lattice.end();
    for (const Edge& edge : lattice.nodes[node]) {
      steps_left[node] = std::min(steps_left[node], steps_left[edge.to] + 1);
    }
  }
  std::vector<std::vector<Edge>> steps(steps_left[0]);
  std::vector<bool> on_path(lattice.end() + 1);
  on_path[0] = true;
  for (uint32_t node = 0; node < lattice.end(); ++node) {
    for (const Edge& edge : lattice.nodes[node]) {
      if (on_path[node] && steps_left[edge.to] + 1 == steps_left[node]) {
        on_path[edge.to] = true;
        steps[steps.size() - steps_left[node]].push_back(edge);
      }
    }
  }
  return steps;
}

Terms commonest_characters(const std::vector<Edge>& sounds, size_t count, Speller& speller) {
  std::vector<Character> all;
  for (const Edge& edge : sounds) {
    const std::vector<Character>& more = speller.readings().characters(edge.sound);
    all.insert(all.end(), more.begin(), more.end());
  }
  std::ranges::stable_sort(all, std::greater(), &Character::band);
  std::set<char32_t> seen;
  Terms terms;
  for (const Character& character : all) {
    if (terms.size() < count && seen.insert(character.code).second) {
      terms.emplace_back(1, character.code);
    }
  }
  return terms;
}

void allow_words(const Run& run, std::vector<Arc> arcs, std::span<Column> columns) {
  for (const Spelling& word : run.words) {
    overlay(word, columns);
  }
  std::erase_if(arcs, [](const Arc& arc) { return arc.text.size() == 1; });
  for (Column& column : columns) {
    for (const Arc& arc : arcs) {
      const auto has_its_letters = [&](const Edge& edge) {
        return edge.to == arc.to && edge.sound.letters.size() == arc.to - arc.from;
      };
      if (std::ranges::any_of(column.sounds, has_its_letters)) {
        allow(column, arc.text);  // 西安 beside the characters of `xian`
      }
    }
  }
  for (const Spelling& word : likeliest_whole(arcs, run.open.end(), kMaxWholeWords)) {
    if (word.text.size() > columns.size()) {
      overlay(word, columns);
    }
  }
}

// The columns span only a part of such a spelling, so an unlikely one would let in strangers:
// 休息安 would make `xiuxian` find 休息.
void allow_likeliest(const Lattice& lattice, std::vector<Arc> arcs, std::span<Column> columns) {
  constexpr int kNearlyAsLikely = 3;
  const std::vector<Spelling> spellings = likeliest(std::move(arcs), lattice.end(), kMaxFavoured);
  for (const Spelling& spelling : spellings) {
    if (spelling.text.size() > columns.size() &&
        spelling.cost <= spellings.front().cost + kNearlyAsLikely) {
      overlay(spelling, columns);
    }
  }
}

// The builders ignore boosts, but add up the frequencies of the terms at a position. So a common
// word is repeated as its own term, and by its characters for an index that has no words.
void favour_words(std::span<Column> columns, Speller& speller) {
  // Enough for a word in a long field to outscore a chance run in a short one.
  constexpr size_t kWordRepeats = 8;
  constexpr size_t kCharacterRepeats = 2;
  Lattice lattice;
  for (const Column& column : columns) {
    std::vector<Edge>& edges = lattice.nodes.emplace_back(column.sounds);
    for (Edge& edge : edges) {
      edge.to = lattice.end();
    }
    if (const std::optional<Edge> han = han_edge(*column.source, lattice.end())) {
      edges.push_back(*han);
    }
  }
  std::vector<Arc> words = speller.words(lattice);
  std::ranges::stable_sort(words, {}, [](const Arc& arc) {
    return std::pair(arc.from - int64_t{arc.to}, arc.cost);  // longest first
  });
  std::vector<size_t> favoured(columns.size());
  for (const Arc& word : words) {
    const std::span<Column> under = columns.subspan(word.from, word.text.size());
    const auto is_heard = [](const Column& column) { return !column.sounds.empty(); };
    if (std::ranges::none_of(under, is_heard) || favoured[word.from]++ >= kMaxFavoured) {
      continue;
    }
    const bool best = favoured[word.from] == 1;
    Terms& first = under.front().terms;
    first.insert(first.end(), best ? kWordRepeats : kWordRepeats / 2, word.text);
    for (size_t i = 0; i < under.size() && best; ++i) {
      under[i].terms.insert(under[i].terms.end(), kCharacterRepeats, {word.text[i]});
    }
  }
}

std::optional<Edge> han_edge(const Unit& unit, uint32_t to) {
  if (unit.type != kHan || unit.term.size() != 1) {
    return std::nullopt;
  }
  return Edge{.to = to, .han = unit.term.front()};
}

}  // namespace hmmseg::pinyin
