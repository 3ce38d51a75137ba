// Chooses the part of a text that a snippet shows.
#pragma once

#include <span>
#include <string_view>

#include "row.hpp"

namespace hmmseg::sqlite {

// A run of positions from first to last, and how much of the query it shows.
struct Cluster {
  size_t first = 0;
  size_t last = 0;
  size_t score = 0;
};

// The best run of one column's hits that fits in `size` positions; a longer hit stays whole.
Cluster best_cluster(std::span<const Hit> hits, size_t size);

// The bytes to show: the cluster, widened to about `size` positions, and cut at the ends of
// sentences, or else of clauses, or else of words.
Span choose_excerpt(std::string_view text, std::span<const Span> positions, Segmenter& words,
                    Cluster cluster, size_t size);

}  // namespace hmmseg::sqlite
