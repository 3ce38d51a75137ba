// The scanner's common case for a text as short as a query, where vector code would mostly wait
// for its own stores.
#pragma once

#include <cstring>

#include "text/atoms.hpp"
#include "text/encoding.hpp"

namespace hmmseg {

template <class Char>
inline constexpr size_t kMaxShortText = sizeof(Char) == 1 ? 40 : 16;

// Does for a whole text what a VectorScanner does, but gives up, with no atoms, at an irregular
// one.
template <class Char>
void scan_short(Text<Char> text, Char* mirror, Atoms& atoms) {
  const auto unit_at = [&](size_t i) -> uint32_t { return std::make_unsigned_t<Char>(text[i]); };
  const auto lower = [](uint32_t unit) { return unit | uint32_t{unit - 'A' < 26} << 5; };
  size_t size = 0;
  for (size_t offset = 0; offset < text.size(); ++size) {
    const size_t start = offset;
    uint32_t point = unit_at(offset);
    if (point < 0x80) {
      point = lower(point);
      mirror[offset++] = static_cast<Char>(point);
      const uint8_t kind = kUnicode.quick[point];
      if (makes_runs(kind)) {
        for (; offset < text.size() && unit_at(offset) < 0x80 &&
               kUnicode.quick[lower(unit_at(offset))] == kind;
             ++offset) {
          mirror[offset] = static_cast<Char>(lower(unit_at(offset)));
          point = kind == kSpace ? ' ' : kLettersPoint;
        }
        point = kind == kDigit ? digits_point(offset - start) : point;
      }
    } else if constexpr (sizeof(Char) == 2) {
      mirror[offset++] = point;
    } else {
      if (offset + 3 > text.size()) {
        return;
      }
      uint16_t head = 0;
      std::memcpy(&head, &text[offset], sizeof head);
      const uint32_t bytes = head | unit_at(offset + 2) << 16;
      point = (bytes << 12 & 0xF000) | (bytes >> 2 & 0x0FC0) | (bytes >> 16 & 0x003F);
      if ((bytes & 0xC0C0F0) != 0x8080E0 || point < 0x800) {
        return;
      }
      std::memcpy(mirror + offset, &bytes, sizeof bytes);
      offset += 3;
    }
    const uint8_t flags = kUnicode.quick[point];
    if (flags == kIrregular) {
      return;
    }
    atoms.start[size] = start;
    atoms.end[size] = offset;
    atoms.point[size] = point;
    atoms.flags[size] = flags;
  }
  atoms.size = size;
}

}  // namespace hmmseg
