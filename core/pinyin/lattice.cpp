#include "pinyin/lattice.hpp"

#include <algorithm>

namespace hmmseg::pinyin {
namespace {

constexpr std::string_view kVowels = "aeiouv";

void add(Lattice& lattice, size_t from, size_t to, std::optional<Sound> sound) {
  std::vector<Edge>& edges = lattice.nodes[from];
  const auto same = [&](const Edge& edge) { return edge.to == to; };
  if (!sound) {
    return;
  }
  if (const auto known = std::ranges::find_if(edges, same); known == edges.end()) {
    edges.push_back({static_cast<uint32_t>(to), *sound});
  } else if (known->sound.letters == sound->letters) {
    known->sound.partial = known->sound.partial || sound->partial;
  }
}

std::optional<Sound> find_syllable(std::string_view letters) {
  // The table also has interjections such as `ng`, which would make nearly any letters pinyin.
  if (!has_vowel(letters)) {
    return std::nullopt;
  }
  if (letters == "lue" || letters == "nue") {
    return Sound::find(letters == "lue" ? "lve" : "nve", false);
  }
  return Sound::find(letters, false);
}

// After j, q, x and y the umlaut is not written, but many people type it.
std::string without_implied_umlauts(std::string_view typed) {
  std::string letters(typed);
  for (size_t i = 1; i < letters.size(); ++i) {
    if (letters[i] == 'v' && std::string_view("jqxy").find(letters[i - 1]) != letters.npos) {
      letters[i] = 'u';
    }
  }
  return letters;
}

// These are far more often the start of `ou`, `long` or `yong`, or the end of `hao` or `guo`.
bool is_doubtful(std::string_view syllable) {
  return syllable == "o" || syllable == "lo" || syllable == "yo";
}

Lattice syllables(std::string_view letters, bool with_doubtful) {
  Lattice lattice{std::vector<std::vector<Edge>>(letters.size())};
  for (size_t from = 0; from < letters.size(); ++from) {
    for (size_t size = 1; size <= std::min(kLongestSyllable, letters.size() - from); ++size) {
      const std::string_view piece = letters.substr(from, size);
      if (with_doubtful || !is_doubtful(piece)) {
        add(lattice, from, from + size, find_syllable(piece));
      }
    }
  }
  return lattice;
}

std::vector<bool> reachable(const Lattice& lattice) {
  std::vector<bool> reached(lattice.end() + 1);
  reached[0] = true;
  for (size_t node = 0; node < lattice.end(); ++node) {
    for (const Edge& edge : lattice.nodes[node]) {
      reached[edge.to] = reached[edge.to] || reached[node];
    }
  }
  return reached;
}

// Leaves the edges that are on a path from start to end.
Lattice pruned(Lattice lattice) {
  const std::vector<bool> reached = reachable(lattice);
  for (size_t node = lattice.end(); node-- > 0;) {
    std::erase_if(lattice.nodes[node], [&](const Edge& edge) {
      return !reached[node] || (edge.to < lattice.end() && lattice.nodes[edge.to].empty());
    });
  }
  return lattice;
}

void add_half_typed(Lattice& lattice, std::string_view letters) {
  for (size_t size = 1; size <= std::min(kLongestSyllable, letters.size()); ++size) {
    const size_t from = letters.size() - size;
    add(lattice, from, letters.size(), Sound::find(letters.substr(from), true));
  }
}

void add_initials(Lattice& lattice, std::string_view letters, size_t from) {
  for (size_t i = from; i < letters.size(); ++i) {
    add(lattice, i, i + 1, Sound::find(letters.substr(i, 1), true));
  }
}

// Few syllables start with a vowel, so a longer run must have few, and no better explanation.
bool may_be_initials(std::string_view letters, const Lattice& as_syllables) {
  if (letters.size() <= 4) {
    return true;
  }
  for (const std::vector<Edge>& edges : as_syllables.nodes) {
    if (std::ranges::any_of(edges,
                            [](const Edge& edge) { return edge.sound.letters.size() > 2; })) {
      return false;
    }
  }
  const size_t vowels = std::ranges::count_if(
      letters, [](char letter) { return kVowels.find(letter) != kVowels.npos; });
  return 3 * vowels <= letters.size() && !is_english(letters);
}

}  // namespace

bool has_vowel(std::string_view letters) {
  return letters.find_first_of(kVowels) != std::string_view::npos;
}

size_t Lattice::edge_count() const {
  size_t count = 0;
  for (const std::vector<Edge>& edges : nodes) {
    count += edges.size();
  }
  return count;
}

bool Lattice::has_single_step() const {
  return !empty() && std::ranges::count(nodes.front(), end(), &Edge::to) > 0;
}

void Lattice::append(const Lattice& next) {
  const uint32_t base = end();
  for (const std::vector<Edge>& edges : next.nodes) {
    for (Edge& edge : nodes.emplace_back(edges)) {
      edge.to += base;
    }
  }
}

Splits split(std::string_view letters, bool prefix) {
  Lattice open = pruned(syllables(without_implied_umlauts(letters), false));
  if (!open.empty()) {
    // One letter is an initial, even if it is a syllable too.
    for (size_t node = 0; (prefix || letters.size() == 1) && node < open.end(); ++node) {
      for (Edge& edge : open.nodes[node]) {
        edge.sound.partial = edge.to == open.end();
      }
    }
    return {open, true};
  }

  open = syllables(letters, false);
  add_half_typed(open, letters);
  if (const Lattice doubtful = syllables(letters, true); reachable(doubtful).back()) {
    open = doubtful;
    add_half_typed(open, letters);
  }
  // Initials follow as many syllables as there can be: `zhangsf` is not zhan, g, s, f.
  const std::vector<bool> reached = reachable(open);
  const size_t after_vowels = letters.find_last_of(kVowels) + 1;
  for (size_t node = letters.size(); node-- > after_vowels;) {
    if (reached[node]) {
      add_initials(open, letters, node);
      break;
    }
  }
  open = pruned(open);
  if (may_be_initials(letters, open) && !split_initials(letters).empty()) {
    add_initials(open, letters, 0);
  }
  return {open, false};
}

Lattice split_initials(std::string_view letters) {
  Lattice lattice{std::vector<std::vector<Edge>>(letters.size())};
  add_initials(lattice, letters, 0);
  return pruned(lattice);
}

Lattice split_freely(std::string_view letters) {
  Lattice lattice = syllables(letters, true);
  add_initials(lattice, letters, 0);
  add_half_typed(lattice, letters);
  for (size_t i = 0; i + 1 < letters.size(); ++i) {
    if (letters[i + 1] == 'h') {
      add(lattice, i, i + 2, Sound::find(letters.substr(i, 2), true));
    }
  }
  return pruned(lattice);
}

}  // namespace hmmseg::pinyin
