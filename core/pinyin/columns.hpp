// A query as a row of positions, each with the terms that may stand there.
#pragma once

#include "pinyin/run.hpp"

namespace hmmseg::pinyin {

using Terms = std::vector<std::u32string>;

// How many of the words that start at one place count for more in a score.
inline constexpr size_t kMaxFavoured = 4;
inline constexpr size_t kMaxWholeWords = 100;  // of one run

struct Column {
  const Unit* source;
  uint32_t gap;  // skipped positions before it
  std::vector<Edge> sounds{};
  Terms terms{};
};

// The sounds at each step of the shortest paths. Columns cannot hold paths of other lengths.
std::vector<std::vector<Edge>> shortest_paths(const Lattice& lattice);

// The `count` commonest characters that have any of the sounds.
Terms commonest_characters(const std::vector<Edge>& sounds, size_t count, Speller& speller);

// In these two, `arcs` are the lattice's words and characters.

// Lets a run's columns match its known words that are not on their paths.
void allow_words(const Run& run, std::vector<Arc> arcs, std::span<Column> columns);

// Lets the columns of a lattice's shortest paths match its likeliest spelling, if that is longer.
void allow_likeliest(const Lattice& lattice, std::vector<Arc> arcs, std::span<Column> columns);

// Makes common words score more than chance runs of characters.
void favour_words(std::span<Column> columns, Speller& speller);

// The step that a Han character of the query takes in a lattice, if the unit is one.
std::optional<Edge> han_edge(const Unit& unit, uint32_t to);

}  // namespace hmmseg::pinyin
