#include "train/sentences.hpp"

#include "lexicon/trie.hpp"
#include "segment/rules.hpp"

namespace hmmseg {
namespace {

Kind kind_of(uint16_t point) {
  if (point >= kLettersPoint && point <= kOtherPoint) {
    return point == kLettersPoint      ? kLetter
           : point <= kManyDigitsPoint ? kDigit
           : point == kRareHanPoint    ? kHan
                                       : kSymbol;
  }
  return static_cast<Kind>(kUnicode[point].kind);
}

}  // namespace

uint16_t symbol_of(uint16_t point) {
  const uint16_t key = kUnicode.key[point];
  return kind_of(key) > kPunctuation ? kEdgeCode : key;
}

uint16_t fallback_symbol(uint16_t symbol) {
  return symbol < kReservedSymbols ? symbol : 1 + std::min(kind_of(symbol), kPunctuation);
}

void Sentences::add(const Words& words) {
  std::string text;
  std::vector<bool> starts;
  for (const std::string_view word : words) {
    starts.push_back(true);
    text += word;
    starts.resize(text.size());
  }
  reader_.read(text, [&](const Atoms& atoms) {
    for (size_t i = 0; i < atoms.size; ++i) {
      const Boundary rule = boundary_rule(atoms, i, atoms.size);
      symbols_.push_back(symbol_of(atoms.point[i]));
      rules_.push_back(rule);
      cuts_.push_back(rule == Boundary::kFree ? starts[atoms.start[i]] : rule == Boundary::kCut);
    }
    ends_.push_back(symbols_.size());
  });
}

Sentence Sentences::operator[](size_t index) const {
  const size_t begin = index == 0 ? 0 : ends_[index - 1];
  const size_t size = ends_[index] - begin;
  return {{&symbols_[begin], size}, {&rules_[begin], size}, {&cuts_[begin], size}};
}

void Sentences::truncate(size_t count) {
  const size_t atoms = count == 0 ? 0 : ends_[count - 1];
  ends_.resize(count);
  symbols_.resize(atoms);
  rules_.resize(atoms);
  cuts_.resize(atoms);
}

}  // namespace hmmseg
