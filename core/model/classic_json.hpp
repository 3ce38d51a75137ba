// Tables by state in JSON, which the classic model's own format and jieba's have in common.
#pragma once

#include "base/json.hpp"
#include "model/classic_counts.hpp"

namespace hmmseg {

// Turns a number of the file into a count.
using ToCount = double (*)(double);

// Reads {"B": n}, {"B": {"E": n}} and {"B": {"character": n}}. What is left out counts 0.
ClassicCounts read_state_tables(const Json& start, const Json& transition, const Json& emission,
                                ToCount to_count);

// Fails unless `text` is one character.
char32_t only_character(std::string_view text);

// {"B": 1, "M": 0, "E": 0, "S": 2}
std::string state_row_json(const TagScores& row);

}  // namespace hmmseg
