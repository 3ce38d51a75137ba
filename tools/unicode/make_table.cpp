// Writes the UnicodeTable to standard output, given the lines of traditional.py on its input.
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/uscript.h>

#include <cstdio>
#include <cstring>
#include <iostream>
#include <map>
#include <regex>
#include <string>

#include "text/unicode.hpp"

using namespace hmmseg;

namespace {

UErrorCode status = U_ZERO_ERROR;
UnicodeTable table;

std::u32string casefold(char32_t code) {
  if (U_IS_SURROGATE(code)) {
    return {code};  // ICU would convert it to U+FFFD, which is a symbol.
  }
  const icu::UnicodeString folded =
      icu::Normalizer2::getNFKCCasefoldInstance(status)->normalize(UChar32(code), status);
  std::u32string points(folded.countChar32(), 0);
  UErrorCode unterminated = U_ZERO_ERROR;
  folded.toUTF32(reinterpret_cast<UChar32*>(points.data()), points.size(), unterminated);
  return points;
}

bool in(char32_t code, uint32_t categories) {
  return (U_GET_GC_MASK(code) & categories) != 0;
}

// The kind of a character that normalisation leaves alone.
Kind kind_of(char32_t code) {
  const UScriptCode script = uscript_getScript(code, &status);
  if (u_isUWhiteSpace(code)) {
    return kSpace;
  }
  if (in(code, U_GC_CC_MASK | U_GC_CS_MASK)) {
    return kControl;
  }
  if (in(code, U_GC_P_MASK) || (code < 0x80 && in(code, U_GC_S_MASK))) {
    return kPunctuation;
  }
  if (u_hasBinaryProperty(code, UCHAR_EXTENDED_PICTOGRAPHIC) ||
      u_hasBinaryProperty(code, UCHAR_EMOJI_PRESENTATION)) {
    return kEmoji;
  }
  if (in(code, U_GC_ND_MASK)) {
    return kDigit;
  }
  if (u_getIntPropertyValue(code, UCHAR_LINE_BREAK) == U_LB_COMPLEX_CONTEXT) {
    return kSoutheastAsian;
  }
  if (in(code, U_GC_M_MASK)) {
    return kMark;
  }
  if (script == USCRIPT_HAN || u_hasBinaryProperty(code, UCHAR_IDEOGRAPHIC) ||
      (code >= 0x20000 && code < 0x40000) || script == USCRIPT_BOPOMOFO || script == USCRIPT_YI) {
    return kHan;
  }
  if (!in(code, U_GC_L_MASK)) {
    return kSymbol;
  }
  if (script == USCRIPT_HIRAGANA) {
    return kHiragana;
  }
  if (uscript_hasScript(code, USCRIPT_KATAKANA)) {
    return kKatakana;
  }
  return script == USCRIPT_HANGUL ? kHangul : kLetter;
}

// A symbol that folds to letters or digits stays a symbol, so that it joins no run.
Kind kind_of(char32_t code, const std::u32string& folded) {
  if (folded.empty()) {
    return in(code, U_GC_M_MASK) ? kMark : kIgnorable;
  }
  if (folded == std::u32string(1, code)) {
    return kind_of(code);
  }
  const Kind first = kind_of(folded[0]);
  if (first == kPunctuation && (folded.size() == 1 || in(code, U_GC_P_MASK))) {
    return first;
  }
  return in(code, U_GC_L_MASK | U_GC_ND_MASK | U_GC_M_MASK | U_GC_Z_MASK) ? first : kSymbol;
}

// A Latin letter without its accents, strokes and hooks, or 0.
char32_t unaccented(char32_t code) {
  icu::UnicodeString parts;
  if (icu::Normalizer2::getNFDInstance(status)->getDecomposition(code, parts)) {
    const char32_t inner = unaccented(parts.char32At(0));
    return inner != 0 ? inner : parts.char32At(0);
  }
  static const std::regex kAccented("LATIN SMALL LETTER (?:DOTLESS ([A-Z])|([A-Z]) WITH .*)");
  std::array<char, 200> name{};
  u_charName(code, U_UNICODE_CHAR_NAME, name.data(), name.size(), &status);
  std::cmatch match;
  return std::regex_match(name.data(), match, kAccented) ? u_tolower(match.format("$1$2")[0]) : 0;
}

CodePoint describe(char32_t code, const std::map<char32_t, char32_t>& simplified) {
  static std::u32string pool;
  const std::u32string folded = casefold(code);
  CodePoint point{};
  point.kind = kind_of(code, folded);
  point.combines = folded.empty() || point.kind == kMark ||
                   !icu::Normalizer2::getNFCInstance(status)->hasBoundaryBefore(folded[0]);
  point.latin = point.kind == kLetter && uscript_getScript(code, &status) == USCRIPT_LATIN;
  point.later = in(code, U_GC_CN_MASK);
  point.mapped = folded != std::u32string(1, code);
  point.bare = point.latin ? unaccented(code) : simplified.contains(code) ? simplified.at(code) : 0;
  if (point.mapped) {
    if (pool.find(folded) == std::u32string::npos) {
      for (const char32_t part : folded) {
        table.mappings.at(pool.size()) = part;
        pool += part;
      }
    }
    point.mapping = pool.find(folded);
    point.mapping_size = folded.size();
  }
  return point;
}

void fill_pages(const std::map<char32_t, char32_t>& simplified) {
  std::map<std::string, size_t> seen;
  for (size_t number = 0; number < table.page_of.size(); ++number) {
    std::array<CodePoint, UnicodeTable::kPage> page{};
    for (size_t i = 0; i < page.size(); ++i) {
      page[i] = describe(number * page.size() + i, simplified);
    }
    const std::string bytes(reinterpret_cast<const char*>(&page), sizeof page);
    table.page_of[number] = seen.try_emplace(bytes, seen.size()).first->second;
    table.pages.at(table.page_of[number]) = page;
  }
  std::fprintf(stderr, "%zu pages\n", seen.size());
}

uint16_t key_of(char32_t code) {
  const CodePoint& point = table[code];
  char32_t key = point.mapped && point.mapping_size == 1 ? table.mapping(point)[0] : code;
  key = table[key].bare != 0 ? table[key].bare : key;
  return key <= 0xFFFF ? key : table[key].kind == kHan ? kRareHanPoint : kOtherPoint;
}

uint8_t quick_kind(char32_t code) {
  const CodePoint& point = table[code];
  const uint8_t joiner = std::u32string_view(U"'＇’—―…").find(code) != std::string::npos;
  if (point.kind == kPunctuation && point.mapping_size <= 1) {
    return kPunctuation | (joiner * kJoiner) | (point.mapped * kStale);
  }
  if (code < 0x80) {
    // These two may have a suffix, as in C++ and F#.
    return code == 'c' || code == 'f' ? kIrregular : static_cast<Kind>(point.kind);
  }
  const bool alone = point.kind <= kSoutheastAsian || point.kind == kSymbol;
  if (!alone || point.mapped || point.combines || point.bare > 0xFFFF) {
    return kIrregular;
  }
  return point.kind | (point.bare != 0 ? kTraditional : 0);
}

void fill_basic_plane() {
  for (char32_t code = 0; code <= 0xFFFF; ++code) {
    const bool stand_in = code >= 'A' && code <= 'Z';
    table.key[code] = stand_in ? code : key_of(code);
    table.quick[code] = stand_in ? uint8_t{kIrregular} : quick_kind(code);
  }
  table.quick[kLettersPoint] = kLetter;
  std::memset(&table.quick[kDigitsPoint], kDigit, kManyDigitsPoint - kDigitsPoint + 1);
}

}  // namespace

int main() try {
  if (std::string_view(U_UNICODE_VERSION) != "15.0") {
    throw std::runtime_error("this needs ICU 72 or 73, which have Unicode 15.0");
  }
  std::map<char32_t, char32_t> simplified;
  for (uint32_t from = 0, to = 0; std::cin >> std::hex >> from >> to;) {
    simplified[from] = to;
  }
  fill_pages(simplified);
  fill_basic_plane();
  return U_SUCCESS(status) && std::fwrite(&table, sizeof table, 1, stdout) == 1 ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
