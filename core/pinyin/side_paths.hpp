// The spellings of a run whose readings differ in length, which no stack of terms can hold.
#pragma once

#include "pinyin/columns.hpp"

namespace hmmseg::pinyin {

// Whether the run is better written as side paths than as stacks.
bool wants_side_paths(const Unit& unit, const Run& run, Speller& speller);

// The word itself, every character that is read as the whole run, and the likeliest spellings.
std::vector<Terms> side_paths(const Unit& unit, const Run& run, Speller& speller);

}  // namespace hmmseg::pinyin
