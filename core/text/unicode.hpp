// What each code point is and folds to. The table is stored data, as indexes depend on it: it
// is pinned to Unicode 15.0, and tools/unicode makes it from ICU and OpenCC.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>

namespace hmmseg {

static_assert(std::endian::native == std::endian::little, "stored tables are little-endian");

// The version of the table and of the rules for units. A change to either changes terms.
inline constexpr uint32_t kUnitRulesVersion = 1;

// Up to kPunctuation these are the token types, and below it they make units.
enum Kind : uint8_t {
  kHan,
  kHiragana,
  kKatakana,
  kHangul,
  kSoutheastAsian,
  kLetter,
  kDigit,
  kEmoji,
  kSymbol,
  kPunctuation,
  kSpace,
  kControl,    // also ill-formed input
  kMark,       // belongs to the character before it
  kIgnorable,  // a format character, which normalisation removes
  kIrregular,  // in UnicodeTable::quick alone: the plain scanner must look at it
};

// Flags that an atom, and UnicodeTable::quick, keep above the Kind.
inline constexpr uint8_t kKindMask = 0x0F;
inline constexpr uint8_t kTraditional = 0x10;  // has a simplified form, which is its key
inline constexpr uint8_t kJoiner = 0x20;       // punctuation that may join its neighbours
inline constexpr uint8_t kStale = 0x40;        // punctuation whose term is its key
inline constexpr uint8_t kDetached = 0x80;     // made by the plain scanner; has a Detail

// An atom's `point` is its character, or one of these stand-ins. Capital letters are free for
// the purpose, since case is folded.
inline constexpr uint16_t kLettersPoint = 'A';  // several letters
inline constexpr uint16_t kDigitsPoint = 'B';   // one digit; n digits are kDigitsPoint + n - 1
inline constexpr uint16_t kManyDigitsPoint = kDigitsPoint + 4;  // five or more
inline constexpr uint16_t kLongPoint = 'G';                     // an atom too long for a word
inline constexpr uint16_t kRareHanPoint = 'H';                  // Han beyond the basic plane
inline constexpr uint16_t kOtherPoint = 'I';
inline constexpr uint16_t kIrregularPoint = 'Z';

struct CodePoint {
  uint32_t kind : 4;
  uint32_t combines : 1;  // is normalised together with what comes before it
  uint32_t latin : 1;     // a Latin letter
  uint32_t later : 1;     // unassigned in the pinned version
  uint32_t mapped : 1;    // NFKC_Casefold changes it, to `mapping`
  uint32_t bare : 24;     // its simplified or unaccented form, or 0
  uint16_t mapping;       // an index into UnicodeTable::mappings
  uint16_t mapping_size;
};

struct UnicodeTable {
  static constexpr size_t kPage = 64;

  // For the basic plane: the Kind and flags of an atom with this point.
  std::array<uint8_t, 0x10000> quick;
  // For the basic plane: the point with every folding applied, where that gives one point.
  std::array<uint16_t, 0x10000> key;
  std::array<uint16_t, 0x110000 / kPage> page_of;
  std::array<char32_t, 11000> mappings;
  std::array<std::array<CodePoint, kPage>, 1073> pages;

  const CodePoint& operator[](char32_t code) const {
    return pages[page_of[code / kPage]][code % kPage];
  }

  std::u32string_view mapping(const CodePoint& point) const {
    return {&mappings[point.mapping], point.mapping_size};
  }
};

extern const UnicodeTable kUnicode asm("embedded_unicode");

}  // namespace hmmseg
