#include "pinyin/finder.hpp"

#include "base/error.hpp"
#include "pinyin/pattern.hpp"

namespace hmmseg::pinyin {
namespace {

Options in_chars_mode(Options options) {
  options.mode = Mode::kChars;
  return options;
}

}  // namespace

Finder::Finder(const Model& model, Options options)
    : tokenizer_(model, in_chars_mode(options)),
      speller_(model, in_chars_mode(std::move(options)).folding()) {}

template <class Char>
std::vector<Unit> Finder::units_of(Text<Char> query) {
  if (query.size() > kMaxQueryLength) {
    fail(Status::kLimit, "a pinyin query has at most {} code units, and this one has {}",
         kMaxQueryLength, query.size());
  }
  return read_units(query, tokenizer_.tokenize(query));
}

template <class Char>
void Finder::add(Token token, Text<Char> term) {
  token.term_offset = terms<Char>().size();
  token.term_length = term.size();
  const bool stacked = !tokens_.empty() && tokens_.back().position == token.position;
  token.flags = stacked ? Token::kStacked : 0;
  terms<Char>() += term;
  tokens_.push_back(token);
}

std::span<const Phrase> Finder::parse(std::string_view query, PhraseOptions options) {
  phrases_ = find_phrases(query, units_of(query), options, speller_);
  return phrases_;
}

void Finder::add_sound(Token token, Sound sound, bool indexed_initials) {
  if (indexed_initials && sound.is_letter()) {
    add<char>(token, initial_term(sound.letters.front()));
  } else {
    for (const Character& character : speller_.readings().characters(sound)) {
      add<char>(token, encoded<char>({&character.code, 1}));
    }
  }
  add(token, sound.letters);
}

Result<char> Finder::expand(std::string_view pattern, bool indexed_initials) {
  tokens_.clear();
  terms<char>().clear();
  const Pattern read = read_pattern(pattern);
  const Result<char> units = tokenizer_.tokenize<char>(read.text);
  size_t plain = 0;
  for (const Token& token : units.tokens) {
    if (const auto sound = read.sounds.find(token.start_offset); sound != read.sounds.end()) {
      add_sound(token, sound->second, indexed_initials);
    } else {
      add(token, units.term(token));
      ++plain;
    }
    // No pattern from parse comes near this.
    if (tokens_.size() - plain > 2 * kMaxTerms) {
      fail(Status::kLimit, "a pinyin pattern stands for more than {} terms", 2 * kMaxTerms);
    }
  }
  return {tokens_, terms<char>()};
}

template <class Char>
Result<Char> Finder::tokenize(Text<Char> query) {
  tokens_.clear();
  terms<Char>().clear();
  const std::vector<Unit> units = units_of(query);
  for (const GraphToken& token : make_graph(units, limits_, speller_)) {
    const Unit& unit = *token.source;
    const uint8_t type = token.term == unit.term ? unit.type : uint8_t{kHan};
    add<Char>({unit.start, unit.end, 0, 0, token.position, token.position_length, type, 0},
              encoded<Char>(token.term));
  }
  return {tokens_, terms<Char>()};
}

template Result<char> Finder::tokenize(Text<char>);
template Result<char16_t> Finder::tokenize(Text<char16_t>);

std::string_view Finder::initials(std::string_view term) {
  initials_.clear();
  uint32_t end = 0;
  const char32_t code = term.empty() ? 0 : decode(term, end);
  const uint32_t letters = end == term.size() ? speller_.readings().initials(code) : 0;
  for (uint32_t left = letters; left != 0; left &= left - 1) {
    initials_ += initial_term(static_cast<char>('a' + std::countr_zero(left)));
  }
  return initials_;
}

}  // namespace hmmseg::pinyin
