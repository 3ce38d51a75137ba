// A query as one graph of tokens, shaped for Lucene's query builders.
//
// They take up to 1,024 terms at one position as one clause, but spell a graph out path by path,
// and in a phrase each term of each path is a clause. So sounds are positions with all their
// characters stacked, and there are side paths only where nothing else can serve.
#pragma once

#include <span>

#include "pinyin/query.hpp"
#include "pinyin/speller.hpp"

namespace hmmseg::pinyin {

struct GraphToken {
  std::u32string term;
  const Unit* source;
  uint32_t position;
  uint16_t position_length = 1;
};

inline constexpr size_t kLuceneClauses = 1024;  // the default limit

// As hmmseg_pinyin_set_limits explains them.
struct GraphLimits {
  size_t stack = kLuceneClauses;
  size_t terms = 7500;
};

// In order of position.
std::vector<GraphToken> make_graph(std::span<const Unit> units, GraphLimits limits,
                                   Speller& speller);

}  // namespace hmmseg::pinyin
