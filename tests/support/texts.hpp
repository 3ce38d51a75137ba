// Seeded random texts, made of the things that tokenizers get wrong.
#pragma once

#include <random>
#include <string>

namespace hmmseg::test {

// About `pieces` words, numbers, marks and oddities. Unless `valid`, some bytes are not UTF-8.
std::string random_text(std::mt19937& random, size_t pieces, bool valid = true);

// User words that such texts hold.
std::string random_text_dictionary();

std::u16string to_utf16(std::string_view text);
std::string to_utf8(std::u16string_view text);

}  // namespace hmmseg::test
