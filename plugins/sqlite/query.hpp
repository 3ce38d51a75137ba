// Turns what a person typed into an FTS5 expression. Nothing here calls SQLite.
#pragma once

#include <string>
#include <string_view>

#include "segmenter.hpp"

namespace hmmseg::sqlite {

// The most index terms that an expression may hold. FTS5's parser is quadratic in them.
inline constexpr size_t kMaxQueryTerms = 10000;

struct QueryFlags {
  bool any = false;
  bool phrase = false;
  bool prefix = false;
  bool pinyin = false;
  Settings settings;
};

// Flags and tokenizer options, in any order.
QueryFlags parse_query_flags(std::string_view text);

// Any bytes give a valid expression, or SQLITE_TOOBIG past kMaxQueryTerms.
std::string build_query(std::string_view text, const QueryFlags& flags, Segmenters& segmenters);

}  // namespace hmmseg::sqlite
