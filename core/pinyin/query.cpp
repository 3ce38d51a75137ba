#include "pinyin/query.hpp"

#include "text/folding.hpp"

namespace hmmseg::pinyin {
namespace {

template <class Char>
std::u32string normalized(Text<Char> text) {
  std::u32string points;
  Cluster cluster;
  for (uint32_t offset = 0; offset < text.size(); offset = cluster.next) {
    read_cluster(text, offset, true, cluster);
    points.append(cluster.points.data(), cluster.size);
  }
  return points;
}

std::string letters_of(std::u32string_view points) {
  std::string letters;
  for (const char32_t point : points) {
    char32_t letter = kFullFolding.bare(point);
    if (std::u32string_view(U"üǖǘǚǜ").find(point) != std::u32string_view::npos) {
      letter = 'v';
    } else if (point == U'ɑ' || point == U'ɡ') {  // as Chinese textbooks print them
      letter = point == U'ɑ' ? 'a' : 'g';
    } else if (kUnicode[point].kind == kMark) {
      continue;
    }
    if (letter < 'a' || letter > 'z') {
      return {};
    }
    letters += static_cast<char>(letter);
  }
  return letters;
}

Gap gap_of(std::u32string_view between, bool skips_position) {
  if (between == U"'" || between == U"’" || between == U"‘") {
    return Gap::kApostrophe;
  }
  if (between == U"-") {
    return Gap::kHyphen;
  }
  if (skips_position) {
    return Gap::kBreak;
  }
  return between.empty() ? Gap::kNone : Gap::kSpace;
}

}  // namespace

template <class Char>
std::vector<Unit> read_units(Text<Char> text, const Result<Char>& tokens) {
  std::vector<Unit> units;
  for (const Token& token : tokens.tokens) {
    Unit unit{{}, token.start_offset, token.end_offset, token.position, token.type};
    for (uint32_t offset = 0; offset < token.term_length;) {
      unit.term += decode(tokens.term(token), offset);
    }
    if (!units.empty()) {
      const Unit& before = units.back();
      const uint32_t from = std::min(before.end, unit.start);
      unit.gap = gap_of(normalized(text.substr(from, unit.start - from)),
                        unit.position > before.position + 1);
      unit.shares_text = unit.start < before.end;
      units.back().shares_text = before.shares_text || unit.shares_text;
    }
    units.push_back(std::move(unit));
  }
  for (Unit& unit : units) {
    if (unit.type == kLetter && !unit.shares_text) {
      unit.letters = letters_of(normalized(text.substr(unit.start, unit.end - unit.start)));
    }
  }
  return units;
}

template std::vector<Unit> read_units(Text<char>, const Result<char>&);
template std::vector<Unit> read_units(Text<char16_t>, const Result<char16_t>&);

}  // namespace hmmseg::pinyin
