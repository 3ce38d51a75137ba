// UTF-8 (char) and UTF-16 (char16_t) behind one pair of functions.
#pragma once

#include <unicode/utf16.h>
#include <unicode/utf8.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

#include "base/buffer.hpp"

namespace hmmseg {

template <class Char>
using Text = std::basic_string_view<Char>;

// Reads the code point at `offset`, and moves past it. What is ill-formed reads as a surrogate.
template <class Char>
char32_t decode(Text<Char> text, uint32_t& offset) {
  const auto length = static_cast<uint32_t>(text.size());
  UChar32 code = 0;
  if constexpr (std::is_same_v<Char, char>) {
    U8_NEXT(text.data(), offset, length, code);
  } else {
    U16_NEXT(text.data(), offset, length, code);
  }
  return code < 0 ? 0xD800 : code;
}

// Writes at most four code units, and returns how many.
template <class Char>
uint32_t encode(char32_t code, Char* out) {
  uint32_t size = 0;
  if constexpr (std::is_same_v<Char, char>) {
    U8_APPEND_UNSAFE(out, size, code);
  } else {
    U16_APPEND_UNSAFE(out, size, code);
  }
  return size;
}

template <class Char>
std::basic_string<Char> encoded(std::u32string_view codes) {
  std::basic_string<Char> text;
  for (const char32_t code : codes) {
    Char units[4];
    text.append(units, encode(code, units));
  }
  return text;
}

template <class Char>
void append(Buffer<Char>& out, char32_t code) {
  out.resize(out.size() + encode(code, out.room(4)));
}

}  // namespace hmmseg
