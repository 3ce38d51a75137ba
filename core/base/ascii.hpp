// Tests on the fields of a line, which no locale changes.
#pragma once

#include <algorithm>
#include <string_view>

namespace hmmseg {

inline constexpr std::string_view kDigits = "0123456789";

inline bool is_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

inline bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; });
}

// Whether it has some of the allowed characters, and no others.
inline bool only(std::string_view text, std::string_view allowed) {
  return !text.empty() && text.find_first_not_of(allowed) == std::string_view::npos;
}

}  // namespace hmmseg
